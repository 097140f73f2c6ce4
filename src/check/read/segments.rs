//! Cutting text into the pieces that may each be a row or a list.
//!
//! Mostly a piece is a line. Nested lists are taken apart, so that JSON and Python read the same
//! whether they stand on one line or on thousands.

#[derive(Clone, Copy, Debug)]
pub struct Segment<'a> {
    /// Counted from 1.
    pub line: usize,
    /// Empty for an empty line, and for the end of a list of lists.
    pub text: &'a str,
}

#[derive(Clone)]
struct Segments<'a> {
    rest: &'a str,
    line: usize,
    /// Where the present line ends in `rest`, if it is being taken apart.
    nested_until: Option<usize>,
    /// Whether a list of strings or of tuples is open, each of which is a piece.
    in_strings: bool,
    /// The same for strings with no quotes, as Java prints them.
    in_words: bool,
}

pub fn segments(text: &str) -> impl Iterator<Item = Segment<'_>> + Clone {
    Segments { rest: text, line: 1, nested_until: None, in_strings: false, in_words: false }
}

impl<'a> Segments<'a> {
    /// Moves on by `length` bytes, and returns them.
    fn take(&mut self, length: usize) -> Segment<'a> {
        let (text, rest) = self.rest.split_at(length);
        let segment = Segment { line: self.line, text };
        self.line += text.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        self.nested_until =
            self.nested_until.and_then(|end| end.checked_sub(length)).filter(|&end| end > 0);
        segment
    }

    fn gap(&self) -> Segment<'a> {
        Segment { line: self.line, text: "" }
    }

    /// The next piece of a line that has lists in it, or `None` at the end of that line.
    fn next_nested(&mut self) -> Option<Segment<'a>> {
        loop {
            let end = self.nested_until?;
            if self.in_words && !self.rest.starts_with(']') {
                let length = self.rest[..end]
                    .find([',', ']'])
                    .map_or(end, |at| at + usize::from(self.rest[at..].starts_with(',')));
                return Some(self.take(length));
            }
            self.in_words = false;
            let marks: &[char] =
                if self.in_strings { &['[', ']', '"', '\'', '('] } else { &['[', ']'] };
            let Some(at) = self.rest[..end].find(marks) else {
                self.take(end);
                return None;
            };
            self.take(at);
            let inside = &self.rest[1..];
            match self.rest.as_bytes()[0] {
                b']' => {
                    self.in_strings = false;
                    self.take(1);
                    return Some(self.gap());
                }
                b'[' => {
                    // A list that is never closed was cut off, and runs to the end.
                    let length = inside.find(['[', ']']).unwrap_or(inside.len());
                    let is_innermost = !inside[length..].starts_with('[');
                    self.in_strings = starts_with_word(inside) || starts_with_tuple(inside);
                    self.in_words = is_innermost && starts_with_bare_row(inside);
                    if is_innermost && !self.in_strings && !self.in_words {
                        return Some(self.take((length + 2).min(self.rest.len())));
                    }
                    self.take(1);
                }
                opening => {
                    let closing = if opening == b'(' { ')' } else { opening.into() };
                    let line_end = inside[..end - at - 1].find([closing, '\n']);
                    return Some(self.take(line_end.map_or(end - at, |length| length + 2)));
                }
            }
        }
    }
}

/// Whether a list starts with a quoted string of several characters: a whole row, not one cell.
fn starts_with_word(inside: &str) -> bool {
    let first = inside.trim_start().strip_prefix(['"', '\'']);
    first.is_some_and(|word| word.chars().take(3).take_while(|c| !"\"'".contains(*c)).count() > 1)
}

/// Whether a list starts with a row such as `.Q..`, unquoted.
fn starts_with_bare_row(inside: &str) -> bool {
    let row = inside.bytes().take_while(|byte| b"Q.".contains(byte)).count();
    row >= 3 && inside[row..].starts_with(',')
}

/// Whether a list starts with a tuple that is longer than a pair: a whole board, not one square.
fn starts_with_tuple(inside: &str) -> bool {
    let first = inside.trim_start().strip_prefix('(');
    first.is_some_and(|tuple| {
        tuple.bytes().take(16).take_while(|&byte| byte != b')').filter(|&byte| byte == b',').count()
            > 1
    })
}

impl<'a> Iterator for Segments<'a> {
    type Item = Segment<'a>;

    fn next(&mut self) -> Option<Segment<'a>> {
        loop {
            if let Some(piece) = self.next_nested() {
                return Some(piece);
            }
            if self.rest.is_empty() {
                return None;
            }
            let end = self.rest.find('\n').map_or(self.rest.len(), |at| at + 1);
            let line = &self.rest[..end];
            // `[ ][Q][ ]` is a drawn row and `[1] 0 4 7` has a label: neither holds lists.
            let holds_lists = line.contains('[')
                && (line.matches('[').count() != line.matches(']').count()
                    || line.contains("[[")
                    || line.split('[').skip(1).any(|rest| {
                        rest.split(']').next().is_some_and(|inside| {
                            inside.contains(',') || inside.split_whitespace().count() > 2
                        })
                    }));
            if holds_lists
                || self.in_strings && line.trim_start().starts_with(['"', '\'', '(', ']'])
            {
                self.nested_until = Some(end);
            } else {
                self.in_strings = false;
                self.in_words = false;
                let segment = self.take(end);
                return Some(Segment { text: segment.text.trim_end(), ..segment });
            }
        }
    }
}
