//! Counts what follows from some queens that are already on the board: one branch of the search.

use super::Engine;
use super::batch::Placements;
use super::plan::{Lookahead, Plan};
use crate::board::{Pins, Queens};
use crate::count::{Budget, Stopped};

/// Counts the queens that a search places in the rows below `queens`, which must fill the top rows.
pub fn placements_below(
    queens: &Queens,
    lookahead: Lookahead,
    engine: Engine,
    budget: &Budget,
) -> Result<Placements, Stopped> {
    engine.run(&Plan::top_down(queens, lookahead), budget)
}

/// Counts the solutions that contain all of `pins`, which are queens fixed in advance.
pub fn completions(pins: &Pins, engine: Engine, budget: &Budget) -> Result<u64, Stopped> {
    if pins.clashes().next().is_some() {
        return Ok(0);
    }
    let plan = Plan::middle_out(pins);
    let placed = engine.run(&plan, budget)?;
    // Each queen in the last row to be filled completes a solution. If there is no row to fill, the
    // pins are themselves the one solution.
    Ok(plan.levels.last().map_or(1, |last| placed.per_row[last.row]))
}
