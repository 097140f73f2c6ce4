//! From the lines of a log to its moves. The first lines show which statement prints them.
//!
//! ```text
//! place 1 2       Queen 2 removed from (1, 2)       放置 第1行第2列       [0, 2]       1 2
//! ```

use std::collections::BTreeMap;

use super::phrase::{Phrase, Verb, list};
use crate::board::Size;
use crate::tokens::{Fingerprint, Line, tidied};

const SAMPLE: usize = 5000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Counted from 1.
    pub line: u32,
    /// Where that line starts in the text.
    pub offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Place,
    Lift,
    /// Only our own JSON lines are known to say that a board is a solution.
    Report,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub deed: Deed,
    /// As they are printed. In a list, the first is the place in it.
    pub numbers: [u8; 2],
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug)]
pub struct Lists {
    /// Whether they are in brackets, and the words around them.
    shape: (bool, Fingerprint),
    /// What fills the unused cells, if they are whole arrays.
    padding: Option<i64>,
    longest: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// What `queens trace` prints.
    Json,
    /// With the verb and the shape of the statement that places a queen.
    Squares(Verb, Fingerprint),
    Lists(Lists),
}

/// Calls `read` with each of the first `count` lines that has a digit or a bracket.
fn for_lines(text: &str, count: usize, mut read: impl FnMut(Line<'_>, Origin)) {
    let mut offset = 0;
    let lines = text.split_inclusive('\n').zip(1..).map(|(text, line)| {
        offset += text.len() as u32;
        (text, Origin { line, offset: offset - text.len() as u32 })
    });
    let may_be_move =
        |text: &str| text.bytes().any(|byte| matches!(byte, b'0'..=b'9' | b'[' | 0x80..));
    for (text, origin) in lines.filter(|(text, _)| may_be_move(text)).take(count) {
        read(Line::alone(&tidied(text.trim_end())), origin);
    }
}

/// Of keys that are as common, the one that came first.
fn commonest<K: Ord + Copy>(keys: impl Iterator<Item = K>) -> Option<K> {
    let mut counts = BTreeMap::new();
    for (index, key) in keys.enumerate() {
        counts.entry(key).or_insert((0, usize::MAX - index)).0 += 1;
    }
    counts.into_iter().max_by_key(|&(_, rank)| rank).map(|(key, _)| key)
}

fn on_board(numbers: [i64; 2]) -> Option<[u8; 2]> {
    numbers
        .iter()
        .all(|number| (0..=Size::MAX as i64).contains(number))
        .then(|| numbers.map(|number| number as u8))
}

impl Form {
    pub fn of(text: &str) -> Option<Self> {
        let (mut phrases, mut lists) = (Vec::new(), Vec::new());
        for_lines(text, SAMPLE, |line, _| {
            phrases.extend(
                Some(Phrase::of(line)).filter(|phrase| phrase.square.and_then(on_board).is_some()),
            );
            lists.extend(list(line));
        });
        let squares = |verb: Verb| {
            let shapes =
                phrases.iter().filter(|phrase| phrase.verb == verb).map(|phrase| phrase.shape);
            Some(Self::Squares(verb, commonest(shapes)?))
        };
        let lists = commonest(lists.iter().map(|list| (list.1, list.2))).and_then(|shape| {
            let lists = lists.iter().filter(|list| (list.1, list.2) == shape).map(|list| &list.0);
            let (shortest, longest) =
                (lists.clone().map(Vec::len).min()?, lists.clone().map(Vec::len).max()?);
            let is_array = shortest == longest;
            let padding = is_array.then(|| lists.flatten().min().map_or(0, |&least| least.min(0)));
            // Two numbers on every line are a square.
            (shortest > 2 || !is_array).then_some(Self::Lists(Lists { shape, padding, longest }))
        });

        // The plainest comes first. It must not be a heading that happens to have the word.
        let forms = [
            Some(Self::Json),
            squares(Verb::Place),
            lists,
            squares(Verb::Try),
            squares(Verb::None),
        ];
        let placings = |form: Self| {
            let moves = form.first_moves(text, SAMPLE);
            (form, moves.iter().filter(|one| one.deed == Deed::Place).count())
        };
        let forms: Vec<(Self, usize)> = forms.into_iter().flatten().map(placings).collect();
        let most = forms.iter().map(|form| form.1).max()?;
        let is_credible = |&(form, count): &(Self, usize)| {
            let is_worded = matches!(form, Self::Json | Self::Squares(Verb::Place, _));
            count * Size::MAX >= most && count >= if is_worded && most < 3 { 1 } else { 3 }
        };
        forms.into_iter().find(is_credible).map(|(form, _)| form)
    }

    pub fn moves(self, text: &str) -> Vec<Move> {
        self.first_moves(text, usize::MAX)
    }

    fn first_moves(self, text: &str, lines: usize) -> Vec<Move> {
        match self {
            Self::Json => json(text, lines),
            Self::Squares(verb, shape) => squares(text, lines, (verb, shape)),
            Self::Lists(form) => lists(text, lines, form),
        }
    }
}

fn json(text: &str, lines: usize) -> Vec<Move> {
    #[derive(serde::Deserialize)]
    struct Event<'a> {
        event: &'a str,
        row: Option<i64>,
        col: Option<i64>,
    }
    let mut moves = Vec::new();
    for_lines(text, lines, |line, origin| {
        let Ok(Event { event, row, col }) = serde_json::from_str(line.text) else { return };
        let (deed, square) = match (event, row.zip(col)) {
            ("place", Some(square)) => (Deed::Place, square),
            ("backtrack", Some(square)) => (Deed::Lift, square),
            ("solution", _) => (Deed::Report, (0, 0)),
            _ => return,
        };
        moves.extend(on_board(square.into()).map(|numbers| Move { deed, numbers, origin }));
    });
    moves
}

fn squares(text: &str, lines: usize, place: (Verb, Fingerprint)) -> Vec<Move> {
    let mut moves = Vec::new();
    for_lines(text, lines, |line, origin| {
        let phrase = Phrase::of(line);
        let Some(numbers) = phrase.square.and_then(on_board) else { return };
        if (phrase.verb, phrase.shape) == place {
            moves.push(Move { deed: Deed::Place, numbers, origin });
        } else if phrase.verb == Verb::Lift {
            moves.push(Move { deed: Deed::Lift, numbers, origin });
        }
    });
    if !lifts_name_queens(&moves) {
        moves.retain(|one| one.deed != Deed::Lift);
    }
    moves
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

/// Each list is the last with a queen added, moved or taken away. Any other is passed over.
fn lists(text: &str, lines: usize, Lists { shape, padding, longest }: Lists) -> Vec<Move> {
    let (mut moves, mut stack) = (Vec::new(), Vec::<i64>::new());
    let (mut fitting, mut others) = (0, 0);
    for_lines(text, lines, |line, origin| {
        let Some((mut values, is_bracketed, words)) = list(line) else { return };
        // The last queen may be seen only in the line that prints the solution.
        let is_solution = values.len() > longest
            && values[..values.len() - 1] == stack[..stack.len().min(values.len() - 1)];
        if (is_bracketed, words) != shape && !(is_solution && stack.len() > 2) {
            return;
        }
        while values.pop_if(|value| Some(*value) == padding).is_some() {}
        let shared = values.iter().zip(&stack).take_while(|(new, old)| new == old).count();
        let numbers = |depth: usize, col: i64| on_board([depth as i64, col]);
        match values[shared..] {
            [] => {
                let lifted = stack.iter().enumerate().skip(shared).rev();
                let lifted = lifted.filter_map(|(depth, &col)| numbers(depth, col));
                moves.extend(lifted.map(|numbers| Move { deed: Deed::Lift, numbers, origin }));
            }
            [col] => {
                let Some(numbers) = numbers(shared, col) else { return };
                moves.push(Move { deed: Deed::Place, numbers, origin });
            }
            _ => return others += 1,
        }
        fitting += 1;
        stack = values;
    });
    if !shape.0 {
        drop_bare_numbers(&mut moves);
    }
    let goes_deeper = moves.iter().any(|one| one.numbers[0] > 0);
    if goes_deeper && fitting > others { moves } else { Vec::new() }
}

/// Without brackets, an echoed size and a total look like lists of one queen.
fn drop_bare_numbers(moves: &mut Vec<Move>) {
    if let Some((last @ Move { numbers: [0, col], .. }, earlier)) = moves.split_last() {
        let is_tried = earlier.iter().any(|one| one.numbers == last.numbers);
        if is_tried || earlier.iter().all(|one| one.numbers[1] + 1 < *col) {
            moves.pop();
        }
    }
    // The first queen has another placed under her.
    if moves.get(1).is_some_and(|second| second.numbers[0] == 0) {
        moves.remove(0);
    }
}
