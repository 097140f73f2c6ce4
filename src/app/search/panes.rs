//! The extras of the Search view, each off until asked for, and what they need worked out.

use std::collections::BTreeMap;

use crate::app::{Action, Job, Outcome, Screen};
use crate::board::{Queens, Size, Square};
use crate::budget::Budget;
use crate::listing::CodeStyle;
use crate::listing::LANGUAGES;
use crate::search::{Counts, Doom, Node, Path, Snapshot, Solver, Strategy, finished_branches};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CodePane {
    /// Shown where it leaves room for the whole stack.
    #[default]
    WhereItFits,
    On,
    Off,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panes {
    pub shade_attacked: bool,
    pub code: CodePane,
    pub code_style: CodeStyle,
    pub code_lang: usize,
    pub shows_tree: bool,
    pub shows_doom: bool,
}

impl Panes {
    pub(super) fn update(&mut self, action: Action, strategy: Strategy, screen: &Screen) {
        match action {
            Action::ShadeAttacked => self.shade_attacked = !self.shade_attacked,
            Action::Doom => self.shows_doom = !self.shows_doom,
            Action::Tree => {
                self.shows_tree = !self.shows_tree;
                // Where there is room for only one of them, the one asked for last gets it.
                if self.code == CodePane::On && self.shows_tree {
                    self.code = CodePane::WhereItFits;
                }
            }
            Action::Code => {
                let is_shown = self.code == CodePane::On
                    || self.code == CodePane::WhereItFits && screen.shows_code;
                (self.code, self.code_style) = match (self.code_style, strategy) {
                    _ if !is_shown => (CodePane::On, self.code_style),
                    (CodeStyle::Recursive, Strategy::Plain) => (CodePane::On, CodeStyle::Stack),
                    (CodeStyle::Stack, Strategy::Plain) => (CodePane::On, CodeStyle::Grid),
                    _ => (CodePane::Off, CodeStyle::Recursive),
                };
            }
            Action::CodeLang => {
                self.code = CodePane::On;
                self.code_lang = (self.code_lang + 1) % LANGUAGES.len();
            }
            _ => {}
        }
    }

    /// The style of listing that the board and the stack should go along with.
    pub fn followed_style(&self, strategy: Strategy) -> Option<CodeStyle> {
        (self.code != CodePane::Off && strategy == Strategy::Plain).then_some(self.code_style)
    }
}

/// Facts about the current stack that may be slow to find.
#[derive(Clone, Debug)]
pub struct Hindsight {
    size: Size,
    strategy: Strategy,
    doom: Doom,
    /// What happened in each finished branch that hangs off the stack.
    pub branches: BTreeMap<Path, Counts>,
}

impl Hindsight {
    pub fn of(solver: &Solver) -> Self {
        Self {
            size: solver.size(),
            strategy: solver.strategy(),
            doom: Doom::default(),
            branches: BTreeMap::new(),
        }
    }

    /// The node of a finished branch.
    pub fn node(&self, branch: &[Square], is_unfolded: bool) -> Node {
        let mut queens = Queens::of(self.size, branch.iter().copied());
        if is_unfolded {
            Node::unfolded(self.strategy, &mut queens)
        } else {
            Node::folded(self.strategy, &queens)
        }
    }

    /// `None` while it is being worked out.
    pub fn doom(&self, stack: &[Square]) -> Option<&Doom> {
        self.doom.holds_for(stack).then_some(&self.doom)
    }

    pub(super) fn jobs(&self, solver: &Solver, panes: &Panes) -> Vec<Job> {
        let doom = (panes.shows_doom && self.doom(solver.stack()).is_none())
            .then(|| Job::Doom(solver.clone()));
        // One at a time and the deepest first, so that a slow one outlasts the steps of a run.
        doom.into_iter().chain(self.branch_jobs(solver, panes).next()).collect()
    }

    fn branch_jobs(&self, solver: &Solver, panes: &Panes) -> impl Iterator<Item = Job> + use<> {
        let mut missing =
            if panes.shows_tree { finished_branches(&Snapshot::of(solver)) } else { Vec::new() };
        missing.retain(|branch| !self.branches.contains_key(&Path::of(branch)));
        let (size, strategy) = (solver.size(), solver.strategy());
        missing.into_iter().rev().map(move |branch| Job::Branch(strategy, Queens::of(size, branch)))
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Doom(doom) => self.doom = doom,
            Outcome::Branch(path, counts) => _ = self.branches.insert(path, counts),
            _ => {}
        }
    }

    /// Forgets what the solver has left behind, and finds out at once whatever is quick.
    pub(super) fn catch_up(&mut self, solver: &Solver, panes: &Panes) {
        let stack = Path::of(solver.stack());
        self.branches.retain(|path, _| {
            path.columns()
                .split_last()
                .is_some_and(|(_, parent)| stack.columns().starts_with(parent))
        });
        let budget = Budget::brief();
        for job in
            self.jobs(solver, panes).into_iter().chain(self.branch_jobs(solver, panes).skip(1))
        {
            let Ok(outcome) = job.run(&budget) else { break };
            self.finish(outcome);
        }
    }
}
