//! Boards on the lines that the file's reader had no use for.
//!
//! Many programs print each board twice, as a list and as a grid. Such an echo is passed over.
//! Any other board is marked with the rest.

use strum::VariantArray;

use super::segments::segments;
use super::{Found, Reading, grids, lists};
use crate::board::{Square, Symmetry};
use crate::text::say;

pub fn add_to(reading: &mut Reading, text: &str) {
    let n = reading.size.get();
    let mut is_used = vec![false; reading.used_lines.last().map_or(0, |last| last + 1)];
    reading.used_lines.iter().for_each(|&line| is_used[line] = true);
    let unused: Vec<_> = segments(text)
        .filter(|segment| segment.text.len() >= n && is_used.get(segment.line) != Some(&true))
        .collect();
    let mut strays = grids::strays(unused.iter().copied(), n);
    let is_in_grid = |line: usize| {
        let before = strays.partition_point(|&(first, _)| first <= line);
        before > 0 && line < strays[before - 1].0 + n
    };
    let lists = lists::strays(unused.into_iter().filter(|segment| !is_in_grid(segment.line)), n);
    strays.extend(lists);
    strays.retain(|(line, stray)| {
        let next = reading.boards.partition_point(|(first, _)| first < line);
        let mut neighbours = reading.boards.iter().skip(next.saturating_sub(1)).take(2);
        !neighbours.any(|(_, board)| is_echo(reading, stray, board))
    });
    if let Some(line) = strays.iter().map(|&(line, _)| line).min() {
        reading.notes.push(say!("check-other-form", count = strays.len(), line = line.to_string()));
        reading.boards.append(&mut strays);
        reading.boards.sort_by_key(|&(line, _)| line);
    }
}

/// The two forms may well disagree on which way is down, or on rows and columns.
fn is_echo(reading: &Reading, first: &Found, second: &Found) -> bool {
    let (Found::Board(first), Found::Board(second)) = (first, second) else { return false };
    Symmetry::VARIANTS.iter().copied().any(|symmetry| {
        let queens = (0..reading.size.get()).map(|row| Square::new(row, first[row].into()));
        queens
            .map(|queen| symmetry.apply(reading.size, queen))
            .all(|queen| usize::from(second[queen.row]) == queen.col)
    })
}
