//! `queens lesson`: plays the built-in lesson, or a teacher's own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};

use super::view::{DisplayArgs, ViewArgs};
use super::{files, help, tell, unused};
use crate::app::{self, App, Settings, SlideScene};
use crate::board::Notation;
use crate::budget::Budget;
use crate::decode::decode;
use crate::lesson::{self, built_in, built_in_file};
use crate::search::LARGEST_COUNTED_UNASKED;
use crate::text::{Lang, Message, Wording, say};
use crate::ui::{Look, ThemeName};

const LIMIT_MIB: u64 = 1;

#[derive(Debug, clap::Args)]
pub struct Lesson {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file")]
    print: bool,
    #[arg(short, long, value_name = "FILE", requires = "print", conflicts_with = "file")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    display: DisplayArgs,
}

impl Lesson {
    pub fn run(&self, out: &mut impl Write, wording: Wording) -> Result<ExitCode> {
        if self.print {
            let path = self.output.as_deref().unwrap_or(Path::new("-"));
            files::save(out, path, self.force, || Ok(built_in_file(wording).into_bytes()))?;
            out.flush()?;
            return Ok(ExitCode::SUCCESS);
        }
        let look = self.display.look(wording);
        let app = match &self.file {
            None => open_built_in(look)?,
            Some(path) => {
                let name = files::name_of(path);
                let about = |reason: Message| files::about(path, reason);
                let bytes = files::read(path, LIMIT_MIB).map_err(about)?;
                let (lesson, remarks) = load(&name, &decode(&bytes).map_err(about)?.0, look)?;
                // They are for the teacher, and not for the class to see on a slide.
                remarks.iter().for_each(|remark| tell(remark, wording));
                App::teaching(lesson)?
            }
        };
        self.display.show(app)
    }
}

pub fn open_built_in(look: Look) -> Result<App, Message> {
    let (lesson, _) = load("lesson.md", &built_in(Wording::default()), look)?;
    App::teaching(lesson.marked_built_in())
}

/// The lesson in `text`, with a remark on each option in it that does nothing.
pub fn load(name: &str, text: &str, look: Look) -> Result<(app::Lesson, Vec<Message>), Message> {
    let located = |line: usize, remark: Message| {
        say!("about", subject = format!("{name}:{line}"), remark = remark)
    };
    let slides = lesson::read(text).map_err(|(line, reason)| located(line, reason))?;
    let mut reader = SceneReader::default();
    let mut remarks = Vec::new();
    let mut scenes = Vec::new();
    let mut scene = reader.read(&["queens".to_owned()])?;
    for slide in &slides {
        // A slide with no command line has the scene of the one before.
        scene.settings = Settings::default();
        if let Some((line, words)) = &slide.command {
            // The reason is put in the notation that the file has there, whatever the viewer's.
            let worded = |reason: Message, notation: Notation| {
                located(
                    *line,
                    say!("verbatim", text = reason.text(Wording { notation, ..look.wording() })),
                )
            };
            scene = reader.read(words).map_err(|reason| worded(reason, reader.notation))?;
            remarks.extend(reader.remarks.drain(..).map(|remark| located(*line, remark)));
        }
        scenes.push(scene.clone());
    }
    Ok((app::Lesson::new(slides, scenes, look), remarks))
}

#[derive(Default)]
struct SceneReader {
    /// What the file has asked for so far. Its squares mean the same whoever plays it, and how.
    notation: Notation,
    remarks: Vec<Message>,
}

impl SceneReader {
    /// Reads a slide's command line as the program reads its own, and tries the scene out.
    fn read(&mut self, words: &[String]) -> Result<SlideScene, Message> {
        if words.get(1).is_some_and(|word| word.starts_with(char::is_alphabetic)) {
            return Err(say!("lesson-not-a-scene"));
        }
        let grammar = help::translated(ViewArgs::command(), Lang::En);
        let matches = grammar.clone().try_get_matches_from(words).map_err(|mistake| {
            if mistake.use_stderr() {
                help::explain(&mistake, &grammar)
            } else {
                say!("lesson-not-a-scene")
            }
        })?;
        let ViewArgs { scene, display, wording } =
            ViewArgs::from_arg_matches(&matches).expect("the parser has checked them");
        let notation = wording.notation_or(self.notation.fitted(scene.size()));
        self.notation = wording.notation_or(self.notation);
        let scene = scene.scene(&matches, notation)?;

        let mut app = App::new(&scene, Look::default())?;
        // Better a wait now than a slide that fails in front of the class.
        if scene.size().get() <= LARGEST_COUNTED_UNASKED
            && (scene.position.is_some() || scene.end.is_some())
        {
            app.run_awaited_jobs(&Budget::unlimited());
            app.exit.transpose()?;
        }
        self.remarks.extend(unused::in_view(&scene, &grammar));
        if display.no_mouse {
            self.remarks.push(say!(
                "unused-option",
                option = "--no-mouse",
                remedy = "queens lesson"
            ));
        }
        let settings = Settings {
            theme: display.theme.filter(|&theme| theme != ThemeName::Auto),
            ascii: (display.ascii || display.unicode).then_some(display.ascii),
            lang: wording.lang,
            numbering: wording.notation,
            by: wording.by,
        };
        Ok(SlideScene { scene, settings })
    }
}
