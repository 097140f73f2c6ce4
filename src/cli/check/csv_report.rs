//! The CSV report of `queens check`, with a row for each file, for use in a gradebook.

use super::Verdict;
use crate::text::Lang;

pub const HEADING: &str = "file,status,n,boards,valid,invalid,malformed,repeats,missing,remark";

/// Returns the row for one file, with the columns of `HEADING`.
pub fn row(file: &str, verdict: &Verdict<'_>, lang: Lang) -> String {
    let report = match verdict {
        Ok(report) => report,
        Err(reason) => {
            return format!("{},unreadable,,,,,,,,{}", cell(file), cell(&reason.text(lang)));
        }
    };
    let grade = report.grade;
    let status = if grade.is_correct { "correct" } else { "wrong" };
    let (n, boards) = (report.reading.size().get() as u64, grade.boards as u64);
    let errors =
        [grade.invalid.count, grade.malformed.count, grade.repeats.count, grade.missing.count];
    let counts: Vec<String> =
        [n, boards, grade.valid].iter().chain(&errors).map(u64::to_string).collect();
    format!("{},{status},{},{}", cell(file), counts.join(","), cell(&report.remarks()))
}

/// Returns `text` as a CSV cell, quoted if it needs to be.
fn cell(text: &str) -> String {
    // A spreadsheet would run a file name such as `=1+1` as a formula. A leading `'` prevents that.
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
