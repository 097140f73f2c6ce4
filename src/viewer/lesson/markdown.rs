//! From Markdown to slides.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::command::scene_in;
use super::prepare::{SPACER, prepared};
use super::{Block, Command, Content, Emphasis, Runs, Slide};
use crate::text::{Message, sanitize, say};

/// What is wrong, and on which line, counted from 1.
pub type Mistake = (usize, Message);

#[derive(Default)]
struct Reader {
    slides: Vec<Slide>,
    /// The text of the open title, paragraph or cell.
    runs: Runs,
    emphasis_depth: usize,
    /// For each open list, its next number if it is numbered.
    lists: Vec<Option<u64>>,
    /// For each open item, the marker of its next block.
    markers: Vec<String>,
    /// For each open link, the address to show after it.
    addresses: Vec<String>,
    table: Vec<Vec<Runs>>,
    /// The open code block: its first line, and its text so far.
    code: Option<(usize, String)>,
}

pub fn read(text: &str) -> Result<Vec<Slide>, Mistake> {
    let text = prepared(text);
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut reader = Reader::default();
    for (event, span) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
        reader.take(event, 1 + line_ends.partition_point(|&end| end < span.start))?;
    }
    match reader.slides.iter().any(|slide| !slide.title.is_empty()) {
        true => Ok(reader.slides),
        false => Err((1, say!("lesson-no-heading"))),
    }
}

/// Without anything that could command the terminal.
fn shown(text: &str) -> String {
    let text = text.replace('\t', "    ").replace(SPACER, "");
    text.split('\n').map(sanitize).collect::<Vec<_>>().join("\n")
}

impl Reader {
    fn take(&mut self, event: Event<'_>, line: usize) -> Result<(), Mistake> {
        match event {
            Event::Start(tag) => self.start(tag, line),
            Event::End(TagEnd::CodeBlock) => self.end_code()?,
            Event::End(tag) => self.end(tag),
            Event::Text(text) => match &mut self.code {
                Some((first_line, code)) => {
                    *first_line = if code.is_empty() { line } else { *first_line };
                    code.push_str(&text);
                }
                None if self.emphasis_depth > 0 => self.write(Emphasis::Strong, &text),
                None => self.write(Emphasis::None, &text),
            },
            Event::Code(text) => self.write(Emphasis::Code, &text),
            Event::InlineHtml(text) if ["<br>", "<br/>", "<br />"].contains(&&*text) => {
                self.write(Emphasis::None, "\n");
            }
            // `vector<int>` looks like HTML, and is meant to be seen.
            Event::InlineHtml(text) | Event::Html(text) => self.write(Emphasis::None, &text),
            // Chinese has no spaces between its words.
            Event::SoftBreak
                if self
                    .runs
                    .last()
                    .is_some_and(|(_, text)| text.ends_with(|c: char| c >= '\u{2e80}')) => {}
            Event::SoftBreak => self.write(Emphasis::None, " "),
            Event::HardBreak => self.write(Emphasis::None, "\n"),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag<'_>, line: usize) {
        match tag {
            Tag::Strong | Tag::Emphasis => return self.emphasis_depth += 1,
            Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } => {
                let is_shown = matches!(link_type, LinkType::Autolink | LinkType::Email)
                    || dest_url.is_empty();
                return self.addresses.push(if is_shown {
                    String::new()
                } else {
                    format!(" ({dest_url})")
                });
            }
            // The text of a tight list's item ends only where another block starts.
            _ => self.end_paragraph(),
        }
        match tag {
            Tag::Heading { .. } => self.slides.push(Slide::default()),
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let indent = "  ".repeat(self.lists.len().clamp(1, 4) - 1);
                self.markers.push(match self.lists.last_mut() {
                    Some(Some(number)) => {
                        format!("{indent}{}. ", std::mem::replace(number, *number + 1))
                    }
                    _ => format!("{indent}• "),
                });
            }
            Tag::TableHead | Tag::TableRow => self.table.push(Vec::new()),
            Tag::CodeBlock(_) => self.code = Some((line, String::new())),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong | TagEnd::Emphasis => self.emphasis_depth -= 1,
            TagEnd::Link | TagEnd::Image => {
                let address = self.addresses.pop().unwrap_or_default();
                self.write(Emphasis::None, &address);
            }
            TagEnd::Heading(_) => {
                let title: String = self.runs.drain(..).map(|(_, text)| text).collect();
                self.slide().title = title.replace('\n', " ");
            }
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.runs);
                self.table.last_mut().expect("a row").push(cell);
            }
            TagEnd::Table => {
                let rows = std::mem::take(&mut self.table);
                self.add(Content::Table(rows));
            }
            // A comment that is never closed runs to the end of the file.
            TagEnd::HtmlBlock
                if self
                    .runs
                    .first()
                    .is_some_and(|(_, text)| text.trim_start().starts_with("<!--")) =>
            {
                self.runs.clear();
            }
            TagEnd::Item => {
                self.end_paragraph();
                self.markers.pop();
            }
            TagEnd::List(_) => _ = self.lists.pop(),
            _ => self.end_paragraph(),
        }
    }

    /// What stands before the first heading is a slide with no title.
    fn slide(&mut self) -> &mut Slide {
        if self.slides.is_empty() {
            self.slides.push(Slide::default());
        }
        self.slides.last_mut().expect("a slide was just added")
    }

    fn write(&mut self, emphasis: Emphasis, text: &str) {
        self.runs.push((emphasis, shown(text)));
    }

    fn end_paragraph(&mut self) {
        let runs = std::mem::take(&mut self.runs);
        if runs.iter().any(|(_, text)| !text.trim().is_empty()) {
            self.add(Content::Text(runs));
        }
    }

    fn add(&mut self, content: Content) {
        let marker = self
            .markers
            .last_mut()
            .map(|marker| std::mem::replace(marker, " ".repeat(marker.chars().count())));
        self.slide().body.push(Block { marker: marker.unwrap_or_default(), content });
    }

    fn end_code(&mut self) -> Result<(), Mistake> {
        let (first_line, code) = self.code.take().unwrap_or_default();
        let content = Content::Code(shown(code.trim_end()));
        let Some(found) = scene_in(&code) else {
            if !code.trim().is_empty() {
                self.add(content);
            }
            return Ok(());
        };
        let line = first_line + found.skipped;
        let earlier = self.slide().command.take();
        match (found.words, earlier) {
            (None, _) if found.is_bare => return Err((line, say!("lesson-open-quote"))),
            (_, Some(Command { line: earlier, as_text: None, .. })) if found.is_bare => {
                return Err((line, say!("lesson-two-scenes", earlier = earlier)));
            }
            (Some(words), earlier) if found.is_bare || earlier.is_none() => {
                let as_text = (!found.is_bare).then_some(Block { marker: String::new(), content });
                self.slide().body.extend(earlier.and_then(|earlier| earlier.as_text));
                self.slide().command = Some(Command { line, words, as_text });
            }
            (_, earlier) => {
                self.slide().command = earlier;
                self.add(content);
            }
        }
        Ok(())
    }
}
