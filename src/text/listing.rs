//! The programs of the code pane, and which of their lines makes each event.
//!
//! A listing in `assets/listings/` is a whole program. The part to show lies between two comments
//! of dashes, and a comment such as `# @place` tags the line of an event.

use super::{Message, say};
use crate::board::{Line, Square};
use crate::search::{Event, Solver, Strategy};

/// The ways that courses write the plain search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum CodeStyle {
    #[default]
    Recursive,
    Stack,
    Grid,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum CodeLang {
    #[default]
    Python,
    Cpp,
}

pub struct CodeLine {
    /// How many blocks the line is inside.
    pub depth: usize,
    pub code: &'static str,
    pub tag: Option<&'static str>,
}

pub struct Listing {
    pub name: &'static str,
    pub lines: Vec<CodeLine>,
    /// The line that made the current event.
    pub lit: Option<usize>,
    /// The values that matter on that line.
    pub values: Message,
}

macro_rules! files {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../assets/listings/", $name, ".py")),
            include_str!(concat!("../../assets/listings/", $name, ".cpp")),
        )
    };
}

impl Listing {
    /// The program that `solver` is running, at its current step. Only `plain` has styles.
    pub fn of(solver: &Solver, style: CodeStyle, lang: CodeLang) -> Self {
        let style = (solver.strategy() == Strategy::Plain).then_some(style);
        let (name, python, cpp) = match (solver.strategy(), style) {
            (Strategy::Brute, _) => files!("brute"),
            (Strategy::Forward, _) => files!("forward"),
            (Strategy::Mrv, _) => files!("mrv"),
            (_, Some(CodeStyle::Stack)) => files!("stack"),
            (_, Some(CodeStyle::Grid)) => files!("grid"),
            _ => files!("recursive"),
        };
        let lines = heart(if lang == CodeLang::Python { python } else { cpp });
        let (tag, values) = cue(solver, style);
        Self { name, lit: lines.iter().position(|line| line.tag == Some(tag)), lines, values }
    }
}

fn heart(source: &'static str) -> Vec<CodeLine> {
    let is_code = |line: &&str| !line.ends_with(" ----");
    let parse = |line: &'static str| {
        let (code, tag) = line
            .split_once(" @")
            .map_or((line, None), |(code, tag)| (code.trim_end_matches(['#', '/']), Some(tag)));
        CodeLine { depth: (code.len() - code.trim_start().len()) / 4, code: code.trim(), tag }
    };
    let mut lines: Vec<CodeLine> =
        source.lines().skip_while(is_code).skip(1).take_while(is_code).map(parse).collect();
    lines.dedup_by(|a, b| a.code.is_empty() && b.code.is_empty());
    lines
}

/// The tag of the line that made the current event, and its values.
fn cue(solver: &Solver, style: Option<CodeStyle>) -> (&'static str, Message) {
    let values = |text: String| say!("verbatim", text = text);
    let at = |Square { row, col }: Square| match style {
        Some(CodeStyle::Stack) => format!("top={} col={col}", solver.stack().len() as isize - 1),
        _ => format!("row={row} col={col}"),
    };
    match solver.event() {
        None => ("start", values(format!("n={}", solver.size()))),
        Some(Event::Place(queen)) => ("place", values(at(queen))),
        Some(Event::Solution { number }) => ("solution", say!("label-solution", number = number)),
        Some(Event::DeadEnd { row }) if solver.strategy() == Strategy::Brute => {
            ("dead-end", say!("code-clash", row = row))
        }
        Some(Event::DeadEnd { row }) => ("dead-end", values(format!("safe({row})=[]"))),
        Some(Event::Backtrack(queen)) if style == Some(CodeStyle::Stack) => (
            "backtrack",
            values(format!("pop()={} {}", queen.col, at(Square::new(queen.row, queen.col + 1)))),
        ),
        Some(Event::Backtrack(queen)) => ("backtrack", values(at(queen))),
        Some(Event::Reject { square, .. }) if style == Some(CodeStyle::Stack) => {
            ("reject", values(at(square)))
        }
        Some(Event::Reject { square, .. }) if style == Some(CodeStyle::Grid) => {
            let Square { row, col } = solver.scans().last().map_or(square, |scan| scan.to);
            let tag = match square.line_to(Square::new(row, col)) {
                Some(Line::Falling) => "up-left",
                Some(Line::Rising) => "up-right",
                _ => "up",
            };
            (tag, values(format!("board[{row}][{col}] == 1")))
        }
        Some(Event::Reject { square: Square { row, col }, by }) => {
            // The loop stops at the first queen that fails a test.
            let r = by.first().unwrap_or_default();
            match solver.stack()[r].col {
                c if c == col => ("column", values(format!("r={r}: {c} == {col}"))),
                c => ("diagonal", values(format!("r={r}: abs({col} - {c}) == {row} - {r}"))),
            }
        }
    }
}
