//! What can still come of queens that were put down anywhere.

use crate::board::{Pins, Queens, Solution, Square};
use crate::count::{Budget, Engine, Stopped, completions, total};
use crate::search::{LARGEST_COUNTED_UNASKED, Solver, any_completion};
use crate::viewer::gallery::pages::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// A queen here still leads to a solution.
    Add(Square),
    Remove(Square),
    Finished(Entry),
    /// Not even the empty board has a solution.
    Unsolvable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// How many solutions contain the queens. `None` if there are some, but too many to count.
    pub solutions: Option<u64>,
    pub advice: Advice,
}

impl Outlook {
    pub fn of(pins: &Pins, budget: &Budget) -> Result<Self, Stopped> {
        let (size, squares) = (pins.size(), pins.squares());
        let Some(board) = completion(pins, budget)? else {
            return Ok(Self {
                solutions: Some(0),
                advice: culprit(pins, budget)?.map_or(Advice::Unsolvable, Advice::Remove),
            });
        };
        let advice = match board.squares().find(|queen| !squares.contains(queen)) {
            Some(missing) => Advice::Add(missing),
            None => Advice::Finished(Entry::look_up(board, &mut Solver::new(size), budget)?),
        };
        let is_countable = Queens::of(size, squares.iter().copied()).safe_squares()
            <= LARGEST_COUNTED_UNASKED.pow(2);
        let solutions = is_countable.then(|| match pins.is_empty() {
            true => total(size, Engine::fastest(), budget, |_| {}),
            false => completions(pins, Engine::fastest(), budget),
        });
        Ok(Self { solutions: solutions.transpose()?, advice })
    }
}

fn completion(pins: &Pins, budget: &Budget) -> Result<Option<Solution>, Stopped> {
    if pins.clashes().next().is_some() {
        return Ok(None);
    }
    any_completion(&Queens::of(pins.size(), pins.squares().iter().copied()), budget)
}

/// The latest queen without whom the rest can be finished. If no single one is to blame, the first
/// at which it all went wrong.
fn culprit(pins: &Pins, budget: &Budget) -> Result<Option<Square>, Stopped> {
    for &queen in pins.squares().iter().rev() {
        if completion(&pins.clone().toggled(queen), budget)?.is_some() {
            return Ok(Some(queen));
        }
    }
    let mut so_far = Pins::none(pins.size());
    let mut latest = None;
    for &queen in pins.squares() {
        if completion(&so_far, budget)?.is_none() {
            break;
        }
        so_far = so_far.toggled(queen);
        latest = Some(queen);
    }
    Ok(latest)
}
