//! What is done to a lesson's text before it is parsed as Markdown. Every line keeps its number.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

/// Stands between `**` and Chinese punctuation, and is never shown. Markdown would not end bold
/// text in `**回溯。**然后`, since it expects a space there.
pub const SPACER: char = '\u{e000}';

pub fn prepared(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    with_spacers(&without_comments(&without_front_matter(&text)))
}

fn line_ends_of(text: &str) -> String {
    "\n".repeat(text.matches('\n').count())
}

/// Two lines of `---` or `+++` at the very start, with settings for some other program between them.
fn without_front_matter(text: &str) -> String {
    let mut lines = text.split_inclusive('\n');
    let Some(fence @ ("---" | "+++")) = lines.next().map(str::trim_end) else {
        return text.to_owned();
    };
    let is_fence = |line: &str| [fence, "..."].contains(&line.trim_end());
    let starts_with_setting = lines.clone().next().is_some_and(|line| {
        line.split_once([':', '=']).is_some_and(|(key, _)| !key.trim_end().contains([' ', '#']))
    });
    match lines.position(is_fence).filter(|_| starts_with_setting) {
        Some(settings) => "\n".repeat(settings + 2) + &lines.collect::<String>(),
        None => text.to_owned(),
    }
}

/// A comment may hold the answer to a slide's question. In code, it is code.
fn without_comments(text: &str) -> String {
    let is_code =
        |event: &Event<'_>| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let events = Parser::new(text).into_offset_iter();
    let code: Vec<Range<usize>> =
        events.filter(|(event, _)| is_code(event)).map(|(_, span)| span).collect();
    let is_in_code = |at: usize| {
        code.get(code.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
    };
    let (mut kept, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices("<!--") {
        if start < done || is_in_code(start) || text[..start].ends_with('\\') {
            continue;
        }
        let Some(end) = text[start + 2..].find("-->").map(|length| start + 2 + length + 3) else {
            break;
        };
        kept = kept + &text[done..start] + &line_ends_of(&text[start..end]);
        done = end;
    }
    kept + &text[done..]
}

fn with_spacers(text: &str) -> String {
    let is_mark = |c: char| !c.is_ascii() && !c.is_alphanumeric() && !c.is_whitespace();
    let chars: Vec<char> = text.chars().collect();
    let runs: Vec<&[char]> = chars.chunk_by(|a, b| (*a == '*') == (*b == '*')).collect();
    let mut spaced = String::new();
    for (index, run) in runs.iter().enumerate() {
        let before =
            index.checked_sub(1).and_then(|index| runs[index].last()).filter(|_| run[0] == '*');
        let sides = before.copied().zip(runs.get(index + 1).map(|next| next[0]));
        if sides.is_some_and(|(before, after)| is_mark(before) && after.is_alphanumeric()) {
            spaced.push(SPACER);
        }
        spaced.extend(*run);
        if sides.is_some_and(|(before, after)| before.is_alphanumeric() && is_mark(after)) {
            spaced.push(SPACER);
        }
    }
    spaced
}
