//! Lays out the steps of `queens trace` as a table, the way an exam asks for them.
//!
//! The four columns are the step's number, its event, its square, and the stack of queens after it.
//! With `--lines` there is a row for each line that runs, and the second column names that line.

use unicode_width::UnicodeWidthStr;

use crate::board::{By, Notation, Square};
use crate::search::{Event, Snapshot, Stop};
use crate::text::{Message, Wording, narrate_event, say};

// The least width of each column, in terminal cells.
const STEP_WIDTH: usize = 5;
const EVENT_WIDTH: usize = 12;
const SQUARE_WIDTH: usize = 7;
const STACK_WIDTH: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableStyle {
    /// Plain text, with the columns lined up by spaces.
    Aligned,
    Markdown,
    Csv,
}

/// Formats the heading and the rows of a table, one at a time.
pub struct Table {
    style: TableStyle,
    /// Whether only the step numbers are filled in, leaving the rest for a student to write.
    is_blank: bool,
    wording: Wording,
    /// The width of each column. The widths are fixed in advance, so that a row can be printed
    /// without waiting to measure the rows after it.
    widths: [usize; 4],
}

impl Table {
    pub fn new(style: TableStyle, is_blank: bool, start: &Snapshot, wording: Wording) -> Self {
        let n = start.size.get();
        // The last square has the longest name, so a stack of n of them is the widest possible.
        let corner = Square::new(n - 1, n - 1);
        let square = wording.notation.square_name(corner).len();
        let stack = stack_text(&vec![corner; n], start.fills_rows_in_order, wording.notation).len();
        let widths = [STEP_WIDTH, EVENT_WIDTH, square.max(SQUARE_WIDTH), stack.max(STACK_WIDTH)];
        Self { style, is_blank, wording, widths }
    }

    /// Returns the names of the columns. In Markdown, a line of dashes follows them.
    pub fn heading(&self, is_by_lines: bool) -> String {
        let (what, in_csv) =
            if is_by_lines { (say!("table-line"), "line") } else { (say!("table-event"), "event") };
        let names = [say!("count-step"), what, say!("table-square"), say!("table-stack")];
        let names = self.line(names.map(|name: Message| name.text(self.wording)));
        match self.style {
            TableStyle::Csv => format!("step,{in_csv},row,col,stack"),
            TableStyle::Aligned => names,
            TableStyle::Markdown => {
                format!("{names}\n{}", self.line(self.widths.map(|width| "-".repeat(width))))
            }
        }
    }

    /// Returns the row for the step that made `event` and led to `snapshot`.
    pub fn row_of_event(&self, snapshot: &Snapshot, event: Event) -> String {
        let (name, row) = match event {
            Event::Place(queen) => ("place", Some(queen.row)),
            Event::Reject { square, .. } => ("reject", Some(square.row)),
            Event::Backtrack(queen) => ("backtrack", Some(queen.row)),
            Event::Solution { .. } => ("solution", None),
            Event::DeadEnd { row } => ("dead-end", Some(row)),
        };
        let name = match self.style {
            TableStyle::Csv => name.to_owned(),
            _ => narrate_event(snapshot, event).label.text(self.wording).to_lowercase(),
        };
        self.row(snapshot, name, row, event.square().map(|square| square.col))
    }

    /// Returns the row for a line that has just run. The line goes by its tag, such as `base`.
    pub fn row_of_stop(&self, snapshot: &Snapshot, stop: Stop) -> String {
        // A full board has no row left, and a loop that has run out is at no column.
        let on_board =
            |number: Option<usize>| number.filter(|&number| number < snapshot.size.get());
        let row = on_board(stop.call.row);
        self.row(snapshot, stop.statement.name().to_owned(), row, row.and(on_board(stop.call.col)))
    }

    /// Returns a row that says `what` has happened, in this `row` and `col` of the search.
    fn row(
        &self,
        snapshot: &Snapshot,
        what: String,
        row: Option<usize>,
        col: Option<usize>,
    ) -> String {
        let (step, notation) = (snapshot.step().to_string(), self.wording.notation);
        let stack = stack_text(&snapshot.stack, snapshot.fills_rows_in_order, notation);
        match (self.style, self.is_blank) {
            (TableStyle::Csv, true) => format!("{step},,,,"),
            (TableStyle::Csv, false) => {
                let square = csv_square(row, col, notation);
                let quote = if stack.contains(',') { "\"" } else { "" };
                format!("{step},{what},{square},{quote}{stack}{quote}")
            }
            (TableStyle::Markdown, true) => {
                self.line([step, String::new(), String::new(), String::new()])
            }
            (TableStyle::Aligned, true) => {
                let [_, what, square, stack] = self.widths.map(|width| "_".repeat(width));
                self.line([step, what, square, stack])
            }
            (_, false) => {
                let square =
                    row.zip(col).map(|(row, col)| notation.square_name(Square::new(row, col)));
                self.line([step, what, square.unwrap_or_default(), stack])
            }
        }
    }

    /// Pads `cells` to the widths of their columns, and joins them into one line. The step number
    /// is aligned to the right, and the other cells to the left.
    fn line(&self, cells: [String; 4]) -> String {
        let cells: [String; 4] = std::array::from_fn(|column| {
            let (cell, padding) = (
                &cells[column],
                " ".repeat(self.widths[column].saturating_sub(cells[column].width())),
            );
            if column == 0 { padding + cell } else { cell.clone() + &padding }
        });
        match self.style {
            TableStyle::Markdown => format!("| {} |", cells.join(" | ")),
            TableStyle::Aligned | TableStyle::Csv => cells.join("  ").trim_end().to_owned(),
        }
    }
}

/// Writes out the stack of queens. If the rows are filled in order, the columns are enough:
/// `0 4 7`. Otherwise each queen's square is named in full: `0,0 2,1`.
fn stack_text(queens: &[Square], is_in_order: bool, notation: Notation) -> String {
    if is_in_order {
        return notation.queens_name(queens.iter().copied());
    }
    queens.iter().map(|&queen| notation.square_name(queen)).collect::<Vec<_>>().join(" ")
}

/// Returns the two fields of CSV for a square: its row and its column on the board. Either may be
/// empty.
fn csv_square(row: Option<usize>, col: Option<usize>, notation: Notation) -> String {
    let row = row.map_or(String::new(), |row| notation.row_name(row));
    let col = col.map_or(String::new(), |col| notation.col_name(col));
    // When the notation fills the board by columns, a row of the search is a column of the board.
    match notation.by {
        By::Row => format!("{row},{col}"),
        By::Column => format!("{col},{row}"),
    }
}
