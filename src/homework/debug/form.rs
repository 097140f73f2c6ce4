//! Guessing the *form*, or format, of a student's log, and then extracting its moves.
//!
//! `queens debug` is not told the form. It reads the log's first lines in each form that it knows,
//! counts the *placings* (moves that put a queen on a square) that each finds, and keeps the most
//! explicit form that finds enough of them.

use super::list_log::ListLog;
use super::moves::{
    Move, MoveKind, SAMPLE_LINES, candidate_lines, commonest, within_largest_board,
};
use super::phrase::{Phrase, Verb};
use super::square_log::PrintStatement;
use crate::board::Size;
use crate::homework::tokens::{Line, tidied};

#[derive(Clone, Copy, Debug)]
pub enum LogForm {
    /// One JSON object on each line, as `queens trace --format jsonl` prints.
    Json,
    /// One square on each line, such as `place 1 2`.
    Squares(PrintStatement),
    /// All the queens so far on each line, such as `[0, 2]`.
    Lists(ListLog),
}

impl LogForm {
    /// Tries each form on a sample of `text`, and returns the first that finds enough placings.
    pub fn of(text: &str) -> Option<Self> {
        let phrases = candidate_lines(text, SAMPLE_LINES)
            .map(|(line, _)| Phrase::of(Line::alone(&tidied(line))));
        let phrases: Vec<Phrase> = phrases
            .filter(|phrase| phrase.square.and_then(within_largest_board).is_some())
            .collect();
        // Guess which print statement logs the moves with `verb`, by taking the commonest wording
        // among the lines that have that verb and a square.
        let statement = |verb: Verb| {
            let patterns =
                phrases.iter().filter(|phrase| phrase.verb == verb).map(|phrase| phrase.pattern);
            Some(PrintStatement { verb, pattern: commonest(patterns)? })
        };
        let placings = |form: Self| {
            let moves = form.first_moves(text, SAMPLE_LINES);
            (form, moves.iter().filter(|logged| logged.kind == MoveKind::Place).count())
        };
        let lists = ListLog::of(text);
        // Do not read a line as a square if it is really a list: in `place [0, 2, 4]`, the first
        // two numbers only look like one.
        let is_list =
            |worded: &PrintStatement| lists.is_some_and(|lists| lists.come_after(worded.pattern));
        // The candidates, from the most explicit form to the least.
        let forms = [
            Some(Self::Json),
            statement(Verb::Place).filter(|worded| !is_list(worded)).map(Self::Squares),
            lists.map(Self::Lists),
            statement(Verb::Try).map(Self::Squares),
            statement(Verb::None).map(Self::Squares),
        ];
        let forms: Vec<(Self, usize)> = forms.into_iter().flatten().map(placings).collect();
        let most = forms.iter().map(|form| form.1).max()?;
        // Believe a form only if it finds at least 1/32 as many placings as the best one does,
        // since a title such as `Place 8 queens on 8 rows` may look like a placing. It must also
        // find three placings. If no form finds three, one will do for JSON or for a verb such as
        // "place".
        let is_credible = |&(form, count): &(Self, usize)| {
            let is_worded = matches!(
                form,
                Self::Json | Self::Squares(PrintStatement { verb: Verb::Place, .. })
            );
            count * Size::MAX >= most && count >= if is_worded && most < 3 { 1 } else { 3 }
        };
        forms.into_iter().find(is_credible).map(|(form, _)| form)
    }

    pub fn moves(self, text: &str) -> Vec<Move> {
        self.first_moves(text, usize::MAX)
    }

    /// Returns the moves in the start of `text`, reading at most `lines` of the lines that may be
    /// moves.
    fn first_moves(self, text: &str, lines: usize) -> Vec<Move> {
        match self {
            Self::Json => json(text, lines),
            Self::Squares(statement) => statement.moves(text, lines),
            Self::Lists(form) => form.moves(text, lines),
        }
    }
}

/// Returns the moves in a log with a JSON object on each line, reading at most `lines` of the lines
/// that may be moves.
fn json(text: &str, lines: usize) -> Vec<Move> {
    #[derive(serde::Deserialize)]
    struct Event<'a> {
        event: &'a str,
        row: Option<i64>,
        col: Option<i64>,
    }
    let moves = candidate_lines(text, lines).filter_map(|(line, origin)| {
        let line = tidied(line);
        let Event { event, row, col } = serde_json::from_str(&line[line.find('{')?..]).ok()?;
        let (kind, square) = match event {
            "place" => (MoveKind::Place, [row?, col?]),
            "backtrack" => (MoveKind::Lift, [row?, col?]),
            "solution" => (MoveKind::Report, [0, 0]),
            _ => return None,
        };
        Some(Move { kind, numbers: within_largest_board(square)?, origin })
    });
    moves.collect()
}
