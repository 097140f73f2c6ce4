//! `queens`, with no subcommand: the viewer.

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, CommandFactory};

use super::scene::SceneArgs;
use super::unused;
use super::wording::WordingArgs;
use crate::app::App;
use crate::text::{Message, Wording, say};
use crate::tui;
use crate::ui::{Look, ThemeName};

/// All that the viewer takes, on the command line or in a lesson.
#[derive(Debug, clap::Parser)]
#[command(name = "queens", version)]
pub struct ViewArgs {
    #[command(flatten)]
    pub scene: SceneArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(flatten)]
    pub wording: WordingArgs,
}

#[derive(Debug, clap::Args)]
pub struct DisplayArgs {
    #[arg(long, value_name = "THEME", default_value = "auto")]
    pub theme: ThemeName,
    #[arg(long)]
    pub ascii: bool,
    #[arg(long)]
    pub no_mouse: bool,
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

impl ViewArgs {
    pub fn open(&self, matches: &ArgMatches, wording: Wording) -> Result<App, Message> {
        let scene = self.scene.scene(matches, wording.notation)?;
        let mut app = App::new(&scene, self.display.look(wording))?;
        let remarks = unused::in_view(&scene, &Self::command()).into_iter();
        app.notice =
            remarks.reduce(|first, second| say!("sentences", first = first, second = second));
        Ok(app)
    }
}
