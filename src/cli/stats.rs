//! `queens stats`: the work that each strategy does, as the Compare view shows it.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::json;
use super::progress::{BUDGET, during};
use super::values::{self, Sizes};
use super::wording::check_fit;
use crate::board::Size;
use crate::count::Stopped;
use crate::search::{FirstSolution, Strategy, Tally};
use crate::text::{Arg, Message, Wording, grouped, large, say};

#[derive(Debug, clap::Args)]
pub struct Stats {
    #[arg(short = 'n', value_name = "N", default_value_t, value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "FROM-TO", value_parser = values::sizes, conflicts_with = "size")]
    sizes: Option<Sizes>,
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
}

struct Row {
    strategy: Strategy,
    first: FirstSolution,
    whole: Option<Tally>,
}

#[derive(Serialize)]
struct JsonSizes {
    sizes: Vec<JsonStats>,
}

#[derive(Serialize)]
struct JsonStats {
    n: usize,
    strategies: Vec<JsonStrategy>,
}

#[derive(Serialize)]
struct JsonStrategy {
    strategy: &'static str,
    first_solution_step: Option<u64>,
    first_solution_placed: Option<u64>,
    first_solution_too_long: bool,
    steps: Option<u64>,
    placed: Option<u64>,
    rejected: Option<u64>,
    dead_ends: Option<u64>,
    solutions: Option<u64>,
    placed_per_row: Option<Vec<u64>>,
    too_long: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Stats {
    pub fn run(&self, out: &mut impl Write, wording: Wording) -> Result<()> {
        let sizes = self.sizes.clone().unwrap_or(Sizes(vec![self.size])).0;
        sizes.iter().try_for_each(|&size| check_fit(wording.notation, size))?;
        let rows_of = |size: Size| -> Result<(Size, Vec<Row>), Stopped> {
            let row = |strategy: Strategy| {
                // The table of sizes has no first solutions, and on large boards they take long.
                let is_wanted = self.sizes.is_none() || self.format == Format::Json;
                let first = if is_wanted {
                    strategy.first_solution(size, &BUDGET)?
                } else {
                    FirstSolution::OutOfReach
                };
                Ok(Row { strategy, first, whole: strategy.whole_search(size, &BUDGET)? })
            };
            Ok((size, Strategy::ALL.into_iter().map(row).collect::<Result<_, _>>()?))
        };
        let all: Vec<(Size, Vec<Row>)> =
            during(wording.lang, || sizes.into_iter().map(rows_of).collect::<Result<_, _>>())?;
        let mut json = all.iter().map(|(size, rows)| JsonStats {
            n: size.get(),
            strategies: rows.iter().map(|row| row.json(*size)).collect(),
        });
        match (self.format, &self.sizes) {
            (Format::Text, None) => self.write_text(out, &all[0].1, wording)?,
            (Format::Text, Some(_)) => write_growth(out, &all, wording)?,
            (Format::Json, None) => json::write_line(out, &json.next())?,
            (Format::Json, Some(_)) => json::write_line(out, &JsonSizes { sizes: json.collect() })?,
        }
        Ok(())
    }

    fn write_text(&self, out: &mut impl Write, rows: &[Row], wording: Wording) -> io::Result<()> {
        let line = |name: Message, cell: &dyn Fn(&Row) -> String| -> Vec<String> {
            [name.text(wording)].into_iter().chain(rows.iter().map(cell)).collect()
        };
        let too_long = || say!("stats-too-long").text(wording);
        let total = |name: Message, figure: &dyn Fn(&Tally) -> u64| {
            line(name, &|row| row.whole.as_ref().map(figure).map_or_else(too_long, grouped))
        };
        let mut table = vec![
            line(say!("queens", n = self.size.get()), &|row| row.strategy.name().to_owned()),
            line(say!("bars-first"), &|row| match row.first {
                FirstSolution::At(counts) => grouped(counts.steps()),
                FirstSolution::Never => say!("stats-none").text(wording),
                FirstSolution::OutOfReach => too_long(),
            }),
            total(say!("bars-end"), &|tally| tally.counts.steps()),
        ];
        if rows.iter().any(|row| row.whole.is_some()) {
            table.extend([
                total(say!("stats-placed"), &|tally| tally.counts.placed),
                total(say!("stats-rejected"), &|tally| tally.counts.rejected),
                total(say!("stats-dead-ends"), &|tally| tally.counts.dead_ends),
                total(say!("stats-solutions"), &|tally| tally.counts.solutions),
            ]);
            let per_row = |row: usize| {
                total(say!("stats-row", row = Arg::Row(row)), &|tally| tally.per_row[row])
            };
            table.extend((0..self.size.get()).map(per_row));
        }
        write_table(out, &table, wording)
    }
}

/// The steps of each whole search, beside the number of boards that there are to try.
fn write_growth(
    out: &mut impl Write,
    all: &[(Size, Vec<Row>)],
    wording: Wording,
) -> io::Result<()> {
    let names = Strategy::ALL.map(Strategy::name).into_iter().chain(["n!", "n^n"]);
    let mut table = vec![Vec::from_iter(["n"].into_iter().chain(names).map(str::to_owned))];
    for (size, rows) in all {
        let steps = |row: &Row| {
            row.whole
                .map_or(say!("stats-too-long").text(wording), |tally| grouped(tally.counts.steps()))
        };
        let boards = [size.permutations(), size.arrangements()].map(large);
        table.push(
            [size.to_string()].into_iter().chain(rows.iter().map(steps)).chain(boards).collect(),
        );
    }
    writeln!(out, "{}\n", say!("growth-title").text(wording))?;
    write_table(out, &table, wording)
}

fn write_table(out: &mut impl Write, table: &[Vec<String>], wording: Wording) -> io::Result<()> {
    for cells in table {
        for (column, cell) in cells.iter().enumerate() {
            let widest = table.iter().map(|cells| cells[column].width()).max().unwrap_or(0);
            let padding = " ".repeat(widest - cell.width());
            if column == 0 {
                write!(out, "{cell}{padding}")
            } else {
                write!(out, "  {padding}{cell}")
            }?;
        }
        writeln!(out)?;
    }
    writeln!(out, "\n{}", say!("race-counted").text(wording))
}

impl Row {
    fn json(&self, size: Size) -> JsonStrategy {
        let first = self.first.counts();
        let all = self.whole.map(|tally| tally.counts);
        JsonStrategy {
            strategy: self.strategy.name(),
            first_solution_step: first.map(|counts| counts.steps()),
            first_solution_placed: first.map(|counts| counts.placed),
            first_solution_too_long: self.first == FirstSolution::OutOfReach,
            steps: all.map(|all| all.steps()),
            placed: all.map(|all| all.placed),
            rejected: all.map(|all| all.rejected),
            dead_ends: all.map(|all| all.dead_ends),
            solutions: all.map(|all| all.solutions),
            placed_per_row: self.whole.map(|tally| tally.per_row[..size.get()].to_vec()),
            too_long: all.is_none(),
        }
    }
}
