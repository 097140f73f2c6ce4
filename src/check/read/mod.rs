//! Finding the boards in a program's output.
//!
//! Each form has a reader, which scores how much of the text it can explain. The best one reads
//! the file, and says how. Whatever looks like part of a board and is not a whole one is reported:
//! a board that is silently skipped would cost a student marks.

mod grids;
mod lists;
mod segments;
mod squares;
mod strays;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;

use self::segments::{Segment, segments};
use crate::board::{Notation, Numbering, Size, Square};
use crate::count::count_solutions;
use crate::decode::decode;
use crate::text::{Message, narrow, say};

/// How many segments the readers are scored on.
const SAMPLE: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// The column of each row's queen, and then zeros.
    Board([u8; Size::MAX]),
    /// Two queens in one row, which only a list of squares can have.
    SameRow(Square, Square),
    Malformed(Box<Message>),
}

#[derive(Debug)]
pub struct Reading {
    pub size: Size,
    /// Each with its first line, counted from 1.
    pub boards: Vec<(usize, Found)>,
    /// How the boards were read, such as "grids with Q for a queen".
    pub form: Message,
    /// The same in a word, for programs.
    pub form_name: &'static str,
    pub encoding: &'static str,
    /// Whether rows and columns count from 1 in the file.
    pub base: usize,
    pub notes: Vec<Message>,
    /// The lines that the boards stand on, ascending.
    used_lines: Vec<usize>,
}

/// One way to read the file.
trait Reader {
    /// How many characters of the sample it explains.
    fn score(&self) -> usize;
    /// The size that most of its boards have.
    fn size(&self) -> usize;
    fn read(&self, text: &str, size: Size) -> Result<Reading, Message>;
}

pub fn read(bytes: &[u8], size: Option<Size>) -> Result<Reading, Message> {
    let (text, encoding) = decode(bytes)?;
    let text = tidied(&text);
    let best = best_reader(segments(&text).take(SAMPLE)).or_else(|| best_reader(segments(&text)));
    let Some(best) = best else {
        return Ok(Reading { encoding, ..without_boards(&text, size)? });
    };
    let size = match size {
        Some(size) => size,
        None => Size::new(best.size())
            .map_err(|_| say!("check-too-wide", n = best.size(), most = Size::MAX))?,
    };
    let mut reading = best.read(&text, size)?;
    strays::add_to(&mut reading, &text);
    Ok(Reading { encoding, ..reading })
}

/// Whether these are the column numbers that stand over a grid.
fn is_ruler(columns: &[u8]) -> bool {
    columns.iter().copied().eq(0..columns.len() as u8)
}

/// Without colour codes, and with one kind of line end and of punctuation. Most files need none
/// of this, and it is quicker to look than to copy.
fn tidied(text: &str) -> Cow<'_, str> {
    let mut text =
        if text.contains('\x1b') { console::strip_ansi_codes(text) } else { text.into() };
    let old_mac_line_end = if text.contains('\n') { "" } else { "\n" };
    // A row that was left without a queen is as far off the board as -1.
    let swaps = [
        ("\r", old_mac_line_end),
        ("\x1a", ""),
        ("\u{200b}", ""),
        (", None", ", -1"),
        (", null", ", -1"),
        (",null", ",-1"),
    ];
    for (from, to) in swaps {
        if text.contains(from) {
            text = text.replace(from, to).into();
        }
    }
    // In UTF-8, Chinese punctuation and the invisible marks all start with one of these bytes.
    if text.as_bytes().contains(&0xe3) || text.as_bytes().contains(&0xef) {
        let is_visible = |c: &char| !matches!(c, '\u{feff}' | '\u{fe0e}' | '\u{fe0f}');
        text = text.chars().filter(is_visible).map(narrow).collect();
    }
    text
}

fn best_reader<'a>(sample: impl Iterator<Item = Segment<'a>> + Clone) -> Option<Box<dyn Reader>> {
    // The last wins a tie.
    let readers =
        [squares::reader(sample.clone()), lists::reader(sample.clone()), grids::reader(sample)];
    readers.into_iter().flatten().max_by_key(|reader| reader.score())
}

/// Boards of one square look like nothing in particular, and two sizes rightly have no boards.
fn without_boards(text: &str, size: Option<Size>) -> Result<Reading, Message> {
    let is_queen = |segment: &Segment<'_>| {
        let mut words = segment.text.rsplit(|c: char| !c.is_alphanumeric() && !"♛*".contains(c));
        let is_heading =
            segment.text.contains(' ') && segment.text.starts_with(char::is_alphabetic);
        !is_heading
            && words
                .find(|word| !word.is_empty())
                .is_some_and(|word| ["Q", "♛", "*", "0", "1", "a1"].contains(&word))
    };
    match size.map(|size| (size, size.get(), segments(text).find(is_queen))) {
        Some((size, 1, Some(queen))) => Ok(Reading::new(
            size,
            vec![(queen.line, Found::of_columns([0]))],
            "grid",
            say!("form-single"),
        )),
        Some((size, 2 | 3, _)) => Ok(Reading::new(size, Vec::new(), "none", say!("form-none"))),
        _ => Err(say!("check-no-boards")),
    }
}

impl Reading {
    /// Whether each board is a list with a number for each row.
    pub fn is_list(&self) -> bool {
        matches!(self.form_name, "columns" | "digits")
    }

    /// The notation that is nearest to the file's own.
    pub fn notation(&self) -> Notation {
        let numbering = match (self.form_name, self.base) {
            ("chess", _) => Numbering::Chess,
            (_, 0) => Numbering::Zero,
            _ => Numbering::One,
        };
        Notation { numbering, ..Notation::default() }
    }

    fn new(
        size: Size,
        boards: Vec<(usize, Found)>,
        form_name: &'static str,
        form: Message,
    ) -> Self {
        Self {
            size,
            boards,
            form,
            form_name,
            encoding: "",
            base: 0,
            notes: Vec::new(),
            used_lines: Vec::new(),
        }
    }
}

impl Found {
    fn malformed(reason: Message) -> Self {
        Self::Malformed(Box::new(reason))
    }

    fn of_columns(columns: impl IntoIterator<Item = usize>) -> Self {
        let mut board = [0; Size::MAX];
        board.iter_mut().zip(columns).for_each(|(place, col)| *place = col as u8);
        Self::Board(board)
    }
}

/// The key with the greatest weight in all, and that weight. The larger key wins a tie.
fn vote<K: Ord>(ballots: impl Iterator<Item = (K, usize)>) -> Option<(K, usize)> {
    let mut totals = BTreeMap::new();
    ballots.for_each(|(key, weight)| *totals.entry(key).or_insert(0) += weight);
    totals.into_iter().max_by_key(|&(_, total)| total)
}

/// Whether numbers count from 0 or from 1, given how many boards use 0 and how many use `n`.
fn base(with_zero: usize, with_n: usize, n: usize) -> Result<usize, Message> {
    match with_zero == with_n && with_n > 0 {
        true => Err(say!("check-ambiguous-base", n = n)),
        false => Ok(usize::from(with_n > with_zero)),
    }
}

/// Tells a total, a board's number or an echoed size from the start of a board that was cut off.
struct LoneNumbers {
    size: Size,
    total: OnceCell<u64>,
}

impl LoneNumbers {
    /// Totals above this size are too long to pass for part of a board.
    const LARGEST: usize = 12;

    fn new(size: Size) -> Self {
        Self { size, total: OnceCell::new() }
    }

    fn is_explained(&self, text: &str, boards_before: usize) -> bool {
        let (text, n) = (text.rsplit(':').next().unwrap_or(text).trim(), self.size.get());
        let Some(number) = text.parse().ok().filter(|_| text == "0" || !text.starts_with('0'))
        else {
            return false;
        };
        [boards_before, boards_before + 1, n].contains(&number)
            || n <= Self::LARGEST
                && number as u64 == *self.total.get_or_init(|| count_solutions(self.size))
    }
}
