//! Reading the 1 × 1 board, which is too small for the other forms to recognise: `Q`, `[0]`,
//! `[["Q"]]`, `a1`.

use crate::homework::check::read::{Flaw, Found};
use crate::homework::tokens::{Line, lines};

/// Returns the first board in `text`, with its line. Only the first is read, since a later `1` is
/// the total.
pub fn board(text: &str) -> Option<(usize, Found)> {
    lines(text).find_map(|line| Some((line.number, board_on(line)?)))
}

/// Reads the last symbol on `line` as the board's only square.
fn board_on(line: Line<'_>) -> Option<Found> {
    let last = line.tokens().filter(|token| token.symbols().next().is_some()).last()?;
    let queens = line.tokens().filter(|token| token.text == last.text).count();
    let is_heading = !line.text.contains(['[', '('])
        && line.tokens().any(|token| token.is_wording() && token.text.len() > 1);
    match last.text {
        "Q" | "♛" if queens > 1 => {
            Some(Found::Malformed(Flaw::Queens { line: line.number, queens }))
        }
        "Q" | "♛" | "*" => Some(Found::Board(vec![0])),
        _ if is_heading => None,
        "0" | "1" => Some(Found::Board(vec![0])),
        "." | "-1" if queens == 1 => Some(Found::Malformed(Flaw::Empty)),
        _ => None,
    }
}
