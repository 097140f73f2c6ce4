//! `queens lesson`: plays the built-in lesson, or a teacher's own.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::view::DisplayArgs;
use super::{args, files, help};
use crate::app::{App, Cue, Look, Slides, ThemeName, View};
use crate::decode::decode;
use crate::lesson::{self, built_in};
use crate::search::{LARGEST_COUNTED_UNASKED, Solver};
use crate::text::{Lang, Message, Wording, say};

const LIMIT_MIB: u64 = 1;

#[derive(Debug, clap::Args)]
pub struct Lesson {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file")]
    print: bool,
    #[command(flatten)]
    display: DisplayArgs,
}

impl Lesson {
    pub fn run(&self, out: &mut impl Write, wording: Wording) -> Result<ExitCode> {
        if self.print {
            out.write_all(built_in(wording.lang).as_bytes()).and_then(|()| out.flush())?;
            return Ok(ExitCode::SUCCESS);
        }
        let versions = match &self.file {
            None => built_in_slides()?,
            Some(path) => {
                let name = files::name_of(path);
                let about =
                    |reason: Message| say!("about", subject = name.clone(), remark = reason);
                let bytes = files::read(path, LIMIT_MIB).map_err(about)?;
                let slides = slides(&name, &decode(&bytes).map_err(about)?.0)?;
                [slides.clone(), slides]
            }
        };
        self.display.show(App::teaching(versions, self.display.look(wording))?)
    }
}

pub fn built_in_slides() -> Result<[Slides; 2], Message> {
    Ok([slides("en.md", built_in(Lang::En))?, slides("zh.md", built_in(Lang::Zh))?])
}

pub fn slides(name: &str, text: &str) -> Result<Slides, Message> {
    let located = |(line, reason): (usize, Message)| {
        say!("about", subject = format!("{name}:{line}"), remark = reason)
    };
    lesson::read(text, cue).map(Slides::from).map_err(located)
}

/// Reads a slide's command line as the program reads its own, and tries the scene out.
fn cue(words: Vec<String>) -> Result<Cue, Message> {
    let words: Vec<OsString> = words.into_iter().map(OsString::from).collect();
    let args = match args::parse(&words, Lang::En) {
        Ok((args, _)) if args.command.is_none() => args,
        Err(mistake) if mistake.use_stderr() => {
            return Err(help::explain(&mistake, &args::grammar(Lang::En)));
        }
        _ => return Err(say!("lesson-not-a-scene")),
    };
    let scene = args.scene.scene(Default::default())?;
    // Better a wait now than a slide that fails in front of the class.
    if let Some(target) = scene
        .position
        .filter(|_| scene.size.get() <= LARGEST_COUNTED_UNASKED && scene.view != View::Compare)
    {
        crate::destination::reach(
            &Solver::with_strategy(scene.size, scene.strategy),
            target,
            &crate::budget::Budget::unlimited(),
        )
        .map_err(crate::destination::Failure::reason)?;
    }
    App::new(&scene, Look::default())?;
    let theme = Some(args.display.theme).filter(|&theme| theme != ThemeName::Auto);
    Ok(Cue { scene, theme, lang: args.wording.lang, ascii: args.display.ascii })
}
