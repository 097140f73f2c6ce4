//! The tokenizer that `queens check` and `queens debug` share. It splits the output of a student's
//! program into lines, and a line into tokens: numbers, words, brackets and other marks.

use std::borrow::Cow;
use std::ops::Range;

use crate::text::to_half_width;

/// The character that overwrites each byte of text that has been read as part of a board, so that
/// later passes see only what is left.
pub const TAKEN: char = '\0';

/// Returns `text` without colour codes, invisible characters or carriage returns, and with
/// full-width characters replaced by ASCII ones: `（1，2）` becomes `(1,2)`.
pub fn tidied(text: &str) -> Cow<'_, str> {
    let is_invisible =
        |c: char| matches!(c, '\x1a' | '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}');
    // Most files need no tidying, and checking for that is quicker than copying the text.
    if text.is_ascii() && !text.contains(['\x1b', '\x1a', '\r']) {
        return text.into();
    }
    let has_line_feeds = text.contains('\n');
    let tidy = |c: char| match c {
        // Drop a carriage return, unless the file has no line feeds: then it is what ends a line.
        '\r' => (!has_line_feeds).then_some('\n'),
        _ => (!is_invisible(c)).then(|| to_half_width(c)),
    };
    console::strip_ansi_codes(text).chars().filter_map(tidy).collect()
}

/// A line of the text. A list with no lists inside it counts as one `Line` even if it runs over
/// several, as it does in indented JSON.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line number, counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// The byte offset of the line in the whole text.
    start: usize,
}

/// Splits `text` into lines, keeping together a list that runs over several of them.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
    let (mut start, mut number) = (0, 1);
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let end_after = |at: usize| rest[at..].find('\n').map_or(rest.len(), |end| at + end);
        let mut end = end_after(0);
        let mut count = 1;
        // If the line's last bracket is `[` or `{`, and the next bracket in the text is `]` or `}`,
        // extend the line to the end of the line with that closing bracket.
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
pub enum TokenKind {
    /// A whole number, however it is printed: `3`, `3.`, `3.0e+00`, `np.int64(3)`. `True` is read
    /// as 1, `False` as 0, and `None` as -1.
    Number(i64),
    /// A run of Latin letters, or a number that is not whole, such as `0.25`.
    Word,
    /// An opening bracket: `[`, `(` or `{`.
    Open,
    /// A closing bracket: `]`, `)` or `}`.
    Close,
    /// A character that stands between items, such as a comma, a quote or a bar.
    Separator,
    /// Any other character. The blank squares `[ ]` and, in a list, `' '` are both `Mark(' ')`.
    Mark(char),
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The byte offset of the token in the whole text.
    pub start: usize,
}

impl<'a> Token<'a> {
    /// Returns the token's range of bytes in the whole text.
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn number(self) -> Option<i64> {
        if let TokenKind::Number(value) = self.kind { Some(value) } else { None }
    }

    pub fn is_digits(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Returns true if the token is a word or a letter in any script, Chinese included.
    pub fn is_wording(self) -> bool {
        self.number().is_none() && self.text.starts_with(char::is_alphabetic)
    }

    /// Returns one character for each square that the token would be in a board printed as a grid:
    /// `0100` is four squares, `True` is the single square `1`, and a comma is no square.
    pub fn symbols(self) -> std::str::Chars<'a> {
        match self.kind {
            TokenKind::Open | TokenKind::Close | TokenKind::Separator | TokenKind::Mark(TAKEN) => {
                ""
            }
            TokenKind::Mark(' ') => " ",
            TokenKind::Number(0) if !self.is_digits() => "0",
            TokenKind::Number(1) if !self.is_digits() => "1",
            TokenKind::Number(_) if !self.is_digits() => "-",
            _ => self.text,
        }
        .chars()
    }
}

/// A hash of a sequence of tokens, used to compare the wording of lines without storing it. The
/// default value stands for no tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Returns the fingerprint of the tokens so far followed by `text`.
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
    /// Treats `text` as a single line, even if it leaves a bracket open.
    pub fn alone(text: &'a str) -> Self {
        Self { number: 1, text, start: 0 }
    }

    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> + Clone {
        let (mut at, mut is_in_list) = (0, false);
        std::iter::from_fn(move || {
            at = self.text.len() - self.text[at..].trim_start().len();
            let (before, rest) = self.text.split_at(at);
            let (kind, length) = first_token(before, rest, is_in_list)?;
            is_in_list |= kind == TokenKind::Open;
            at += length;
            Some(Token { kind, text: &rest[..length], start: self.start + at - length })
        })
    }

    /// Returns the line's range of bytes in the whole text.
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Returns the fingerprint of the line's words, leaving out numbers and punctuation.
    /// `Solution 1:` and `Solution 2:` have the same wording.
    pub fn wording(self) -> Fingerprint {
        self.wording_from(0)
    }

    /// Returns the fingerprint of the line's words from byte `start` of the whole text onwards.
    pub fn wording_from(self, start: usize) -> Fingerprint {
        let words = self.tokens().filter(|token| token.start >= start && token.is_wording());
        words.fold(Fingerprint::default(), |all, word| all.with(word.text))
    }

    /// Returns true if the line has nothing but spaces, brackets and commas.
    pub fn is_blank(self) -> bool {
        self.tokens().all(|token| {
            matches!(token.kind, TokenKind::Open | TokenKind::Close) || token.text == ","
        })
    }

    /// Returns true if the line is *ruled*: it has nothing but line-drawing characters and spaces,
    /// like `+---+---+` or `=====`. An empty line counts too.
    pub fn is_ruled_line(self) -> bool {
        self.text.chars().all(|c| is_stroke(c) || c.is_whitespace())
    }

    /// Returns true if the line is the frame of a grid: a ruled line that has a `+` at each end,
    /// like `+---+---+`, or that is not ASCII, like `├───┼───┤`. Any other ruled line may be a row
    /// of the board, such as `-+--` with `+` for the queen.
    pub fn is_frame(self) -> bool {
        let text = self.text.trim();
        self.is_ruled_line() && (!text.is_ascii() || text.starts_with('+') && text.ends_with('+'))
    }

    /// Returns the parts of the line before and after `span`, a range of bytes in the whole text.
    pub fn around(self, span: Range<usize>) -> (&'a str, &'a str) {
        (&self.text[..span.start - self.start], &self.text[span.end - self.start..])
    }
}

/// Returns true if `c` is used to draw lines, in ASCII or with Unicode's box-drawing characters.
pub fn is_stroke(c: char) -> bool {
    matches!(c, '+' | '-' | '=' | '_' | '|' | '\u{2500}'..='\u{257f}')
}

/// Returns the kind and the length in bytes of the token that `rest` starts with. `before` is the
/// earlier part of the line, and `is_in_list` says whether a bracket has been opened in it.
fn first_token(before: &str, rest: &str, is_in_list: bool) -> Option<(TokenKind, usize)> {
    let first = rest.chars().next()?;
    let kind = match first {
        // Do not let a number that follows a dot take a trailing dot. In the grid row `[..1.]`, the
        // last dot is a square and not a decimal point.
        '0'..='9' => return Some(leading_number(rest, is_in_list && !before.ends_with('.'))),
        'a'..='z' | 'A'..='Z' => return Some(leading_word(rest)),
        TAKEN => return Some((TokenKind::Mark(TAKEN), prefix_length(rest, |byte| byte == 0))),
        // Read a dash before a digit as a minus sign if it starts the line or follows a space, an
        // opening bracket, `,`, `=` or `:`, and no dash follows the number. This leaves out the
        // pair `0-1` and the grid row `-1--`.
        '-' if rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && (before.is_empty()
                || before.ends_with([' ', '\t', ',', '[', '(', '{', '=', ':'])) =>
        {
            match leading_number(&rest[1..], is_in_list) {
                (TokenKind::Number(value), length) if !rest[1 + length..].starts_with('-') => {
                    return Some((TokenKind::Number(-value), 1 + length));
                }
                _ => TokenKind::Mark('-'),
            }
        }
        '\'' | '"'
            if (rest.starts_with("' '") || rest.starts_with("\" \""))
                && before.trim_end().ends_with(['[', ',']) =>
        {
            return Some((TokenKind::Mark(' '), 3));
        }
        '[' if rest.starts_with("[ ]") => return Some((TokenKind::Mark(' '), 3)),
        '[' | '(' | '{' => TokenKind::Open,
        ']' | ')' | '}' => TokenKind::Close,
        ',' | ';' | '、' | '\'' | '"' | '|' | '│' | '┃' | '║' => TokenKind::Separator,
        _ => TokenKind::Mark(first),
    };
    Some((kind, first.len_utf8()))
}

/// Counts the bytes at the start of `text` for which `belongs` is true.
fn prefix_length(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| belongs(byte)).count()
}

/// Reads the number that `text` starts with, and returns its kind and its length in bytes.
fn leading_number(text: &str, is_in_list: bool) -> (TokenKind, usize) {
    let digits = prefix_length(text, |byte| byte.is_ascii_digit());
    let whole = TokenKind::Number(text[..digits].parse().unwrap_or(i64::MAX));
    match text.as_bytes()[digits..] {
        [b'.', b'0'..=b'9', ..] => {
            let mut end =
                digits + 1 + prefix_length(&text[digits + 1..], |byte| byte.is_ascii_digit());
            if let [b'e', b'+' | b'-', b'0'..=b'9', b'0'..=b'9', ..] = text.as_bytes()[end..] {
                end += 4;
            }
            let value = text[..end].parse().ok().filter(|value: &f64| value.fract() == 0.0);
            (value.map_or(TokenKind::Word, |value| TokenKind::Number(value as i64)), end)
        }
        // In a list, take a trailing dot as part of the number, since NumPy prints the float 3 as
        // `3.`. Elsewhere leave the dot: in `3. 0 4 7`, the `3.` numbers the line.
        [b'.', b' ' | b',' | b']' | b'\n', ..] if is_in_list => (whole, digits + 1),
        _ => (whole, digits),
    }
}

/// Reads the word that `text` starts with, and returns its kind and its length in bytes. Some
/// words, such as `True` and `np.int64(3)`, are read as numbers.
fn leading_word(text: &str) -> (TokenKind, usize) {
    if let Some(call) = text.strip_prefix("np.") {
        let name = prefix_length(call, |byte| byte.is_ascii_alphanumeric());
        if let Some(argument) = call[name..].strip_prefix('(')
            && argument.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            && let Some((kind, length)) = first_token("", argument, true)
            && argument[length..].starts_with(')')
        {
            return (kind, text.len() - argument.len() + length + 1);
        }
    }
    let length = prefix_length(text, |byte| byte.is_ascii_alphabetic());
    let kind = match &text[..length] {
        "True" | "true" => TokenKind::Number(1),
        "False" | "false" => TokenKind::Number(0),
        "None" | "null" | "undefined" | "nan" | "NaN" => TokenKind::Number(-1),
        _ => TokenKind::Word,
    };
    (kind, length)
}
