//! The options that say what the viewer shows.

use super::values;
use crate::app::{Scene, Speed, View};
use crate::board::{Size, Square};
use crate::search::Target;
use crate::text::{Message, say};

#[derive(Debug, clap::Args)]
pub struct SceneArgs {
    #[arg(short = 'n', value_name = "N", default_value_t, value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "K", value_parser = values::from_zero, conflicts_with = "solution")]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::from_one)]
    solution: Option<u64>,
    #[arg(long, value_name = "VIEW", default_value = "search")]
    view: View,
    #[arg(long)]
    attacked: bool,
    #[arg(long)]
    run: bool,
    #[arg(long, value_name = "STEPS_PER_S")]
    speed: Option<Speed>,
    #[arg(long)]
    no_pause: bool,
    #[arg(long)]
    families: bool,
    #[arg(long)]
    heat: bool,
    #[arg(long, value_name = "ROW,COL", value_parser = values::square)]
    pin: Vec<Square>,
}

impl SceneArgs {
    pub fn scene(&self) -> Result<Scene, Message> {
        let last = self.size.get() - 1;
        if let Some(pin) = self.pin.iter().find(|pin| pin.row.max(pin.col) > last) {
            return Err(say!("off-the-board", row = pin.row, col = pin.col, last = last));
        }

        Ok(Scene {
            view: self.view,
            size: self.size,
            position: self.step.map(Target::Step).or(self.solution.map(Target::Solution)),
            run: self.run,
            speed: self.speed.unwrap_or_default(),
            run_past_solutions: self.no_pause,
            shade_attacked: self.attacked,
            pins: self.pin.clone(),
            families: self.families,
            heat: self.heat,
        })
    }
}
