//! `queens trace`: prints the steps of the search, one to a line, as sentences, JSON or a table.

mod by_lines;
mod json_step;
mod table;

use std::io::Write;

use anyhow::Result;

use self::by_lines::StopFormat;
use self::json_step::JsonStep;
use self::table::{Table, TableStyle};
use super::lines::Stops;
use super::listing::ListingArgs;
use super::position::{SearchArgs, end_after, reach};
use super::progress::{self, BUDGET};
use super::{json, tell, values};
use crate::search::{Direction, Event, Execution, Seekable};
use crate::text::destination::{self, Destination, Failure};
use crate::text::listing::Listing;
use crate::text::{Wording, narrate_event, say};

// The options of `queens trace`. Their help is in `assets/messages/`.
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
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
    #[arg(long)]
    no_rejects: bool,
    #[arg(long)]
    blank: bool,
    #[command(flatten)]
    listing: ListingArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Jsonl,
    Table,
    Csv,
    Markdown,
}

impl Format {
    /// Returns the style of table that this format prints, or `None` if it is not a table.
    fn table_style(self) -> Option<TableStyle> {
        match self {
            Self::Text | Self::Jsonl => None,
            Self::Table => Some(TableStyle::Aligned),
            Self::Csv => Some(TableStyle::Csv),
            Self::Markdown => Some(TableStyle::Markdown),
        }
    }
}

impl Trace {
    /// Prints the chosen range of steps to `out`.
    pub fn run(&self, out: &mut impl Write, wording: Wording) -> Result<()> {
        let notation = wording.notation;
        let at = self.search.destination("--at", self.at.as_deref(), notation)?;
        let to = self.search.destination("--to", self.to.as_deref(), notation)?;
        let first = at.unwrap_or(Destination::Step(self.from.unwrap_or(0)));
        let start = self.search.start(notation)?;
        match self.listing.to_follow(&self.search, notation)? {
            Some(listing) => self.print_lines(out, &start, &listing, (first, to), wording),
            None => self.print_events(out, &start, (first, to), wording),
        }
    }

    fn format(&self) -> Format {
        self.format.unwrap_or(if self.blank { Format::Table } else { Format::Text })
    }

    /// Prints the heading of the table and returns the table, if the format is one.
    fn start_table(
        &self,
        out: &mut impl Write,
        start: &Execution,
        wording: Wording,
    ) -> Result<Option<Table>> {
        let Some(style) = self.format().table_style() else {
            return if self.blank { Err(say!("blank-needs-table").into()) } else { Ok(None) };
        };
        let table = Table::new(style, self.blank, &start.snapshot(), wording);
        writeln!(out, "{}", table.heading(self.listing.lines))?;
        Ok(Some(table))
    }

    fn print_lines(
        &self,
        out: &mut impl Write,
        start: &Execution,
        listing: &Listing,
        (first, to): (Destination, Option<Destination>),
        wording: Wording,
    ) -> Result<()> {
        let lang = wording.lang;
        let stops = progress::during(lang, || {
            Stops::between(start, listing.outline(), &first, to.as_ref(), lang)
        })?;
        let format = match (self.start_table(out, start, wording)?, self.format()) {
            (Some(table), _) => StopFormat::Table(table),
            (None, Format::Jsonl) => StopFormat::Json,
            (None, _) => StopFormat::Text(listing, wording),
        };
        let stops = stops.filter_map(|snapshot| Some((snapshot.stop?, snapshot)));
        let wanted = stops.filter(|(stop, _)| !(self.no_rejects && stop.is_refused));
        for (_, (stop, snapshot)) in (0..self.limit.unwrap_or(u64::MAX)).zip(wanted) {
            format.write(out, &snapshot, stop)?;
            if snapshot.is_finished() && snapshot.is_cut() {
                out.flush()?;
                tell(&say!("end-cut", steps = snapshot.step()), wording);
            }
        }
        Ok(())
    }

    fn print_events(
        &self,
        out: &mut impl Write,
        start: &Execution,
        (first, to): (Destination, Option<Destination>),
        wording: Wording,
    ) -> Result<()> {
        let lang = wording.lang;
        let mut search = progress::during(lang, || reach(start, &first, lang))?;

        // Find the last step first, so that a `--to` that names no step is refused before anything
        // is printed.
        let mut last_step = u64::MAX;
        if let Some(to) = to {
            let end = progress::during(lang, || {
                destination::reach(&search, end_after(&search, &to, lang)?, &BUDGET)
            });
            last_step = end.map_err(Failure::expect_refusal)?.step();
        }
        // The loop below prints a step as it takes it, so go back one to include the first step.
        search.step_in(Direction::Backward);
        let (format, table) = (self.format(), self.start_table(out, start, wording)?);
        let mut lines_left = self.limit.unwrap_or(u64::MAX);
        while lines_left > 0 && search.step() < last_step {
            let Some(event) = search.step_in(Direction::Forward) else {
                // A broken search is recorded only up to a limit. If the recording was cut short,
                // say so, since the program itself would have gone on.
                if search.snapshot().is_cut() {
                    out.flush()?;
                    tell(&say!("end-cut", steps = search.step()), wording);
                }
                break;
            };
            match (&table, format) {
                _ if self.no_rejects && matches!(event, Event::Reject { .. }) => continue,
                (Some(table), _) => {
                    writeln!(out, "{}", table.row_of_event(&search.snapshot(), event))?
                }
                (None, Format::Jsonl) => json::write_line(out, &JsonStep::of(&search, event))?,
                (None, _) => {
                    let said = narrate_event(&search.snapshot(), event);
                    let line = say!("trace-line", label = said.label, sentence = said.sentence);
                    writeln!(out, "{:>5}  {}", search.step(), line.text(wording))?;
                }
            }
            lines_left -= 1;
        }
        Ok(())
    }
}
