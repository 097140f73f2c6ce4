//! What a listing is doing at one step: the line that it is on, and the values there.

use super::CodeStyle;
use crate::board::{Line, Square};
use crate::diagram::Ray;
use crate::search::{Event, Snapshot};
use crate::text::{Message, say};

/// The tag of the line that made the current event, and its values.
pub fn tag_and_values(snapshot: &Snapshot, style: Option<CodeStyle>) -> (&'static str, Message) {
    let is_stack = style == Some(CodeStyle::Stack);
    let at = |Square { row, col }: Square| match is_stack {
        true => format!("top={} col={col}", snapshot.stack.len() as isize - 1),
        false => format!("row={row} col={col}"),
    };
    let (tag, values) = match snapshot.event {
        None => ("start", format!("n={}", snapshot.size)),
        Some(Event::Place(queen)) => ("place", at(queen)),
        Some(Event::Solution { number }) => {
            return ("solution", say!("label-solution", number = number));
        }
        Some(Event::DeadEnd { row }) if snapshot.queen_in(row).is_some() => {
            return ("dead-end", say!("code-clash", row = row));
        }
        Some(Event::DeadEnd { row }) => ("dead-end", format!("safe({row})=[]")),
        Some(Event::Backtrack(Square { row, col })) if is_stack => {
            ("backtrack", format!("pop()={col} {}", at(Square::new(row, col + 1))))
        }
        Some(Event::Backtrack(queen)) => ("backtrack", at(queen)),
        Some(Event::Reject { square, .. }) if is_stack => ("reject", at(square)),
        Some(Event::Reject { square, .. }) if style == Some(CodeStyle::Grid) => {
            let queen = scans(snapshot).last().map_or(square, |scan| scan.to);
            let tag = match square.line_to(queen) {
                Some(Line::Falling) => "up-left",
                Some(Line::Rising) => "up-right",
                _ => "up",
            };
            (tag, format!("board[{}][{}] == 1", queen.row, queen.col))
        }
        // The loop stops at the first queen that fails a test.
        Some(Event::Reject { square, by }) => match snapshot.queens_in(by).next() {
            Some(Square { row: r, col: c }) if c == square.col => {
                ("column", format!("r={r}: {c} == {c}"))
            }
            Some(Square { row: r, col: c }) => {
                let Square { row, col } = square;
                ("diagonal", format!("r={r}: abs({col} - {c}) == {row} - {r}"))
            }
            None => ("reject", at(square)),
        },
    };
    (tag, say!("verbatim", text = values))
}

/// The looks that a program with a 2-D board takes from the square just tried: up, up-left and
/// up-right, until one of them meets a queen.
pub fn scans(snapshot: &Snapshot) -> Vec<Ray> {
    let Some(Event::Place(from) | Event::Reject { square: from, .. }) = snapshot.event else {
        return Vec::new();
    };
    let mut scans = Vec::new();
    for sideways in [0, -1, 1] {
        let mut scan = Ray { from, to: from, is_attack: false };
        while !scan.is_attack
            && let Some(row) = scan.to.row.checked_sub(1)
            && let Some(col) = scan.to.col.checked_add_signed(sideways)
            && col < snapshot.size.get()
        {
            scan.to = Square::new(row, col);
            scan.is_attack = snapshot.stack.contains(&scan.to);
        }
        scans.push(scan);
        if scan.is_attack {
            break;
        }
    }
    scans
}
