//! The listings: the example programs that the code pane shows beside the board.
//!
//! Their source is in `assets/listings/`, or in a file that a teacher supplies. A comment such as
//! `# @place` *tags* the line that makes an event, so that the pane can light that line at each
//! step.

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

/// The ways in which courses write the plain search: by recursion over an array of columns, with an
/// explicit stack, on a 2-D grid, with three arrays of flags, or with bit masks.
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
    /// Returns the style in which `program` is shown when the user has chosen this one.
    ///
    /// Only the plain search is written in every style. The bugs are all edits to the `Arrays`
    /// listing. Every other strategy has a single listing and no style, so it gives `None`.
    pub fn for_program(self, program: Program) -> Option<Self> {
        match program {
            Program::Correct(Strategy::Plain) => Some(self),
            Program::Broken(_) => Some(Self::Arrays),
            Program::Logged => Some(Self::default()),
            Program::Correct(_) => None,
        }
    }
}

/// The source of a program as the code pane shows it at one step of the search.
pub struct Listing {
    pub name: String,
    /// The programming language, or `None` for a teacher's own listing, where it is unknown.
    pub language: Option<&'static Language>,
    pub lines: Vec<CodeLine>,
    /// The index of the line to highlight, which is the line that made the current event.
    pub lit: Option<usize>,
    pub values: Values,
}

impl Listing {
    /// Returns the name of the built-in listing for `program`, such as `recursive` or `mrv`. This
    /// is the name of its file in `assets/listings/`, without the extension.
    pub fn name_of(program: Program, style: CodeStyle) -> &'static str {
        match (style.for_program(program), program) {
            (None, Program::Correct(strategy)) => strategy.name(),
            (style, _) => style.unwrap_or_default().into(),
        }
    }

    /// Returns the built-in listing of the program that `snapshot` is a step of. The listing is in
    /// Python if the program has not been written in `language`.
    pub fn built_in(
        snapshot: &Snapshot,
        style: CodeStyle,
        language: &'static Language,
        notation: Notation,
    ) -> Self {
        let name = Self::name_of(snapshot.program, style);
        let found = [language, &LANGUAGES[0]]
            .into_iter()
            .find_map(|language| Some((language, language.source(name)?)));
        let (language, source) = found.expect("the first language has every program");
        let (style, mut text) =
            (style.for_program(snapshot.program), language.without_hidden_words(source));
        let mut values = Values::of(snapshot, style);
        if language.follows_notation {
            text = fill_in_blanks(text, snapshot, notation);
            values = Values::in_notation(snapshot, notation);
        }
        let mut lines = source::shown_part(&text);
        if let Some(bug) = snapshot.program.bug() {
            source::add_bug(&mut lines, source, bug);
        }
        let lit = lit_line(&lines, snapshot, style);
        Self { name: name.to_owned(), language: Some(language), lines, lit, values }
    }

    /// Returns a teacher's own listing at the step that `snapshot` describes.
    pub fn own(snapshot: &Snapshot, own: &OwnListing, notation: Notation) -> Self {
        Self {
            name: own.path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            language: None,
            lines: own.lines.clone(),
            lit: lit_line(&own.lines, snapshot, own.style),
            values: Values::in_notation(snapshot, notation),
        }
    }

    /// Returns true if `word` is a keyword of the listing's language. In a teacher's own listing,
    /// the keywords of every known language count.
    pub fn is_keyword(&self, word: &str) -> bool {
        let languages = self.language.map_or(LANGUAGES, std::slice::from_ref);
        languages.iter().any(|language| language.keywords.contains(&word))
    }
}

/// Returns the index of the line that made the current event.
fn lit_line(lines: &[CodeLine], snapshot: &Snapshot, style: Option<CodeStyle>) -> Option<usize> {
    let tag = tags::tag_of_event(snapshot, style);
    let is_edited = |line: &CodeLine| line.edit == Some(Edit::Added);
    // With this bug a call returns from the edited line, and never reaches the line that is tagged
    // `@backtrack`.
    if tag == "backtrack" && snapshot.program.bug() == Some(Bug::NeverResumes) {
        return lines.iter().position(is_edited);
    }
    lines.iter().position(|line| line.tags.contains(&tag))
}

/// Replaces the blanks in `pseudocode` with the notation's own words and labels. In chess notation,
/// for example, `{row}` becomes `rank` and `{first col}` becomes `a`.
fn fill_in_blanks(pseudocode: String, snapshot: &Snapshot, notation: Notation) -> String {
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
