//! Something to say, not yet in any language or notation.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Lang, grouped};
use crate::board::{Line, Notation, Size, Square};

/// What a message needs to become text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub lang: Lang,
    pub notation: Notation,
}

impl From<Lang> for Wording {
    fn from(lang: Lang) -> Self {
        Self { lang, notation: Notation::default() }
    }
}

/// The id of a sentence in the message files, with the values for its blanks.
///
/// It serves as an error too, so that the code that fails need not know who is listening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
    /// A row of the search: `row 2`, or `column 3`, or `file c`.
    Row(usize),
    /// Its label alone: `2`, `3` or `c`.
    RowLabel(usize),
    Col(usize),
    Square(Square),
    /// The queens of the first rows: `0 4 7`, or `a1 e2 h3`.
    Queens(Vec<Square>),
    /// The line that two squares share, as the picture has it.
    LineBetween(Square, Square),
}

/// Makes a [`Message`] from its id and its `name = value` pairs.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id, vec![$((stringify!($name), $crate::text::Arg::from($value))),*])
    };
}
pub(crate) use say;

impl Message {
    pub fn new(id: &'static str, args: Vec<(&'static str, Arg)>) -> Self {
        Self { id, args }
    }

    pub fn text(&self, wording: impl Into<Wording>) -> String {
        let wording = wording.into();
        let bundle = wording.lang.bundle();
        let pattern = bundle.get_message(self.id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {}", self.id);
        let Some(pattern) = pattern else { return self.id.to_owned() };
        let mut args: FluentArgs<'_> =
            self.args.iter().map(|(name, arg)| (*name, arg.value(wording))).collect();
        // Any message may choose its words by this.
        args.set("fills", wording.notation.row_word());
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {}: {errors:?}", self.id);
        text
    }
}

/// `a, b or c`.
pub fn one_of(choices: &[impl AsRef<str>]) -> Message {
    match choices {
        [] => say!("verbatim", text = ""),
        [only] => say!("verbatim", text = only.as_ref()),
        [first, second] => say!("either", first = first.as_ref(), second = second.as_ref()),
        [first, rest @ ..] => say!("one-of", first = first.as_ref(), second = one_of(rest)),
    }
}

impl Arg {
    fn value(&self, wording: Wording) -> FluentValue<'_> {
        let notation = wording.notation;
        let message = match *self {
            // Small numbers stay numbers, to choose a plural. Fluent would round the largest.
            Self::Number(number @ ..1000) => return number.into(),
            Self::Number(number) => return grouped(number).into(),
            Self::Text(ref text) => return text.into(),
            Self::Queens(ref queens) => return notation.queens_name(queens.clone()).into(),
            Self::Message(ref message) => return message.text(wording).into(),
            Self::RowLabel(row) => return notation.row_name(row).into(),
            Self::Row(row) => say!("named-row", name = notation.row_name(row)),
            Self::Col(col) => say!("named-col", name = notation.col_name(col)),
            Self::Square(square) => {
                let (row, col) = notation.coordinates(square);
                say!(
                    if notation.is_chess() { "chess-square" } else { "square" },
                    row = row,
                    col = col
                )
            }
            Self::LineBetween(first, second) => {
                // The slant of a line is the same on a board of any size.
                let size = Size::new(Size::MAX).expect("the largest size");
                match notation.place(size, first).line_to(notation.place(size, second)) {
                    Some(Line::Row) => say!("line-row"),
                    Some(Line::Column) => say!("line-column"),
                    Some(Line::Falling) => say!("line-diagonal", slant = "\\"),
                    Some(Line::Rising) | None => say!("line-diagonal", slant = "/"),
                }
            }
        };
        message.text(wording).into()
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}

impl From<u64> for Arg {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}

impl std::error::Error for Message {}
