//! `queens trace --lines`: prints a row for each line of the listing that runs.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::domains;
use super::table::Table;
use crate::cli::json;
use crate::search::{Snapshot, Stop};
use crate::text::listing::Listing;
use crate::text::{Wording, say};

/// A stop as JSON, such as `{"step":1,"line":"call","row":0,"col":0}`. Rows and columns count from
/// 0, whatever notation the user has chosen.
#[derive(Serialize)]
struct JsonStop {
    step: u64,
    line: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<usize>,
    /// The safe columns of each row, with `null` for a row that has a queen. It is left out unless
    /// `--domains` asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    domains: Option<Vec<Option<Vec<usize>>>>,
}

/// The ways to print a stop.
pub enum StopFormat<'a> {
    Json,
    Table(Table),
    /// The call, its line of code, and the sentence about that line.
    Text(&'a Listing, Wording),
}

impl StopFormat<'_> {
    pub fn write(
        &self,
        out: &mut impl Write,
        snapshot: &Snapshot,
        stop: Stop,
        has_domains: bool,
    ) -> io::Result<()> {
        let step = snapshot.step();
        match self {
            Self::Json => {
                let (line, row, col) = (stop.statement.name(), stop.call.row, stop.call.col);
                let domains = has_domains.then(|| domains::as_numbers(snapshot));
                json::write_line(out, &JsonStop { step, line, row, col, domains })
            }
            Self::Table(table) => writeln!(out, "{}", table.row_of_stop(snapshot, stop)),
            Self::Text(listing, wording) => {
                let said = listing.narrate(snapshot);
                let sentence = say!("trace-line", label = said.label, sentence = said.sentence);
                let code = listing.lit_code(snapshot);
                let lines = listing.essential_lines().into_iter();
                let widest =
                    lines.map(|index| listing.lines[index].code.width()).max().unwrap_or(0);
                let padding = " ".repeat(widest.saturating_sub(code.width()));
                // The call that finds the board full has the longest name.
                let call_width = listing.call_label(snapshot, Some(snapshot.size.get())).len();
                let call = listing
                    .running_call_label(snapshot)
                    .map_or(String::new(), |call| format!("{call:call_width$}  "));
                let domains = if has_domains {
                    domains::as_text(snapshot, wording.notation)
                } else {
                    String::new()
                };
                writeln!(
                    out,
                    "{step:>5}  {domains}{call}{code}{padding}  {}",
                    sentence.text(*wording)
                )
            }
        }
    }
}
