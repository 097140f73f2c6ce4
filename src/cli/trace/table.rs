//! The steps as a table, the way an exam asks for them.

use unicode_width::UnicodeWidthStr;

use crate::board::{By, Notation, Square};
use crate::search::{Event, Snapshot};
use crate::text::{Message, Wording, narrate_event, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Aligned,
    Markdown,
    Csv,
}

pub struct Table {
    style: Style,
    is_blank: bool,
    wording: Wording,
    /// They are those of the longest that there can be, so that a row can be printed at once.
    widths: [usize; 4],
}

impl Table {
    pub fn new(style: Style, is_blank: bool, start: &Snapshot, wording: Wording) -> Self {
        let n = start.size.get();
        let corner = Square::new(n - 1, n - 1);
        let stack = stack(&vec![corner; n], start.fills_rows_in_order, wording.notation).len();
        let widths = [5, 12, wording.notation.square_name(corner).len().max(7), stack.max(5)];
        Self { style, is_blank, wording, widths }
    }

    pub fn heading(&self) -> String {
        let names =
            [say!("count-step"), say!("table-event"), say!("table-square"), say!("table-stack")];
        let names = self.line(names.map(|name: Message| name.text(self.wording)));
        match self.style {
            Style::Csv => "step,event,row,col,stack".to_owned(),
            Style::Aligned => names,
            Style::Markdown => {
                format!("{names}\n{}", self.line(self.widths.map(|width| "-".repeat(width))))
            }
        }
    }

    pub fn row(&self, snapshot: &Snapshot, event: Event) -> String {
        let (step, notation) = (snapshot.step().to_string(), self.wording.notation);
        let stack = stack(&snapshot.stack, snapshot.fills_rows_in_order, notation);
        match (self.style, self.is_blank) {
            (Style::Csv, true) => format!("{step},,,,"),
            (Style::Csv, false) => csv_row(&step, event, &stack, notation),
            (Style::Markdown, true) => {
                self.line([step, String::new(), String::new(), String::new()])
            }
            (Style::Aligned, true) => {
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

    fn line(&self, cells: [String; 4]) -> String {
        let cells: [String; 4] = std::array::from_fn(|column| {
            let (cell, padding) = (
                &cells[column],
                " ".repeat(self.widths[column].saturating_sub(cells[column].width())),
            );
            if column == 0 { padding + cell } else { cell.clone() + &padding }
        });
        match self.style {
            Style::Markdown => format!("| {} |", cells.join(" | ")),
            Style::Aligned | Style::Csv => cells.join("  ").trim_end().to_owned(),
        }
    }
}

/// The columns; or the squares, if the rows come in no order.
fn stack(queens: &[Square], is_in_order: bool, notation: Notation) -> String {
    if is_in_order {
        return notation.queens_name(queens.iter().copied());
    }
    queens.iter().map(|&queen| notation.square_name(queen)).collect::<Vec<_>>().join(" ")
}

fn csv_row(step: &str, event: Event, stack: &str, notation: Notation) -> String {
    let (name, (row, col)) = match event {
        Event::Place(queen) => ("place", notation.coordinates(queen)),
        Event::Reject { square, .. } => ("reject", notation.coordinates(square)),
        Event::Backtrack(queen) => ("backtrack", notation.coordinates(queen)),
        Event::Solution { .. } => ("solution", Default::default()),
        Event::DeadEnd { row } => match notation.by {
            By::Row => ("dead-end", (notation.row_name(row), String::new())),
            By::Column => ("dead-end", (String::new(), notation.row_name(row))),
        },
    };
    let quote = if stack.contains(',') { "\"" } else { "" };
    format!("{step},{name},{row},{col},{quote}{stack}{quote}")
}
