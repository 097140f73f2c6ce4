//! Cleans up a lesson's text before it is parsed as Markdown.
//!
//! No step here adds or removes a line, so an error can still name the right line of the file.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

/// A private-use character that is put between `**` and a Chinese punctuation mark, and removed
/// again after parsing.
///
/// Markdown would not end the bold text in `**回溯。**然后`, because after punctuation it
/// expects `**` to be followed by a space. The spacer keeps the two apart.
pub const SPACER: char = '\u{e000}';

/// Returns `text` with `\n` line endings, without front matter or HTML comments, and with a
/// [`SPACER`] wherever one is needed.
pub fn prepared(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    with_spacers(&without_comments(&without_front_matter(&text)))
}

/// Returns only the line breaks of `text`, to stand in for text that is removed.
fn line_ends_of(text: &str) -> String {
    "\n".repeat(text.matches('\n').count())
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

/// Removes HTML comments (`<!-- ... -->`), in which a teacher may keep the answer to a slide's
/// question. A comment inside code is part of the code, and stays.
fn without_comments(text: &str) -> String {
    let is_code =
        |event: &Event<'_>| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let events = Parser::new(text).into_offset_iter();
    let code: Vec<Range<usize>> =
        events.filter(|(event, _)| is_code(event)).map(|(_, span)| span).collect();
    let is_in_code = |at: usize| {
        code.get(code.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
    };
    // `kept` is the output for the first `done` bytes of the text.
    let (mut kept, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices("<!--") {
        if start < done || is_in_code(start) || text[..start].ends_with('\\') {
            continue;
        }
        // The search starts just after `<!`, because `<!-->` is a complete comment.
        let Some(end) = text[start + 2..].find("-->").map(|length| start + 2 + length + 3) else {
            break;
        };
        kept = kept + &text[done..start] + &line_ends_of(&text[start..end]);
        done = end;
    }
    kept + &text[done..]
}

/// Inserts a [`SPACER`] wherever asterisks have non-ASCII punctuation on one side and a letter or
/// digit on the other. The spacer goes on the side of the punctuation.
fn with_spacers(text: &str) -> String {
    let is_punctuation = |c: char| !c.is_ascii() && !c.is_alphanumeric() && !c.is_whitespace();
    let chars: Vec<char> = text.chars().collect();
    // Split the text into alternating runs of asterisks and of other characters.
    let runs: Vec<&[char]> = chars.chunk_by(|a, b| (*a == '*') == (*b == '*')).collect();
    let mut spaced = String::new();
    for (index, run) in runs.iter().enumerate() {
        let before =
            index.checked_sub(1).and_then(|index| runs[index].last()).filter(|_| run[0] == '*');
        // For a run of asterisks, `sides` holds the characters just before and just after it.
        let sides = before.copied().zip(runs.get(index + 1).map(|next| next[0]));
        if sides.is_some_and(|(before, after)| is_punctuation(before) && after.is_alphanumeric()) {
            spaced.push(SPACER);
        }
        spaced.extend(*run);
        if sides.is_some_and(|(before, after)| before.is_alphanumeric() && is_punctuation(after)) {
            spaced.push(SPACER);
        }
    }
    spaced
}
