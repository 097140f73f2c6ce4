//! The languages that the listings are written in.

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// As `--code-lang` takes it.
    pub name: &'static str,
    pub title: &'static str,
    pub keywords: &'static [&'static str],
    /// Type annotations, which the pane leaves out: a textbook has none, and they take room.
    annotations: &'static [&'static str],
    /// The name and the text of each program.
    sources: &'static [(&'static str, &'static str)],
}

/// The files of `assets/listings/` that end in `$extension`.
macro_rules! sources {
    ($extension:literal) => {
        sources!($extension: "recursive", "stack", "grid", "arrays", "brute", "forward", "mrv")
    };
    ($extension:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../assets/listings/", $name, $extension)))),*]
    };
}

/// The first is the default.
pub static LANGUAGES: &[Language] = &[
    Language {
        name: "python",
        title: "Python",
        keywords: &[
            "def", "elif", "else", "for", "if", "in", "not", "or", "return", "while", "del",
        ],
        annotations: &[": int", ": bool", " -> bool", " -> None"],
        sources: sources!(".py"),
    },
    Language {
        name: "cpp",
        title: "C++",
        keywords: &["bool", "else", "for", "if", "int", "return", "void", "while"],
        annotations: &[],
        sources: sources!(".cpp"),
    },
];

impl Language {
    pub(super) fn without_annotations(&self, code: &str) -> String {
        self.annotations
            .iter()
            .fold(code.to_owned(), |code, annotation| code.replace(annotation, ""))
    }

    pub(super) fn source(&self, name: &str) -> &'static str {
        let source = self.sources.iter().find(|source| source.0 == name);
        source.expect("a file for each style and strategy").1
    }
}
