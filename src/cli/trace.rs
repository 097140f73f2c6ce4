//! `queens trace`: the events of the search, a line each.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::position::{SearchArgs, end_after, reach};
use super::{json, tell, values};
use crate::board::Square;
use crate::budget::Budget;
use crate::destination::{self, Destination, Failure};
use crate::search::{Direction, Event, Execution, Seekable};
use crate::text::{Wording, narrate_event, say};

#[derive(Debug, clap::Args)]
pub struct Trace {
    #[command(flatten)]
    search: SearchArgs,
    #[arg(long, value_name = "K", value_parser = values::from_zero)]
    from: Option<u64>,
    #[arg(long, value_name = "TARGET", conflicts_with = "from")]
    at: Option<String>,
    #[arg(long, value_name = "TARGET")]
    to: Option<String>,
    #[arg(long, value_name = "M", value_parser = values::from_zero)]
    limit: Option<u64>,
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Jsonl,
}

impl Trace {
    pub fn run(&self, out: &mut impl Write, wording: Wording) -> Result<()> {
        let notation = wording.notation;
        let at = self.search.destination("--at", self.at.as_deref(), notation)?;
        let to = self.search.destination("--to", self.to.as_deref(), notation)?;
        let first = at.unwrap_or(Destination::Step(self.from.unwrap_or(0)));
        let mut search = reach(&self.search.start(notation)?, &first)?;

        // An end that does not exist is refused before anything is printed.
        let mut last_step = u64::MAX;
        if let Some(to) = to {
            let end = destination::reach(&search, end_after(&search, &to)?, &Budget::unlimited());
            last_step = end.map_err(Failure::reason)?.step();
        }
        search.step_in(Direction::Backward);
        for _ in 0..self.limit.unwrap_or(u64::MAX).min(last_step - search.step()) {
            let Some(event) = search.step_in(Direction::Forward) else {
                if search.snapshot().is_cut() {
                    out.flush()?;
                    tell(&say!("end-cut", steps = search.step()), wording);
                }
                break;
            };
            match self.format {
                Format::Text => {
                    let said = narrate_event(&search.snapshot(), event);
                    let line = say!("trace-line", label = said.label, sentence = said.sentence);
                    writeln!(out, "{:>5}  {}", search.step(), line.text(wording))?;
                }
                Format::Jsonl => json::write_line(out, &JsonStep::of(&search, event))?,
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct JsonStep {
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
    fn of(search: &Execution, event: Event) -> Self {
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
