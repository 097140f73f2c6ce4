//! The moves of a log, and what the readers of its several forms share.

use std::collections::BTreeMap;

use crate::board::Size;

pub const SAMPLE: usize = 5000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Counted from 1.
    pub line: u32,
    /// Where that line starts in the text.
    pub offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Place,
    Lift,
    /// Only our own JSON lines are known to say that a board is a solution.
    Report,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub deed: Deed,
    /// As they are printed. In a list, the first is the place in it.
    pub numbers: [u8; 2],
    pub origin: Origin,
}

/// Whether it has a digit or a bracket, perhaps a Chinese one.
pub fn may_be_move(line: &str) -> bool {
    line.bytes().any(|byte| matches!(byte, b'0'..=b'9' | b'[' | 0x80..))
}

/// The first `count` lines that may be moves.
pub fn candidates(text: &str, count: usize) -> impl Iterator<Item = (&str, Origin)> {
    let mut offset = 0;
    let lines = text.split_inclusive('\n').zip(1..).map(move |(text, line)| {
        offset += text.len() as u32;
        (text.trim_end(), Origin { line, offset: offset - text.len() as u32 })
    });
    lines.filter(|(text, _)| may_be_move(text)).take(count)
}

/// Of keys that are about as common, the one that came first: a queen is placed before she is lifted.
pub fn commonest<K: Ord + Copy>(mut keys: impl Iterator<Item = K> + Clone) -> Option<K> {
    let mut counts = BTreeMap::new();
    for key in keys.clone() {
        *counts.entry(key).or_insert(0) += 1;
    }
    let most: usize = *counts.values().max()?;
    keys.find(|key| 10 * counts[key] >= 9 * most)
}

pub fn on_board(numbers: [i64; 2]) -> Option<[u8; 2]> {
    numbers
        .iter()
        .all(|number| (0..=Size::MAX as i64).contains(number))
        .then(|| numbers.map(|number| number as u8))
}
