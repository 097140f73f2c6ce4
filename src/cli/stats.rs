//! `queens stats`: prints how much work each strategy does, as the Compare view shows it.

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
use crate::text::{Arg, Message, Wording, grouped, large_number, say};

#[derive(Debug, clap::Args)]
pub struct Stats {
    #[arg(short = 'n', value_name = "N", default_value_t, value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "FROM-TO", value_parser = values::sizes, conflicts_with = "size")]
    sizes: Option<Sizes>,
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Format,
}

/// The work that one strategy does on one size of board.
struct StrategyStats {
    strategy: Strategy,
    /// The work up to the first solution.
    first: FirstSolution,
    /// The totals for the whole search, or `None` if they would take too long to count.
    whole: Option<Tally>,
}

/// The JSON output for `--sizes`, which has an entry for each size.
#[derive(Serialize)]
struct JsonSizes {
    sizes: Vec<JsonStats>,
}

/// The JSON output for one size of board.
#[derive(Serialize)]
struct JsonStats {
    n: usize,
    strategies: Vec<JsonStrategy>,
}

/// One strategy's figures in JSON. A figure that is unknown or does not exist is `null`, and the
/// two `too_long` fields say whether that is because it would take too long to count.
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
        let measure_size = |size: Size| -> Result<(Size, Vec<StrategyStats>), Stopped> {
            let measure = |strategy: Strategy| {
                // The text table for `--sizes` leaves out first solutions, so skip finding them: on
                // large boards that is slow.
                let is_wanted = self.sizes.is_none() || self.format == Format::Json;
                let first = if is_wanted {
                    strategy.first_solution(size, &BUDGET)?
                } else {
                    FirstSolution::OutOfReach
                };
                Ok(StrategyStats { strategy, first, whole: strategy.whole_search(size, &BUDGET)? })
            };
            Ok((size, Strategy::ALL.into_iter().map(measure).collect::<Result<_, _>>()?))
        };
        let all: Vec<(Size, Vec<StrategyStats>)> =
            during(wording.lang, || sizes.into_iter().map(measure_size).collect::<Result<_, _>>())?;
        let mut json = all.iter().map(|(size, strategies)| JsonStats {
            n: size.get(),
            strategies: strategies.iter().map(|stats| stats.json(*size)).collect(),
        });
        match (self.format, &self.sizes) {
            (Format::Text, None) => self.write_text(out, &all[0].1, wording)?,
            (Format::Text, Some(_)) => write_growth(out, &all, wording)?,
            (Format::Json, None) => json::write_line(out, &json.next())?,
            (Format::Json, Some(_)) => json::write_line(out, &JsonSizes { sizes: json.collect() })?,
        }
        Ok(())
    }

    /// Prints the table for one size, with a column for each strategy and a line for each figure.
    fn write_text(
        &self,
        out: &mut impl Write,
        strategies: &[StrategyStats],
        wording: Wording,
    ) -> io::Result<()> {
        let line = |name: Message, cell: &dyn Fn(&StrategyStats) -> String| -> Vec<String> {
            [name.text(wording)].into_iter().chain(strategies.iter().map(cell)).collect()
        };
        let too_long = || say!("stats-too-long").text(wording);
        let total = |name: Message, figure: &dyn Fn(&Tally) -> u64| {
            line(name, &|stats| stats.whole.as_ref().map(figure).map_or_else(too_long, grouped))
        };
        let mut table = vec![
            line(say!("queens", n = self.size.get()), &|stats| stats.strategy.name().to_owned()),
            line(say!("bars-first"), &|stats| match stats.first {
                FirstSolution::At(counts) => grouped(counts.steps()),
                FirstSolution::Never => say!("stats-none").text(wording),
                FirstSolution::OutOfReach => too_long(),
            }),
            total(say!("bars-end"), &|tally| tally.counts.steps()),
        ];
        if strategies.iter().any(|stats| stats.whole.is_some()) {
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

/// Prints the table for `--sizes`: the steps that each strategy takes at each size, beside n! and
/// nⁿ, the numbers of boards that a blind search could try.
fn write_growth(
    out: &mut impl Write,
    all: &[(Size, Vec<StrategyStats>)],
    wording: Wording,
) -> io::Result<()> {
    let names = Strategy::ALL.map(Strategy::name).into_iter().chain(["n!", "n^n"]);
    let mut table = vec![Vec::from_iter(["n"].into_iter().chain(names).map(str::to_owned))];
    for (size, strategies) in all {
        let steps = |stats: &StrategyStats| {
            stats
                .whole
                .map_or(say!("stats-too-long").text(wording), |tally| grouped(tally.counts.steps()))
        };
        let boards = [size.permutations(), size.arrangements()].map(large_number);
        table.push(
            [size.to_string()]
                .into_iter()
                .chain(strategies.iter().map(steps))
                .chain(boards)
                .collect(),
        );
    }
    writeln!(out, "{}\n", say!("growth-title").text(wording))?;
    write_table(out, &table, wording)
}

/// Prints `table` with its first column aligned to the left and the others to the right, and then a
/// note on what counts as a step.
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

impl StrategyStats {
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
