//! Finding the *total* (the number of solutions that a student's program claims) and the board size
//! in the program's sentences, such as `8 queens: 92 solutions`, in English or Chinese. A sentence
//! may have other numbers too, so each number's meaning is guessed from the words beside it.

use crate::board::Size;
use crate::homework::tokens::{Line, TAKEN, Token, TokenKind, lines};

/// A line of more bytes than this is not read as a sentence.
const LONGEST_SENTENCE: usize = 300;
/// How many possible totals are kept, apart from those on the latest line.
const MOST_KEPT: usize = 1000;
/// The characters that may separate groups of three digits, as in `14,200`.
const GROUP_MARKS: [char; 6] = [',', ' ', '\u{a0}', '\u{202f}', '\'', '_'];

/// Words which suggest that a line gives the total.
const TOTAL_WORDS: &[&str] = &[
    "solution",
    "way",
    "total",
    "count",
    "result",
    "answer",
    "ans",
    "sum",
    "found",
    "placement",
    "arrangement",
    "configuration",
    "解",
    "种",
    "共",
    "方案",
    "结果",
];
/// Phrases which say that the total is 0.
const NO_SOLUTION_WORDS: &[&str] =
    &["no solution", "not exist", "no answer", "无解", "没有解", "没有找到"];
/// Words that come before a *label*: a number that names a single board, as in `Solution 3`.
const LABEL_WORDS: &[&str] = &["solution", "answer", "case", "no", "#", "第"];
/// Words that follow a number which counts something other than solutions, as in `12 ms`.
const UNITS: &[&str] = &[
    "s",
    "ms",
    "us",
    "sec",
    "secs",
    "seconds",
    "milliseconds",
    "秒",
    "毫",
    "次",
    "fundamental",
    "nodes",
    "steps",
    "calls",
    "backtracks",
    "iterations",
];

/// Words that may follow either the total or the number of families (solutions that are rotations
/// or reflections of each other).
const DISTINCT_WORDS: &[&str] = &["unique", "distinct"];

/// A number in a sentence, with the token on each side of it in lower case.
#[derive(Clone)]
struct Number {
    value: u64,
    before: String,
    after: String,
    follows_colon: bool,
}

/// What a number in a sentence stands for.
enum Role {
    Size(Size),
    Total,
    /// Either the total or the number of families.
    Distinct,
    Other,
}

impl Number {
    /// Returns the numbers on `line`, joining groups of three digits: `14,200` is one number.
    fn all_in(line: Line<'_>) -> Vec<Self> {
        let is_telling = |token: &Token<'_>| {
            !matches!(token.kind, TokenKind::Mark('-' | '=' | ':' | '.' | '个'))
        };
        let tokens: Vec<Token<'_>> = line.tokens().filter(is_telling).collect();
        let text_at = |index: usize| {
            tokens.get(index).map_or(String::new(), |token| token.text.to_lowercase())
        };
        let (mut numbers, mut joined) = (Vec::<Self>::new(), 0_u64);
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_digits()) {
            let Ok(value) = token.text.parse::<u64>() else { continue };
            let (left, _) = line.around(token.span());
            let number = Self {
                value,
                before: text_at(index.wrapping_sub(1)),
                after: text_at(index + 1),
                follows_colon: left.trim_end().ends_with([':', '=']),
            };
            let is_group = token.text.len() == 3
                && left
                    .strip_suffix(GROUP_MARKS)
                    .is_some_and(|left| left.ends_with(|c: char| c.is_ascii_digit()));
            joined =
                if is_group { joined.saturating_mul(1000).saturating_add(value) } else { value };
            match numbers.last_mut() {
                // `14 200` may be one number or two, so both readings are kept.
                _ if is_group && left.ends_with(' ') => {
                    numbers.extend([Self { value: joined, ..number.clone() }, number]);
                }
                Some(last) if is_group => {
                    last.value = joined;
                    last.after = number.after;
                }
                _ => numbers.push(number),
            }
        }
        numbers
    }

    /// Guesses what the number stands for from the words beside it. In `solution 92` the number
    /// names one board, unless a `:` or `=` comes before it, or the line `speaks_of_total` with a
    /// word such as "total" or "count".
    fn role(&self, speaks_of_total: bool) -> Role {
        let (before, after) = (&*self.before, &*self.after);
        let is_size = after.starts_with("queen")
            || ["皇", "x", "×", "*"].contains(&after)
            || ["n", "size", "x", "×", "*"].contains(&before);
        let is_label = LABEL_WORDS.contains(&before) && !speaks_of_total && !self.follows_colon;
        match Size::new(self.value as usize) {
            Ok(size) if is_size => Role::Size(size),
            _ if is_label || UNITS.contains(&after) || before == "time" => Role::Other,
            _ if DISTINCT_WORDS.contains(&after) => Role::Distinct,
            _ => Role::Total,
        }
    }
}

#[derive(Debug, Default)]
pub struct Totals {
    /// Each number that may be the total, with its line. The last is the likeliest.
    pub numbers: Vec<(usize, u64)>,
    /// The board size that was given, or else the first that the text names.
    pub size: Option<Size>,
    /// The numbers that may count families, and so are the least likely to be the total.
    distinct: Vec<(usize, u64)>,
}

impl Totals {
    /// Finds the possible totals in `unread`, the text that is not part of any board.
    pub fn of(unread: &str, size: Option<Size>) -> Self {
        let mut totals = Self { size, ..Self::default() };
        // `bare` is the latest number that stands alone on its line, and `count` counts such lines.
        let (mut bare, mut count) = (None, 0);
        for line in lines(unread).filter(|line| (1..=LONGEST_SENTENCE).contains(&line.text.len())) {
            let text = line.text.trim();
            if let Some(number) = text.parse().ok().or((text == "[]").then_some(0)) {
                (bare, count) = (Some((line.number, number)), count + 1);
            } else if text.contains(char::is_alphabetic) {
                totals.read(line);
            }
        }
        let is_in_words = !totals.numbers.is_empty();
        totals.numbers.splice(..0, totals.distinct.drain(..));
        // Use the last bare number only if no sentence gives a total. In a file with no boards,
        // also require that there are at most two bare numbers (a size and a total), since more may
        // be a board printed one number to a line.
        if !is_in_words && (count <= 2 || unread.contains(TAKEN)) {
            totals.numbers.extend(bare);
            totals.numbers.sort_by_key(|&(line, _)| line);
        }
        totals
    }

    /// Adds the totals and the size that one sentence gives.
    fn read(&mut self, line: Line<'_>) {
        let lower = line.text.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        let (mut size, mut totals, mut distinct) = (None, Vec::new(), Vec::new());
        for number in Number::all_in(line) {
            match number.role(has(&["total", "number", "count"])) {
                Role::Size(named) => size = size.or(Some(named)),
                Role::Total => totals.push((line.number, number.value)),
                Role::Distinct => distinct.push((line.number, number.value)),
                Role::Other => {}
            }
        }
        self.size = self.size.or(size);
        // Skip a line that names another board size. A program may print a line for each size, such
        // as `n = 6: 4 solutions`.
        if size.is_some() && size != self.size {
            return;
        }
        if has(NO_SOLUTION_WORDS) {
            totals.push((line.number, 0));
        }
        if has(TOTAL_WORDS) || has(NO_SOLUTION_WORDS) || size.is_some() {
            for (kept, more) in [(&mut self.numbers, totals), (&mut self.distinct, distinct)] {
                kept.truncate(MOST_KEPT);
                kept.extend(more);
            }
        }
    }
}
