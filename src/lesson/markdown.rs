//! From Markdown to slides.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::{Emphasis, Paragraph, Slide};
use crate::text::{Message, sanitize, say};

/// What is wrong, and on which line, counted from 1.
pub type Mistake = (usize, Message);

#[derive(Default)]
struct Reader {
    slides: Vec<Slide>,
    is_in_title: bool,
    emphasis_depth: usize,
    /// For each open list, its next number if it is numbered.
    lists: Vec<Option<u64>>,
    /// The open code block: its first line, and its text so far.
    code: Option<(usize, String)>,
}

pub fn read(text: &str) -> Result<Vec<Slide>, Mistake> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut reader = Reader::default();
    for (event, span) in Parser::new(&text).into_offset_iter() {
        reader.take(event, 1 + line_ends.partition_point(|&end| end < span.start))?;
    }
    for slide in &mut reader.slides {
        slide.body.retain(|paragraph| !paragraph.runs.is_empty());
    }
    match reader.slides.iter().any(|slide| !slide.title.is_empty()) {
        true => Ok(reader.slides),
        false => Err((1, say!("lesson-no-heading"))),
    }
}

impl Reader {
    fn take(&mut self, event: Event<'_>, line: usize) -> Result<(), Mistake> {
        match event {
            Event::Start(Tag::Heading { .. }) => {
                self.start_slide();
                self.is_in_title = true;
            }
            Event::End(TagEnd::Heading(_)) => self.is_in_title = false,
            Event::Start(Tag::Paragraph) => self.start_paragraph(String::new()),
            Event::Start(Tag::List(first)) => self.lists.push(first),
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            Event::Start(Tag::Item) => {
                let indent = "  ".repeat(self.lists.len().clamp(1, 4) - 1);
                let marker = match self.lists.last_mut() {
                    Some(Some(number)) => {
                        format!("{indent}{}. ", std::mem::replace(number, *number + 1))
                    }
                    _ => format!("{indent}• "),
                };
                self.start_paragraph(marker);
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => self.emphasis_depth += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.emphasis_depth -= 1,
            Event::Start(Tag::CodeBlock(_)) => self.code = Some((line, String::new())),
            Event::End(TagEnd::CodeBlock) => self.end_code()?,
            Event::Text(text) => match &mut self.code {
                Some((first_line, code)) => {
                    *first_line = if code.is_empty() { line } else { *first_line };
                    code.push_str(&text);
                }
                None => self.write(
                    if self.emphasis_depth > 0 { Emphasis::Strong } else { Emphasis::None },
                    &text,
                ),
            },
            Event::Code(text) => self.write(Emphasis::Code, &text),
            // `vector<int>` looks like HTML, and is meant to be seen. A comment is not.
            Event::InlineHtml(text) if !text.starts_with("<!--") => {
                self.write(Emphasis::None, &text)
            }
            Event::Start(Tag::HtmlBlock) => self.code = Some((line, String::new())),
            Event::Html(text) => self.code.iter_mut().for_each(|(_, html)| html.push_str(&text)),
            Event::End(TagEnd::HtmlBlock) => {
                let (_, html) = self.code.take().unwrap_or_default();
                let shown = if html.trim_start().starts_with("<!--") {
                    html.split_once("-->").map_or("", |parts| parts.1)
                } else {
                    &html
                };
                self.write_verbatim(Emphasis::None, shown);
            }
            Event::SoftBreak => self.join_lines(),
            Event::HardBreak => self.write(Emphasis::None, "\n"),
            _ => {}
        }
        Ok(())
    }

    fn start_slide(&mut self) {
        self.slides.push(Slide::default());
    }

    /// What stands before the first heading is a slide with no title.
    fn slide(&mut self) -> &mut Slide {
        if self.slides.is_empty() {
            self.start_slide();
        }
        self.slides.last_mut().expect("a slide was just added")
    }

    fn start_paragraph(&mut self, marker: String) {
        let body = &mut self.slide().body;
        // The first paragraph of a list item goes beside its marker.
        if !marker.is_empty() || body.last().is_none_or(|last| !last.runs.is_empty()) {
            body.push(Paragraph { marker, runs: Vec::new() });
        }
    }

    fn write(&mut self, emphasis: Emphasis, text: &str) {
        let lines: Vec<String> = text.replace('\t', "    ").split('\n').map(sanitize).collect();
        if self.is_in_title {
            self.slide().title += &lines.join(" ");
        } else if let Some(paragraph) = self.slide().body.last_mut() {
            paragraph.runs.push((emphasis, lines.join("\n")));
        }
    }

    fn write_verbatim(&mut self, emphasis: Emphasis, text: &str) {
        if !text.trim().is_empty() {
            self.start_paragraph(String::new());
            self.write(emphasis, text.trim_end());
        }
    }

    /// A line break in the source is a space, but Chinese has no spaces between its words.
    fn join_lines(&mut self) {
        let last_run = self.slide().body.last().and_then(|paragraph| paragraph.runs.last());
        if last_run.is_none_or(|(_, text)| !text.ends_with(|c: char| c >= '\u{2e80}')) {
            self.write(Emphasis::None, " ");
        }
    }

    fn end_code(&mut self) -> Result<(), Mistake> {
        let (first_line, code) = self.code.take().unwrap_or_default();
        fn bare(line: &str) -> &str {
            line.trim().trim_start_matches("$ ")
        }
        // `queens = []` is a line of a program, and `queens --step 9` is a command.
        let is_command = |line: &str| {
            let mut words = bare(line).split_whitespace();
            words.next() == Some("queens")
                && words.next().is_none_or(|word| {
                    word.starts_with(|c: char| c.is_alphanumeric() || "-–—#\\'\"".contains(c))
                        && word != "-="
                })
        };
        let first = code
            .lines()
            .enumerate()
            .find(|(_, line)| !bare(line).is_empty() && !bare(line).starts_with('#'));
        let Some((skipped, _)) = first.filter(|(_, line)| is_command(line)) else {
            self.write_verbatim(Emphasis::Code, &code);
            return Ok(());
        };
        let line = first_line + skipped;
        if let Some((earlier, _)) = self.slide().command {
            return Err((line, say!("lesson-two-scenes", earlier = earlier)));
        }
        let command: Vec<&str> = code.lines().skip(skipped).map(bare).collect();
        let words = shlex::split(&command.join("\n")).ok_or((line, say!("lesson-open-quote")))?;
        self.slide().command = Some((line, words));
        Ok(())
    }
}
