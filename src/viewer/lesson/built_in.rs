//! The built-in lesson, in any language and notation.
//!
//! Its files have blanks in braces: `{row 2}` and `{col 3}` are the search's, and any other is the
//! id of a message. `{Row 2}` starts a sentence.

use crate::board::Notation;
use crate::text::{Arg, Lang, Wording, say};

/// The text with its blanks filled. Its scenes stay in the default notation.
pub fn built_in(wording: Wording) -> String {
    let source = match wording.lang {
        Lang::En => include_str!("../../../assets/lessons/en.md"),
        Lang::Zh => include_str!("../../../assets/lessons/zh.md"),
    };
    let mut text = String::new();
    for (index, part) in source.split(['{', '}']).enumerate() {
        if index % 2 == 0 {
            text += part;
        } else {
            text += &filled(part, wording);
        }
    }
    text
}

fn filled(blank: &'static str, wording: Wording) -> String {
    let number = |text: &str| text.parse().expect("the number of a row or a column");
    let message = match blank.split_once(' ') {
        Some(("row", row)) => say!("verbatim", text = Arg::Row(number(row))),
        Some(("Row", row)) => say!("capitalised", text = Arg::Row(number(row))),
        Some(("col", col)) => say!("verbatim", text = Arg::Col(number(col))),
        _ => say!(blank),
    };
    message.text(wording)
}

/// The same as a file to start one's own from, in which the scenes have the notation of the text.
pub fn built_in_file(wording: Wording) -> String {
    let (notation, default) = (wording.notation, Notation::default());
    let mut text = built_in(wording);
    if notation == default {
        return text;
    }
    let asked = format!("\nqueens --notation {} --by {} ", notation.numbering, notation.by);
    text = text.replacen("\nqueens ", &asked, 1);
    let mut parts = text.split("--pin ");
    let mut file = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (pin, rest) = part.split_at(part.find(char::is_whitespace).unwrap_or(part.len()));
        let pin = default.parse_square(pin).expect("a valid pin");
        file += &format!("--pin {}{rest}", notation.square_name(pin));
    }
    file
}
