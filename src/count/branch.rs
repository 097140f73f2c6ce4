//! What lies beyond some queens that are already on the board.

use super::Engine;
use super::batch::Placements;
use super::plan::Plan;
use crate::board::{Pins, Queens};
use crate::budget::{Budget, Stopped};

/// How many queens the plain search places in each row below `queens`, which fill the top rows.
pub fn placements_below(
    queens: &Queens,
    engine: Engine,
    budget: &Budget,
) -> Result<Placements, Stopped> {
    engine.run(&Plan::top_down(queens), budget)
}

/// How many solutions contain `pins`.
pub fn completions(pins: &Pins, engine: Engine, budget: &Budget) -> Result<u64, Stopped> {
    if pins.clashes().next().is_some() {
        return Ok(0);
    }
    let plan = Plan::middle_out(pins);
    let placed = engine.run(&plan, budget)?;
    Ok(plan.levels.last().map_or(1, |last| placed[last.row]))
}
