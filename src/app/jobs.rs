//! Work that may take longer than a frame.

use crate::board::{Pins, Queens, Size, Solution};
use crate::budget::{Budget, Stopped};
use crate::gallery::{Entry, Filter, Page, Request, Survey};
use crate::practice::Outlook;
use crate::search::{
    Counts, Doom, FirstSolution, Path, Solver, Strategy, Tally, Target, solutions_along,
};

/// A question. It holds all that its answer depends on, so an answer can never be stale: either
/// the state still asks an equal question, or the answer is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Seek {
        from: Solver,
        target: Target,
    },
    /// Where the search that begins at `start` ends.
    End {
        start: Solver,
    },
    /// How many solutions fall in each cell of the timeline.
    Marks {
        end: Solver,
        cells: usize,
    },
    Page(Box<Request>),
    Survey {
        filter: Filter,
        wants_heat: bool,
    },
    /// The number of each of these solutions.
    Numbers(Vec<Solution>),
    Outlook(Pins),
    Doom(Solver),
    /// What happens in the branch under these queens.
    Branch(Strategy, Queens),
    Race {
        from: Vec<Solver>,
        step: u64,
    },
    FirstSolution(Size, Strategy),
    WholeSearch(Size, Strategy),
}

#[derive(Debug)]
pub enum Outcome {
    Arrived(Solver),
    End(Solver),
    Marks(Vec<u64>),
    Page(Result<Page, crate::text::Message>),
    Survey(Survey),
    Numbers(Vec<Entry>),
    Outlook(Outlook),
    Doom(Doom),
    Branch(Path, Counts),
    Race(Vec<Solver>),
    FirstSolution(Strategy, FirstSolution),
    WholeSearch(Strategy, Option<Tally>),
}

impl Job {
    pub fn run(&self, budget: &Budget) -> Result<Outcome, Stopped> {
        match self {
            Self::Seek { from, target } => from.seek(*target, budget).map(Outcome::Arrived),
            Self::End { start } => start.seek(Target::End, budget).map(Outcome::End),
            Self::Marks { end, cells } => solutions_along(end, *cells, budget).map(Outcome::Marks),
            Self::Page(request) => match request.fetch(budget) {
                Err(crate::destination::Failure::Stopped) => Err(Stopped),
                page => Ok(Outcome::Page(page.map_err(crate::destination::Failure::reason))),
            },
            Self::Survey { filter, wants_heat } => {
                filter.survey(*wants_heat, budget).map(Outcome::Survey)
            }
            Self::Outlook(pins) => Outlook::of(pins, budget).map(Outcome::Outlook),
            Self::Doom(solver) => Doom::of(solver, budget).map(Outcome::Doom),
            Self::Branch(strategy, queens) => Ok(Outcome::Branch(
                Path::of(queens.stack()),
                Tally::of(*strategy, queens, budget)?.counts,
            )),
            Self::Race { from, step } => {
                let solvers = from.iter().map(|solver| solver.seek(Target::Step(*step), budget));
                solvers.collect::<Result<_, _>>().map(Outcome::Race)
            }
            Self::FirstSolution(size, strategy) => {
                Ok(Outcome::FirstSolution(*strategy, strategy.first_solution(*size, budget)?))
            }
            Self::WholeSearch(size, strategy) => {
                Ok(Outcome::WholeSearch(*strategy, strategy.whole_search(*size, budget)?))
            }
            Self::Numbers(boards) => {
                let look_up = |&board: &Solution| {
                    Entry::look_up(board, &mut Solver::new(board.size()), budget)
                };
                boards.iter().map(look_up).collect::<Result<_, _>>().map(Outcome::Numbers)
            }
        }
    }
}
