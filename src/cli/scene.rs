//! The options that say what the viewer shows.

use super::values;
use crate::app::{Scene, Speed};
use crate::board::Size;
use crate::search::Target;

#[derive(Debug, clap::Args)]
pub struct SceneArgs {
    #[arg(short = 'n', value_name = "N", default_value_t, value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "K", value_parser = values::from_zero, conflicts_with = "solution")]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::from_one)]
    solution: Option<u64>,
    #[arg(long)]
    attacked: bool,
    #[arg(long)]
    run: bool,
    #[arg(long, value_name = "STEPS_PER_S")]
    speed: Option<Speed>,
    #[arg(long)]
    no_pause: bool,
}

impl SceneArgs {
    pub fn scene(&self) -> Scene {
        Scene {
            size: self.size,
            position: self.step.map(Target::Step).or(self.solution.map(Target::Solution)),
            run: self.run,
            speed: self.speed.unwrap_or_default(),
            run_past_solutions: self.no_pause,
            shade_attacked: self.attacked,
        }
    }
}
