//! From the rows of a grid to its boards.

use std::ops::Range;

use crate::homework::check::read::{Boards, Flaw, Found};
use crate::homework::tokens::Line;

pub struct Row {
    pub line: usize,
    pub span: Range<usize>,
    pub width: usize,
    pub queens: usize,
    /// Of the first queen.
    pub col: usize,
    /// Whether there is other text on its line.
    pub is_glued: bool,
}

impl Row {
    /// Whether it is all one symbol, as a line drawn between two boards is.
    pub fn is_plain(&self) -> bool {
        self.queens == 0 || self.queens == self.width
    }
}

/// The rows so far of one board.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    is_double_spaced: bool,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, row: Row, boards: &mut Boards) {
        self.rows.push(row);
        if self.rows.len() == boards.size.get() {
            self.end(boards);
        }
    }

    /// Takes in a line that has no row.
    pub fn pass(&mut self, line: Line<'_>, boards: &mut Boards) {
        let is_blank = line.is_blank();
        self.is_double_spaced |= is_blank && self.rows.len() == 1;
        let is_inside = if is_blank { self.is_double_spaced } else { line.is_rule() };
        if !is_inside {
            self.end(boards);
        }
    }

    pub fn end(&mut self, boards: &mut Boards) {
        let n = boards.size.get();
        self.is_double_spaced = false;
        let is_ornament = self.rows.len() < n && self.rows.iter().all(Row::is_plain);
        let is_remark = matches!(&self.rows[..], [row] if row.is_glued);
        if !is_ornament && !is_remark {
            // Squares that are several symbols wide look like many rows with no queen.
            let filled = self.rows.iter().filter(|row| row.queens > 0).count();
            let weight = if filled > 0 && 2 * filled <= n { n } else { n * n };
            boards.push(self.rows[0].line, self.board(n), weight);
            if filled + 1 == n {
                let rows = self.rows.iter().take_while(|row| row.queens == 1 && row.width == n);
                boards.keep_unfinished(&Vec::from_iter(rows.map(|row| row.col as u8)), n);
            }
            self.rows.iter().for_each(|row| boards.take(row.span.clone()));
        } else if !is_ornament {
            boards.add_short(self.rows[0].line, 1);
        }
        self.rows.clear();
    }

    fn board(&self, n: usize) -> Found {
        let rows = &self.rows;
        Found::Malformed(if let Some(row) = rows.iter().find(|row| row.width != n) {
            Flaw::Width { line: row.line, width: row.width }
        } else if rows.len() != n {
            Flaw::Height(rows.len())
        } else if rows.iter().all(|row| row.queens == 0) {
            Flaw::Empty
        } else if let Some(row) = rows.iter().find(|row| row.queens != 1) {
            Flaw::Queens { line: row.line, queens: row.queens }
        } else {
            return Found::Board(rows.iter().map(|row| row.col as u8).collect());
        })
    }
}
