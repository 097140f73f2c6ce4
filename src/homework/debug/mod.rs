//! Finding the first wrong move in the log that a student's own search has printed. A *move* is a
//! *placing* (a queen is put on a square) or a *lifting* (a queen is taken off).
//!
//! `queens debug` is not told the log's format, so reading a log takes four steps. `form` guesses
//! the format, and extracts the moves. `coordinates` turns their numbers into squares. `judge`
//! plays them by the rules of backtracking. If a move is wrong, `diagnose` looks for a classic bug
//! that makes the same moves.

mod arrays;
mod coordinates;
mod diagnose;
mod form;
mod judge;
mod list_line;
mod list_log;
mod mistake;
mod moves;
mod phrase;
mod square_log;

use self::coordinates::Coordinates;
use self::form::LogForm;
use self::judge::Judge;
use self::mistake::Finding;
pub use self::mistake::Mistake;
use self::moves::{Move, MoveKind, Origin};
use crate::board::{Notation, Numbering, Size, is_solution};
use crate::search::{Bug, Program, Recording, Replay, Seekable, Snapshot};
use crate::text::{Message, Narration, Tone, say};

/// What is known about a log apart from its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogOptions {
    /// The board size given with `-n`. Without it, the size is guessed from the moves.
    pub size: Option<Size>,
    /// Whether the program was asked for one solution only, and so may stop at its first.
    pub wants_any: bool,
    /// Whether the log is *cut*: it was too long to read whole, so the text is only its beginning.
    pub is_cut: bool,
}

/// A student's log, read and judged.
#[derive(Debug)]
pub struct Log {
    pub name: String,
    text: String,
    pub options: LogOptions,
    /// The notation that names squares as the log does.
    pub notation: Notation,
    /// A replay of the logged search, positioned at step 0.
    pub start: Replay,
    /// For each step of the replay, the line of the log that it comes from.
    origins: Vec<Origin>,
    lines: usize,
    lines_with_moves: usize,
    /// The first wrong move, if there is one.
    pub finding: Option<Finding>,
    /// Whether the log was cut before it showed the search to be either right or wrong.
    pub is_undecided: bool,
    /// The classic bugs that make the same moves as the log.
    pub bugs: Vec<Bug>,
}

impl Log {
    /// Reads and judges a log. Fails if the text has no moves or only finished solutions, or if a
    /// queen is placed off the board before any other mistake is made.
    pub fn read(name: String, text: String, options: LogOptions) -> Result<Self, Message> {
        let form = LogForm::of(&text).ok_or(say!("log-no-moves"))?;
        let moves = form.moves(&text);
        let last = moves.last().ok_or(say!("log-no-moves"))?.origin;
        let coordinates = Coordinates::of(&moves, form, options.size);
        if are_only_answers(&moves, coordinates) {
            return Err(say!("log-no-moves"));
        }
        let mut judge = Judge::new(coordinates.size, options.wants_any);
        let stays_on_board = play_moves(&mut judge, &moves, coordinates)?;
        if stays_on_board && !options.is_cut {
            judge.end(last);
        }
        let lines_with_moves = moves.chunk_by(|logged, next| logged.origin == next.origin).count();
        drop(moves);

        let finding = judge.finding();
        let bugs = match finding.map(|finding| finding.mistake) {
            Some(
                mistake @ (Mistake::Attacked(_) | Mistake::GaveUp(_) | Mistake::StoppedShort(_)),
            ) if stays_on_board => {
                // If the mistake is an attacked queen, let the log match a bug even if it stops at
                // the first board. Stopping there is otherwise a bug of its own, unless one
                // solution is enough, and would hide the bug behind the attacked queen.
                let wants_any = options.wants_any || matches!(mistake, Mistake::Attacked(_));
                diagnose::matching_bugs(
                    coordinates.size,
                    &judge.steps,
                    LogOptions { wants_any, ..options },
                )
            }
            // No classic bug makes any other kind of mistake, or leaves the board.
            _ => Vec::new(),
        };
        let is_done = options.wants_any && judge.is_solved;
        Ok(Self {
            name,
            lines: text.lines().count(),
            text,
            options,
            notation: coordinates.notation(),
            start: Replay::new(Recording::new(
                coordinates.size,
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

    /// Returns the first wrong move if it happens at `step`.
    pub fn finding_at(&self, step: u64) -> Option<Finding> {
        self.finding.filter(|finding| finding.step == step)
    }

    /// Returns the sentence that says whether the search is right, wrong or undecided.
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

    /// Returns a hint about what the moves cannot show, such as that the program may have crashed.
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

    /// Counts the solutions in the whole log.
    fn solutions(&self) -> u64 {
        self.start.at(u64::MAX).counts().solutions
    }

    /// Returns a remark on how many lines were moves, whether they count from 0 or 1, and whether
    /// the log was cut or its size guessed.
    pub fn how_it_was_read(&self) -> Message {
        let lines = self.lines;
        let base = usize::from(self.notation.numbering == Numbering::One);
        let others = lines - self.lines_with_moves;
        let mut remark =
            say!("log-read", moves = self.lines_with_moves, base = base, others = others);
        if self.options.is_cut {
            remark = remark.followed_by(say!("log-cut", lines = lines));
        }
        if self.options.size.is_none() {
            remark = remark.followed_by(say!("log-size-guessed"));
        }
        remark
    }

    /// Returns the text to show for a step of the replay: the mistake at the first wrong move, and
    /// the verdict at the start and the end. At any other step it returns `None`, and the usual
    /// description of the move will do.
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

    /// Returns the number of the line that `step` comes from (`None` if it comes from no line), and
    /// up to `count` numbered lines of the log with that line in the middle.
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

/// Plays `moves` on `judge`, and returns false if it had to stop at a queen placed off the board.
/// Fails if that placing is the first thing wrong in the log.
fn play_moves(
    judge: &mut Judge,
    moves: &[Move],
    coordinates: Coordinates,
) -> Result<bool, Message> {
    let mut rest = moves;
    while let Some((logged, later)) = rest.split_first() {
        let square = coordinates.square(logged);
        if logged.kind == MoveKind::Place && square.is_none() {
            // Fail with an error, and give no verdict, if the search has been right so far. The
            // fault may lie in the size given with -n.
            let (line, n) = (logged.origin.line.to_string(), coordinates.size.get());
            judge.finding().ok_or(say!("log-off-board", line = line, n = n))?;
            break;
        }
        judge.play(logged.kind, square, logged.origin);
        rest = later;
        // After a solution, skip the next moves if they place the same queens again in the same
        // order. A program may print its solution a queen to a line, in the same words as its
        // moves.
        if let Some(board) = judge.solution()
            && let Some((echo, later)) = rest.split_at_checked(board.len())
            && echo.iter().zip(board).all(|(logged, &queen)| {
                logged.kind == MoveKind::Place && coordinates.square(logged) == Some(queen)
            })
        {
            rest = later;
        }
    }
    Ok(rest.is_empty())
}

/// Returns true if the moves are just two or more whole solutions, one after another, on a board
/// larger than 1 × 1. Such a text is a program's answer, and not a log of its search.
fn are_only_answers(moves: &[Move], coordinates: Coordinates) -> bool {
    let n = coordinates.size.get();
    let is_answer = |board: &[Move]| {
        let queens = board
            .iter()
            .filter(|logged| logged.kind == MoveKind::Place)
            .filter_map(|logged| coordinates.square(logged));
        is_solution(coordinates.size, queens)
    };
    n > 1 && moves.len() > n && moves.chunks(n).all(is_answer)
}
