//! Lays out the steps of `queens trace` as a table, the way an exam asks for them.
//!
//! The four columns are the step's number, its event, its square, and the stack of queens after it.

use unicode_width::UnicodeWidthStr;

use crate::board::{By, Notation, Square};
use crate::search::{Event, Snapshot};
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
    pub fn heading(&self) -> String {
        let names =
            [say!("count-step"), say!("table-event"), say!("table-square"), say!("table-stack")];
        let names = self.line(names.map(|name: Message| name.text(self.wording)));
        match self.style {
            TableStyle::Csv => "step,event,row,col,stack".to_owned(),
            TableStyle::Aligned => names,
            TableStyle::Markdown => {
                format!("{names}\n{}", self.line(self.widths.map(|width| "-".repeat(width))))
            }
        }
    }

    /// Returns the row for the step that made `event` and led to `snapshot`.
    pub fn row(&self, snapshot: &Snapshot, event: Event) -> String {
        let (step, notation) = (snapshot.step().to_string(), self.wording.notation);
        let stack = stack_text(&snapshot.stack, snapshot.fills_rows_in_order, notation);
        match (self.style, self.is_blank) {
            (TableStyle::Csv, true) => format!("{step},,,,"),
            (TableStyle::Csv, false) => csv_row(&step, event, &stack, notation),
            (TableStyle::Markdown, true) => {
                self.line([step, String::new(), String::new(), String::new()])
            }
            (TableStyle::Aligned, true) => {
                let [_, event, square, stack] = self.widths.map(|width| "_".repeat(width));
                self.line([step, event, square, stack])
            }
            (_, false) => {
                let square = event.square().map_or(String::new(), |at| notation.square_name(at));
                let event = narrate_event(snapshot, event).label.text(self.wording).to_lowercase();
                self.line([step, event, square, stack])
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

/// Returns a row of CSV, in which the square takes two fields: its row and its column.
fn csv_row(step: &str, event: Event, stack: &str, notation: Notation) -> String {
    let (name, (row, col)) = match event {
        Event::Place(queen) => ("place", notation.coordinates(queen)),
        Event::Reject { square, .. } => ("reject", notation.coordinates(square)),
        Event::Backtrack(queen) => ("backtrack", notation.coordinates(queen)),
        Event::Solution { .. } => ("solution", Default::default()),
        // When the notation fills the board by columns, a row of the search is a column of the
        // board.
        Event::DeadEnd { row } => match notation.by {
            By::Row => ("dead-end", (notation.row_name(row), String::new())),
            By::Column => ("dead-end", (String::new(), notation.row_name(row))),
        },
    };
    let quote = if stack.contains(',') { "\"" } else { "" };
    format!("{step},{name},{row},{col},{quote}{stack}{quote}")
}
