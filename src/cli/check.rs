//! `queens check`: marks for what students' programs printed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};

use super::files;
use super::values::{self, Report};
use crate::board::{Size, Solution, Square};
use crate::check::{Bug, Expect, Marks, Reading, read};
use crate::text::{Lang, Message, clash_counting_from, say};

const LIMIT_MIB: u64 = 256;
/// How many of each kind of error a text report spells out.
const LISTED: usize = 10;

#[derive(Debug, clap::Args)]
pub struct Check {
    #[arg(short = 'n', value_name = "N", value_parser = values::size)]
    size: Option<Size>,
    #[arg(long, value_name = "all|unique|any", default_value = "all")]
    expect: Expect,
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: Report,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

type Outcome = Result<(Reading, Marks), Message>;

impl Check {
    pub fn run(&self, out: &mut impl Write, lang: Lang) -> Result<ExitCode> {
        let (mut is_all_correct, mut unreadable, mut reports) = (true, Vec::new(), Vec::new());
        for path in &self.files {
            let (name, outcome) = (files::name_of(path), self.mark(path));
            match (self.format, &outcome) {
                (Report::Json, _) => reports.push(json_report(&name, &outcome, lang)),
                (Report::Text, Ok((reading, marks))) if self.files.len() == 1 => {
                    self.write_report(out, &name, reading, marks, lang)?
                }
                (Report::Text, Err(_)) if self.files.len() == 1 => {}
                (Report::Text, _) => writeln!(out, "{}", one_line(&name, &outcome).text(lang))?,
            }
            match outcome {
                Ok((_, marks)) => is_all_correct &= marks.is_correct,
                Err(reason) => unreadable.push(say!("about", subject = name, remark = reason)),
            }
        }
        if self.format == Report::Json {
            writeln!(out, "{}", json!({ "files": reports }))?;
        }
        out.flush()?;
        match &unreadable[..] {
            [] => Ok(ExitCode::from(u8::from(!is_all_correct))),
            [reason] => Err(reason.clone().into()),
            many => Err(say!("check-unreadable-files", count = many.len()).into()),
        }
    }

    fn mark(&self, path: &Path) -> Outcome {
        let reading = read(&files::read(path, LIMIT_MIB)?, self.size)?;
        let marks = Marks::of(&reading, self.expect);
        Ok((reading, marks))
    }

    fn write_report(
        &self,
        out: &mut impl Write,
        name: &str,
        reading: &Reading,
        marks: &Marks,
        lang: Lang,
    ) -> io::Result<()> {
        writeln!(
            out,
            "{}",
            say!("about", subject = name, remark = verdict(reading, marks)).text(lang)
        )?;
        let at = |line: usize, remark: Message| {
            say!("check-at-line", line = line.to_string(), remark = remark)
        };
        let repeat =
            if self.expect == Expect::Unique { "check-same-family" } else { "check-repeat" };
        let shown = |board: &Solution| {
            board
                .columns()
                .map(|col| (col + reading.base).to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let sections: [(Vec<Message>, u64); 4] = [
            (
                marks.malformed.first.iter().map(|(line, flaw)| at(*line, flaw.clone())).collect(),
                marks.malformed.count,
            ),
            (
                marks
                    .invalid
                    .first
                    .iter()
                    .map(|&(line, a, b)| at(line, clash_counting_from(reading.base, a, b)))
                    .collect(),
                marks.invalid.count,
            ),
            (
                marks
                    .repeats
                    .first
                    .iter()
                    .map(|&(line, earlier)| at(line, say!(repeat, earlier = earlier.to_string())))
                    .collect(),
                marks.repeats.count,
            ),
            (
                marks
                    .missing
                    .first
                    .iter()
                    .map(|board| say!("check-missing", columns = shown(board)))
                    .collect(),
                marks.missing.count,
            ),
        ];
        let mut lines =
            vec![say!("check-read-as", form = reading.form.clone(), encoding = reading.encoding)];
        lines.extend(reading.notes.iter().cloned());
        for (remarks, count) in sections.into_iter().filter(|(remarks, _)| !remarks.is_empty()) {
            lines.extend(remarks.into_iter().take(LISTED));
            lines.extend(
                (count > LISTED as u64).then(|| say!("check-more", count = count - LISTED as u64)),
            );
        }
        lines.extend(marks.bug.map(|bug| say!("check-bug", bug = bug.describe().1)));
        lines.iter().try_for_each(|line| writeln!(out, "  {}", line.text(lang)))
    }
}

fn verdict(reading: &Reading, marks: &Marks) -> Message {
    let counts = [
        ("tally-invalid", marks.invalid.count),
        ("tally-malformed", marks.malformed.count),
        ("tally-repeated", marks.repeats.count),
        ("tally-missing", marks.missing.count),
    ];
    let errors = counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(id, count)| say!(id, count = count));
    let errors = errors.chain(marks.expected.is_none().then(|| say!("tally-most-missing")));
    let tally = errors.fold(say!("tally-valid", count = marks.valid), |first, second| {
        say!("tally-and", first = first, second = second)
    });
    say!(
        if marks.is_correct { "check-correct" } else { "check-wrong" },
        n = reading.size.get(),
        boards = reading.boards.len(),
        tally = tally
    )
}

fn one_line(name: &str, outcome: &Outcome) -> Message {
    let remark = match outcome {
        Err(reason) => say!("check-unreadable", reason = reason.clone()),
        Ok((reading, marks)) => {
            let start =
                say!("check-read-as", form = reading.form.clone(), encoding = reading.encoding);
            let bug = marks.bug.map(|bug| say!("check-bug", bug = bug.describe().1));
            let parts = [start].into_iter().chain(reading.notes.iter().cloned()).chain(bug);
            parts.fold(verdict(reading, marks), |first, second| {
                say!("check-then", first = first, second = second)
            })
        }
    };
    say!("about", subject = name, remark = remark)
}

fn json_report(name: &str, outcome: &Outcome, lang: Lang) -> Value {
    let (reading, marks) = match outcome {
        Ok(marked) => marked,
        Err(reason) => {
            return json!({ "file": name, "status": "unreadable", "error": reason.text(lang) });
        }
    };
    let square = |square: Square| [square.row, square.col];
    json!({
        "file": name,
        "status": if marks.is_correct { "correct" } else { "wrong" },
        "n": reading.size.get(),
        "form": reading.form_name,
        "encoding": reading.encoding,
        "base": reading.base,
        "notes": Value::from_iter(reading.notes.iter().map(|note| note.text(lang))),
        "counts": {
            "boards": reading.boards.len(),
            "valid": marks.valid,
            "expected": marks.expected,
            "invalid": marks.invalid.count,
            "malformed": marks.malformed.count,
            "repeats": marks.repeats.count,
            "missing": marks.expected.map(|_| marks.missing.count),
        },
        "invalid": Value::from_iter(marks.invalid.first.iter().map(|&(line, a, b)| json!({ "line": line, "queens": [square(a), square(b)] }))),
        "malformed": Value::from_iter(marks.malformed.first.iter().map(|(line, flaw)| json!({ "line": line, "reason": flaw.text(lang) }))),
        "repeats": Value::from_iter(marks.repeats.first.iter().map(|(line, earlier)| json!({ "line": line, "of": earlier }))),
        "missing": Value::from_iter(marks.missing.first.iter().map(|board| Value::from_iter(board.columns()))),
        "bug": marks.bug.map(Bug::describe).map(|(name, _)| name),
    })
}
