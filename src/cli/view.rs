//! `queens`, with no subcommand: the viewer.

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;

use super::scene::SceneArgs;
use crate::app::{App, Look, ThemeName};
use crate::text::{Wording, say};
use crate::tui;

#[derive(Debug, clap::Args)]
pub struct DisplayArgs {
    #[arg(long, value_name = "THEME", default_value = "auto")]
    pub theme: ThemeName,
    #[arg(long)]
    pub ascii: bool,
    #[arg(long)]
    no_mouse: bool,
}

impl DisplayArgs {
    pub fn look(&self, wording: Wording) -> Look {
        // A theme that is asked for by name outranks NO_COLOR, as that convention says.
        let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let theme = match self.theme {
            ThemeName::Auto if no_colour => ThemeName::Mono,
            theme => theme,
        };
        Look { theme, ascii: self.ascii, lang: wording.lang, notation: wording.notation }
    }

    pub fn show(&self, app: App) -> Result<ExitCode> {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(say!("no-terminal").into());
        }
        tui::run(app, !self.no_mouse)
    }
}

pub fn run(scene: &SceneArgs, display: &DisplayArgs, wording: Wording) -> Result<ExitCode> {
    display.show(App::new(&scene.scene(wording.notation)?, display.look(wording))?)
}
