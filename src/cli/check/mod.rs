//! `queens check`: marks for what students' programs printed.

mod json_report;
mod text_report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use self::json_report::{JsonFile, JsonReport};
use self::text_report::TextReport;
use super::values::{self, Report};
use super::wording::{WordingArgs, check_fit};
use super::{files, json};
use crate::board::{Notation, Size};
use crate::check::{Expect, Grade, Reading, read};
use crate::text::{Lang, Message, Wording, say};

const LIMIT_MIB: u64 = 256;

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

impl Check {
    pub fn run(&self, out: &mut impl Write, lang: Lang, asked: &WordingArgs) -> Result<ExitCode> {
        if let Some(size) = self.size {
            check_fit(asked.notation_or(Notation::default()), size)?;
        }
        let mut is_all_correct = true;
        let mut unreadable = Vec::new();
        let mut report = JsonReport::default();
        for path in &self.files {
            let file = files::name_of(path);
            let about = |remark: Message| files::about(path, remark);
            let (reading, grade) = match self.grade(path) {
                Ok(graded) => graded,
                Err(reason) => {
                    if self.format == Report::Json {
                        report.files.push(JsonFile::unreadable(&file, reason.text(lang)));
                    } else if self.files.len() > 1 {
                        let line = about(say!("check-unreadable", reason = reason.clone()));
                        writeln!(out, "{}", line.text(lang))?;
                    }
                    unreadable.push(about(reason));
                    continue;
                }
            };
            is_all_correct &= grade.is_correct;
            // Unless told otherwise, the report counts as the file does.
            let notation = asked.notation_or(reading.notation()).fitted(reading.size);
            let wording = Wording { lang, notation };
            let text =
                TextReport { reading: &reading, grade: &grade, expect: self.expect, wording };
            match (self.format, self.files.len()) {
                (Report::Json, _) => report.files.push(JsonFile::of(&file, &reading, &grade, lang)),
                (Report::Text, 1) => {
                    writeln!(out, "{}", about(text.verdict()).text(wording))?;
                    text.details().iter().try_for_each(|line| writeln!(out, "  {line}"))?;
                }
                (Report::Text, _) => writeln!(out, "{}", about(text.summary()).text(wording))?,
            }
        }
        if self.format == Report::Json {
            json::write_line(out, &report)?;
        }
        out.flush()?;
        match &unreadable[..] {
            [] => Ok(ExitCode::from(u8::from(!is_all_correct))),
            [reason] => Err(reason.clone().into()),
            many => Err(say!("check-unreadable-files", count = many.len()).into()),
        }
    }

    fn grade(&self, path: &Path) -> Result<(Reading, Grade), Message> {
        let reading = read(&files::read(path, LIMIT_MIB)?, self.size)?;
        let grade = Grade::of(&reading, self.expect);
        Ok((reading, grade))
    }
}
