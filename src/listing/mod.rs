//! The programs of the code pane, and which of their lines makes each event.
//!
//! A listing in `assets/listings/` is a whole program. The part to show lies between two comments
//! of dashes, and a comment such as `# @place` tags the line of an event. `@loop` and `@call` tag
//! the lines that are always kept in view with those of the moves.

mod excerpt;
mod languages;
mod values;

pub use self::languages::{LANGUAGES, Language};
pub use self::values::{Values, scans};
use crate::search::{Snapshot, Strategy};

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
}

impl CodeStyle {
    /// This style, if `strategy` is written in several. The others have one listing each.
    pub fn under(self, strategy: Strategy) -> Option<Self> {
        match strategy {
            Strategy::Plain => Some(self),
            Strategy::Brute | Strategy::Forward | Strategy::Mrv => None,
        }
    }
}

pub struct CodeLine {
    /// How many blocks the line is inside.
    pub depth: usize,
    pub code: String,
    pub tag: Option<&'static str>,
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
        let style = style.under(snapshot.strategy);
        let name = style.map_or(snapshot.strategy.name(), Into::into);
        let lines = shown_part(language.source(name), language);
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
        }
    };
    let mut lines: Vec<CodeLine> =
        source.lines().skip_while(is_code).skip(1).take_while(is_code).map(parse).collect();
    lines.dedup_by(|a, b| a.code.is_empty() && b.code.is_empty());
    lines
}
