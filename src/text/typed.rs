//! Parses numbers, squares and breakpoints as people type them, with an error message for each.

use std::ops::RangeInclusive;

use super::{Message, sanitize, say};
use crate::board::{By, Notation, Size, Square};
use crate::search::Breakpoint;

/// Parses a whole number, such as `17868`, `17,868` or `17_868`.
pub fn parse_number(text: &str) -> Option<u64> {
    let mut groups = text.trim().split([',', '_']);
    let mut digits = groups.next().filter(|first| !first.is_empty())?.to_owned();
    for group in groups {
        // Each later group must have three digits: `1,5` may mean one and a half, but not fifteen.
        digits += Some(group).filter(|group| group.len() == 3)?;
    }
    digits.parse().ok()
}

/// Parses a whole number that must lie in `range`.
pub fn parse_number_in(text: &str, range: RangeInclusive<u64>) -> Result<u64, Message> {
    parse_number(text).filter(|number| range.contains(number)).ok_or_else(|| {
        say!("bad-number", value = sanitize(text), least = *range.start(), most = *range.end())
    })
}

/// Parses a square in `notation`, such as `2,3` or `d3`, that must be on a board of this `size`.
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

/// Parses a condition on which the running search pauses: `solution`, `backtrack`, a row such as
/// `row=3`, or a square such as `2,3`. The Chinese words are accepted too.
pub fn parse_breakpoint(text: &str, size: Size, notation: Notation) -> Result<Breakpoint, Message> {
    let lower = text.trim().to_lowercase();
    let value_after = |names: &[&str]| {
        let rest = names.iter().find_map(|name| lower.strip_prefix(name))?;
        Some(rest.trim_start_matches(['=', ':', ' ']))
    };
    let row_words: &[&str] = match notation.by {
        By::Row => &["row", "rank", "行"],
        By::Column => &["column", "col", "file", "列"],
    };
    let breakpoint = match (lower.as_str(), value_after(row_words)) {
        ("solution" | "解", _) => Some(Breakpoint::Solution),
        ("backtrack" | "回溯", _) => Some(Breakpoint::Backtrack),
        (_, Some(row)) => notation.parse_row(row).map(Breakpoint::Row),
        (square, None) => notation
            .parse_square(value_after(&["square"]).unwrap_or(square))
            .map(Breakpoint::Square),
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

/// Writes `breakpoint` as the user would type it, so that [`parse_breakpoint`] can read it back.
pub fn typed_breakpoint(breakpoint: Breakpoint, notation: Notation) -> String {
    match breakpoint {
        Breakpoint::Solution => "solution".to_owned(),
        Breakpoint::Backtrack => "backtrack".to_owned(),
        Breakpoint::Row(row) => format!("{}={}", notation.row_word(), notation.row_name(row)),
        Breakpoint::Square(square) => notation.square_name(square),
    }
}
