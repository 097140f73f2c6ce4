//! `queens list`: the solutions, in the order that the search finds them.

use std::io::{self, Write};

use anyhow::Result;

use super::values;
use crate::board::{Size, Solution};
use crate::search::{Solver, Target};
use crate::text::{Lang, Message, say};

/// Above this size solutions come so slowly that each is shown as soon as it is found.
const LARGEST_BUFFERED: usize = 16;

/// The options that choose some of the solutions.
#[derive(Debug, clap::Args)]
pub struct Selection {
    #[arg(short = 'n', value_name = "N", default_value_t, value_parser = values::size)]
    pub size: Size,
    #[arg(long, value_name = "K", value_parser = values::from_one)]
    from: Option<u64>,
    #[arg(long, value_name = "M", value_parser = values::from_zero)]
    pub limit: Option<u64>,
    #[arg(long)]
    pub unique: bool,
}

impl Selection {
    /// Each board with its number, found as it is asked for.
    pub fn boards(&self) -> Result<impl Iterator<Item = (u64, Solution)>, Message> {
        let mut solver = Solver::new(self.size);
        if let Some(number) = self.from {
            solver = values::reach(&solver, Target::Solution(number))?;
            solver.back();
        }
        let all = std::iter::from_fn(move || {
            solver.next_solution().map(|board| (solver.counts().solutions, board))
        });
        // A board that starts on the right has a smaller mirror image, as do all after it.
        let left = all.take_while(|(_, board)| !self.unique || 2 * board.col(0) < self.size.get());
        let limit = self.limit.and_then(|limit| limit.try_into().ok()).unwrap_or(usize::MAX);
        Ok(left.filter(|(_, board)| !self.unique || board.is_eldest()).take(limit))
    }
}

#[derive(Debug, clap::Args)]
pub struct List {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "FORMAT", default_value = "board")]
    format: Format,
    #[arg(long)]
    ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Board,
    Columns,
    Jsonl,
    // The last three match classic homework programs to the byte, trailing spaces included.
    Numbered,
    Stars,
    Matrix,
}

impl List {
    pub fn run(&self, out: &mut impl Write, lang: Lang) -> Result<()> {
        let Selection { size, from, limit, .. } = self.selection;
        let mut printed = 0_u64;
        for (number, board) in self.selection.boards()? {
            self.write_solution(out, number, &board, lang)?;
            printed += 1;
            if size.get() > LARGEST_BUFFERED {
                out.flush()?;
            }
        }
        match self.format {
            Format::Stars => writeln!(out, "{printed}")?,
            Format::Matrix => writeln!(out, "the result:{printed}")?,
            Format::Board if printed == 0 && from.is_none() && limit != Some(0) => {
                writeln!(out, "{}", say!("no-solution", n = size.get()).text(lang))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn write_solution(
        &self,
        out: &mut impl Write,
        number: u64,
        board: &Solution,
        lang: Lang,
    ) -> io::Result<()> {
        match self.format {
            Format::Board => {
                let heading = say!("label-solution", number = number).text(lang);
                let (queen, empty) = if self.ascii { (" Q", " .") } else { (" ♛", " ·") };
                writeln!(out, "{heading}\n{}", grid(board, queen, empty))
            }
            Format::Columns => writeln!(out, "{board}"),
            Format::Jsonl => {
                writeln!(out, r#"{{"number":{number},"columns":{}}}"#, json_list(board.columns()))
            }
            Format::Numbered => writeln!(out, "{number} : \n{}", grid(board, "* ", "O ")),
            Format::Stars => writeln!(out, "{}", grid(board, "* ", "O ")),
            Format::Matrix => write!(out, "{}\n{}", "-".repeat(29), grid(board, "1 ", "0 ")),
        }
    }
}

fn grid(board: &Solution, queen: &str, empty: &str) -> String {
    let mut grid = String::new();
    for queen_col in board.columns() {
        grid.extend(
            (0..board.size().get()).map(|col| if col == queen_col { queen } else { empty }),
        );
        grid.push('\n');
    }
    grid
}

pub fn json_list(numbers: impl Iterator<Item = usize>) -> serde_json::Value {
    numbers.collect()
}
