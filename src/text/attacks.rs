//! Messages that say which queens attack a square, and along which lines.

use super::{Arg, Message, say};
use crate::board::{Bits, Square};
use crate::search::Snapshot;

/// Explains why `square` was rejected, given the rows `by` of the queens that attack it. A faulty
/// program can reject a square that no queen attacks, and the message then says so.
pub fn attacked(snapshot: &Snapshot, square: Square, by: Bits) -> Message {
    match shares(snapshot, square, by) {
        Some(shares) => say!("step-reject", square = square, shares = shares),
        None => say!("step-reject-safe", square = square),
    }
}

/// Names the lines that `square` shares with the queens in the rows `by`, as in "a diagonal with
/// the queen in row 1". Returns `None` if those rows hold no queen.
pub fn shares(snapshot: &Snapshot, square: Square, by: Bits) -> Option<Message> {
    let (column, diagonals): (Vec<Square>, Vec<Square>) =
        snapshot.queens_in(by).partition(|queen| queen.col == square.col);
    let column = column.first().map(|queen| say!("shares-column", row = Arg::Row(queen.row)));
    let diagonals = match diagonals[..] {
        [] => None,
        [queen] => Some(say!("shares-diagonal", row = Arg::Row(queen.row))),
        [first, .., second] => Some(say!(
            "shares-diagonals",
            first = Arg::RowLabel(first.row),
            second = Arg::RowLabel(second.row)
        )),
    };
    match (column, diagonals) {
        (Some(first), Some(second)) => Some(say!("shares-both", first = first, second = second)),
        (column, diagonals) => column.or(diagonals),
    }
}

/// Says that the queens on two squares attack each other, and along which line.
pub fn clash(first: Square, second: Square) -> Message {
    say!("clash", first = first, second = second, line = Arg::LineBetween(first, second))
}
