//! The values of a listing's variables at one step.

use super::{CodeStyle, scans};
use crate::board::{Line, Marks, Notation, Square};
use crate::search::{Event, Snapshot};

#[derive(Default)]
pub struct Values {
    pub numbers: Vec<(&'static str, String)>,
    pub array_name: String,
    pub array: Vec<String>,
    /// Whether the array is a map from rows to columns.
    pub is_map: bool,
    /// The test that has just come out true, with the numbers put in.
    pub test: Option<String>,
    /// These take the place of the array.
    pub masks: Vec<Mask>,
    /// Whether the masks are numbers, written with bit 0 at the right.
    pub are_bits: bool,
    /// If not, they are a real program's, which count from 0.
    pub follow_notation: bool,
}

pub struct Mask {
    pub name: &'static str,
    /// From the left.
    pub cells: Vec<bool>,
    /// The cell of the square that is being tried.
    pub current: Option<usize>,
}

/// The row of the running call, and the column that its loop is at.
fn position(snapshot: &Snapshot) -> (usize, Option<usize>) {
    if let Some(at) = snapshot.event.and_then(Event::square) {
        return (at.row, Some(at.col));
    }
    match snapshot.event {
        Some(Event::DeadEnd { row }) if !snapshot.fills_rows_in_order => (row, None),
        _ => (snapshot.stack.len(), None),
    }
}

impl Values {
    pub(super) fn in_notation(snapshot: &Snapshot, notation: Notation) -> Self {
        let (row, col) = position(snapshot);
        let is_map = !snapshot.fills_rows_in_order;
        let entry = |queen: &Square| match is_map {
            true => format!("{}:{}", notation.row_name(queen.row), notation.col_name(queen.col)),
            false => notation.col_name(queen.col),
        };
        let mut numbers = Vec::new();
        // `mrv` has no row until it has chosen one, and there is no letter after the last file.
        let has_row =
            col.is_some() || !is_map || matches!(snapshot.event, Some(Event::DeadEnd { .. }));
        if has_row && (row < snapshot.size.get() || !notation.is_chess()) {
            numbers.push((notation.row_word(), notation.row_name(row)));
        }
        numbers.extend(col.map(|col| (notation.col_word(), notation.col_name(col))));
        let array = snapshot.stack.iter().map(entry).collect();
        Self {
            numbers,
            array_name: "q".to_owned(),
            array,
            is_map,
            follow_notation: true,
            ..Self::default()
        }
    }

    /// Those of one of our real programs.
    pub(super) fn of(snapshot: &Snapshot, style: Option<CodeStyle>) -> Self {
        let usual = Self::in_notation(snapshot, Notation::default());
        let mut values = Self { array_name: "cols".to_owned(), follow_notation: false, ..usual };
        let (n, (row, col)) = (snapshot.size.get(), position(snapshot));
        match style {
            Some(CodeStyle::Recursive) => values.add_failed_test(snapshot),
            Some(CodeStyle::Stack) => {
                // `col = pop() + 1` has run by the time that a backtrack is seen.
                let col = col.unwrap_or(0) + usize::from(snapshot.returned.is_some());
                let top = snapshot.stack.len() as isize - 1;
                values.numbers = vec![("top", top.to_string()), ("col", col.to_string())];
                values.array_name = "cell".to_owned();
            }
            Some(CodeStyle::Grid) => {
                let row = row.min(n - 1);
                let cell = |col: usize| u8::from(snapshot.stack.contains(&Square::new(row, col)));
                values.array_name = format!("board[{row}]");
                values.array = (0..n).map(|col| cell(col).to_string()).collect();
                let hit = scans(snapshot).pop().filter(|scan| scan.is_attack);
                values.test =
                    hit.map(|scan| format!("board[{}][{}] == 1", scan.to.row, scan.to.col));
            }
            Some(CodeStyle::Arrays) => {
                let mask = |(line, name): (Line, &'static str)| Mask {
                    name,
                    cells: snapshot.marks.array(line),
                    current: col.map(|col| snapshot.marks.index(line, Square::new(row, col))),
                };
                values.masks =
                    Marks::LINES.into_iter().zip(["column", "rise", "fall"]).map(mask).collect();
            }
            Some(CodeStyle::Bits) => {
                let above = Marks::of(snapshot.size, &snapshot.stack[..row]);
                let mask = |(line, name): (Line, &'static str)| Mask {
                    name,
                    cells: (0..n).rev().map(|col| above.has(line, Square::new(row, col))).collect(),
                    current: col.map(|col| n - 1 - col),
                };
                values.masks =
                    Marks::LINES.into_iter().zip(["cols", "rise", "fall"]).map(mask).collect();
                values.are_bits = true;
            }
            None => {
                if let Some(Event::DeadEnd { row }) = snapshot.event {
                    values.test =
                        snapshot.queen_in(row).is_none().then(|| format!("safe({row}) == []"));
                }
            }
        }
        values
    }

    /// The loop in `ok` stops at the first queen that fails a test.
    fn add_failed_test(&mut self, snapshot: &Snapshot) {
        if let Some(Event::Reject { square: Square { row, col }, by }) = snapshot.event
            && let Some(Square { row: r, col: c }) = snapshot.queens_in(by).next()
        {
            self.numbers.extend([("r", r.to_string()), ("c", c.to_string())]);
            self.test = Some(match c == col {
                true => format!("{c} == {col}"),
                false => format!("abs({col} - {c}) == {row} - {r}"),
            });
        }
    }
}
