//! The programs of the code pane, and which of their lines makes each event.
//!
//! A listing in `assets/listings/` is a whole program. The part to show lies between two comments
//! of dashes, and a comment such as `# @place` tags the line of an event. `@loop` and `@call` tag
//! the lines that are always kept in view with those of the moves. A bug is a comment such as
//! `# bug never-resumes @call: return solve(row + 1)`, in which `\n` breaks a long line.

mod excerpt;
mod languages;
mod values;

pub use self::languages::{LANGUAGES, Language};
pub use self::values::{Values, array_name, scans};
use crate::search::{Bug, Program, Snapshot, Strategy};

/// The ways that courses write the plain search.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum CodeStyle {
    #[default]
    Recursive,
    Stack,
    Grid,
    Arrays,
}

impl CodeStyle {
    /// This style, if `program` is written in several. The other strategies have one listing each.
    pub fn under(self, program: Program) -> Option<Self> {
        match program {
            Program::Right(Strategy::Plain) => Some(self),
            Program::Broken(_) => Some(Self::Arrays),
            Program::Logged => Some(Self::default()),
            Program::Right(_) => None,
        }
    }
}

/// What a bug does to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    StruckOut,
    Added,
}

pub struct CodeLine {
    /// How many blocks the line is inside.
    pub depth: usize,
    pub code: String,
    pub tag: Option<&'static str>,
    pub edit: Option<Edit>,
}

pub struct Listing {
    pub name: &'static str,
    pub language: &'static Language,
    pub lines: Vec<CodeLine>,
    /// The line that made the current event.
    pub lit: Option<usize>,
    pub values: Values,
}

impl Listing {
    /// The program that is running, at its current step.
    pub fn of(snapshot: &Snapshot, style: CodeStyle, language: &'static Language) -> Self {
        let style = style.under(snapshot.program);
        let name = style.map_or(snapshot.strategy.name(), Into::into);
        let source = language.source(name);
        let mut lines = shown_part(source, language);
        if let Some(bug) = snapshot.program.bug() {
            add_bug(&mut lines, source, bug);
        }
        let (tag, values) = values::tag_and_values(snapshot, style);
        let lit = lines.iter().position(|line| line.tag == Some(tag));
        Self { name, language, lines, lit, values }
    }
}

fn shown_part(source: &'static str, language: &Language) -> Vec<CodeLine> {
    let is_code = |line: &&str| !line.ends_with(" ----");
    let parse = |line: &'static str| {
        let (code, tag) = line
            .split_once(" @")
            .map_or((line, None), |(code, tag)| (code.trim_end_matches(['#', '/']), Some(tag)));
        CodeLine {
            depth: (code.len() - code.trim_start().len()) / 4,
            code: language.without_annotations(code.trim()),
            tag,
            edit: None,
        }
    };
    let mut lines: Vec<CodeLine> =
        source.lines().skip_while(is_code).skip(1).take_while(is_code).map(parse).collect();
    lines.dedup_by(|a, b| a.code.is_empty() && b.code.is_empty());
    lines
}

fn add_bug(lines: &mut Vec<CodeLine>, source: &'static str, bug: Bug) {
    let comment = source.split_once(&format!(" bug {} @", bug.name()));
    let edit = comment.and_then(|(_, rest)| rest.lines().next()?.split_once(':'));
    let (tag, instead) = edit.expect("a comment for each bug");
    let at = lines.iter().position(|line| line.tag == Some(tag)).expect("a line with that tag");
    lines[at].edit = Some(Edit::StruckOut);
    let parts = instead.split("\\n").map(str::trim).filter(|code| !code.is_empty());
    for (index, code) in parts.enumerate() {
        let (depth, tag) = (lines[at].depth + index, lines[at].tag.take());
        let line = CodeLine { depth, code: code.to_owned(), tag, edit: Some(Edit::Added) };
        lines.insert(at + 1 + index, line);
    }
}
