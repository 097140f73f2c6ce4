//! The options that say what the viewer shows.

use super::values;
use crate::app::{Breakpoints, CodePane, Mode, Panes, Scene, Speed, View, parse_breakpoint};
use crate::board::{Size, Square};
use crate::search::{Solver, Strategy, Target};
use crate::text::{CodeLang, CodeStyle, Message, say};

/// The options that name a search, and a place in it.
#[derive(Debug, clap::Args)]
pub struct Position {
    #[arg(short = 'n', value_name = "N", default_value_t, value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "S", default_value = "plain", value_parser = values::strategy())]
    strategy: Strategy,
    #[arg(long, value_name = "K", value_parser = values::from_zero, conflicts_with = "solution")]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::from_one)]
    solution: Option<u64>,
}

impl Position {
    pub fn start(&self) -> Solver {
        Solver::with_strategy(self.size, self.strategy)
    }

    pub fn target(&self) -> Option<Target> {
        self.step.map(Target::Step).or(self.solution.map(Target::Solution))
    }
}

#[derive(Debug, clap::Args)]
pub struct SceneArgs {
    #[command(flatten)]
    position: Position,
    #[arg(long, value_name = "VIEW", default_value = "search")]
    view: View,
    #[arg(long)]
    attacked: bool,
    #[arg(long)]
    doomed: bool,
    #[arg(long)]
    tree: bool,
    #[arg(long, value_name = "STYLE")]
    code: Option<CodeStyle>,
    #[arg(long, value_name = "python|cpp")]
    code_lang: Option<CodeLang>,
    #[arg(long, conflicts_with_all = ["code", "code_lang"])]
    no_code: bool,
    #[arg(long = "break", value_name = "CONDITION")]
    breakpoints: Vec<String>,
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
    #[arg(long, value_name = "solver|free", default_value = "solver")]
    mode: Mode,
}

impl SceneArgs {
    pub fn scene(&self) -> Result<Scene, Message> {
        let last = self.position.size.get() - 1;
        if let Some(pin) = self.pin.iter().find(|pin| pin.row.max(pin.col) > last) {
            return Err(say!("off-the-board", row = pin.row, col = pin.col, last = last));
        }

        Ok(Scene {
            view: self.view,
            size: self.position.size,
            position: self.position.target(),
            run: self.run,
            speed: self.speed.unwrap_or_default(),
            strategy: self.position.strategy,
            breakpoints: self.breakpoints()?,
            panes: self.panes(),
            pins: self.pin.clone(),
            families: self.families,
            heat: self.heat,
            mode: self.mode,
        })
    }

    fn breakpoints(&self) -> Result<Breakpoints, Message> {
        let mut breakpoints = Breakpoints::default();
        breakpoints.set.retain(|_| !self.no_pause);
        for text in &self.breakpoints {
            let breakpoint = parse_breakpoint(text, self.position.size)
                .map_err(|reason| say!("bad-value", option = "--break", reason = reason))?;
            if !breakpoints.set.contains(&breakpoint) {
                breakpoints.set.push(breakpoint);
            }
        }
        Ok(breakpoints)
    }

    fn panes(&self) -> Panes {
        let code = match (self.code, self.code_lang) {
            _ if self.no_code => CodePane::Off,
            (None, None) => CodePane::WhereItFits,
            _ => CodePane::On,
        };
        Panes {
            shade_attacked: self.attacked,
            code,
            code_style: self.code.unwrap_or_default(),
            code_lang: self.code_lang.unwrap_or_default(),
            shows_tree: self.tree,
            shows_doom: self.doomed,
        }
    }
}
