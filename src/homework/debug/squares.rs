//! A log that names a square on each line.
//!
//! ```text
//! place 1 2       Queen 2 removed from (1, 2)       放置 第1行第2列       1 2
//! ```

use std::collections::HashMap;

use super::moves::{Deed, Move, SAMPLE, candidates, on_board};
use super::phrase::{Phrase, Verb};
use crate::board::Size;
use crate::homework::tokens::{Fingerprint, Line, Token, tidied};

/// Room for a few statements about every square of the largest board.
const REMEMBERED: usize = 8 * Size::MAX * Size::MAX;
/// In tokens.
const LONGEST_PROMPT: usize = 40;

/// The one in the student's program that prints a placing.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    pub verb: Verb,
    pub shape: Fingerprint,
}

impl Statement {
    pub fn moves(self, text: &str, lines: usize) -> Vec<Move> {
        // Unless it numbers its lines, a log repeats a few hundred of them, so each is read only once.
        let (mut moves, mut known) = (Vec::new(), HashMap::new());
        for (line, origin) in candidates(text, lines) {
            if known.len() == REMEMBERED {
                known.clear();
            }
            let meaning = known.entry(line).or_insert_with(|| self.read(&tidied(line)));
            moves.extend(meaning.map(|(deed, numbers)| Move { deed, numbers, origin }));
        }
        if let Some(index) = moves.iter().position(|one| one.deed == Deed::Place)
            && let Some(first) = self.after_prompt(text, moves[index])
        {
            moves.splice(..index, [first]);
        }
        if self.verb == Verb::None {
            drop_size_and_total(&mut moves);
        }
        if !lifts_name_queens(&moves) {
            moves.retain(|one| one.deed != Deed::Lift);
        }
        moves
    }

    fn read(self, line: &str) -> Option<(Deed, [u8; 2])> {
        let phrase = Phrase::of(Line::alone(line));
        match phrase.verb {
            Verb::Lift => Some((Deed::Lift, on_board(phrase.square?)?)),
            _ if self.prints(&phrase) => Some((Deed::Place, on_board(phrase.square?)?)),
            _ => {
                // The board's last square may be a letter: `Qplace 0 2`.
                let rest = after_board(line)?;
                Some((Deed::Place, self.placing(rest).or_else(|| self.placing(rest.get(1..)?))?))
            }
        }
    }

    fn prints(self, phrase: &Phrase) -> bool {
        (phrase.verb, phrase.shape) == (self.verb, self.shape)
    }

    fn placing(self, text: &str) -> Option<[u8; 2]> {
        on_board(Some(Phrase::of(Line::alone(text))).filter(|phrase| self.prints(phrase))?.square?)
    }

    /// A prompt has no line end, so the first move may be glued to it: `Enter n: place 0 0`.
    fn after_prompt(self, text: &str, second: Move) -> Option<Move> {
        let is_one_line_away = |numbers: &[u8; 2]| {
            (0..2).any(|part| numbers[part].abs_diff(second.numbers[part]) == 1)
        };
        candidates(&text[..second.origin.offset as usize], SAMPLE).find_map(|(line, origin)| {
            let line = tidied(line);
            let mut starts = Line::alone(&line).tokens().take(LONGEST_PROMPT);
            let numbers = starts.find_map(|token| self.placing(&line[token.start..]));
            Some(Move { deed: Deed::Place, numbers: numbers.filter(is_one_line_away)?, origin })
        })
    }
}

/// What follows a board that was printed with no line end: `1 3 0 2 place 0 2`.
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

/// Among bare squares, the last line of `print(n, count)` looks like one more.
fn drop_size_and_total(moves: &mut Vec<Move>) {
    // In a shorter log, a move may well be the first to go so deep.
    if let Some((last, earlier)) = moves.split_last()
        && earlier.len() > 8
        && earlier.iter().flat_map(|one| one.numbers).all(|number| number < last.numbers[0])
    {
        moves.pop();
    }
}

/// "Backtracking from row 3, col 7" may name where a loop has ended, and no queen.
fn lifts_name_queens(moves: &[Move]) -> bool {
    let (mut queens, mut hits, mut misses) = (Vec::new(), 0, 0);
    for one in moves.iter().take(SAMPLE) {
        match (one.deed, queens.iter().rposition(|&queen| queen == one.numbers)) {
            (Deed::Place, _) => queens.push(one.numbers),
            (Deed::Lift, Some(index)) => {
                hits += usize::from(index + 1 == queens.len());
                misses += usize::from(index + 1 < queens.len());
                queens.truncate(index);
            }
            (Deed::Lift, None) => misses += 1,
            (Deed::Report, _) => {}
        }
    }
    misses < 4 || misses <= hits
}
