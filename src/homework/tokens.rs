//! The tokenizer: from a program's output to lines, and from a line to numbers, words and marks.

use std::borrow::Cow;
use std::ops::Range;

use crate::text::narrow;

/// Stands in the text for each byte that has been read as part of a board.
pub const TAKEN: char = '\0';

/// Without colour codes or invisible marks, and with one kind of line end and of punctuation.
pub fn tidied(text: &str) -> Cow<'_, str> {
    let is_invisible =
        |c: char| matches!(c, '\x1a' | '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}');
    // Most files need none of this, and it is quicker to look than to copy.
    if text.is_ascii() && !text.contains(['\x1b', '\x1a', '\r']) {
        return text.into();
    }
    let has_line_feeds = text.contains('\n');
    let tidy = |c: char| match c {
        '\r' => (!has_line_feeds).then_some('\n'),
        _ => (!is_invisible(c)).then(|| narrow(c)),
    };
    console::strip_ansi_codes(text).chars().filter_map(tidy).collect()
}

/// A line; or several, if a flat list runs over them, as in indented JSON.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    start: usize,
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
    let (mut start, mut number) = (0, 1);
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let end_after = |at: usize| rest[at..].find('\n').map_or(rest.len(), |end| at + end);
        let mut end = end_after(0);
        let mut count = 1;
        if rest[..end].rfind(BRACKETS).is_some_and(|at| rest[at..].starts_with(['[', '{']))
            && let Some(close) = rest[end..].find(BRACKETS).map(|at| end + at)
            && rest[close..].starts_with([']', '}'])
        {
            count += rest[end..close].matches('\n').count();
            end = end_after(close);
        }
        let line = Line { number, text: &rest[..end], start };
        (start, number) = (start + end + 1, number + count);
        Some(line)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// However it is printed: `3`, `3.`, `3.0e+00`, `np.int64(3)`. `True` is 1, and `None` is -1.
    Number(i64),
    /// Latin letters, or a fraction.
    Word,
    Open,
    Close,
    /// What stands between items: a comma, a quote, a bar.
    Separator,
    /// Any other character. `[ ]`, and `' '` in a list, are a space.
    Mark(char),
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In the whole text.
    pub start: usize,
}

impl<'a> Token<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn number(self) -> Option<i64> {
        if let Kind::Number(value) = self.kind { Some(value) } else { None }
    }

    pub fn is_digits(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether it is language, in any script.
    pub fn is_wording(self) -> bool {
        self.number().is_none() && self.text.starts_with(char::is_alphabetic)
    }

    /// The squares that it would be in a grid.
    pub fn symbols(self) -> std::str::Chars<'a> {
        match self.kind {
            Kind::Open | Kind::Close | Kind::Separator | Kind::Mark(TAKEN) => "",
            Kind::Mark(' ') => " ",
            Kind::Number(0) if !self.is_digits() => "0",
            Kind::Number(1) if !self.is_digits() => "1",
            Kind::Number(_) if !self.is_digits() => "-",
            _ => self.text,
        }
        .chars()
    }
}

/// Tells one run of tokens from another without keeping either. With no tokens it is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn with(self, text: &str) -> Self {
        Self(
            text.bytes()
                .fold(self.0, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into())),
        )
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl<'a> Line<'a> {
    /// One line by itself, whatever brackets it leaves open.
    pub fn alone(text: &'a str) -> Self {
        Self { number: 1, text, start: 0 }
    }

    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> + Clone {
        let (mut at, mut is_in_list) = (0, false);
        std::iter::from_fn(move || {
            at = self.text.len() - self.text[at..].trim_start().len();
            let (before, rest) = self.text.split_at(at);
            let (kind, length) = first_token(before, rest, is_in_list)?;
            is_in_list |= kind == Kind::Open;
            at += length;
            Some(Token { kind, text: &rest[..length], start: self.start + at - length })
        })
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Its words, without the numbers among them.
    pub fn wording(self) -> Fingerprint {
        self.wording_from(0)
    }

    /// Those from a place in the whole text on.
    pub fn wording_from(self, start: usize) -> Fingerprint {
        let words = self.tokens().filter(|token| token.start >= start && token.is_wording());
        words.fold(Fingerprint::default(), |all, word| all.with(word.text))
    }

    pub fn is_blank(self) -> bool {
        self.tokens()
            .all(|token| matches!(token.kind, Kind::Open | Kind::Close) || token.text == ",")
    }

    /// Whether it is a line that is drawn, such as `+---+---+`.
    pub fn is_rule(self) -> bool {
        self.text.chars().all(|c| is_stroke(c) || c.is_whitespace())
    }

    /// Whether it is a rule that cannot be a row, as `-+--` can.
    pub fn is_frame(self) -> bool {
        let text = self.text.trim();
        self.is_rule() && (!text.is_ascii() || text.starts_with('+') && text.ends_with('+'))
    }

    /// What stands before a token of this line, and after it.
    pub fn around(self, span: Range<usize>) -> (&'a str, &'a str) {
        (&self.text[..span.start - self.start], &self.text[span.end - self.start..])
    }
}

pub fn is_stroke(c: char) -> bool {
    matches!(c, '+' | '-' | '=' | '_' | '|' | '\u{2500}'..='\u{257f}')
}

fn first_token(before: &str, rest: &str, is_in_list: bool) -> Option<(Kind, usize)> {
    let first = rest.chars().next()?;
    let kind = match first {
        // In the row `[..1.]`, the last dot is a square.
        '0'..='9' => return Some(number(rest, is_in_list && !before.ends_with('.'))),
        'a'..='z' | 'A'..='Z' => return Some(word(rest)),
        TAKEN => return Some((Kind::Mark(TAKEN), length_of(rest, |byte| byte == 0))),
        // Not in `0-1`, nor in the row `-1--`.
        '-' if rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && (before.is_empty()
                || before.ends_with([' ', '\t', ',', '[', '(', '{', '=', ':'])) =>
        {
            match number(&rest[1..], is_in_list) {
                (Kind::Number(value), length) if !rest[1 + length..].starts_with('-') => {
                    return Some((Kind::Number(-value), 1 + length));
                }
                _ => Kind::Mark('-'),
            }
        }
        '\'' | '"'
            if (rest.starts_with("' '") || rest.starts_with("\" \""))
                && before.trim_end().ends_with(['[', ',']) =>
        {
            return Some((Kind::Mark(' '), 3));
        }
        '[' if rest.starts_with("[ ]") => return Some((Kind::Mark(' '), 3)),
        '[' | '(' | '{' => Kind::Open,
        ']' | ')' | '}' => Kind::Close,
        ',' | ';' | '、' | '\'' | '"' | '|' | '│' | '┃' | '║' => Kind::Separator,
        _ => Kind::Mark(first),
    };
    Some((kind, first.len_utf8()))
}

fn length_of(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| belongs(byte)).count()
}

fn number(text: &str, is_in_list: bool) -> (Kind, usize) {
    let digits = length_of(text, |byte| byte.is_ascii_digit());
    let whole = Kind::Number(text[..digits].parse().unwrap_or(i64::MAX));
    match text.as_bytes()[digits..] {
        [b'.', b'0'..=b'9', ..] => {
            let mut end = digits + 1 + length_of(&text[digits + 1..], |byte| byte.is_ascii_digit());
            if let [b'e', b'+' | b'-', b'0'..=b'9', b'0'..=b'9', ..] = text.as_bytes()[end..] {
                end += 4;
            }
            let value = text[..end].parse().ok().filter(|value: &f64| value.fract() == 0.0);
            (value.map_or(Kind::Word, |value| Kind::Number(value as i64)), end)
        }
        // NumPy's floats. Outside a list, this is the label in `3. 0 4 7`.
        [b'.', b' ' | b',' | b']' | b'\n', ..] if is_in_list => (whole, digits + 1),
        _ => (whole, digits),
    }
}

fn word(text: &str) -> (Kind, usize) {
    if let Some(call) = text.strip_prefix("np.") {
        let name = length_of(call, |byte| byte.is_ascii_alphanumeric());
        if let Some(argument) = call[name..].strip_prefix('(')
            && argument.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            && let Some((kind, length)) = first_token("", argument, true)
            && argument[length..].starts_with(')')
        {
            return (kind, text.len() - argument.len() + length + 1);
        }
    }
    let length = length_of(text, |byte| byte.is_ascii_alphabetic());
    let kind = match &text[..length] {
        "True" | "true" => Kind::Number(1),
        "False" | "false" => Kind::Number(0),
        "None" | "null" | "undefined" | "nan" | "NaN" => Kind::Number(-1),
        _ => Kind::Word,
    };
    (kind, length)
}
