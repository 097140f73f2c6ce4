//! What a program says in words: how many solutions there are, and for how many queens.

use crate::board::Size;
use crate::tokens::{Kind, Line, TAKEN, Token, lines};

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
    "unique",
    "distinct",
    "nodes",
    "steps",
    "calls",
    "backtracks",
    "iterations",
];

#[derive(Debug, Default)]
pub struct Totals {
    /// Each number that may be the total, with its line. The last is the likeliest.
    pub numbers: Vec<(usize, u64)>,
    pub size: Option<Size>,
}

impl Totals {
    pub fn of(unread: &str, size: Option<Size>) -> Self {
        let mut totals = Self { numbers: Vec::new(), size };
        let (mut bare, mut count) = (None, 0);
        for line in lines(unread).filter(|line| (1..=LONGEST).contains(&line.text.len())) {
            let text = line.text.trim();
            if let Some(number) = text.parse().ok().or((text == "[]").then_some(0)) {
                (bare, count) = (Some((line.number, number)), count + 1);
            } else if text.contains(char::is_alphabetic) {
                totals.read(line);
            }
        }
        // With no boards between them, more numbers than a size and a total may be a board.
        if totals.numbers.is_empty() && (count <= 2 || unread.contains(TAKEN)) {
            totals.numbers.extend(bare);
        }
        totals
    }

    fn read(&mut self, line: Line<'_>) {
        let lower = line.text.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        let (mut sizes, mut numbers, mut grouped) = (Vec::new(), Vec::new(), 0_u64);
        let is_telling =
            |token: &Token<'_>| !matches!(token.kind, Kind::Mark('-' | '=' | ':' | '.' | '个'));
        let tokens: Vec<Token<'_>> = line.tokens().filter(is_telling).collect();
        let text_at = |index: usize| {
            tokens.get(index).map_or(String::new(), |token| token.text.to_lowercase())
        };
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_digits()) {
            let Ok(value) = token.text.parse::<u64>() else { continue };
            let (before, after) = (text_at(index.wrapping_sub(1)), text_at(index + 1));
            let (left, _) = line.around(token.span());
            let is_size = after.starts_with("queen")
                || ["皇", "x", "×", "*"].contains(&&*after)
                || ["n", "size", "x", "×", "*"].contains(&&*before);
            let is_one = OF_ONE.contains(&&*before)
                && !has(&["total", "number", "count"])
                && !left.trim_end().ends_with([':', '=']);
            let is_group = token.text.len() == 3
                && left
                    .strip_suffix(GROUP_MARKS)
                    .is_some_and(|left| left.ends_with(|c: char| c.is_ascii_digit()));
            grouped =
                if is_group { value.saturating_add(grouped.saturating_mul(1000)) } else { value };
            match numbers.last_mut() {
                Some(number) if is_group && !left.ends_with(' ') => *number = grouped,
                _ if is_size && (1..=Size::MAX as u64).contains(&value) => {
                    sizes.extend(Size::new(value as usize))
                }
                _ if is_one || UNITS.contains(&&*after) || before == "time" => {}
                // `14 200` may be one number or two.
                _ if is_group => numbers.extend([grouped, value]),
                _ => numbers.push(value),
            }
        }
        self.size = self.size.or(sizes.first().copied());
        // A table has a line for each size.
        if sizes.first().is_some_and(|&size| Some(size) != self.size) {
            return;
        }
        if has(OF_NONE) {
            numbers = vec![0];
        }
        if has(OF_TOTALS) || has(OF_NONE) || !sizes.is_empty() {
            self.numbers.truncate(KEPT);
            self.numbers.extend(numbers.into_iter().map(|number| (line.number, number)));
        }
    }
}
