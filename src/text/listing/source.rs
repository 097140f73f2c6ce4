//! From the text of a program to the lines of a listing.
//!
//! The part to show lies between two comments of dashes, if there are two. A comment such as
//! `# @place` tags the line of an event. `@loop` and `@call` tag the lines that are always kept in
//! view with those of the moves. A bug is a comment such as
//! `# bug never-resumes @call: return solve(row + 1)`, in which `\n` breaks a long line.

use crate::search::Bug;
use crate::text::sanitize;

#[rustfmt::skip]
const TAGS: [&str; 17] = [
    "start", "place", "backtrack", "solution", "dead-end", "reject", "column", "diagonal", "rising",
    "falling", "up", "up-left", "up-right", "loop", "call", "full", "test",
];

/// What begins a comment, in the languages that courses use.
const COMMENTS: [&str; 11] = ["//", "/*", "(*", "{", "--", "#", "%", ";;", "'", "!", "▷"];

/// What a bug does to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    StruckOut,
    Added,
}

#[derive(Clone, Debug)]
pub struct CodeLine {
    /// How many blocks the line is inside.
    pub depth: usize,
    pub code: String,
    pub tags: Vec<&'static str>,
    pub edit: Option<Edit>,
}

pub fn shown_part(source: &str) -> Vec<CodeLine> {
    let all: Vec<&str> = source.lines().collect();
    let parts: Vec<&[&str]> = all.split(|line| line.trim_end().ends_with(" ----")).collect();
    let shown = if let [_, middle, _] = parts[..] { middle } else { &all };
    let mut lines: Vec<CodeLine> = Vec::new();
    let mut waiting = Vec::new();
    for line in shown {
        let mut line = parse(&line.replace('\t', "    "));
        let is_blank = line.code.is_empty();
        // A tag on a line of its own is for the next.
        if is_blank && !line.tags.is_empty() {
            waiting.append(&mut line.tags);
        } else if !is_blank || lines.last().is_some_and(|last| !last.code.is_empty()) {
            line.tags.extend(waiting.drain(..if is_blank { 0 } else { waiting.len() }));
            lines.push(line);
        }
    }
    lines.pop_if(|line| line.code.is_empty());

    // So far a depth is a number of spaces.
    let indents = || lines.iter().filter(|line| !line.code.is_empty()).map(|line| line.depth);
    let least = indents().min().unwrap_or(0);
    let step =
        indents().map(|indent| indent - least).filter(|&indent| indent > 1).min().unwrap_or(1);
    lines.iter_mut().for_each(|line| line.depth = line.depth.saturating_sub(least) / step);
    lines
}

fn parse(line: &str) -> CodeLine {
    let mut words: Vec<&str> = line.split('@').collect();
    let mut tags = Vec::new();
    let tag_in = |word: &str| {
        let word = word.trim_end_matches([' ', ',', '*', '/', ')', '}']);
        TAGS.into_iter().find(|&tag| tag == word)
    };
    while let [_, .., last] = words[..]
        && let Some(tag) = tag_in(last)
    {
        tags.push(tag);
        words.pop();
    }
    let code = words.join("@");
    let bare = COMMENTS.iter().find_map(|comment| code.trim_end().strip_suffix(comment));
    let code = bare.filter(|_| !tags.is_empty()).unwrap_or(&code);
    CodeLine {
        depth: code.len() - code.trim_start().len(),
        code: sanitize(code.trim()),
        tags,
        edit: None,
    }
}

pub fn add_bug(lines: &mut Vec<CodeLine>, source: &str, bug: Bug) {
    let comment = source.split_once(&format!(" bug {} @", bug.name()));
    let edit = comment.and_then(|(_, rest)| rest.lines().next()?.split_once(':'));
    let (tag, instead) = edit.expect("a comment for each bug");
    let at = lines.iter().position(|line| line.tags.contains(&tag)).expect("a line with that tag");
    lines[at].edit = Some(Edit::StruckOut);
    let parts = instead.split("\\n").map(str::trim).filter(|code| !code.is_empty());
    for (index, code) in parts.enumerate() {
        let (depth, tags) = (lines[at].depth + index, std::mem::take(&mut lines[at].tags));
        let line = CodeLine { depth, code: code.to_owned(), tags, edit: Some(Edit::Added) };
        lines.insert(at + 1 + index, line);
    }
}
