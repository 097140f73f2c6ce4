//! The languages that the listings are written in.

use crate::board::Notation;

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// As `--code-lang` takes it.
    pub name: &'static str,
    pub title: &'static str,
    pub keywords: &'static [&'static str],
    /// Whether it counts and names the squares as the notation does. A real program counts from 0.
    pub follows_notation: bool,
    /// Words that the pane leaves out: a textbook has none, and they take room.
    hidden: &'static [&'static str],
    /// The name and the text of each program.
    sources: &'static [(&'static str, &'static str)],
}

/// The files of `assets/listings/` that end in `$extension`.
macro_rules! sources {
    ($extension:literal) => {
        sources!($extension: "recursive", "stack", "grid", "arrays", "bits", "brute", "forward", "mrv")
    };
    ($extension:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../assets/listings/", $name, $extension)))),*]
    };
}

/// The first has every program, and stands in for any other that lacks one.
pub static LANGUAGES: &[Language] = &[
    Language {
        name: "python",
        title: "Python",
        keywords: &[
            "def", "elif", "else", "for", "if", "in", "not", "or", "return", "while", "del",
        ],
        follows_notation: false,
        hidden: &[": int", ": bool", " -> bool", " -> None"],
        sources: sources!(".py"),
    },
    Language {
        name: "cpp",
        title: "C++",
        keywords: &["bool", "else", "for", "if", "int", "return", "void", "while"],
        follows_notation: false,
        hidden: &[],
        sources: sources!(".cpp"),
    },
    Language {
        name: "java",
        title: "Java",
        keywords: &["boolean", "else", "for", "if", "int", "return", "void", "while"],
        follows_notation: false,
        hidden: &["static "],
        sources: sources!(".java"),
    },
    Language {
        name: "pseudo",
        title: "pseudo",
        keywords: &[
            "procedure",
            "function",
            "if",
            "then",
            "for",
            "each",
            "to",
            "do",
            "output",
            "return",
        ],
        follows_notation: true,
        hidden: &[],
        sources: sources!(".pseudo": "recursive", "brute", "forward", "mrv"),
    },
];

impl Language {
    /// The one for a class that has not chosen: real code counts from 0, and goes by rows.
    pub fn default_for(notation: Notation) -> &'static Self {
        let follows =
            |language: &&Self| language.follows_notation == (notation != Notation::default());
        LANGUAGES.iter().find(follows).expect("a language of each kind")
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.name == name)
    }

    /// The one after that in which `program` is shown, among those that have it.
    pub fn next_for(&self, program: &str) -> &'static Self {
        let shown = if self.source(program).is_some() { self } else { &LANGUAGES[0] };
        let mut later = LANGUAGES.iter().skip_while(|&language| language != shown).skip(1);
        later.find(|language| language.source(program).is_some()).unwrap_or(&LANGUAGES[0])
    }

    pub(super) fn shown(&self, code: &str) -> String {
        self.hidden.iter().fold(code.to_owned(), |code, words| code.replace(words, ""))
    }

    pub fn source(&self, name: &str) -> Option<&'static str> {
        self.sources.iter().find(|source| source.0 == name).map(|source| source.1)
    }
}
