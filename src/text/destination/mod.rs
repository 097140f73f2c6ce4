//! A place in a search as a person names it: what `g`, `--at` and `--to` take.

mod queens;

use self::queens::{parse_queens, path_to};
use crate::board::{Notation, Size, Square};
use crate::count::{Budget, Stopped};
use crate::search::{Program, Seekable, Target};
use crate::text::{Message, parse_number, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// `982`: a step, or in the Gallery a solution.
    Number(u64),
    /// `--step 982`, which is a step everywhere.
    Step(u64),
    /// `s40`.
    Solution(u64),
    /// `50%`.
    Fraction(f64),
    /// `q0,4,7`: the queens of the first rows.
    Queens(Vec<Square>),
}

/// Why a place was not reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Stopped,
    /// There is no such place.
    Refused(Message),
}

impl From<Stopped> for Failure {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Message> for Failure {
    fn from(reason: Message) -> Self {
        Self::Refused(reason)
    }
}

impl Failure {
    /// The reason, for work that had no limit.
    pub fn reason(self) -> Message {
        match self {
            Self::Stopped => unreachable!("nothing stops it"),
            Self::Refused(reason) => reason,
        }
    }
}

impl Destination {
    /// `Ok(None)` if the text has none of the forms. An error is about the queens that it names.
    pub fn parse(text: &str, size: Size, notation: Notation) -> Result<Option<Self>, Message> {
        let text = text.trim().to_lowercase();
        Ok(if let Some(percent) = text.strip_suffix('%') {
            let percent = percent.trim().parse().ok().filter(|p: &f64| (0.0..=100.0).contains(p));
            percent.map(|percent| Self::Fraction(percent / 100.0))
        } else if let Some(number) = text.strip_prefix('s') {
            parse_number(number).filter(|&number| number > 0).map(Self::Solution)
        } else if let Some(queens) = text.strip_prefix('q') {
            parse_queens(queens, size, notation)?.map(Self::Queens)
        } else {
            parse_number(&text).map(Self::Number)
        })
    }

    /// What to seek in the search that `solver` is making.
    pub fn target(&self, solver: &impl Seekable, budget: &Budget) -> Result<Target, Failure> {
        Ok(match self {
            Self::Number(step) | Self::Step(step) => Target::Step(*step),
            Self::Solution(number) => Target::Solution(*number),
            Self::Fraction(fraction) => {
                let end = solver.seek(Target::End, budget)?;
                Target::Step(fraction_of(end.step(), *fraction))
            }
            Self::Queens(queens) => Target::Node(path_to(queens, solver)?),
        })
    }

    /// The same for where something ends, which must not be behind `solver`.
    pub fn target_after(&self, solver: &impl Seekable, budget: &Budget) -> Result<Target, Failure> {
        let target = self.target(solver, budget)?;
        if solver.is_past(target) {
            Err(say!("ends-before-start", step = solver.step()).into())
        } else {
            Ok(target)
        }
    }

    /// The solver, taken there.
    pub fn reach<S: Seekable>(&self, from: &S, budget: &Budget) -> Result<S, Failure> {
        reach(from, self.target(from, budget)?, budget)
    }
}

/// The solver at `target`, which has to exist.
pub fn reach<S: Seekable>(from: &S, target: Target, budget: &Budget) -> Result<S, Failure> {
    let there = from.seek(target, budget)?;
    if target.is_reached(&there) { Ok(there) } else { Err(past_the_end(target, &there).into()) }
}

/// Why `target` cannot be reached, given the solver at the `end` of its search.
pub fn past_the_end(target: Target, end: &impl Seekable) -> Message {
    match (target, end.counts().solutions) {
        (Target::Solution(_), 0) if !matches!(end.program(), Program::Right(_)) => {
            say!("none-reported")
        }
        (Target::Node(_), _) => say!("queens-never-placed"),
        (Target::Solution(_), 0) => say!("no-solution", n = end.size().get()),
        (Target::Solution(number), last) => say!("no-such-solution", number = number, last = last),
        (Target::Step(step), _) => say!("no-such-step", step = step, last = end.step()),
        _ => say!("at-the-end"),
    }
}

/// The nearest whole number to a `fraction` of `total`.
pub fn fraction_of(total: u64, fraction: f64) -> u64 {
    if fraction >= 1.0 { total } else { ((fraction * total as f64).round() as u64).min(total) }
}

/// How to type some `queens` of the first rows.
pub fn typed_queens(queens: impl IntoIterator<Item = Square>, notation: Notation) -> String {
    format!("q{}", notation.queens_name(queens).replace(' ', ","))
}

/// The first few queens of a search, to show how they are typed.
pub fn example(size: Size, notation: Notation) -> String {
    let queens = [Square::new(0, 0), Square::new(1, 2)];
    typed_queens(queens.into_iter().filter(|&queen| size.contains(queen)), notation)
}
