//! One type for a search in progress, so that other code need not care whether the solver is
//! computing the steps or a recording is playing them.

use super::tree::finished_branches;
use super::{
    Counts, Direction, Event, Node, Program, Recording, Replay, Seekable, Snapshot, Solver,
    Strategy, Tally, Target,
};
use crate::board::{Queens, Size, Square};
use crate::count::{Budget, Stopped};

/// A search at one of its steps.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "the usual one is the large one")]
pub enum Execution {
    /// A correct search, which the solver computes as it goes.
    Live(Solver),
    /// A buggy search or a student's log, played from a recording.
    Recorded(Replay),
}

/// Evaluates `$body` with `$it` bound to the solver or the replay, whichever `$execution` holds.
macro_rules! either {
    ($execution:expr, $it:ident => $body:expr) => {
        match $execution {
            Execution::Live($it) => $body,
            Execution::Recorded($it) => $body,
        }
    };
}

impl Execution {
    /// Starts `program` at step 0. A student's log cannot be rebuilt from a `Program`, so
    /// `Program::Logged` gives the plain search instead.
    pub fn new(size: Size, program: Program) -> Self {
        match program {
            Program::Correct(strategy) => Self::Live(Solver::with_strategy(size, strategy)),
            Program::Broken(bug) => Self::Recorded(Replay::new(Recording::of_bug(size, bug))),
            Program::Logged => Self::Live(Solver::new(size)),
        }
    }

    pub fn solver(&self) -> Option<&Solver> {
        if let Self::Live(solver) = self { Some(solver) } else { None }
    }

    /// Returns the solver's strategy. A recording gives `Plain`, the strategy that it is meant to
    /// follow.
    pub fn strategy(&self) -> Strategy {
        self.solver().map_or(Strategy::Plain, Solver::strategy)
    }

    /// Takes or undoes one step, and returns its event. Returns `None` if no step is left that way.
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

    /// Returns the fully searched branches whose parent is the empty board or is still on the
    /// stack, in the order that they were searched. Each branch is given as the queens that lead to
    /// it.
    pub fn finished_branches(&self) -> Vec<Vec<Square>> {
        match self {
            Self::Live(solver) => finished_branches(solver),
            Self::Recorded(replay) => replay.finished_branches(),
        }
    }

    /// Counts the events inside `branch`, which must be one of [`Self::finished_branches`]. A
    /// recording counts only the queens placed and the boards reported.
    pub fn counts_under(&self, branch: &[Square], budget: &Budget) -> Result<Counts, Stopped> {
        match self {
            Self::Live(solver) => {
                let queens = Queens::of(solver.size(), branch.iter().copied());
                Ok(Tally::of(solver.strategy(), &queens, budget)?.counts)
            }
            Self::Recorded(replay) => Ok(replay.counts_under(branch)),
        }
    }

    /// Builds the search tree as far as the current step. A finished branch is a single node,
    /// unless `is_unfolded` returns true for its queens.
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

    fn is_cut(&self) -> bool {
        matches!(self, Self::Recorded(replay) if replay.is_cut())
    }

    fn is_past(&self, target: Target) -> bool {
        either!(self, it => it.is_past(target))
    }
}
