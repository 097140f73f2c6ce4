//! Drawing the code pane: a listing of the program that is running, with the line that made the
//! current event highlighted.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::values;
use crate::board::Notation;
use crate::search::Snapshot;
use crate::text::listing::{CodeLine, Edit, Listing};
use crate::text::say;
use crate::viewer::search::actions::Action;
use crate::viewer::search::panes::Toggle;
use crate::viewer::widgets::{Canvas, Cut, width_of};

/// Returns the least height at which the pane is useful: a heading, the search's loop and one more
/// line, any lines that a bug adds, and the values of the variables.
pub fn least_height(listing: &Listing) -> u16 {
    let added = listing.lines.iter().filter(|line| line.edit == Some(Edit::Added)).count();
    7 + added as u16 + values::least_height(&listing.values)
}

/// Returns the width that the longest line needs, with `indent` cells per level of indentation.
pub fn width(listing: &Listing, indent: u16) -> u16 {
    let width = |line: &CodeLine| line.depth as u16 * indent + width_of(&line.code);
    listing.lines.iter().map(width).max().unwrap_or(0) + margin(indent)
}

/// Returns the height that shows the heading, every line of the listing, and the values.
pub fn whole_height(listing: &Listing) -> u16 {
    1 + listing.lines.len() as u16 + values::height(&listing.values)
}

/// Returns the width left of the code, which holds the `▶` or the sign of an edited line.
fn margin(indent: u16) -> u16 {
    if indent == 4 { 2 } else { 1 }
}

/// Draws the heading, as many lines of the listing as fit, and the values of the variables.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, listing: &Listing, snapshot: &Snapshot) {
    let has_values_pane = area.height >= whole_height(listing).min(least_height(listing) + 7);
    let values_height = if has_values_pane {
        values::height(&listing.values)
    } else {
        values::least_height(&listing.values)
    };
    let excerpt = listing.excerpt(area.height.saturating_sub(1 + values_height).into());
    draw_heading(canvas, &mut area, listing, &excerpt, has_values_pane);

    // Use the widest indentation at which the longest line fits.
    let indent =
        [4, 2].into_iter().find(|&indent| width(listing, indent) <= area.width).unwrap_or(1);
    let is_cut = excerpt.len() < listing.lines.len();
    let mut lines = area.cut_top(if is_cut {
        area.height.saturating_sub(values_height)
    } else {
        excerpt.len() as u16
    });
    for &index in &excerpt {
        draw_line(canvas, lines.cut_top(1), listing, snapshot, &excerpt, index, indent);
    }
    if has_values_pane {
        area.cut_top((area.height > values_height).into());
        values::draw_pane(canvas, area, &listing.values);
    } else {
        values::draw_compact(canvas, area, &listing.values);
    }
}

/// Draws the line of the listing at `index`. `excerpt` holds the indices of all the lines shown.
fn draw_line(
    canvas: &mut Canvas<'_>,
    mut row: Rect,
    listing: &Listing,
    snapshot: &Snapshot,
    excerpt: &[usize],
    index: usize,
    indent: u16,
) {
    let line = &listing.lines[index];
    // The band is the coloured background of the current line, and is `None` on other lines.
    let band = (listing.lit == Some(index)).then(|| canvas.theme.band(snapshot.event));
    if let Some(band) = band {
        canvas.fill(row, ' ', band);
        canvas.cell(row.x, row.y, '▶', band);
    }
    // A bug is shown as an edit of the correct code, with `-` and `+` as in a diff.
    let ink = band.unwrap_or(canvas.theme.refusal);
    let (sign, style) = match line.edit {
        Some(Edit::StruckOut) => ('-', Some(ink.crossed_out())),
        Some(Edit::Added) => ('+', Some(ink)),
        None => (' ', band),
    };
    if line.edit.is_some() {
        canvas.cell(row.x, row.y, sign, canvas.theme.bands.refusal);
    }
    row.cut_left(margin(indent) + line.depth as u16 * indent);
    draw_highlighted(canvas, &mut row, &line.code, listing, style);
    // Not every terminal can strike text out, so a word says it too.
    if line.edit == Some(Edit::StruckOut) {
        canvas.write_right(&mut row, &format!(" {}", canvas.say(&say!("code-struck"))), ink);
    }
    // Dots stand for the lines that are left out after this one, as in an editor.
    let next = (index + 1..listing.lines.len()).find(|&next| !listing.lines[next].code.is_empty());
    if !line.code.is_empty() && next.is_some_and(|next| !excerpt.contains(&next)) && row.width >= 4
    {
        canvas.write(&mut row, " ...", band.unwrap_or(canvas.theme.muted));
    }
    // Beside the recursive call, say how many calls are waiting for it to return.
    let waiting = snapshot.waiting_calls();
    if line.tags.contains(&"call") && waiting > 0 {
        let remark = canvas.say(&say!("code-waiting", count = waiting));
        canvas.write_right(&mut row, &format!("  {remark}"), canvas.theme.muted);
    }
}

fn draw_heading(
    canvas: &mut Canvas<'_>,
    area: &mut Rect,
    listing: &Listing,
    excerpt: &[usize],
    has_values_pane: bool,
) {
    canvas.on_click(Rect { height: 1, ..*area }, Action::Pane(Toggle::Code));
    let title = say!("pane-code");
    let mut remarks = vec![listing.name.clone()];
    remarks.extend(listing.language.map(|language| language.title.to_owned()));
    let has_code = |index: &usize| !listing.lines[*index].code.is_empty();
    let shown = excerpt.iter().copied().filter(has_code).count();
    let all = (0..listing.lines.len()).filter(has_code).count();
    if shown < all {
        remarks.push(canvas.say(&say!("code-cut", shown = shown, all = all)));
    }
    if canvas.look.notation != Notation::default()
        && !has_values_pane
        && !listing.values.follows_notation
    {
        remarks.push(canvas.say(&say!("code-from-0")));
    }
    // If the remarks do not fit, drop the language (index 1) and then the listing's name (index 0),
    // since the code itself shows both.
    let room = area.width.saturating_sub(width_of(&canvas.say(&title)) + 2);
    for dropped in [1, 0] {
        if width_of(&remarks.join(" · ")) > room && dropped < remarks.len() {
            remarks.remove(dropped);
        }
    }
    canvas.heading(area, &title, &remarks.join(" · "));
}

/// Writes one line of code with syntax colouring, or all in the style `band` if that is given.
fn draw_highlighted(
    canvas: &mut Canvas<'_>,
    row: &mut Rect,
    code: &str,
    listing: &Listing,
    band: Option<Style>,
) {
    let theme = canvas.theme;
    if width_of(code) > row.width {
        canvas.fill(row.cut_right(1), '…', band.unwrap_or(theme.muted));
    }
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let mut rest = code;
    for token in code.as_bytes().chunk_by(|a, b| is_word(a) == is_word(b)) {
        let (token, after) = rest.split_at(token.len());
        rest = after;
        let is_literal = token.starts_with(|c: char| c.is_ascii_digit())
            || ["true", "false"].contains(&token.to_lowercase().as_str());
        let style = match band {
            Some(band) => band,
            None if listing.is_keyword(token) => theme.keyword,
            None if is_literal => theme.literal,
            None if token == "solve" => theme.strong,
            None => theme.text,
        };
        canvas.write(row, token, style);
    }
}
