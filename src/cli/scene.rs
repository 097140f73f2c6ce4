//! The options that say what the viewer shows. Those that only one view reads are with that view.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::PossibleValuesParser;
use clap::{ArgMatches, Command};

use super::files;
use super::position::Position;
use super::wording::check_fit;
use crate::board::{Notation, Pins, Size};
use crate::search::{Solver, Strategy};
use crate::text::decode::decode;
use crate::text::listing::OwnListing;
use crate::text::{Message, parse_square, say};
use crate::viewer::input::Speed;
use crate::viewer::{KINDS, Pane, Scene};

#[derive(Debug, clap::Args)]
pub struct SceneArgs {
    #[command(flatten)]
    position: Position,
    #[arg(long, value_name = "TARGET")]
    to: Option<String>,
    #[arg(long, value_name = "VIEW", default_value = KINDS[0].name, value_parser = views())]
    view: String,
    #[arg(long)]
    run: bool,
    #[arg(long, value_name = "STEPS_PER_S")]
    speed: Option<Speed>,
    #[arg(long)]
    no_pause: bool,
    #[arg(long)]
    no_rejects: bool,
    #[arg(long, value_name = "PANES", value_delimiter = ',')]
    panes: Option<Vec<Pane>>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["code", "code_lang", "no_code", "bug"])]
    code_file: Option<PathBuf>,
    #[arg(long)]
    attacked: bool,
    #[arg(long, value_name = "SQUARE")]
    pin: Vec<String>,
    #[command(flatten)]
    _own: ViewOptions,
}

fn views() -> PossibleValuesParser {
    PossibleValuesParser::new(KINDS.iter().map(|kind| kind.name))
}

/// Stands for the options of all the views, each of which reads its own.
#[derive(Debug)]
struct ViewOptions;

impl clap::Args for ViewOptions {
    fn augment_args(command: Command) -> Command {
        KINDS.iter().fold(command, |command, kind| (kind.add_options)(command))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ViewOptions {
    fn from_arg_matches(_: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self)
    }

    fn update_from_arg_matches(&mut self, _: &ArgMatches) -> Result<(), clap::Error> {
        Ok(())
    }
}

impl SceneArgs {
    pub fn size(&self) -> Size {
        self.position.search.size
    }

    /// Files are sought from `folder`.
    pub fn scene(
        &self,
        matches: &ArgMatches,
        notation: Notation,
        folder: &Path,
    ) -> Result<Scene, Message> {
        let search = &self.position.search;
        check_fit(notation, search.size)?;
        let pins = self.pin.iter().map(|pin| parse_square(pin, search.size, notation));
        let pins: Result<Vec<_>, _> = pins.collect();
        let pins = pins.map_err(|reason| say!("bad-value", option = "--pin", reason = reason))?;
        Ok(Scene {
            view: KINDS.iter().find(|kind| kind.name == self.view).unwrap_or(&KINDS[0]).name,
            start: Solver::with_strategy(search.size, search.strategy),
            program: search.program()?,
            log: None,
            position: self.position.destination(notation)?,
            end: search.destination("--to", self.to.as_deref(), notation)?,
            run: self.run,
            skips_rejects: self.no_rejects,
            panes: self
                .panes
                .as_ref()
                .map(|panes| panes.iter().copied().filter(|&pane| pane != Pane::None).collect()),
            own_listing: self
                .code_file
                .as_ref()
                .map(|path| own_listing(folder, path, search.strategy))
                .transpose()?,
            speed: self.speed.unwrap_or_default(),
            pauses_at_solutions: !self.no_pause,
            shades_attacked: self.attacked,
            pins: Pins::of(search.size, pins),
            notation,
            matches: matches.clone(),
        })
    }
}

fn own_listing(folder: &Path, path: &Path, strategy: Strategy) -> Result<Arc<OwnListing>, Message> {
    const LIMIT_MIB: u64 = 1;
    let read = || {
        OwnListing::read(
            files::name_of(path),
            &decode(&files::read(&folder.join(path), LIMIT_MIB)?)?.0,
            strategy,
        )
    };
    read().map(Arc::new).map_err(|reason| files::about(&folder.join(path), reason))
}
