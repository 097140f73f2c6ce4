//! Judging a student's own search by its log.
//!
//! `moves` finds the lines that are moves, as `squares` or `lists`. `layout` places their numbers
//! on the board, `judge` plays them, and `fit` holds them against the broken searches.

mod arrays;
mod fit;
mod form;
mod judge;
mod layout;
mod list;
mod lists;
mod mistake;
mod moves;
mod phrase;
mod squares;

use self::form::Form;
use self::judge::Judge;
use self::layout::Layout;
use self::mistake::Finding;
pub use self::mistake::Mistake;
use self::moves::{Deed, Move, Origin};
use crate::board::{Notation, Numbering, Size, is_solution};
use crate::search::{Bug, Program, Recording, Replay, Seekable, Snapshot};
use crate::text::{Message, Narration, Tone, say};

/// What is known of a log beside its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogOptions {
    pub size: Option<Size>,
    pub wants_any: bool,
    /// Whether it goes on after the text.
    pub is_cut: bool,
}

#[derive(Debug)]
pub struct Log {
    pub name: String,
    text: String,
    pub options: LogOptions,
    pub notation: Notation,
    /// At step 0.
    pub start: Replay,
    /// For each step, the line that tells of it.
    origins: Vec<Origin>,
    lines: usize,
    lines_with_moves: usize,
    /// The first wrong move.
    pub finding: Option<Finding>,
    /// Whether it was cut before it could show itself right or wrong.
    pub is_undecided: bool,
    /// The broken searches that make the same moves.
    pub bugs: Vec<Bug>,
}

impl Log {
    pub fn read(name: String, text: String, options: LogOptions) -> Result<Self, Message> {
        let form = Form::of(&text).ok_or(say!("log-no-moves"))?;
        let moves = form.moves(&text);
        let last = moves.last().ok_or(say!("log-no-moves"))?.origin;
        let layout = Layout::of(&moves, form, options.size);
        if are_only_answers(&moves, layout) {
            return Err(say!("log-no-moves"));
        }
        let mut judge = Judge::new(layout.size, options.wants_any);
        let mut rest = &moves[..];
        while let Some((one, later)) = rest.split_first() {
            let square = layout.square(one);
            if one.deed == Deed::Place && square.is_none() {
                // It may be -n that is wrong, unless the search has gone wrong already.
                let (line, n) = (one.origin.line.to_string(), layout.size.get());
                judge.finding().ok_or(say!("log-off-board", line = line, n = n))?;
                break;
            }
            judge.play(one.deed, square, one.origin);
            rest = later;
            // A solution may be printed a queen to a line, in the words of the log.
            if let Some(board) = judge.solution()
                && let Some((echo, later)) = rest.split_at_checked(board.len())
                && echo.iter().zip(board).all(|(one, &queen)| {
                    one.deed == Deed::Place && layout.square(one) == Some(queen)
                })
            {
                rest = later;
            }
        }
        let stays_on_board = rest.is_empty();
        if stays_on_board && !options.is_cut {
            judge.end(last);
        }
        let lines_with_moves = moves.chunk_by(|one, next| one.origin == next.origin).count();
        drop(moves);

        let finding = judge.finding();
        let bugs = match finding.map(|finding| finding.mistake) {
            Some(
                mistake @ (Mistake::Attacked(_) | Mistake::GaveUp(_) | Mistake::StoppedShort(_)),
            ) if stays_on_board => {
                // Unless one solution is enough, to stop at the first is a bug of its own.
                let wants_any = options.wants_any || matches!(mistake, Mistake::Attacked(_));
                fit::bugs_behind(layout.size, &judge.steps, LogOptions { wants_any, ..options })
            }
            // No broken search makes the others.
            _ => Vec::new(),
        };
        let is_done = options.wants_any && judge.is_solved;
        Ok(Self {
            name,
            lines: text.lines().count(),
            text,
            options,
            notation: layout.notation(),
            start: Replay::new(Recording::new(
                layout.size,
                Program::Logged,
                judge.steps,
                options.is_cut,
            )),
            origins: judge.origins,
            lines_with_moves,
            finding,
            is_undecided: finding.is_none() && options.is_cut && !is_done,
            bugs,
        })
    }

    pub fn finding_at(&self, step: u64) -> Option<Finding> {
        self.finding.filter(|finding| finding.step == step)
    }

    pub fn verdict(&self) -> Message {
        let (n, solutions) = (self.start.size().get(), self.solutions());
        match self.finding {
            Some(Finding { mistake, origin, .. }) => {
                say!("log-wrong", n = n, line = origin.line.to_string(), mistake = mistake.label())
            }
            None if self.is_undecided => say!("log-undecided", lines = self.lines),
            None => say!("log-correct", n = n, solutions = solutions),
        }
    }

    /// What may be the matter, where the moves themselves cannot show it.
    pub fn advice(&self) -> Option<Message> {
        match self.finding.map(|finding| finding.mistake) {
            None if !self.is_undecided => Some(say!("log-try-check")),
            _ if self.bugs.contains(&Bug::LastRowSkipped) => Some(say!("log-last-unlogged")),
            Some(Mistake::StoppedShort(_)) => Some(match self.solutions() {
                1 => say!("log-one-enough"),
                _ => say!("log-crashed"),
            }),
            _ => None,
        }
    }

    fn solutions(&self) -> u64 {
        self.start.at(u64::MAX).counts().solutions
    }

    pub fn how_it_was_read(&self) -> Message {
        let lines = self.lines;
        let base = usize::from(self.notation.numbering == Numbering::One);
        let others = lines - self.lines_with_moves;
        let mut remark =
            say!("log-read", moves = self.lines_with_moves, base = base, others = others);
        if self.options.is_cut {
            remark = say!("sentences", first = remark, second = say!("log-cut", lines = lines));
        }
        if self.options.size.is_none() {
            remark = say!("sentences", first = remark, second = say!("log-size-guessed"));
        }
        remark
    }

    /// The sentence for a step at which the log has more to say than the move.
    pub fn narrate(&self, snapshot: &Snapshot) -> Option<Narration> {
        if let Some(Finding { mistake, origin, .. }) = self.finding_at(snapshot.step()) {
            let label =
                say!("log-label", line = origin.line.to_string(), mistake = mistake.label());
            return Some(Narration::new(Tone::Refusal, label, mistake.sentence(snapshot)));
        }
        let label = match snapshot.event {
            None => say!("label-start"),
            Some(_) if snapshot.is_finished() => say!("label-end"),
            Some(_) => return None,
        };
        Some(Narration::new(Tone::Neutral, label, say!("capitalised", text = self.verdict())))
    }

    /// The line that tells of `step`, and up to `count` numbered lines with it in the middle.
    pub fn lines_around(&self, step: u64, count: usize) -> (Option<u32>, Vec<(u32, &str)>) {
        let of_step = (step as usize).checked_sub(1).map(|index| self.origins[index]);
        let origin = self.finding_at(step).map(|finding| finding.origin).or(of_step);
        let Origin { line, offset } = origin.unwrap_or(Origin { line: 1, offset: 0 });
        let (before, after) = self.text.split_at(offset as usize);
        let later = after.lines().take(count.div_ceil(2)).count();
        let mut lines: Vec<(u32, &str)> =
            (1..line).rev().zip(before.lines().rev()).take(count - later).collect();
        lines.reverse();
        lines.extend((line..).zip(after.lines()).take(count - lines.len()));
        (origin.map(|origin| origin.line), lines)
    }
}

/// Whether the moves are whole solutions, one after another, as a program prints its answer.
fn are_only_answers(moves: &[Move], layout: Layout) -> bool {
    let n = layout.size.get();
    let is_answer = |board: &[Move]| {
        let queens =
            board.iter().filter(|one| one.deed == Deed::Place).filter_map(|one| layout.square(one));
        is_solution(layout.size, queens)
    };
    n > 1 && moves.len() > n && moves.chunks(n).all(is_answer)
}
