//! What lies beyond some queens that are already on the board.

use super::batch::Placements;
use super::plan::Plan;
use super::{Engine, Stopped, Watch};
use crate::board::{Pins, Queens};

/// How many queens the plain search places in each row below `queens`, which fill the top rows.
pub fn placements_below(
    queens: &Queens,
    engine: Engine,
    watch: &Watch,
) -> Result<Placements, Stopped> {
    engine.run(&Plan::top_down(queens), watch)
}

/// How many solutions contain `pins`.
pub fn completions(pins: &Pins, engine: Engine, watch: &Watch) -> Result<u64, Stopped> {
    if pins.clashes().next().is_some() {
        return Ok(0);
    }
    let plan = Plan::middle_out(pins);
    let placed = engine.run(&plan, watch)?;
    Ok(plan.levels.last().map_or(1, |last| placed[last.row]))
}
