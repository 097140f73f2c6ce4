//! A teacher's own listing, in any language.

use super::CodeStyle;
use super::source::{CodeLine, shown_part};
use crate::search::Strategy;
use crate::text::{Message, say};

const MOST_LINES: usize = 300;

/// The ways to tag the test that rejects a square, and the listing of ours that has each.
const TESTS: [(&[&str], CodeStyle); 4] = [
    (&["column", "diagonal"], CodeStyle::Recursive),
    (&["column", "rising", "falling"], CodeStyle::Arrays),
    (&["up", "up-left", "up-right"], CodeStyle::Grid),
    (&["reject"], CodeStyle::Stack),
];

#[derive(Debug)]
pub struct OwnListing {
    /// As it was given.
    pub path: String,
    /// The search that it makes.
    pub strategy: Strategy,
    pub(super) lines: Vec<CodeLine>,
    /// The style of ours whose tests it has.
    pub(super) style: Option<CodeStyle>,
}

impl OwnListing {
    /// It has to have a line for each event of `strategy`.
    pub fn read(path: String, source: &str, strategy: Strategy) -> Result<Self, Message> {
        let lines = shown_part(source);
        if lines.len() > MOST_LINES {
            return Err(say!("code-too-long", most = MOST_LINES));
        }
        let has = |tag: &&&str| lines.iter().any(|line| line.tags.contains(*tag));
        let rank = |(tags, _): &&(&[&str], CodeStyle)| {
            let found = tags.iter().filter(has).count();
            (found == tags.len(), found)
        };
        // Of those that are as near to complete, the shortest.
        let nearest = TESTS[..3].iter().rev().chain(&TESTS[3..]).max_by_key(rank).expect("some");
        let (tests, style) = if strategy.rejects() {
            (nearest.0, Some(nearest.1))
        } else {
            (&["dead-end"][..], None)
        };
        let missing =
            ["place", "backtrack", "solution"].iter().chain(tests).filter(|tag| !has(tag));
        let missing: Vec<String> = missing.map(|tag| format!("@{tag}")).collect();
        match &missing[..] {
            [] => Ok(Self { path, strategy, lines, style }),
            [first, ..] => {
                Err(say!("code-untagged", tags = missing.join(", "), first = first.clone()))
            }
        }
    }
}
