//! The forms in which programs print boards. Each proposes the ways in which it might apply to a
//! sample of the text, and the way that explains most of the sample reads the file.
//!
//! | Form | File | Example |
//! | --- | --- | --- |
//! | grid | `grid.rs` | `. Q . .`, `0100`, `[".Q..", …]` |
//! | grid, by position | `drawing.rs` | `\|   \| Q \|   \|   \|` |
//! | columns, digits | `lists.rs` | `1 3 0 2`, `[2, 4, 1, 3]`, `2413` |
//! | pairs, chess | `pairs.rs` | `(0,1) (1,3)`, `q[0] = 1`, `b4 d3` |

mod drawing;
mod grid;
mod lists;
mod pairs;
mod rows;
pub mod single;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Boards, Hints};
use crate::board::Size;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FormName {
    Grid,
    Columns,
    Digits,
    Pairs,
    Chess,
    #[value(skip)]
    None,
}

pub trait Form {
    fn name(&self) -> FormName;

    /// Such as "grids with Q for a queen".
    fn description(&self) -> Message;

    /// Whether it counts from 0 or from 1.
    fn base(&self) -> usize {
        0
    }

    /// What it takes for granted, if a teacher should be told.
    fn note(&self) -> Option<Message> {
        None
    }

    /// Whether it cannot tell a small board from an unfinished large one.
    fn needs_size(&self) -> bool {
        false
    }

    fn read(&self, text: &str, boards: &mut Boards);
}

pub type Proposal = (Size, Rc<dyn Form>);

/// Of two that explain as much, the earlier is the likelier.
pub fn proposals(sample: &str, hints: Hints) -> Vec<Proposal> {
    let forms = [grid::proposals, drawing::proposals, lists::proposals, pairs::proposals];
    let mut all: Vec<Proposal> = forms.iter().flat_map(|form| form(sample, hints)).collect();
    let asked = hints.form.or(hints.queen.map(|_| FormName::Grid));
    all.retain(|(_, form)| asked.is_none_or(|name| name == form.name()));
    all
}

/// The size that was given, and those that the text suggests. Below 4, anything would fit.
fn sizes(suggested: impl IntoIterator<Item = usize>, hints: Hints) -> Vec<Size> {
    let mut sizes = Vec::from_iter(hints.size);
    for size in suggested.into_iter().filter(|&n| n >= 4).flat_map(Size::new) {
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes
}

/// Each key with its weight in all, the heaviest first.
fn tally<K: Ord>(ballots: impl IntoIterator<Item = (K, usize)>) -> Vec<(K, usize)> {
    let mut totals = BTreeMap::new();
    ballots.into_iter().for_each(|(key, weight)| *totals.entry(key).or_insert(0) += weight);
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|&(_, total)| Reverse(total));
    totals
}

fn commonest<K: Ord>(count: usize, keys: impl IntoIterator<Item = K>) -> Vec<K> {
    let totals = tally(keys.into_iter().map(|key| (key, 1)));
    totals.into_iter().take(count).map(|(key, _)| key).collect()
}
