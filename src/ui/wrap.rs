//! Breaking styled text into lines, by the Unicode rules, which know Chinese as well as English.

use std::ops::Range;

use ratatui::text::{Line, Span};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn wrap(spans: &[Span<'_>], width: u16) -> Vec<Line<'static>> {
    let text: String = spans.iter().map(|span| span.content.as_ref()).collect();
    // Lines come in order, so one pass over the spans serves them all.
    let mut pieces = spans.iter().flat_map(|span| span.content.bytes().map(move |_| span.style));
    let style_line = |range: Range<usize>| {
        let styles: Vec<_> = pieces.by_ref().take(range.len()).collect();
        let shown = text[range].trim_end();
        let mut start = 0;
        let runs = styles[..shown.len()].chunk_by(|a, b| a == b).map(|run| {
            start += run.len();
            Span::styled(shown[start - run.len()..start].to_owned(), run[0])
        });
        runs.collect()
    };
    line_ranges(&text, usize::from(width.max(1))).into_iter().map(style_line).collect()
}

/// Ranges that cover all of `text`, each no wider than `width` but for trailing space.
fn line_ranges(text: &str, width: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let (mut line_start, mut word_start, mut used) = (0, 0, 0);
    for (word_end, opportunity) in linebreaks(text) {
        let word = &text[word_start..word_end];
        // `row 1` is read as one word.
        let is_name = word.trim_end().ends_with(|c: char| c.is_ascii_alphabetic() || c == '第');
        if is_name
            && opportunity == BreakOpportunity::Allowed
            && text[word_end..].starts_with(|c: char| c.is_ascii_digit())
        {
            continue;
        }
        let overflows = used + word.trim_end().width() > width;
        for (offset, c) in word.char_indices() {
            let (at, c_width) = (word_start + offset, c.width().unwrap_or(0));
            // Inside a word, a break is the last resort: it is longer than a line.
            let breaks = if offset == 0 { overflows } else { c != ' ' && used + c_width > width };
            if breaks && used > 0 {
                lines.push(line_start..at);
                line_start = at;
                used = 0;
            }
            used += c_width;
        }
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(line_start..word_end);
            line_start = word_end;
            used = 0;
        }
        word_start = word_end;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, width: u16) -> Vec<String> {
        wrap(&[Span::raw(text)], width).iter().map(Line::to_string).collect()
    }

    #[test]
    fn english_breaks_between_words_unless_one_is_too_long() {
        assert_eq!(lines("go back a row", 7), ["go back", "a row"]);
        assert_eq!(lines("a backtrack", 5), ["a", "backt", "rack"]);
    }

    #[test]
    fn a_number_stays_with_its_name() {
        assert_eq!(lines("go to row 12", 10), ["go to", "row 12"]);
    }

    #[test]
    fn a_chinese_line_never_starts_with_a_comma() {
        assert_eq!(lines("皇后出栈，回溯", 8), ["皇后出", "栈，回溯"]);
    }
}
