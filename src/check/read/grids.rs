//! Boards drawn in two symbols. The queen is the one that stands once in a row.

use super::segments::{Segment, segments};
use super::{Found, LoneNumbers, Reader, Reading, vote};
use crate::board::Size;
use crate::text::{Message, sanitize, say};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// Rows this long are no rows. It leaves room to say that a board is too wide.
const WIDEST: usize = 64;

/// Where a row has its number or letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Labels {
    BothEnds,
    Left,
    None,
}

/// A line made of no more than two symbols.
#[derive(Clone, Copy, Default)]
struct Cells {
    width: usize,
    first: char,
    second: Option<char>,
    /// A bit for each cell that holds `second`.
    seconds: u64,
}

impl Cells {
    fn parse(text: &str, labels: Labels) -> Option<Self> {
        // Most rows have none of the trimmings below, and one look tells. The last two bytes are
        // those of box-drawing characters.
        let is_trimming =
            |byte: u8| matches!(byte, b':' | b'e' | b'|' | b'[' | b'\'' | b'"' | 0x94 | 0x95);
        if !text.bytes().fold(false, |any, byte| any | is_trimming(byte)) {
            return Self::of(unlabelled(text, labels).chars().filter(|c| !is_spacing(c)).map(Some));
        }
        let text = unlabelled(text.rsplit(':').next()?, labels);
        // NumPy prints whole numbers as `0.` and `1.`.
        if text.trim_start().starts_with('[') && text.contains("0. ") {
            return Self::of(text.chars().filter(|c| !is_spacing(c) && *c != '.').map(Some));
        }
        if text.contains("rue") || text.contains("alse") {
            let words = text.split(|c: char| is_spacing(&c)).filter(|word| !word.is_empty());
            return Self::of(words.map(|word| {
                ["true", "false"]
                    .iter()
                    .any(|known| word.eq_ignore_ascii_case(known))
                    .then(|| word.as_bytes()[0].into())
            }));
        }
        // In a box, or between quotes, a cell may hold nothing but space.
        let walls: &[char] = match () {
            () if text.matches(BARS).count() > 2 => &BARS,
            () if text.contains("[ ]") => &['['],
            () if text.contains("' '") || text.contains("\" \"") => &[','],
            () => return Self::of(text.chars().filter(|c| !is_spacing(c)).map(Some)),
        };
        let text = text.trim();
        let text = text.strip_prefix(walls).unwrap_or(text);
        Self::of(text.strip_suffix(walls).unwrap_or(text).split(walls).map(|cell| {
            let mut symbols = cell.chars().filter(|c| !is_spacing(c));
            Some(symbols.next().unwrap_or(' ')).filter(|_| symbols.next().is_none())
        }))
    }

    fn of(symbols: impl Iterator<Item = Option<char>>) -> Option<Self> {
        let mut cells = Self::default();
        for symbol in symbols {
            let symbol = symbol.filter(|_| cells.width < WIDEST)?;
            if cells.width == 0 {
                cells.first = symbol;
            } else if symbol != cells.first {
                (*cells.second.get_or_insert(symbol) == symbol).then_some(())?;
                cells.seconds |= 1 << cells.width;
            }
            cells.width += 1;
        }
        (cells.width > 0).then_some(cells)
    }

    /// The queen and the empty square, if one symbol stands once and the other more often.
    fn symbols(self) -> Option<(char, char)> {
        match self.seconds.count_ones() as usize {
            _ if self.width < 3 => None,
            1 => Some((self.second?, self.first)),
            count if count == self.width - 1 => Some((self.first, self.second?)),
            _ => None,
        }
    }

    /// A bit for each queen, if the line has no other symbols than these.
    fn queens(self, queen: char, empty: char) -> Option<u64> {
        match (self.first, self.second) {
            (first, second) if first == empty && second.is_none_or(|second| second == queen) => {
                Some(self.seconds)
            }
            (first, second) if first == queen && second.is_none_or(|second| second == empty) => {
                Some(!self.seconds & u64::MAX >> (64 - self.width))
            }
            _ => None,
        }
    }
}

#[inline]
fn is_spacing(c: &char) -> bool {
    match c {
        ' ' | '\t' | '\n' | ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '\'' | '"' | '|' => {
            true
        }
        '\0'..='\x7f' => false,
        _ => c.is_whitespace() || BARS.contains(c),
    }
}

fn unlabelled(text: &str, labels: Labels) -> &str {
    let is_label = |c: char| c.is_ascii_alphanumeric();
    let text = if labels == Labels::None { return text } else { text.trim() };
    let text =
        ["row", "Row"].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text).trim_start();
    let rest = text.trim_start_matches(is_label);
    let rest = rest.strip_prefix(". ").or(rest.strip_prefix(')')).unwrap_or(rest);
    if labels == Labels::BothEnds { rest.trim_end_matches(is_label) } else { rest }
}

fn is_rule(text: &str) -> bool {
    let is_stroke = |c: char| "+-=_| \t".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    !text.is_empty() && text.chars().all(is_stroke)
}

struct Grids {
    labels: Labels,
    width: usize,
    queen: char,
    empty: char,
    /// Whether there is an empty line after every row, so that those end nothing.
    is_double_spaced: bool,
    /// The same for a drawn line.
    is_ruled: bool,
    score: usize,
}

pub fn reader<'a>(sample: impl Iterator<Item = Segment<'a>> + Clone) -> Option<Box<dyn Reader>> {
    let best_with = |labels: Labels| {
        let rows = sample.clone().filter_map(|segment| Cells::parse(segment.text, labels));
        let ((width, (queen, empty)), score) =
            vote(rows.clone().filter_map(|row| Some(((row.width, row.symbols()?), row.width))))?;
        // One line that happens to have two symbols, such as `100`, is no grid.
        // Nor are rows that each have a queen of another symbol.
        let alike = rows.filter(|row| {
            row.width == width && row.symbols().is_some_and(|(_, other)| other == empty)
        });
        (score >= 2 * width && 3 * score > alike.count() * width).then_some(Grids {
            labels,
            width,
            queen,
            empty,
            is_double_spaced: false,
            is_ruled: false,
            score,
        })
    };
    let readings = [Labels::BothEnds, Labels::Left, Labels::None].into_iter().filter_map(best_with);
    let mut grids = readings.max_by_key(|grids| (grids.score, grids.labels))?;
    // What stands after most rows is part of the drawing.
    let after_rows =
        sample.clone().zip(sample.skip(1)).filter(|(this, _)| grids.row(this).is_some());
    let kind = |next: Segment<'_>| {
        (next.text.is_empty(), grids.row(&next).is_none() && is_rule(next.text))
    };
    let usual = vote(after_rows.map(|(_, next)| (kind(next), 1)));
    if let Some(((is_double_spaced, is_ruled), _)) = usual {
        grids.is_double_spaced = is_double_spaced;
        grids.is_ruled = is_ruled;
    }
    Some(Box::new(grids))
}

#[derive(Clone, Copy)]
struct Row {
    line: usize,
    width: usize,
    queens: u64,
}

impl Row {
    /// Whether it is all one symbol, as a line drawn between two boards is.
    fn is_plain(&self) -> bool {
        self.queens == 0 || self.queens.count_ones() as usize == self.width
    }
}

impl Grids {
    fn row(&self, segment: &Segment<'_>) -> Option<Row> {
        let cells = Cells::parse(segment.text, self.labels)?;
        Some(Row {
            line: segment.line,
            width: cells.width,
            queens: cells.queens(self.queen, self.empty)?,
        })
    }

    /// Cuts rows that follow each other into boards.
    fn end_run(&self, run: &mut Vec<Row>, n: usize, boards: &mut Vec<(usize, Found)>) {
        let real_rows = run.iter().filter(|row| !row.is_plain()).count();
        let is_divider = |row: &Row| {
            row.is_plain()
                && (row.width > self.width
                    || row.width == self.width && !run.len().is_multiple_of(n))
        };
        let dividers: Vec<bool> =
            run.iter().map(|row| real_rows.is_multiple_of(n) && is_divider(row)).collect();
        let rows: Vec<Row> = run
            .drain(..)
            .zip(dividers)
            .filter(|(_, is_divider)| !is_divider)
            .map(|(row, _)| row)
            .collect();
        let height = if rows.len() < 2 * n { rows.len().max(1) } else { n };
        boards.extend(rows.chunks(height).map(|rows| (rows[0].line, board(rows, n))));
    }
}

fn board(rows: &[Row], n: usize) -> Found {
    if let Some(row) = rows.iter().find(|row| row.width != n) {
        Found::malformed(say!("flaw-width", line = row.line, width = row.width, n = n))
    } else if rows.len() != n {
        Found::malformed(say!("flaw-height", rows = rows.len(), n = n))
    } else if let Some(row) = rows.iter().find(|row| row.queens.count_ones() != 1) {
        Found::malformed(say!(
            "flaw-queens",
            line = row.line,
            queens = row.queens.count_ones() as usize
        ))
    } else {
        Found::of_columns(rows.iter().map(|row| row.queens.trailing_zeros() as usize))
    }
}

/// Squares of `n` lines in any two symbols, among lines that are mostly something else.
pub fn strays<'a>(segments: impl Iterator<Item = Segment<'a>>, n: usize) -> Vec<(usize, Found)> {
    let (mut boards, mut run) = (Vec::new(), Vec::<Row>::new());
    for segment in segments.filter(|segment| n > 3 && !is_rule(segment.text)) {
        let Some(cells) = Cells::parse(segment.text, Labels::None).filter(|cells| cells.width == n)
        else {
            run.clear();
            continue;
        };
        if run.last().is_some_and(|last| last.line + 1 < segment.line) {
            run.clear();
        }
        let queens = cells.symbols().and_then(|(queen, empty)| cells.queens(queen, empty));
        run.push(Row { line: segment.line, width: n, queens: queens.unwrap_or(cells.seconds) });
        if run.len() == n {
            boards.push((run[0].line, board(&std::mem::take(&mut run), n)));
        }
    }
    boards
}

impl Reader for Grids {
    fn score(&self) -> usize {
        self.score
    }

    fn size(&self) -> usize {
        self.width
    }

    fn read(&self, text: &str, size: Size) -> Result<Reading, Message> {
        let (n, lone_numbers) = (size.get(), LoneNumbers::new(size));
        let last_line = 1 + text.trim_end().bytes().filter(|&byte| byte == b'\n').count();
        let (mut boards, mut run, mut used_lines) = (Vec::new(), Vec::new(), Vec::new());
        for segment in segments(text) {
            let is_between_boards = run.len().is_multiple_of(n);
            let is_aside = |row: &Row| {
                let is_ornament = row.is_plain() && segment.line < last_line;
                row.width < self.width
                    && is_between_boards
                    && (is_ornament
                        || lone_numbers.is_explained(segment.text, boards.len() + run.len() / n))
            };
            match self.row(&segment).filter(|row| !is_aside(row)) {
                Some(row) => {
                    // A short last row belongs to a board of its own, not to the whole one before.
                    if is_between_boards && row.width != self.width {
                        self.end_run(&mut run, n, &mut boards);
                    }
                    run.push(row);
                    used_lines.push(row.line);
                }
                None if is_rule(segment.text) && !is_between_boards && self.is_ruled => {}
                None if segment.text.is_empty() && self.is_double_spaced => {}
                None => self.end_run(&mut run, n, &mut boards),
            }
        }
        self.end_run(&mut run, n, &mut boards);
        let name = |symbol: char| sanitize(&symbol.to_string());
        let form = say!("form-grids", queen = name(self.queen), empty = name(self.empty));
        Ok(Reading { used_lines, ..Reading::new(size, boards, "grid", form) })
    }
}
