//! A step as a line of JSON.

use serde::Serialize;

use crate::board::Square;
use crate::search::{Event, Execution, Seekable};

#[derive(Serialize)]
pub struct JsonStep {
    step: u64,
    #[serde(flatten)]
    event: JsonEvent,
}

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
    pub fn of(search: &Execution, event: Event) -> Self {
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
        Self { step: search.step(), event }
    }
}
