//! Numbers, squares and breakpoints, as people type them.

use std::ops::RangeInclusive;

use super::{Message, sanitize, say};
use crate::board::{By, Notation, Size, Square};
use crate::search::Breakpoint;

/// A whole number as people type it: `17868`, `17,868` or `17_868`.
pub fn parse_number(text: &str) -> Option<u64> {
    let mut groups = text.trim().split([',', '_']);
    let mut digits = groups.next().filter(|first| !first.is_empty())?.to_owned();
    for group in groups {
        // `1,5` may be meant as one and a half; it is certainly not fifteen.
        digits += Some(group).filter(|group| group.len() == 3)?;
    }
    digits.parse().ok()
}

pub fn parse_number_in(text: &str, range: RangeInclusive<u64>) -> Result<u64, Message> {
    parse_number(text).filter(|number| range.contains(number)).ok_or_else(|| {
        say!("bad-number", value = sanitize(text), least = *range.start(), most = *range.end())
    })
}

/// A square of the board.
pub fn parse_square(text: &str, size: Size, notation: Notation) -> Result<Square, Message> {
    notation.parse_square(text).filter(|&square| size.contains(square)).ok_or_else(|| {
        say!(
            "bad-square",
            value = sanitize(text),
            first = notation.square_name(Square::default()),
            last = notation.square_name(size.last_square()),
        )
    })
}

pub fn parse_breakpoint(text: &str, size: Size, notation: Notation) -> Result<Breakpoint, Message> {
    let lower = text.trim().to_lowercase();
    let value = |names: &[&str]| {
        let rest = names.iter().find_map(|name| lower.strip_prefix(name))?;
        Some(rest.trim_start_matches(['=', ':', ' ']))
    };
    let row_words: &[&str] = match notation.by {
        By::Row => &["row", "rank", "行"],
        By::Column => &["column", "col", "file", "列"],
    };
    let breakpoint = match (lower.as_str(), value(row_words)) {
        ("solution" | "解", _) => Some(Breakpoint::Solution),
        ("backtrack" | "回溯", _) => Some(Breakpoint::Backtrack),
        (_, Some(row)) => notation.parse_row(row).map(Breakpoint::Row),
        (square, None) => {
            notation.parse_square(value(&["square"]).unwrap_or(square)).map(Breakpoint::Square)
        }
    };
    breakpoint.filter(|breakpoint| breakpoint.fits(size)).ok_or_else(|| {
        say!(
            "bad-breakpoint",
            value = sanitize(text),
            first_row = typed_breakpoint(Breakpoint::Row(0), notation),
            last_row = notation.row_name(size.get() - 1),
            first = notation.square_name(Square::default()),
            last = notation.square_name(size.last_square()),
        )
    })
}

pub fn typed_breakpoint(breakpoint: Breakpoint, notation: Notation) -> String {
    match breakpoint {
        Breakpoint::Solution => "solution".to_owned(),
        Breakpoint::Backtrack => "backtrack".to_owned(),
        Breakpoint::Row(row) => format!("{}={}", notation.row_word(), notation.row_name(row)),
        Breakpoint::Square(square) => notation.square_name(square),
    }
}
