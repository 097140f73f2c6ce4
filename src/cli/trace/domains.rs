//! The *domains* of `queens trace --domains`. A row's domain is its safe columns: the values that
//! are left for it, in the words of a course on constraint satisfaction.

use crate::board::{Bits, Notation};
use crate::search::Snapshot;

/// What a table shows for a row that has a queen.
const FILLED: &str = "Q";

/// Returns the safe columns of each row, with `None` for a row that has a queen.
pub fn as_numbers(snapshot: &Snapshot) -> Vec<Option<Vec<usize>>> {
    let mut domains = vec![None; snapshot.size.get()];
    for (row, safe) in snapshot.safe_squares() {
        domains[row] = Some(safe.iter().collect());
    }
    domains
}

/// Returns a cell of a table for each row, such as `{1 3}`.
pub fn as_cells(snapshot: &Snapshot, notation: Notation) -> Vec<String> {
    let mut cells = vec![FILLED.to_owned(); snapshot.size.get()];
    for (row, safe) in snapshot.safe_squares() {
        cells[row] = cell(safe, notation);
    }
    cells
}

/// Returns the cells side by side, each after the name of its row, for a line of text.
pub fn as_text(snapshot: &Snapshot, notation: Notation) -> String {
    let width = widest(snapshot, notation);
    let cells = as_cells(snapshot, notation).into_iter().enumerate();
    cells.map(|(row, cell)| format!("{}:{cell:width$}  ", notation.row_name(row))).collect()
}

/// Returns the width of the widest cell that the search in `snapshot` can have.
pub fn widest(snapshot: &Snapshot, notation: Notation) -> usize {
    cell(Bits::below(snapshot.size.get()), notation).len()
}

fn cell(safe: Bits, notation: Notation) -> String {
    let names: Vec<String> = safe.iter().map(|col| notation.col_name(col)).collect();
    format!("{{{}}}", names.join(" "))
}
