//! What a program says in words: how many solutions there are, and for how many queens.

use crate::board::Size;
use crate::homework::tokens::{Kind, Line, TAKEN, Token, lines};

/// No sentence is longer.
const LONGEST: usize = 300;
const KEPT: usize = 1000;
/// What stands between groups of three digits.
const GROUP_MARKS: [char; 6] = [',', ' ', '\u{a0}', '\u{202f}', '\'', '_'];

const OF_TOTALS: &[&str] = &[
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
const OF_NONE: &[&str] = &["no solution", "not exist", "no answer", "无解", "没有解", "没有找到"];
/// These stand before the number of one board.
const OF_ONE: &[&str] = &["solution", "answer", "case", "no", "#", "第"];
/// These stand after a number that counts something else.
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

/// These stand after the total, or after the number of families.
const OF_DISTINCT: &[&str] = &["unique", "distinct"];

/// A number, with the words at each side of it.
#[derive(Clone)]
struct Number {
    value: u64,
    before: String,
    after: String,
    follows_colon: bool,
}

enum Role {
    Size(Size),
    Total,
    Distinct,
    Other,
}

impl Number {
    /// Its digits may be in groups of three.
    fn all_in(line: Line<'_>) -> Vec<Self> {
        let is_telling =
            |token: &Token<'_>| !matches!(token.kind, Kind::Mark('-' | '=' | ':' | '.' | '个'));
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
                // `14 200` may be one number or two.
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

    /// Where a line `speaks_of_total`, its `solution 92` is no label.
    fn role(&self, speaks_of_total: bool) -> Role {
        let (before, after) = (&*self.before, &*self.after);
        let is_size = after.starts_with("queen")
            || ["皇", "x", "×", "*"].contains(&after)
            || ["n", "size", "x", "×", "*"].contains(&before);
        let is_label = OF_ONE.contains(&before) && !speaks_of_total && !self.follows_colon;
        match Size::new(self.value as usize) {
            Ok(size) if is_size => Role::Size(size),
            _ if is_label || UNITS.contains(&after) || before == "time" => Role::Other,
            _ if OF_DISTINCT.contains(&after) => Role::Distinct,
            _ => Role::Total,
        }
    }
}

#[derive(Debug, Default)]
pub struct Totals {
    /// Each number that may be the total, with its line. The last is the likeliest.
    pub numbers: Vec<(usize, u64)>,
    pub size: Option<Size>,
    /// Those that may count the families, and so are the least likely.
    distinct: Vec<(usize, u64)>,
}

impl Totals {
    pub fn of(unread: &str, size: Option<Size>) -> Self {
        let mut totals = Self { size, ..Self::default() };
        let (mut bare, mut count) = (None, 0);
        for line in lines(unread).filter(|line| (1..=LONGEST).contains(&line.text.len())) {
            let text = line.text.trim();
            if let Some(number) = text.parse().ok().or((text == "[]").then_some(0)) {
                (bare, count) = (Some((line.number, number)), count + 1);
            } else if text.contains(char::is_alphabetic) {
                totals.read(line);
            }
        }
        let is_in_words = !totals.numbers.is_empty();
        totals.numbers.splice(..0, totals.distinct.drain(..));
        // With no boards between them, more numbers than a size and a total may be a board.
        if !is_in_words && (count <= 2 || unread.contains(TAKEN)) {
            totals.numbers.extend(bare);
            totals.numbers.sort_by_key(|&(line, _)| line);
        }
        totals
    }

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
        // A table has a line for each size.
        if size.is_some() && size != self.size {
            return;
        }
        if has(OF_NONE) {
            totals.push((line.number, 0));
        }
        if has(OF_TOTALS) || has(OF_NONE) || size.is_some() {
            for (kept, more) in [(&mut self.numbers, totals), (&mut self.distinct, distinct)] {
                kept.truncate(KEPT);
                kept.extend(more);
            }
        }
    }
}
