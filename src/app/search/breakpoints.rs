//! The breakpoints that are set, and the one that last stopped a run.

use crate::app::prompt::parse_square;
use crate::app::view::Reply;
use crate::board::Size;
use crate::search::{Breakpoint, Solver};
use crate::text::{Message, harmless, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakpoints {
    pub set: Vec<Breakpoint>,
    pub fired: Option<Breakpoint>,
}

/// A run pauses at each solution unless it is told not to.
impl Default for Breakpoints {
    fn default() -> Self {
        Self { set: vec![Breakpoint::Solution], fired: None }
    }
}

impl Breakpoints {
    pub fn toggle(&mut self, breakpoint: Breakpoint) {
        match self.set.iter().position(|&set| set == breakpoint) {
            Some(index) => _ = self.set.remove(index),
            None => self.set.push(breakpoint),
        }
    }

    /// Carries out an answer to the prompt.
    pub fn edit(&mut self, typed: &str, size: Size) -> Reply {
        match typed.trim() {
            "clear" | "清空" => self.set.clear(),
            condition => self.toggle(parse_breakpoint(condition, size)?),
        }
        Ok(())
    }

    /// Whether a run should stop here.
    #[inline]
    pub(super) fn check(&mut self, solver: &Solver) -> bool {
        self.fired = self.set.iter().copied().find(|breakpoint| breakpoint.holds(solver));
        self.fired.is_some()
    }
}

pub fn parse_breakpoint(text: &str, size: Size) -> Result<Breakpoint, Message> {
    let lower = text.trim().to_lowercase();
    let value = |names: &[&str]| {
        names
            .iter()
            .find_map(|name| lower.strip_prefix(name))
            .map(|rest| rest.trim_start_matches(['=', ':', ' ']))
    };
    let breakpoint = match (lower.as_str(), value(&["row", "行"])) {
        ("solution" | "解", _) => Some(Breakpoint::Solution),
        ("backtrack" | "回溯", _) => Some(Breakpoint::Backtrack),
        (_, Some(row)) => row.parse().ok().map(Breakpoint::Row),
        (square, None) => {
            parse_square(value(&["square"]).unwrap_or(square)).map(Breakpoint::Square)
        }
    };
    let complaint = || say!("bad-breakpoint", value = harmless(text), last = size.get() - 1);
    breakpoint.filter(|breakpoint| breakpoint.fits(size)).ok_or_else(complaint)
}
