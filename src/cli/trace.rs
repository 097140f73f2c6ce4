//! `queens trace`: the events of the search, a line each.

use std::io::{self, Write};

use anyhow::Result;

use super::list::json_list;
use super::values;
use crate::board::{Size, Square};
use crate::search::{Event, Solver, Strategy, Target};
use crate::text::{Lang, narrate_event, say};

#[derive(Debug, clap::Args)]
pub struct Trace {
    #[arg(short = 'n', value_name = "N", default_value_t, value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "S", default_value = "plain", value_parser = values::strategy())]
    strategy: Strategy,
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = values::from_zero)]
    from: u64,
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
    pub fn run(&self, out: &mut impl Write, lang: Lang) -> Result<()> {
        let mut solver = values::reach(
            &Solver::with_strategy(self.size, self.strategy),
            Target::Step(self.from),
        )?;
        solver.back();
        for _ in 0..self.limit.unwrap_or(u64::MAX) {
            let Some(event) = solver.forward() else { break };
            match self.format {
                Format::Text => {
                    let said = narrate_event(&solver, event);
                    let line = say!("trace-line", label = said.label, sentence = said.sentence);
                    writeln!(out, "{:>5}  {}", solver.step(), line.text(lang))?;
                }
                Format::Jsonl => write_json(out, &solver, event)?,
            }
        }
        Ok(())
    }
}

fn write_json(out: &mut impl Write, solver: &Solver, event: Event) -> io::Result<()> {
    let step = solver.step();
    write!(out, r#"{{"step":{step},"event":"#)?;
    match event {
        Event::Place(Square { row, col }) => write!(out, r#""place","row":{row},"col":{col}"#),
        Event::Reject { square: Square { row, col }, by } => {
            write!(out, r#""reject","row":{row},"col":{col},"by":{}"#, json_list(by.iter()))
        }
        Event::Solution { number } => {
            let board = solver.queens().to_solution();
            write!(out, r#""solution","number":{number},"columns":{}"#, json_list(board.columns()))
        }
        Event::DeadEnd { row } => write!(out, r#""dead-end","row":{row}"#),
        Event::Backtrack(Square { row, col }) => {
            write!(out, r#""backtrack","row":{row},"col":{col}"#)
        }
    }?;
    writeln!(out, "}}")
}
