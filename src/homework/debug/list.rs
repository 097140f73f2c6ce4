//! The list of numbers that a line of a log ends with.

use crate::homework::tokens::{Fingerprint, Kind, Line};

/// Lines that one statement prints have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pub is_bracketed: bool,
    pub words: Fingerprint,
    /// Whether other numbers come before the list, as in `place 1 2 [0, 2]`.
    pub follows_numbers: bool,
}

pub struct List {
    pub values: Vec<i64>,
    pub shape: Shape,
}

/// The numbers of a line, as its brackets group them.
#[derive(Default)]
struct Groups {
    bracketed: Vec<Vec<i64>>,
    /// Those that end the line, with no bracket to close them.
    trailing: Vec<i64>,
    /// Whether any come before the first bracket.
    has_leading: bool,
    words: Fingerprint,
}

impl Groups {
    /// The keys of a dictionary are left out.
    fn of(line: Line<'_>) -> Self {
        let (mut groups, mut opening) = (Self::default(), None);
        for token in line.tokens().take(300) {
            match token.kind {
                Kind::Number(value) => groups.trailing.push(value),
                Kind::Separator => {}
                Kind::Mark(':' | '=') if opening == Some("{") => _ = groups.trailing.pop(),
                Kind::Close if opening.is_some() => {
                    groups.bracketed.push(std::mem::take(&mut groups.trailing));
                    opening = None;
                }
                kind => {
                    groups.has_leading |=
                        groups.bracketed.is_empty() && !groups.trailing.is_empty();
                    groups.trailing.clear();
                    opening = (kind == Kind::Open).then_some(token.text);
                    if token.is_wording() {
                        groups.words = groups.words.with(token.text);
                    }
                }
            }
        }
        groups
    }
}

impl List {
    /// Squares, a row after another, stand for their columns.
    pub fn of(line: Line<'_>) -> Option<Self> {
        let Groups { mut bracketed, trailing, has_leading, words } = Groups::of(line);
        let are_squares = bracketed.iter().all(|pair| pair.len() == 2)
            && ["[(", "[[", "{("].iter().any(|opening| line.text.contains(opening));
        let is_bracketed = !bracketed.is_empty();
        let follows_numbers = is_bracketed && (has_leading || bracketed.len() > 1 && !are_squares);
        let values = match are_squares {
            true => bracketed.iter().map(|pair| pair[1]).collect(),
            false if trailing.is_empty() => bracketed.pop()?,
            false => bracketed.pop().unwrap_or(trailing),
        };
        Some(Self { values, shape: Shape { is_bracketed, words, follows_numbers } })
    }
}
