//! The programs of the code pane, and which of their lines makes each event.

mod excerpt;
mod languages;
mod own;
mod source;
mod tags;
mod values;

pub use self::languages::{LANGUAGES, Language};
pub use self::own::OwnListing;
pub use self::source::{CodeLine, Edit};
pub use self::tags::scans;
pub use self::values::{Mask, Values};
use crate::board::Notation;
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
    Bits,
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

pub struct Listing {
    pub name: String,
    /// `None` for a teacher's own.
    pub language: Option<&'static Language>,
    pub lines: Vec<CodeLine>,
    /// The line that made the current event.
    pub lit: Option<usize>,
    pub values: Values,
}

impl Listing {
    /// The name of the file of ours that `program` is.
    pub fn name_of(program: Program, style: CodeStyle) -> &'static str {
        match (style.under(program), program) {
            (None, Program::Right(strategy)) => strategy.name(),
            (style, _) => style.unwrap_or_default().into(),
        }
    }

    /// The program that is running, at its current step.
    pub fn of(
        snapshot: &Snapshot,
        style: CodeStyle,
        language: &'static Language,
        notation: Notation,
    ) -> Self {
        let name = Self::name_of(snapshot.program, style);
        let found =
            [language, &LANGUAGES[0]].into_iter().find_map(|it| Some((it, it.source(name)?)));
        let (language, source) = found.expect("the first language has every program");
        let (style, mut text) = (style.under(snapshot.program), language.shown(source));
        let mut values = Values::of(snapshot, style);
        if language.follows_notation {
            text = filled_in(text, snapshot, notation);
            values = Values::in_notation(snapshot, notation);
        }
        let mut lines = source::shown_part(&text);
        if let Some(bug) = snapshot.program.bug() {
            source::add_bug(&mut lines, source, bug);
        }
        let lit = lit_line(&lines, snapshot, style);
        Self { name: name.to_owned(), language: Some(language), lines, lit, values }
    }

    pub fn own(snapshot: &Snapshot, own: &OwnListing, notation: Notation) -> Self {
        Self {
            name: own.path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            language: None,
            lines: own.lines.clone(),
            lit: lit_line(&own.lines, snapshot, own.style),
            values: Values::in_notation(snapshot, notation),
        }
    }

    pub fn is_keyword(&self, word: &str) -> bool {
        let languages = self.language.map_or(LANGUAGES, std::slice::from_ref);
        languages.iter().any(|language| language.keywords.contains(&word))
    }
}

fn lit_line(lines: &[CodeLine], snapshot: &Snapshot, style: Option<CodeStyle>) -> Option<usize> {
    let tag = tags::of(snapshot, style);
    let is_edited = |line: &CodeLine| line.edit == Some(Edit::Added);
    // Where a call returns too soon, the changed line is the last that it runs.
    if tag == "backtrack" && snapshot.program.bug() == Some(Bug::NeverResumes) {
        return lines.iter().position(is_edited);
    }
    lines.iter().position(|line| line.tags.contains(&tag))
}

fn filled_in(pseudocode: String, snapshot: &Snapshot, notation: Notation) -> String {
    let last = snapshot.size.get() - 1;
    let blanks = [
        ("{row}", notation.row_word().to_owned()),
        ("{col}", notation.col_word().to_owned()),
        ("{last row}", notation.row_name(last)),
        ("{first col}", notation.col_name(0)),
        ("{last col}", notation.col_name(last)),
    ];
    blanks.iter().fold(pseudocode, |text, (blank, filling)| text.replace(blank, filling))
}
