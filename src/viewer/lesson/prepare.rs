//! Cleans up a lesson's text before it is parsed as Markdown.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::comments::{is_within, without_comments};
use super::stand_ins::with_stand_ins;
use crate::text::with_unix_line_ends;

/// A lesson's text that is ready for the parser.
pub struct Prepared {
    pub text: String,
    /// The byte at which each line of `text` ends.
    line_ends: Vec<usize>,
    /// For each line of `text`, its number in the file, which may have more lines.
    line_numbers: Vec<usize>,
}

impl Prepared {
    /// Gives a file's text `\n` line endings, removes its front matter and comments, and adjusts
    /// what the parser would misread.
    pub fn new(file: &str) -> Self {
        let text = with_unix_line_ends(file);
        // Only the removal of comments changes the number of lines.
        let (text, line_numbers) = without_comments(&without_front_matter(&text));
        let text = with_stand_ins(&with_plain_heading_spaces(&text));
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Self { text, line_ends, line_numbers }
    }

    /// Returns the line of the file, counted from 1, from which the byte `at` of the text comes.
    pub fn line_of(&self, at: usize) -> usize {
        self.line_numbers[self.line_ends.partition_point(|&end| end < at)]
    }
}

/// Replaces the front matter, if there is any, with blank lines. Front matter is a block of
/// settings for another program, between two lines of `---` or `+++` at the very start of the file.
fn without_front_matter(text: &str) -> String {
    let mut lines = text.split_inclusive('\n');
    let Some(fence @ ("---" | "+++")) = lines.next().map(str::trim_end) else {
        return text.to_owned();
    };
    let is_fence = |line: &str| [fence, "..."].contains(&line.trim_end());
    // `---` is also a horizontal rule, so require a line like `title: Queens` to follow it.
    let starts_with_setting = lines.clone().next().is_some_and(|line| {
        line.split_once([':', '=']).is_some_and(|(key, _)| !key.trim_end().contains([' ', '#']))
    });
    match lines.position(is_fence).filter(|_| starts_with_setting) {
        Some(settings) => "\n".repeat(settings + 2) + &lines.collect::<String>(),
        None => text.to_owned(),
    }
}

/// Replaces a no-break, full-width or similar space after a heading's `#` with a plain one, which
/// Markdown requires. Keyboards and input methods type such spaces unasked, and they look the same.
fn with_plain_heading_spaces(text: &str) -> String {
    let code: Vec<Range<usize>> = Parser::new(text)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))))
        .map(|(_, span)| span)
        .collect();
    let is_odd_space = |c: char| -> bool { !c.is_ascii() && c.is_whitespace() };
    // `plain` is the output for the first `done` bytes of the text.
    let (mut plain, mut done) = (String::new(), 0);
    for line in text.split_inclusive('\n') {
        // A heading may be inside a quotation or a list item.
        let heading =
            line.trim_start_matches(|c: char| c.is_ascii_digit() || " >-+*.)".contains(c));
        let after_marks = heading.trim_start_matches('#');
        let marks = &line[..line.len() - after_marks.len()];
        match after_marks.strip_prefix(is_odd_space) {
            Some(title) if marks.ends_with('#') && !is_within(&code, done + marks.len()) => {
                plain.extend([marks, " ", title]);
            }
            _ => plain += line,
        }
        done += line.len();
    }
    plain
}
