//! Which line of a listing has made the current event.

use super::CodeStyle;
use crate::board::{Line, Marks, Square};
use crate::diagram::Ray;
use crate::search::{Bug, Event, Snapshot};

pub fn of(snapshot: &Snapshot, style: Option<CodeStyle>) -> &'static str {
    let (square, by) = match snapshot.event {
        None => return "start",
        Some(Event::Place(_)) => return "place",
        Some(Event::Backtrack(_)) => return "backtrack",
        Some(Event::Solution { .. }) => return "solution",
        Some(Event::DeadEnd { .. }) => return "dead-end",
        Some(Event::Reject { square, by }) => (square, by),
    };
    match style {
        Some(CodeStyle::Stack | CodeStyle::Bits) | None => "reject",
        Some(CodeStyle::Arrays) => failed_test(snapshot, square),
        Some(CodeStyle::Grid) => {
            match scans(snapshot).last().and_then(|scan| square.line_to(scan.to)) {
                Some(Line::Falling) => "up-left",
                Some(Line::Rising) => "up-right",
                _ => "up",
            }
        }
        // The loop stops at the first queen that fails a test.
        Some(CodeStyle::Recursive) => match snapshot.queens_in(by).next() {
            Some(queen) if queen.col != square.col => "diagonal",
            _ => "column",
        },
    }
}

/// The tag of the first of the three arrays to have a mark for `square`.
fn failed_test(snapshot: &Snapshot, square: Square) -> &'static str {
    let tested = match snapshot.program.bug() {
        // These have a test of their own in the loop.
        Some(Bug::DiagonalsUntested | Bug::OnlyRowAboveTested) => return "test",
        Some(bug) => bug.tested(),
        None => &Marks::LINES,
    };
    match tested.iter().find(|&&line| snapshot.marks.has(line, square)) {
        Some(Line::Rising) => "rising",
        Some(Line::Falling) => "falling",
        _ => "column",
    }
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
