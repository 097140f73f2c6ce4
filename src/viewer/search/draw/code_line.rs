//! Drawing one line of a listing: indented, coloured, and wrapped if it is too long.
//!
//! A line is never cut short, since two lines that begin alike may then look the same.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::text::listing::{CodeLine, Edit, Listing};
use crate::text::{line_ranges, say};
use crate::viewer::widgets::{Canvas, Cut, Theme, width_of};

/// The mark before each further part of a wrapped line.
const CONTINUED: &str = "… ";

/// The cells for each level of indentation.
#[derive(Clone, Copy)]
pub struct Indent(u16);

impl Indent {
    const WIDE: Self = Self(4);
    pub const NARROW: Self = Self(2);
    const LEAST: Self = Self(1);

    /// Returns the widest indentation at which no line of `listing` is wrapped, or else the narrow
    /// one.
    pub fn fitting(listing: &Listing, width: u16) -> Self {
        let mut indents = [Self::WIDE, Self::NARROW, Self::LEAST].into_iter();
        indents.find(|indent| indent.width_for(listing) <= width).unwrap_or(Self::NARROW)
    }

    /// Returns the width of the longest line of `listing`.
    pub fn width_for(self, listing: &Listing) -> u16 {
        let width = |line: &CodeLine| self.before(line).saturating_add(width_of(&line.code));
        listing.lines.iter().map(width).max().unwrap_or(0)
    }

    /// Returns the cells before the code of `line`: its indentation, and a margin for the `▶`.
    fn before(self, line: &CodeLine) -> u16 {
        let margin = if self.0 == Self::WIDE.0 { 2 } else { 1 };
        (line.depth as u16).saturating_mul(self.0).saturating_add(margin)
    }
}

/// Returns where the code of `line` starts in a pane of `width`, and the part of it on each row.
fn wrapped(line: &CodeLine, indent: Indent, width: u16) -> (u16, Vec<Range<usize>>) {
    let left = indent.before(line);
    if left.saturating_add(width_of(&line.code)) <= width {
        return (left, std::iter::once(0..line.code.len()).collect());
    }
    // However deep the line is, it keeps half of the width.
    let left = left.min(width / 2);
    let room = width.saturating_sub(left + width_of(CONTINUED)).max(1);
    (left, line_ranges(&line.code, room.into()))
}

/// Returns how many rows `line` takes in a pane of `width`.
pub fn height(line: &CodeLine, indent: Indent, width: u16) -> u16 {
    wrapped(line, indent, width).1.len().clamp(1, u16::MAX.into()) as u16
}

/// Draws `line` in `area`, and returns the room that is left after its end. `band` is the coloured
/// background of the line that has just run, and is `None` for any other.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    listing: &Listing,
    line: &CodeLine,
    indent: Indent,
    band: Option<Style>,
) -> Rect {
    let theme = canvas.theme;
    if let Some(band) = band {
        canvas.fill(area, ' ', band);
        canvas.cell(area.x, area.y, '▶', band);
    }
    // A bug is shown as an edit of the correct code, with `-` and `+` as in a diff.
    let edited = band.unwrap_or(theme.refusal);
    let style = match line.edit {
        Some(Edit::StruckOut) => Some(edited.crossed_out()),
        Some(Edit::Added) => Some(edited),
        None => band,
    };
    if let Some(edit) = line.edit {
        let sign = if edit == Edit::Added { '+' } else { '-' };
        canvas.cell(area.x, area.y, sign, theme.bands.refusal);
    }

    let (left, parts) = wrapped(line, indent, area.width);
    let mut rest = Rect::ZERO;
    for (row, part) in area.rows().zip(parts) {
        rest = row;
        rest.cut_left(left);
        if part.start > 0 {
            canvas.write(&mut rest, CONTINUED, band.unwrap_or(theme.muted));
        }
        for span in coloured(line.code[part].trim_end(), listing, theme) {
            canvas.write(&mut rest, &span.content, style.unwrap_or(span.style));
        }
    }
    // Not every terminal can strike text out, so a word says it too.
    if line.edit == Some(Edit::StruckOut) {
        canvas.write_right(&mut rest, &format!(" {}", canvas.say(&say!("code-struck"))), edited);
    }
    rest
}

/// Splits `code` into words and what lies between them, each in the colour of its kind.
fn coloured<'a>(code: &'a str, listing: &Listing, theme: &Theme) -> Vec<Span<'a>> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let (mut rest, mut spans) = (code, Vec::new());
    for token in code.as_bytes().chunk_by(|a, b| is_word(a) == is_word(b)) {
        let (token, after) = rest.split_at(token.len());
        rest = after;
        let is_literal = token.starts_with(|c: char| c.is_ascii_digit())
            || ["true", "false"].contains(&token.to_lowercase().as_str());
        let style = match token {
            // The function's own name stands out, so that a reader sees it call itself.
            _ if token == listing.names.function => theme.strong,
            _ if listing.is_keyword(token) => theme.keyword,
            _ if is_literal => theme.literal,
            _ => theme.text,
        };
        spans.push(Span::styled(token, style));
    }
    spans
}
