//! One step of the search as `queens trace --format jsonl` prints it.
//!
//! Rows and columns count from 0, whatever notation the user has chosen.

use serde::Serialize;

use super::domains;
use crate::board::Square;
use crate::search::{Event, Execution, Seekable};

/// A step and its event, such as `{"step":1,"event":"place","row":0,"col":0}`.
#[derive(Serialize)]
pub struct JsonStep {
    step: u64,
    #[serde(flatten)]
    event: JsonEvent,
    /// The safe columns of each row, with `null` for a row that has a queen. It is left out unless
    /// `--domains` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    domains: Option<Vec<Option<Vec<usize>>>>,
}

/// An event in the shape that it has in JSON. In a `Reject`, `by` lists the rows of the queens that
/// attack the square. In a `Solution`, `columns` lists the column of the queen in each row.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum JsonEvent {
    Place { row: usize, col: usize },
    Reject { row: usize, col: usize, by: Vec<usize> },
    Solution { number: u64, columns: Vec<usize> },
    DeadEnd { row: usize },
    Backtrack { row: usize, col: usize },
}

impl JsonStep {
    /// Describes the step that `search` has just taken, whose event was `event`.
    pub fn of(search: &Execution, event: Event, has_domains: bool) -> Self {
        let event = match event {
            Event::Place(Square { row, col }) => JsonEvent::Place { row, col },
            Event::Reject { square: Square { row, col }, by } => {
                JsonEvent::Reject { row, col, by: by.iter().collect() }
            }
            Event::Solution { number } => {
                let mut queens = search.stack().to_vec();
                queens.sort_unstable();
                let columns = queens.iter().map(|queen| queen.col).collect();
                JsonEvent::Solution { number, columns }
            }
            Event::DeadEnd { row } => JsonEvent::DeadEnd { row },
            Event::Backtrack(Square { row, col }) => JsonEvent::Backtrack { row, col },
        };
        let domains = has_domains.then(|| domains::as_numbers(&search.snapshot()));
        Self { step: search.step(), event, domains }
    }
}
