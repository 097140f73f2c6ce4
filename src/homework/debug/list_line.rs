//! Extracting the list of numbers from one line of a student's log, such as `[0, 2]` from
//! `solve: [0, 2]`. Some programs log their search by printing the columns of all the queens placed
//! so far.

use crate::homework::tokens::{Fingerprint, Line, TokenKind};

/// Only this many tokens of a line are read, which is enough for a list of 32 squares.
const MOST_TOKENS: usize = 300;

/// What surrounds a list on its line. Lines from the same print statement in the student's program
/// have the same pattern, which tells them from the program's other output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListPattern {
    pub is_bracketed: bool,
    /// The words on the line.
    pub words: Fingerprint,
    /// Whether other numbers come before the list, as in `place 1 2 [0, 2]`.
    pub follows_numbers: bool,
}

/// The list on one line of a log.
pub struct ListLine {
    pub values: Vec<i64>,
    pub pattern: ListPattern,
}

/// The numbers of a line, as its brackets group them.
#[derive(Default)]
struct Groups {
    /// The numbers inside each innermost pair of brackets.
    bracketed: Vec<Vec<i64>>,
    /// The numbers that end the line, with no bracket to close them.
    trailing: Vec<i64>,
    /// Whether any numbers come before the first bracketed group.
    has_leading: bool,
    words: Fingerprint,
}

impl Groups {
    /// Groups the numbers of `line`. The keys of a dictionary are left out: `{0: 1, 1: 3}` gives
    /// the group 1, 3.
    fn of(line: Line<'_>) -> Self {
        let (mut groups, mut opening) = (Self::default(), None);
        for token in line.tokens().take(MOST_TOKENS) {
            match token.kind {
                TokenKind::Number(value) => groups.trailing.push(value),
                TokenKind::Separator => {}
                TokenKind::Mark(':' | '=') if opening == Some("{") => _ = groups.trailing.pop(),
                TokenKind::Close if opening.is_some() => {
                    groups.bracketed.push(std::mem::take(&mut groups.trailing));
                    opening = None;
                }
                kind => {
                    groups.has_leading |=
                        groups.bracketed.is_empty() && !groups.trailing.is_empty();
                    groups.trailing.clear();
                    opening = (kind == TokenKind::Open).then_some(token.text);
                    if token.is_wording() {
                        groups.words = groups.words.with(token.text);
                    }
                }
            }
        }
        groups
    }
}

impl ListLine {
    /// Returns the last bracketed list on `line`, or else the numbers that end it. A list of
    /// squares is reduced to its columns: `[(0, 1), (1, 3)]` gives 1, 3.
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
        Some(Self { values, pattern: ListPattern { is_bracketed, words, follows_numbers } })
    }
}
