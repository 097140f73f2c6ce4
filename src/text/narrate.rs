//! One sentence for each step: what happened, and why.

use super::{Message, say};
use crate::board::{Bits, Line, Queens, Square};
use crate::search::{Event, Solver, Strategy, Target};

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
pub fn narrate(solver: &Solver) -> Narration {
    let n = solver.size().get();
    match solver.event() {
        None => {
            let plan = match solver.strategy() {
                Strategy::Plain => say!("start-plain", n = n),
                Strategy::Brute => say!("start-brute"),
                Strategy::Forward => say!("start-forward"),
                Strategy::Mrv => say!("start-mrv"),
            };
            Narration::new(Tone::Neutral, say!("label-start"), say!("step-start", plan = plan))
        }
        Some(_) if solver.is_finished() => {
            let counts = solver.counts();
            let sentence = say!(
                if counts.solutions == 0 { "step-end-unsolved" } else { "step-end" },
                n = n,
                solutions = counts.solutions,
                steps = counts.steps(),
            );
            Narration::new(Tone::Neutral, say!("label-end"), sentence)
        }
        Some(event) => narrate_event(solver, event),
    }
}

/// The `event` that `solver` has just emitted.
pub fn narrate_event(solver: &Solver, event: Event) -> Narration {
    match event {
        Event::Place(queen) => {
            Narration::new(Tone::Forward, say!("label-place"), place(solver, queen))
        }
        Event::Reject { square, by } => {
            let sentence = attacked(solver.queens(), square, by);
            Narration::new(Tone::Refusal, say!("label-reject"), sentence)
        }
        Event::Solution { number } => Narration::new(
            Tone::Success,
            say!("label-solution", number = number),
            say!("step-solution", columns = solver.queens().to_solution().to_string()),
        ),
        Event::DeadEnd { row } => {
            let sentence = match solver.strategy() {
                Strategy::Brute => say!("step-clash", row = row),
                _ => say!("step-starved", row = row),
            };
            Narration::new(Tone::Refusal, say!("label-dead-end"), sentence)
        }
        Event::Backtrack(queen) => {
            Narration::new(Tone::Retreat, say!("label-backtrack"), backtrack(solver, queen))
        }
    }
}

fn place(solver: &Solver, Square { row, col }: Square) -> Message {
    let choices = || solver.frames().last().map_or(0, |frame| frame.allowed.len());
    match solver.strategy() {
        Strategy::Brute => say!("step-place-blindly", row = row, col = col),
        _ if solver.queens().is_full() => say!("step-place-last", row = row, col = col),
        Strategy::Plain => say!("step-place", row = row, col = col, next = row + 1),
        Strategy::Forward => say!("step-place-and-look", row = row, col = col),
        Strategy::Mrv => say!("step-place-tightest", row = row, col = col, choices = choices()),
    }
}

/// Who attacks `square`, and along which lines. The queens in rows `by` do not attack each other.
pub fn attacked(queens: &Queens, square: Square, by: Bits) -> Message {
    let in_column = |row: &usize| queens.in_row(*row).is_some_and(|queen| queen.col == square.col);
    let (column, diagonals): (Vec<usize>, Vec<usize>) = by.iter().partition(in_column);
    let column = column.first().map(|&row| say!("shares-column", row = row));
    let diagonals = match diagonals[..] {
        [] => None,
        [row] => Some(say!("shares-diagonal", row = row)),
        [first, .., second] => Some(say!("shares-diagonals", first = first, second = second)),
    };
    let shares = column.into_iter().chain(diagonals);
    let shares = shares.reduce(|first, second| say!("shares-both", first = first, second = second));
    say!("step-reject", row = square.row, col = square.col, shares = shares.expect("an attacker"))
}

fn backtrack(solver: &Solver, Square { row, col }: Square) -> Message {
    let why = match solver.spent_frame() {
        Some(spent) if spent.allowed.is_empty() => say!("because-attacked", row = spent.row),
        Some(spent) => say!("because-exhausted", row = spent.row),
        None if solver.lifts_a_solution() => say!("because-solved"),
        None => say!("because-hopeless"),
    };
    match solver.resumes_at() {
        Some(next) => say!("step-backtrack", why = why, row = row, col = col, next = next.col),
        None => say!("step-backtrack-again", why = why, row = row, col = col),
    }
}

/// Says that the queens on two squares attack each other, and along which line.
pub fn clash(first: Square, second: Square) -> Message {
    clash_counting_from(0, first, second)
}

pub fn clash_counting_from(base: usize, first: Square, second: Square) -> Message {
    let place = |square: Square| say!("square", row = base + square.row, col = base + square.col);
    say!("clash", first = place(first), second = place(second), line = shared_line(first, second))
}

pub fn shared_line(first: Square, second: Square) -> Message {
    match first.line_to(second) {
        Some(Line::Row) => say!("line-row"),
        Some(Line::Column) => say!("line-column"),
        Some(Line::Falling) => say!("line-diagonal", slant = "\\"),
        Some(Line::Rising) | None => say!("line-diagonal", slant = "/"),
    }
}

/// Why `target` cannot be reached, given the solver at the `end` of its search.
pub fn past_the_end(target: Target, end: &Solver) -> Message {
    match (target, end.counts().solutions) {
        (Target::Solution(_), 0) => say!("no-solution", n = end.size().get()),
        (Target::Solution(number), last) => say!("no-such-solution", number = number, last = last),
        (Target::Step(step), _) => say!("no-such-step", step = step, last = end.step()),
        _ => say!("at-the-end"),
    }
}
