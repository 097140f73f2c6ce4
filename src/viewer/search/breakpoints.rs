//! The breakpoints that are set, and the one that last stopped a run.

use crate::board::{Notation, Size};
use crate::search::{Breakpoint, Execution};
use crate::text::{Message, parse_breakpoint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakpoints {
    pub set: Vec<Breakpoint>,
    pub fired: Option<Breakpoint>,
    /// Those that wait for a larger board.
    outside: Vec<Breakpoint>,
}

/// A run pauses at each solution unless it is told not to.
impl Default for Breakpoints {
    fn default() -> Self {
        Self { set: vec![Breakpoint::Solution], fired: None, outside: Vec::new() }
    }
}

impl Breakpoints {
    pub fn fitted(&self, size: Size) -> Self {
        let all = self.set.iter().chain(&self.outside);
        let (set, outside) = all.partition(|breakpoint| breakpoint.fits(size));
        Self { set, fired: None, outside }
    }

    pub fn toggle(&mut self, breakpoint: Breakpoint) {
        match self.set.iter().position(|&set| set == breakpoint) {
            Some(index) => _ = self.set.remove(index),
            None => self.set.push(breakpoint),
        }
    }

    /// Carries out an answer to the prompt.
    pub fn edit(&mut self, typed: &str, size: Size, notation: Notation) -> Result<(), Message> {
        match typed.trim() {
            "clear" | "清空" => (self.set, self.outside) = (Vec::new(), Vec::new()),
            condition => self.toggle(parse_breakpoint(condition, size, notation)?),
        }
        Ok(())
    }

    #[inline]
    pub fn holding(&self, search: &Execution) -> Option<Breakpoint> {
        self.set.iter().copied().find(|breakpoint| breakpoint.holds(search))
    }

    /// Whether a run should stop here.
    #[inline]
    pub fn check(&mut self, search: &Execution) -> bool {
        self.fired = self.holding(search);
        self.fired.is_some()
    }
}
