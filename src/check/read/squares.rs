//! Boards as a square for each queen: `(0, 4)` or `e8`.

use super::segments::{Segment, segments};
use super::{Found, Reader, Reading, base, vote};
use crate::board::{Size, Square};
use crate::text::{Message, say};

/// A row and a column as written. A chess square is its rank, and its file from 1.
type Pair = (usize, usize);

fn chess_squares(text: &str) -> Vec<Pair> {
    let square = |word: &str| {
        let file = word.chars().next().filter(char::is_ascii_alphabetic)?.to_ascii_lowercase();
        Some((
            word[1..].parse().ok().filter(|_| word.len() <= 3)?,
            file as usize - 'a' as usize + 1,
        ))
    };
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let squares: Vec<Pair> = words.clone().filter_map(square).collect();
    // One among many words, as in `Done on an i5 laptop`, is no queen's square.
    if squares.len() == 1 && words.count() > 3 { Vec::new() } else { squares }
}

fn pairs(text: &str) -> Vec<Pair> {
    let pair = |text: &str| {
        let mut numbers = text
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
            .filter(|_| numbers.next().is_none() && !text.contains(['.', '-']))
    };
    if text.contains(['(', '[']) {
        let insides =
            text.split(['(', '[']).skip(1).filter_map(|rest| rest.split([')', ']']).next());
        return insides
            .filter(|inside| !inside.contains(char::is_alphabetic))
            .filter_map(pair)
            .collect();
    }
    if let Some(entries) = text
        .split_once('{')
        .map(|(_, entries)| entries)
        .filter(|entries| !entries.contains(char::is_alphabetic))
    {
        return entries.split(',').filter(|entry| entry.contains(':')).filter_map(pair).collect();
    }
    let lower = text.to_lowercase();
    let is_worded = lower.contains("row") && lower.contains("col")
        || text.contains('行') && text.contains('列');
    let is_bare = !text.contains(char::is_alphabetic) && !text.contains(':');
    // `Queen 3 is at row 3, column 5` has a number too many.
    let first_number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let after_it =
        first_number.trim_start_matches(|c: char| c.is_ascii_digit()).trim_end_matches('.');
    Vec::from_iter(
        pair(text.trim_end_matches('.'))
            .filter(|_| is_worded || is_bare)
            .or_else(|| pair(after_it).filter(|_| is_worded)),
    )
}

struct Squares {
    parse: fn(&str) -> Vec<Pair>,
    is_chess: bool,
    /// Whether the squares come column by column, and not row by row.
    is_by_column: bool,
    size: usize,
    score: usize,
}

pub fn reader<'a>(sample: impl Iterator<Item = Segment<'a>> + Clone) -> Option<Box<dyn Reader>> {
    let attempt = |(parse, is_chess): (fn(&str) -> Vec<Pair>, bool)| {
        let all: Vec<Pair> = sample.clone().flat_map(|segment| parse(segment.text)).collect();
        let steps = |part: fn(&Pair) -> usize| {
            all.windows(2).filter(|two| part(&two[0]).abs_diff(part(&two[1])) == 1).count()
        };
        let mut squares = Squares {
            parse,
            is_chess,
            is_by_column: steps(|pair| pair.1) > steps(|pair| pair.0),
            size: 0,
            score: 0,
        };
        let groups = squares.groups(sample.clone());
        let (size, score) = vote(
            groups
                .iter()
                .map(|(_, group)| (group.len(), 2 * group.len()))
                .filter(|&(size, _)| size >= 3),
        )?;
        squares.size = size;
        squares.score = score;
        // If every board lacks a queen, the highest number still tells the size.
        let span = |(_, group): &(usize, Vec<Pair>)| {
            let numbers = || group.iter().flat_map(|&(row, col)| [row, col]);
            (numbers().max().unwrap_or(0) + usize::from(numbers().any(|number| number == 0)), 1)
        };
        let (span, _) =
            vote(groups.iter().filter(|(_, group)| group.len() == squares.size).map(span))?;
        (span <= 2 * squares.size).then(|| Squares { size: squares.size.max(span), ..squares })
    };
    let forms = [(pairs as fn(&str) -> Vec<Pair>, false), (chess_squares, true)];
    Some(Box::new(forms.into_iter().filter_map(attempt).max_by_key(|squares| squares.score)?))
}

impl Squares {
    /// The squares of each board. A board ends at a gap, or where its first row comes round again.
    fn groups<'a>(&self, segments: impl Iterator<Item = Segment<'a>>) -> Vec<(usize, Vec<Pair>)> {
        let major = |pair: &Pair| if self.is_by_column { pair.1 } else { pair.0 };
        let (mut groups, mut is_open): (Vec<(usize, Vec<Pair>)>, bool) = (Vec::new(), false);
        for segment in segments {
            let found = (self.parse)(segment.text);
            // A line with just enough squares is a board, even if it repeats a row.
            let is_whole = found.len() == self.size;
            is_open &= found.len() <= 2 && !found.is_empty();
            for (index, pair) in found.iter().enumerate() {
                match groups.last_mut() {
                    Some((_, group))
                        if is_open
                            && (major(&group[0]) != major(pair) || is_whole && index > 0) =>
                    {
                        group.push(*pair)
                    }
                    _ => groups.push((segment.line, vec![*pair])),
                }
                is_open = true;
            }
            is_open &= found.len() <= 2;
        }
        groups
    }

    fn board(&self, group: &[Pair], n: usize, base: usize) -> Found {
        if group.len() != n {
            return Found::malformed(say!("flaw-length", count = group.len(), n = n));
        }
        if group
            .iter()
            .flat_map(|&(row, col)| [row, col])
            .any(|number| !(base..base + n).contains(&number))
        {
            return Found::malformed(say!("flaw-range", least = base, most = base + n - 1));
        }
        // In chess, rank 1 is the bottom row.
        let square = |&(row, col): &Pair| {
            Square::new(if self.is_chess { n - row } else { row - base }, col - base)
        };
        let mut queens: Vec<Square> = group.iter().map(square).collect();
        queens.sort();
        match queens.windows(2).find(|two| two[0].row == two[1].row) {
            Some(two) if two[0] == two[1] => Found::malformed(say!("flaw-twice")),
            Some(two) => Found::SameRow(two[0], two[1]),
            None => Found::of_columns(queens.iter().map(|queen| queen.col)),
        }
    }
}

impl Reader for Squares {
    fn score(&self) -> usize {
        self.score
    }

    fn size(&self) -> usize {
        self.size
    }

    fn read(&self, text: &str, size: Size) -> Result<Reading, Message> {
        let (n, groups) = (size.get(), self.groups(segments(text)));
        let count_with = |number: usize| {
            groups
                .iter()
                .filter(|(_, group)| group.iter().any(|pair| pair.0 == number || pair.1 == number))
                .count()
        };
        let base = if self.is_chess { 1 } else { base(count_with(0), count_with(n), n)? };
        // `Q1` in a heading is not the start of a board.
        let is_stray = |group: &[Pair]| self.is_chess && group.len() == 1 && group[0].1 > n;
        let boards = groups
            .iter()
            .filter(|(_, group)| !is_stray(group))
            .map(|(line, group)| (*line, self.board(group, n, base)))
            .collect();
        let used_lines = segments(text)
            .filter(|segment| !(self.parse)(segment.text).is_empty())
            .map(|segment| segment.line)
            .collect();
        Ok(match self.is_chess {
            true => {
                Reading { used_lines, ..Reading::new(size, boards, "chess", say!("form-chess")) }
            }
            false => Reading {
                base,
                used_lines,
                ..Reading::new(size, boards, "pairs", say!("form-pairs", base = base))
            },
        })
    }
}
