//! Moving from stop to stop, forwards or backwards.

use std::fmt;

use super::{Outline, explicit_stack, recursion};
use crate::search::{Direction, Execution, Seekable, Snapshot, Stop};

/// A step, and how many lines have run since its first stop. Positions sort in the order in which
/// they are reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinePosition {
    pub step: u64,
    pub line: usize,
}

/// Writes the position as it is typed: `9+2`, or just `9` at the step's first stop.
impl fmt::Display for LinePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.step),
            line => write!(f, "{}+{line}", self.step),
        }
    }
}

/// Says which line of its current step an [`Execution`] is at.
#[derive(Clone, Debug)]
pub struct LineCursor {
    outline: Outline,
    /// The stops of the current step. There are none if no line runs for it, as when the `bits`
    /// listing passes over an attacked square.
    stops: Vec<Stop>,
    line: usize,
}

impl LineCursor {
    /// Returns a cursor on the first stop of the current step of `search`.
    pub fn new(outline: Outline, search: &Execution) -> Self {
        let mut cursor = Self { outline, stops: Vec::new(), line: 0 };
        cursor.move_to(search, 0);
        cursor
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Moves to `line` of the current step of `search`, or to the step's last line if it has fewer.
    pub fn move_to(&mut self, search: &Execution, line: usize) {
        let snapshot = search.snapshot();
        self.stops = match self.outline.has_explicit_stack() {
            true => explicit_stack::stops(&snapshot),
            false => recursion::stops(&snapshot, &self.outline),
        };
        self.line = line.min(self.last_line());
    }

    /// Moves one line, and takes `search` a step too when the line belongs to another step. Returns
    /// false if the program has no line left in that direction.
    pub fn step_in(&mut self, search: &mut Execution, direction: Direction) -> bool {
        match direction {
            Direction::Forward if self.line < self.last_line() => self.line += 1,
            Direction::Backward if self.line > 0 => self.line -= 1,
            _ if search.step_in(direction).is_none() => return false,
            Direction::Forward => self.move_to(search, 0),
            Direction::Backward => self.move_to(search, usize::MAX),
        }
        true
    }

    /// Returns the index of the current step's last stop.
    pub fn last_line(&self) -> usize {
        self.stops.len().saturating_sub(1)
    }

    pub fn position(&self, search: &Execution) -> LinePosition {
        LinePosition { step: search.step(), line: self.line }
    }

    /// Returns the current stop, or `None` if no line runs for the current step.
    pub fn stop(&self) -> Option<Stop> {
        self.stops.get(self.line).copied()
    }

    pub fn snapshot(&self, search: &Execution) -> Snapshot {
        Snapshot { stop: self.stop(), ..search.snapshot() }
    }
}
