//! Removes HTML comments (`<!-- ... -->`), in which a teacher may keep the answer to a slide's
//! question. What is left reads as if the comments had never been typed.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::extensions::extensions_for;

const BLANKS: [char; 2] = [' ', '\t'];

/// Returns `text` without its comments, and for each line of the result, the number that it had in
/// `text`, counted from 1. Lines that a comment has joined take the number of the last of them.
pub fn without_comments(text: &str) -> (String, Vec<usize>) {
    let cuts: Vec<Range<usize>> =
        comments_in(text).into_iter().map(|comment| with_margin(text, comment)).collect();
    // `kept` is the output for the first `done` bytes of the text.
    let (mut kept, mut done) = (String::new(), 0);
    for cut in &cuts {
        kept += &text[done..cut.start];
        done = cut.end;
    }
    kept += &text[done..];
    let line_ends = text.match_indices('\n').map(|(at, _)| at).chain([text.len()]);
    let kept_ends = line_ends.zip(1..).filter(|&(end, _)| !is_within(&cuts, end));
    (kept, kept_ends.map(|(_, number)| number).collect())
}

/// Returns whether one of `spans`, which are in order and do not overlap, holds the byte `at`.
pub fn is_within(spans: &[Range<usize>], at: usize) -> bool {
    spans.get(spans.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
}

/// Returns where the comments of `text` are. Comments with only blanks between them count as one.
/// A comment inside code is part of the code, and does not count.
fn comments_in(text: &str) -> Vec<Range<usize>> {
    let code: Vec<Range<usize>> = Parser::new_ext(text, extensions_for(text))
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, span)| span)
        .collect();
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.match_indices("<!--") {
        if is_within(&comments, start) || is_within(&code, start) || text[..start].ends_with('\\') {
            continue;
        }
        // The search starts just after `<!`, because `<!-->` is a complete comment.
        let Some(end) = text[start + 2..].find("-->").map(|length| start + 2 + length + 3) else {
            break;
        };
        match comments.last_mut() {
            Some(last) if text[last.end..start].trim_matches(BLANKS).is_empty() => last.end = end,
            _ => comments.push(start..end),
        }
    }
    comments
}

/// Widens `comment` by the white space that is there only for the comment's sake.
fn with_margin(text: &str, comment: Range<usize>) -> Range<usize> {
    let (before, after) = (&text[..comment.start], &text[comment.end..]);
    let before_indent = before.trim_end_matches([' ', '\t', '>']);
    let starts_line = before_indent.is_empty() || before_indent.ends_with('\n');
    let after_blanks = after.trim_start_matches(BLANKS);
    match after_blanks.strip_prefix('\n') {
        // A comment on lines of its own takes them along: a blank line would end a paragraph or a
        // table.
        Some(next_lines) if starts_line => before_indent.len()..text.len() - next_lines.len(),
        // Blanks left at the start of a line would indent it, which can make it a code block.
        _ if starts_line => comment.start..text.len() - after_blanks.len(),
        // Blanks left on both sides would make a double space, or a hard line break.
        _ if after.starts_with([' ', '\t', '\n']) => {
            before.trim_end_matches(BLANKS).len()..comment.end
        }
        _ => comment,
    }
}
