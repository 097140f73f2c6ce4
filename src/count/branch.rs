//! What lies beyond some queens that are already on the board.

use super::Engine;
use super::batch::Placements;
use super::plan::{Lookahead, Plan};
use crate::board::{Pins, Queens};
use crate::count::{Budget, Stopped};

/// What a search places below `queens`, which fill the top rows.
pub fn placements_below(
    queens: &Queens,
    lookahead: Lookahead,
    engine: Engine,
    budget: &Budget,
) -> Result<Placements, Stopped> {
    engine.run(&Plan::top_down(queens, lookahead), budget)
}

/// How many solutions contain `pins`.
pub fn completions(pins: &Pins, engine: Engine, budget: &Budget) -> Result<u64, Stopped> {
    if pins.clashes().next().is_some() {
        return Ok(0);
    }
    let plan = Plan::middle_out(pins);
    let placed = engine.run(&plan, budget)?;
    Ok(plan.levels.last().map_or(1, |last| placed.per_row[last.row]))
}
