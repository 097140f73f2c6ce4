//! One sentence for each step: what happened, and why.

use super::{Arg, Message, recorded, say};
use crate::board::{Bits, Square};
use crate::search::{Event, Return, Snapshot, Strategy};

/// The kind of news that a sentence brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Forward,
    Refusal,
    Retreat,
    Success,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub tone: Tone,
    pub label: Message,
    pub sentence: Message,
}

impl Narration {
    pub fn new(tone: Tone, label: Message, sentence: Message) -> Self {
        Self { tone, label, sentence }
    }
}

/// The current step, with advice at the start and a summary at the end.
pub fn narrate(snapshot: &Snapshot) -> Narration {
    let n = snapshot.size.get();
    match snapshot.event {
        None if snapshot.ending.is_some() => {
            Narration::new(Tone::Neutral, say!("label-start"), recorded::start(snapshot))
        }
        None => {
            let plan = match snapshot.strategy {
                Strategy::Plain => say!("start-plain", n = n),
                Strategy::Brute => say!("start-brute"),
                Strategy::Forward => say!("start-forward"),
                Strategy::Mrv => say!("start-mrv"),
            };
            Narration::new(Tone::Neutral, say!("label-start"), say!("step-start", plan = plan))
        }
        Some(_) if snapshot.is_finished() => {
            let solutions = snapshot.counts.solutions;
            let id = if solutions == 0 { "step-end-unsolved" } else { "step-end" };
            let sentence = match snapshot.ending {
                Some(ending) => recorded::end(snapshot, ending),
                None => say!(id, n = n, solutions = solutions, steps = snapshot.step()),
            };
            Narration::new(Tone::Neutral, say!("label-end"), sentence)
        }
        Some(event) => narrate_event(snapshot, event),
    }
}

/// The `event` that has led to `snapshot`.
pub fn narrate_event(snapshot: &Snapshot, event: Event) -> Narration {
    if let Some(narration) = snapshot.ending.and_then(|_| recorded::event(snapshot, event)) {
        return narration;
    }
    match event {
        Event::Place(queen) => {
            Narration::new(Tone::Forward, say!("label-place"), place(snapshot, queen))
        }
        Event::Reject { square, by } => {
            Narration::new(Tone::Refusal, say!("label-reject"), attacked(snapshot, square, by))
        }
        Event::Solution { number } => Narration::new(
            Tone::Success,
            say!("label-solution", number = number),
            say!("step-solution", columns = Arg::Queens(snapshot.stack.clone())),
        ),
        Event::DeadEnd { row } => {
            let id = if snapshot.queen_in(row).is_some() { "step-clash" } else { "step-starved" };
            Narration::new(Tone::Refusal, say!("label-dead-end"), say!(id, row = Arg::Row(row)))
        }
        Event::Backtrack(queen) => {
            Narration::new(Tone::Retreat, say!("label-backtrack"), backtrack(snapshot, queen))
        }
    }
}

fn place(snapshot: &Snapshot, queen: Square) -> Message {
    let (row, col) = (Arg::Row(queen.row), Arg::Col(queen.col));
    match snapshot.strategy {
        Strategy::Brute => say!("step-place-blindly", row = row, col = col),
        _ if snapshot.stack.len() == snapshot.size.get() => say!("step-place-last", square = queen),
        Strategy::Plain => say!("step-place", square = queen, next = Arg::Row(queen.row + 1)),
        Strategy::Forward => say!("step-place-and-look", square = queen),
        Strategy::Mrv => {
            let choices =
                snapshot.frames.last().map_or(0, |frame| snapshot.size.get() - frame.refused.len());
            say!("step-place-tightest", row = row, col = col, choices = choices)
        }
    }
}

/// How the queens in rows `by` attack `square`.
pub fn attacked(snapshot: &Snapshot, square: Square, by: Bits) -> Message {
    match shares(snapshot, square, by) {
        Some(shares) => say!("step-reject", square = square, shares = shares),
        None => say!("step-reject-safe", square = square),
    }
}

/// The lines that `square` shares with the queens in rows `by`, if there are any.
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

fn backtrack(snapshot: &Snapshot, queen: Square) -> Message {
    let why = match snapshot.returned {
        Some(Return::RanOut(spent)) if spent.searched.is_empty() => {
            say!("because-attacked", row = Arg::Row(spent.row))
        }
        Some(Return::RanOut(spent)) => say!("because-exhausted", row = Arg::Row(spent.row)),
        Some(Return::Solved) => say!("because-solved"),
        Some(Return::DeadEnd | Return::Untold) | None => say!("because-hopeless"),
    };
    let row = Arg::Row(queen.row);
    match snapshot.resumes_at() {
        Some(next) => {
            say!("step-backtrack", why = why, square = queen, row = row, next = Arg::Col(next.col))
        }
        None => say!("step-backtrack-again", why = why, square = queen, row = row),
    }
}

/// Says that the queens on two squares attack each other, and along which line.
pub fn clash(first: Square, second: Square) -> Message {
    say!("clash", first = first, second = second, line = Arg::LineBetween(first, second))
}
