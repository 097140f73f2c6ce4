//! The options that say what the viewer shows.

use super::position::Position;
use crate::app::{Breakpoints, CodePane, Mode, Panes, Scene, Speed, View};
use crate::board::Notation;
use crate::budget::Budget;
use crate::destination::Failure;
use crate::listing::{CodeStyle, LANGUAGES};
use crate::text::{Message, parse_breakpoint, parse_square, say};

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
    #[arg(long, value_name = "LANGUAGE", value_parser = clap::builder::PossibleValuesParser::new(LANGUAGES.iter().map(|language| language.name)))]
    code_lang: Option<String>,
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
    #[arg(long, value_name = "SQUARE")]
    pin: Vec<String>,
    #[arg(long, value_name = "solver|free", default_value = "solver")]
    mode: Mode,
}

impl SceneArgs {
    pub fn scene(&self, notation: Notation) -> Result<Scene, Message> {
        let start = self.position.search.start(notation)?;
        let pins = self.pin.iter().map(|pin| parse_square(pin, start.size(), notation));
        let position = self.position.destination(notation)?;
        let position = position.map(|destination| destination.target(&start, &Budget::unlimited()));
        Ok(Scene {
            view: self.view,
            size: self.position.search.size,
            position: position.transpose().map_err(Failure::reason)?,
            run: self.run,
            speed: self.speed.unwrap_or_default(),
            strategy: self.position.search.strategy,
            breakpoints: self.breakpoints(notation)?,
            panes: self.panes(),
            pins: pins.collect::<Result<_, _>>()?,
            families: self.families,
            heat: self.heat,
            mode: self.mode,
        })
    }

    fn breakpoints(&self, notation: Notation) -> Result<Breakpoints, Message> {
        let mut breakpoints = Breakpoints::default();
        breakpoints.set.retain(|_| !self.no_pause);
        for text in &self.breakpoints {
            let breakpoint = parse_breakpoint(text, self.position.search.size, notation)
                .map_err(|reason| say!("bad-value", option = "--break", reason = reason))?;
            if !breakpoints.set.contains(&breakpoint) {
                breakpoints.set.push(breakpoint);
            }
        }
        Ok(breakpoints)
    }

    fn panes(&self) -> Panes {
        let code = match (self.code, &self.code_lang) {
            _ if self.no_code => CodePane::Off,
            (None, None) => CodePane::WhereItFits,
            _ => CodePane::On,
        };
        Panes {
            shade_attacked: self.attacked,
            code,
            code_style: self.code.unwrap_or_default(),
            code_lang: LANGUAGES
                .iter()
                .position(|language| Some(language.name) == self.code_lang.as_deref())
                .unwrap_or(0),
            shows_tree: self.tree,
            shows_doom: self.doomed,
        }
    }
}
