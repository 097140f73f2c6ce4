//! Reading a student's log in which each move is a line that names one square.
//!
//! A move is a *placing*, which puts a queen on a square, or a *lifting*, which takes one off. The
//! log may have other output too, so `form.rs` first guesses the wording of the placings, and a
//! line must have that wording to count as one. A move may look like any of these:
//!
//! ```text
//! place 1 2       Queen 2 removed from (1, 2)       放置 第1行第2列       1 2
//! ```

use std::collections::HashMap;

use super::moves::{Move, MoveKind, SAMPLE_LINES, candidate_lines, within_largest_board};
use super::phrase::{Phrase, Verb};
use crate::board::Size;
use crate::homework::tokens::{Fingerprint, Line, Token, tidied};

/// The size of the cache of parsed lines: enough for eight different messages about every square of
/// the largest board.
const MOST_CACHED_LINES: usize = 8 * Size::MAX * Size::MAX;
/// The most tokens of a prompt that are skipped in search of a move on the same line.
const LONGEST_PROMPT: usize = 40;

/// The statement in the student's program that prints a placing, known by its verb and by
/// `pattern`, a hash of its fixed wording.
#[derive(Clone, Copy, Debug)]
pub struct PrintStatement {
    pub verb: Verb,
    pub pattern: Fingerprint,
}

impl PrintStatement {
    /// Returns the placings that this statement printed, and the liftings if they can be trusted.
    /// Reads at most `lines` of the lines that may be moves.
    pub fn moves(self, text: &str, lines: usize) -> Vec<Move> {
        // Cache the meaning of each line, to save parsing it again. Unless a log numbers its lines,
        // it repeats the same few hundred.
        let (mut moves, mut cache) = (Vec::new(), HashMap::new());
        for (line, origin) in candidate_lines(text, lines) {
            if cache.len() == MOST_CACHED_LINES {
                cache.clear();
            }
            let meaning = cache.entry(line).or_insert_with(|| self.read(&tidied(line)));
            moves.extend(meaning.map(|(kind, numbers)| Move { kind, numbers, origin }));
        }
        if let Some(index) = moves.iter().position(|logged| logged.kind == MoveKind::Place)
            && let Some(first) = self.after_prompt(text, moves[index])
        {
            moves.splice(..index, [first]);
        }
        if self.verb == Verb::None {
            drop_size_and_total(&mut moves);
        }
        if !lifts_name_queens(&moves) {
            moves.retain(|logged| logged.kind != MoveKind::Lift);
        }
        moves
    }

    /// Returns the kind and the two numbers of the move on `line`, if it has one.
    fn read(self, line: &str) -> Option<(MoveKind, [u8; 2])> {
        let phrase = Phrase::of(Line::alone(line));
        match phrase.verb {
            Verb::Lift => Some((MoveKind::Lift, within_largest_board(phrase.square?)?)),
            _ if self.prints(&phrase) => {
                Some((MoveKind::Place, within_largest_board(phrase.square?)?))
            }
            _ => {
                // Look for a placing after a board on the same line, as in `1 3 0 2 place 0 2`. If
                // the board's last square is a letter, it sticks to the verb (`Qplace 0 2`), so
                // also try the text without its first letter.
                let rest = after_board(line)?;
                Some((
                    MoveKind::Place,
                    self.placing(rest).or_else(|| self.placing(rest.get(1..)?))?,
                ))
            }
        }
    }

    /// Returns true if `phrase` could have been printed by this statement.
    fn prints(self, phrase: &Phrase) -> bool {
        (phrase.verb, phrase.pattern) == (self.verb, self.pattern)
    }

    /// Returns the two numbers in `text`, if it is a placing printed by this statement.
    fn placing(self, text: &str) -> Option<[u8; 2]> {
        within_largest_board(
            Some(Phrase::of(Line::alone(text))).filter(|phrase| self.prints(phrase))?.square?,
        )
    }

    /// Looks for a placing that was missed because it shares its line with a prompt, as in
    /// `Enter n: place 0 0`. It must come before `second`, the first placing that was found, and
    /// its row or its column must differ from that of `second` by exactly one.
    fn after_prompt(self, text: &str, second: Move) -> Option<Move> {
        let is_one_line_away = |numbers: &[u8; 2]| {
            (0..2).any(|part| numbers[part].abs_diff(second.numbers[part]) == 1)
        };
        candidate_lines(&text[..second.origin.offset as usize], SAMPLE_LINES).find_map(
            |(line, origin)| {
                let line = tidied(line);
                let mut starts = Line::alone(&line).tokens().take(LONGEST_PROMPT);
                let numbers = starts.find_map(|token| self.placing(&line[token.start..]));
                Some(Move {
                    kind: MoveKind::Place,
                    numbers: numbers.filter(is_one_line_away)?,
                    origin,
                })
            },
        )
    }
}

/// Returns the text that follows a board printed with no line end: `place 0 2` from
/// `1 3 0 2 place 0 2`. Any four or more successive numbers, marks or single Latin letters count as
/// a board.
fn after_board(line: &str) -> Option<&str> {
    let is_word = |token: Token<'_>| token.is_wording() && token.text.len() > 1;
    let mut symbols = 0;
    for token in Line::alone(line).tokens() {
        if is_word(token) && symbols >= 4 {
            return Some(&line[token.start..]);
        }
        symbols = if is_word(token) { 0 } else { symbols + 1 };
    }
    None
}

/// Removes the last move if it is really the output of `print(n, count)`, which looks like a square
/// in a log with no words. The sign is a first number larger than any before it.
fn drop_size_and_total(moves: &mut Vec<Move>) {
    // Require more than eight earlier moves, since in a shorter log a real move may well have the
    // largest number so far.
    if let Some((last, earlier)) = moves.split_last()
        && earlier.len() > 8
        && earlier.iter().flat_map(|logged| logged.numbers).all(|number| number < last.numbers[0])
    {
        moves.pop();
    }
}

/// Returns true if the log's liftings can be trusted to name the queen that is lifted. A line such
/// as "Backtracking from row 3, col 7" may only say where a loop ended.
fn lifts_name_queens(moves: &[Move]) -> bool {
    // A hit is a lifting that names the latest queen still on the board, and a miss is any other.
    // The liftings are trusted unless there are four misses or more, and more misses than hits.
    let (mut queens, mut hits, mut misses) = (Vec::new(), 0, 0);
    for logged in moves.iter().take(SAMPLE_LINES) {
        match (logged.kind, queens.iter().rposition(|&queen| queen == logged.numbers)) {
            (MoveKind::Place, _) => queens.push(logged.numbers),
            (MoveKind::Lift, Some(index)) => {
                hits += usize::from(index + 1 == queens.len());
                misses += usize::from(index + 1 < queens.len());
                queens.truncate(index);
            }
            (MoveKind::Lift, None) => misses += 1,
            (MoveKind::Report, _) => {}
        }
    }
    misses < 4 || misses <= hits
}
