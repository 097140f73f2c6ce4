//! A search in progress, whether the solver makes it or a recording plays it.

use super::tree::finished_branches;
use super::{
    Counts, Direction, Event, Node, Program, Recording, Replay, Seekable, Snapshot, Solver,
    Strategy, Tally, Target,
};
use crate::board::{Queens, Size, Square};
use crate::count::{Budget, Stopped};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "the usual one is the large one")]
pub enum Execution {
    Live(Solver),
    Recorded(Replay),
}

/// The same expression, whichever kind of execution `$it` is.
macro_rules! either {
    ($execution:expr, $it:ident => $body:expr) => {
        match $execution {
            Execution::Live($it) => $body,
            Execution::Recorded($it) => $body,
        }
    };
}

impl Execution {
    /// At step 0. A log cannot be run again, so the plain search stands in for it.
    pub fn new(size: Size, program: Program) -> Self {
        match program {
            Program::Right(strategy) => Self::Live(Solver::with_strategy(size, strategy)),
            Program::Broken(bug) => Self::Recorded(Replay::new(Recording::of_bug(size, bug))),
            Program::Logged => Self::Live(Solver::new(size)),
        }
    }

    pub fn solver(&self) -> Option<&Solver> {
        if let Self::Live(solver) = self { Some(solver) } else { None }
    }

    /// The strategy that it follows, or should follow.
    pub fn strategy(&self) -> Strategy {
        self.solver().map_or(Strategy::Plain, Solver::strategy)
    }

    /// Returns the event that is made, or undone.
    #[inline]
    pub fn step_in(&mut self, direction: Direction) -> Option<Event> {
        either!(self, it => it.step_in(direction))
    }

    pub fn restarted(&self) -> Self {
        match self {
            Self::Live(solver) => Self::Live(solver.restarted()),
            Self::Recorded(replay) => Self::Recorded(replay.at(0)),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        match self {
            Self::Live(solver) => Snapshot::of(solver),
            Self::Recorded(replay) => replay.snapshot(),
        }
    }

    /// The finished branches that hang off the stack, each as its queens, the latest last.
    pub fn finished_branches(&self) -> Vec<Vec<Square>> {
        match self {
            Self::Live(solver) => finished_branches(solver),
            Self::Recorded(replay) => replay.finished_branches(),
        }
    }

    /// What happened under one of those.
    pub fn counts_under(&self, branch: &[Square], budget: &Budget) -> Result<Counts, Stopped> {
        match self {
            Self::Live(solver) => {
                let queens = Queens::of(solver.size(), branch.iter().copied());
                Ok(Tally::of(solver.strategy(), &queens, budget)?.counts)
            }
            Self::Recorded(replay) => Ok(replay.counts_under(branch)),
        }
    }

    /// The tree so far. A finished branch has its children only if it `is_unfolded`.
    pub fn tree(&self, is_unfolded: impl Fn(&[Square]) -> bool) -> Node {
        let node = |branch: &[Square]| match self {
            Self::Live(solver) => {
                let mut queens = Queens::of(solver.size(), branch.iter().copied());
                if is_unfolded(branch) {
                    Node::unfolded(solver.strategy(), &mut queens)
                } else {
                    Node::folded(solver.strategy(), &queens)
                }
            }
            Self::Recorded(replay) => replay.node(branch, is_unfolded(branch)),
        };
        let finished = self.finished_branches();
        Node::root(self.stack(), self.event(), finished.iter().map(|branch| node(branch)))
    }
}

impl Seekable for Execution {
    fn size(&self) -> Size {
        either!(self, it => it.size())
    }

    fn program(&self) -> Program {
        either!(self, it => it.program())
    }

    #[inline]
    fn stack(&self) -> &[Square] {
        either!(self, it => it.stack())
    }

    #[inline]
    fn event(&self) -> Option<Event> {
        either!(self, it => it.event())
    }

    #[inline]
    fn counts(&self) -> Counts {
        either!(self, it => it.counts())
    }

    fn is_finished(&self) -> bool {
        either!(self, it => it.is_finished())
    }

    fn seek(&self, target: Target, budget: &Budget) -> Result<Self, Stopped> {
        match self {
            Self::Live(solver) => solver.seek(target, budget).map(Self::Live),
            Self::Recorded(replay) => replay.seek(target, budget).map(Self::Recorded),
        }
    }

    fn is_past(&self, target: Target) -> bool {
        either!(self, it => it.is_past(target))
    }
}
