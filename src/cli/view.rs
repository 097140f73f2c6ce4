//! `queens`, with no subcommand: the viewer.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, CommandFactory};

use super::scene::SceneArgs;
use super::unused;
use super::wording::WordingArgs;
use crate::terminal;
use crate::terminal::environment::{self, Charset, variable};
use crate::text::{Message, Wording, say};
use crate::viewer::shell::App;
use crate::viewer::widgets::{Look, ThemeName};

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
    #[arg(long, value_name = "THEME")]
    pub theme: Option<ThemeName>,
    #[arg(long, overrides_with = "unicode")]
    pub ascii: bool,
    #[arg(long)]
    pub unicode: bool,
    #[arg(long)]
    pub no_mouse: bool,
}

impl DisplayArgs {
    pub fn look(&self, wording: Wording) -> Look {
        let theme = match self.theme {
            // A theme that is asked for by name outranks NO_COLOR, as that convention says.
            None | Some(ThemeName::Auto) if variable("NO_COLOR").is_some() => ThemeName::Mono,
            None if !environment::has_256_colours() => ThemeName::Mono,
            theme => theme.unwrap_or_default(),
        };
        let ascii = self.ascii || (!self.unicode && environment::charset() != Charset::Utf8);
        Look { theme, ascii, lang: wording.lang, notation: wording.notation }
    }

    pub fn show(&self, app: App) -> Result<ExitCode> {
        if !environment::has_screen() || !io::stdin().is_terminal() {
            return Err(say!("no-terminal").into());
        }
        self.take_over(app)
    }

    /// For one who knows that there is a terminal.
    pub fn take_over(&self, app: App) -> Result<ExitCode> {
        // The viewer keeps to ASCII by itself, and a key can end that.
        let is_gbk = environment::charset() == Charset::Gbk && !self.unicode;
        terminal::run(app, !self.no_mouse, if is_gbk { Charset::Gbk } else { Charset::Utf8 })
    }
}

impl ViewArgs {
    pub fn open(&self, matches: &ArgMatches, wording: Wording) -> Result<App, Message> {
        let scene = self.scene.scene(wording.notation, Path::new(""))?;
        let mut app = App::new(&scene, self.display.look(wording))?;
        let remarks = unused::in_view(&scene, &Self::command(), matches).into_iter();
        app.notice =
            remarks.reduce(|first, second| say!("sentences", first = first, second = second));
        Ok(app)
    }
}
