//! Where lines break, by the Unicode rules, which know Chinese as well as English.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Ranges that cover all of `text`, each no wider than `width` but for trailing space.
pub fn line_ranges(text: &str, width: usize) -> Vec<Range<usize>> {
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
