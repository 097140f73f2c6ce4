//! `q0,4,7`: reading the queens, and finding where a search has them.

use crate::board::{Notation, Pins, Queens, Size, Square};
use crate::search::{Path, Program, Seekable, Verdict};
use crate::text::{Arg, Message, clash, parse_square, sanitize, say};

/// The queens, row by row. `Ok(None)` if the text does not look like any.
pub fn parse_queens(
    text: &str,
    size: Size,
    notation: Notation,
) -> Result<Option<Vec<Square>>, Message> {
    let text = text.trim_matches([' ', '=', ':', '(', ')', '[', ']']);
    let has_letters = text.contains(char::is_alphabetic);
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    let mut queens = if notation.is_chess() && has_letters && has_digits {
        parse_squares(text, size, notation)?
    } else if notation.is_chess() || !has_letters {
        parse_columns(text, size, notation)?
    } else {
        return Ok(None);
    };
    queens.sort_unstable();
    queens.dedup();
    for (row, queen) in queens.iter().enumerate() {
        if queen.row < row {
            return Err(say!("queens-clash", clash = clash(queens[row - 1], *queen)));
        } else if queen.row > row {
            return Err(say!("queens-gap", row = Arg::Row(row)));
        }
    }
    Ok(if queens.is_empty() { None } else { Some(queens) })
}

fn words(text: &str) -> Vec<String> {
    text.split([',', ' ', '、']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// `a1,e2,h3` or `a1e2h3`.
fn parse_squares(text: &str, size: Size, notation: Notation) -> Result<Vec<Square>, Message> {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_alphabetic() {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    words(&spaced).iter().map(|word| parse_square(word, size, notation)).collect()
}

/// `0,4,7`, or `047` where every column has a name of one character.
fn parse_columns(text: &str, size: Size, notation: Notation) -> Result<Vec<Square>, Message> {
    let n = size.get();
    let (first, last) = (notation.col_name(0), notation.col_name(n - 1));
    let mut words = words(text);
    if words.len() == 1 && last.len() == 1 {
        words = words[0].chars().map(String::from).collect();
    }
    if words.len() > n {
        return Err(say!("queens-too-many", count = words.len(), n = n));
    }
    let mut queens = Vec::new();
    for (row, word) in words.iter().enumerate() {
        let Some(col) = notation.parse_col(word).filter(|&col| col < n) else {
            return Err(say!("bad-column", value = sanitize(word), first = first, last = last));
        };
        queens.push(Square::new(row, col));
    }
    Ok(queens)
}

/// The node at which the search that `solver` is making has just the `wanted` queens.
pub fn path_to(wanted: &[Square], solver: &impl Seekable) -> Result<Path, Message> {
    // Whether a recording ever has them is found out by playing it.
    let Program::Right(strategy) = solver.program() else { return Ok(Path::of(wanted)) };
    let never = |why: Message| say!("queens-never", strategy = strategy.name(), why = why);
    let pins = Pins::of(solver.size(), wanted.iter().copied());
    let is_seen = |(first, second): &(Square, Square)| {
        let queens = Queens::of(solver.size(), [*first]);
        !strategy.allowed(&queens, second.row).contains(second.col)
    };
    if let Some((first, second)) = pins.clashes().find(is_seen) {
        return Err(say!("queens-clash", clash = clash(first, second)));
    }
    let mut queens = Queens::new(solver.size());
    while queens.depth() < wanted.len() {
        let top = queens.top().unwrap_or_default();
        if let Verdict::Hopeless(row) = strategy.verdict(&queens) {
            return Err(never(say!("queens-dead-end", square = top, row = Arg::Row(row))));
        }
        let row = strategy.next_row(&queens);
        let Some(&next) = wanted.get(row) else {
            return Err(never(say!("queens-other-row", square = top, row = Arg::Row(row))));
        };
        queens.push(next);
    }
    Ok(Path::of(queens.stack()))
}
