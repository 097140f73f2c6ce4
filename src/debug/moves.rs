//! From the lines of a log to its moves. The first lines show which statement prints them.
//!
//! ```text
//! place 1 2       Queen 2 removed from (1, 2)       放置 第1行第2列       [0, 2]       1 2
//! ```

use std::collections::{BTreeMap, HashMap};

use super::phrase::{Phrase, Verb, list};
use crate::board::Size;
use crate::tokens::{Fingerprint, Line, tidied};

const SAMPLE: usize = 5000;
/// Room for a few statements about every square of the largest board.
const REMEMBERED: usize = 8 * Size::MAX * Size::MAX;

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

/// The first `count` lines that have a digit or a bracket.
fn candidates(text: &str, count: usize) -> impl Iterator<Item = (&str, Origin)> {
    let mut offset = 0;
    let lines = text.split_inclusive('\n').zip(1..).map(move |(text, line)| {
        offset += text.len() as u32;
        (text.trim_end(), Origin { line, offset: offset - text.len() as u32 })
    });
    let may_be_move =
        |text: &str| text.bytes().any(|byte| matches!(byte, b'0'..=b'9' | b'[' | 0x80..));
    lines.filter(move |(text, _)| may_be_move(text)).take(count)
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
        for (text, _) in candidates(text, SAMPLE) {
            let text = tidied(text);
            let line = Line::alone(&text);
            phrases.extend(
                Some(Phrase::of(line)).filter(|phrase| phrase.square.and_then(on_board).is_some()),
            );
            lists.extend(list(line));
        }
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
    let moves = candidates(text, lines).filter_map(|(line, origin)| {
        let line = tidied(line);
        let Event { event, row, col } = serde_json::from_str(&line).ok()?;
        let (deed, square) = match event {
            "place" => (Deed::Place, [row?, col?]),
            "backtrack" => (Deed::Lift, [row?, col?]),
            "solution" => (Deed::Report, [0, 0]),
            _ => return None,
        };
        Some(Move { deed, numbers: on_board(square)?, origin })
    });
    moves.collect()
}

fn squares(text: &str, lines: usize, place: (Verb, Fingerprint)) -> Vec<Move> {
    let read = |line: &str| {
        let phrase = Phrase::of(Line::alone(&tidied(line)));
        let deed = match phrase.verb {
            verb if (verb, phrase.shape) == place => Deed::Place,
            Verb::Lift => Deed::Lift,
            _ => return None,
        };
        Some((deed, on_board(phrase.square?)?))
    };
    // Unless it numbers its lines, a log repeats a few hundred of them, so each is read only once.
    let (mut moves, mut known) = (Vec::new(), HashMap::new());
    for (line, origin) in candidates(text, lines) {
        if known.len() == REMEMBERED {
            known.clear();
        }
        let meaning = known.entry(line).or_insert_with(|| read(line));
        moves.extend(meaning.map(|(deed, numbers)| Move { deed, numbers, origin }));
    }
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
    for (line, origin) in candidates(text, lines) {
        let Some((mut values, is_bracketed, words)) = list(Line::alone(&tidied(line))) else {
            continue;
        };
        // The last queen may be seen only in the line that prints the solution.
        let is_solution = values.len() > longest
            && values[..values.len() - 1] == stack[..stack.len().min(values.len() - 1)];
        if (is_bracketed, words) != shape && !(is_solution && stack.len() > 2) {
            continue;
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
                let Some(numbers) = numbers(shared, col) else { continue };
                moves.push(Move { deed: Deed::Place, numbers, origin });
            }
            _ => {
                others += 1;
                continue;
            }
        }
        fitting += 1;
        stack = values;
    }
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
