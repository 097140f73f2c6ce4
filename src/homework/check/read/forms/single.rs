//! Reading the 1 × 1 board: `Q`, `[0]`, `[["Q"]]`, `a1`. `queens check` recognises the format of a
//! larger board by its repeated rows or numbers, but one square is too few for that.

use crate::homework::check::read::{Flaw, Found};
use crate::homework::tokens::{Line, lines};

/// Returns the first board in `text`, with its line number. Only the first is read, since a later
/// `1` is probably the number of solutions.
pub fn board(text: &str) -> Option<(usize, Found)> {
    lines(text).find_map(|line| Some((line.number, board_on(line)?)))
}

/// Reads the last token on `line`, apart from brackets and separators, as the board's only square.
/// Returns `None` if it does not look like one.
fn board_on(line: Line<'_>) -> Option<Found> {
    let last = line.tokens().filter(|token| token.symbols().next().is_some()).last()?;
    let queens = line.tokens().filter(|token| token.text == last.text).count();
    // On a line with a word and no `[` or `(`, such as `Solution 1`, a digit or a dot is no square.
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
