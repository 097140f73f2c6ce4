//! What is said of the broken searches.

use super::{Arg, Message, say};
use crate::board::{Size, Square};
use crate::search::{Bug, Difference, Event, Seekable};

/// What is wrong with the program, as a clause.
pub fn mistake(bug: Bug) -> Message {
    // The program's rows and columns are the search's, so the slant follows the notation.
    let line = |first: usize, second: usize| {
        Arg::LineBetween(Square::new(0, first), Square::new(1, second))
    };
    match bug {
        Bug::NoUndo => say!("bug-no-undo"),
        Bug::DiagonalsNotUndone => say!("bug-half-undo"),
        Bug::ColumnsUntested => say!("bug-columns"),
        Bug::RisingDiagonalUntested => say!("bug-diagonal", line = line(1, 0), sign = "+"),
        Bug::FallingDiagonalUntested => say!("bug-diagonal", line = line(0, 1), sign = "-"),
        Bug::DiagonalsUntested => say!("bug-diagonals"),
        Bug::OnlyRowAboveTested => say!("bug-row-above"),
        Bug::LastColumnSkipped => say!("bug-last-column"),
        Bug::LastRowSkipped => say!("bug-last-row"),
        Bug::NeverResumes => say!("bug-never-resumes"),
        Bug::StoppedAtFirst => say!("bug-first"),
    }
}

/// A bug that fits someone's program, and the command that shows it running.
pub fn diagnosis(bug: Bug, size: Size) -> Message {
    say!("diagnosis", mistake = mistake(bug), command = command(bug, size))
}

pub fn command(bug: Bug, size: Size) -> String {
    format!("queens -n {size} --bug {}", bug.name())
}

/// A line for one diagnosis; or for several, a heading and a line each.
pub fn likely(diagnoses: Vec<Message>) -> Vec<Message> {
    match &diagnoses[..] {
        [] => Vec::new(),
        [only] => vec![say!("likely-bug", diagnosis = only.clone())],
        _ => {
            let items =
                diagnoses.into_iter().map(|diagnosis| say!("likely-item", diagnosis = diagnosis));
            [say!("likely-bugs")].into_iter().chain(items).collect()
        }
    }
}

/// What the program does at its first wrong step, and what it should do.
pub fn difference(bug: Bug, Difference { broken, right }: &Difference) -> Message {
    let done = broken.event().filter(|_| broken.step() == right.step());
    if let Some(Event::Reject { square, .. }) = done {
        return say!("difference-left", square = square);
    }
    let should = match (right.event, done) {
        (Some(Event::Reject { square, .. }), Some(Event::Place(_))) => {
            say!("to-refuse", square = square)
        }
        (Some(Event::Reject { square, .. }), _) => say!("to-try", square = square),
        (event, _) => deed(event),
    };
    say!("difference", done = deed(done), should = should, mistake = mistake(bug))
}

fn deed(event: Option<Event>) -> Message {
    match event {
        Some(Event::Place(square)) => say!("to-place", square = square),
        Some(Event::Backtrack(square)) => say!("to-lift", square = square),
        Some(Event::Solution { .. }) => say!("to-report"),
        _ => say!("to-stop"),
    }
}
