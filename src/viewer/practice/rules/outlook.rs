//! Works out the *outlook* for queens that were put anywhere on the board: how many solutions
//! contain them all, and which queen to add or remove next.
//!
//! The queens are given as [`Pins`]: squares on which a solution must have a queen. The work can be
//! long, so each function takes a [`Budget`], and fails with [`Stopped`] if that runs out.

use crate::board::{Pins, Queens, Solution, Square};
use crate::count::{Budget, Engine, Stopped, completions, total};
use crate::search::{LARGEST_COUNTED_UNASKED, Solver, any_completion};
use crate::viewer::gallery::pages::Entry;

/// What the student should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Add a queen on this square, which still leads to a solution.
    Add(Square),
    /// Remove the queen on this square, because no solution contains all the queens on the board.
    Remove(Square),
    /// The queens already form this solution.
    Finished(Entry),
    /// Not even the empty board has a solution.
    Unsolvable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// How many solutions contain the queens. This is `None` if there is at least one, but counting
    /// them all would take too long.
    pub solutions: Option<u64>,
    pub advice: Advice,
}

impl Outlook {
    pub fn of(pins: &Pins, budget: &Budget) -> Result<Self, Stopped> {
        let (size, squares) = (pins.size(), pins.squares());
        let Some(board) = solution_with(pins, budget)? else {
            return Ok(Self {
                solutions: Some(0),
                advice: queen_to_remove(pins, budget)?.map_or(Advice::Unsolvable, Advice::Remove),
            });
        };
        let advice = match board.squares().find(|queen| !squares.contains(queen)) {
            Some(missing) => Advice::Add(missing),
            None => Advice::Finished(Entry::look_up(board, &mut Solver::new(size), budget)?),
        };
        // Counting can take long. It is done only if this board has at most as many safe squares as
        // the largest empty board whose solutions the viewer counts without being asked.
        let is_countable = Queens::of(size, squares.iter().copied()).safe_square_count()
            <= LARGEST_COUNTED_UNASKED.pow(2);
        let solutions = is_countable.then(|| match pins.is_empty() {
            true => total(size, Engine::fastest(), budget, |_| {}),
            false => completions(pins, Engine::fastest(), budget),
        });
        Ok(Self { solutions: solutions.transpose()?, advice })
    }
}

/// Returns some solution that contains all the `pins`, or `None` if there is none.
fn solution_with(pins: &Pins, budget: &Budget) -> Result<Option<Solution>, Stopped> {
    if pins.clashes().next().is_some() {
        return Ok(None);
    }
    any_completion(&Queens::of(pins.size(), pins.squares().iter().copied()), budget)
}

/// Chooses a queen to remove, given that no solution contains all of the `pins`.
///
/// The choice is the latest queen whose removal lets the rest be completed. If removing one queen
/// is never enough, it is the queen whose placing first made a solution impossible. Returns `None`
/// if not even the empty board has a solution.
fn queen_to_remove(pins: &Pins, budget: &Budget) -> Result<Option<Square>, Stopped> {
    for &queen in pins.squares().iter().rev() {
        if solution_with(&pins.clone().toggled(queen), budget)?.is_some() {
            return Ok(Some(queen));
        }
    }
    let mut so_far = Pins::none(pins.size());
    let mut latest = None;
    for &queen in pins.squares() {
        if solution_with(&so_far, budget)?.is_none() {
            break;
        }
        so_far = so_far.toggled(queen);
        latest = Some(queen);
    }
    Ok(latest)
}
