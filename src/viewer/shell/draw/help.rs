//! Drawing the help: a panel over the current view that lists every key that works there.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::text::say;
use crate::viewer::input::{Binding, Hotspots, Section};
use crate::viewer::shell::App;
use crate::viewer::shell::actions::{self, Action};
use crate::viewer::widgets::{Canvas, Cut, width_of, wrap};

const COLUMN_GAP: u16 = 3;
const NARROWEST_COLUMN: u16 = 36;
const WIDEST_COLUMN: u16 = 58;

/// Draws the help, scrolled down by `scroll` lines.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, scroll: usize) {
    // Forget the clickable areas drawn so far, so that a click cannot reach the view underneath.
    canvas.report.hotspots = Hotspots::default();
    canvas.on_wheel(canvas.area(), Action::ScrollHelp);
    // The panel has a margin of two cells on each side.
    let room = area.width - 4;
    let column_count = if room >= 2 * NARROWEST_COLUMN + COLUMN_GAP { 2 } else { 1 };
    let gaps = (column_count - 1) * COLUMN_GAP;
    let width = ((room - gaps) / column_count).min(WIDEST_COLUMN);

    let columns = text_columns(canvas, app, column_count, width);
    let length = columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut panel = area.middle(column_count * width + gaps + 4, length as u16 + 2);
    // If only slivers of the view would show around the panel, clear those too.
    canvas.clear(if panel.width + 8 > area.width {
        area
    } else {
        panel.outer(Margin::new(1, 1)).intersection(area)
    });
    panel = panel.inset(2);
    canvas.report.hidden_help_lines = length.saturating_sub(usize::from(panel.height - 2));
    let scroll = scroll.min(canvas.report.hidden_help_lines);
    canvas.heading(&mut panel, &say!("help-title"), if scroll > 0 { "▲" } else { "" });
    let mut bottom = panel.cut_bottom(1);
    if scroll < canvas.report.hidden_help_lines {
        let more = format!(" {} ▼", canvas.say(&say!("more")));
        canvas.write_right(&mut bottom, &more, canvas.theme.accent);
    }
    canvas.fill(bottom, '─', canvas.theme.rule);
    for column in &columns {
        let rows = panel.cut_left(width).rows();
        rows.zip(column.iter().skip(scroll)).for_each(|(row, line)| canvas.line(row, line));
        panel.cut_left(COLUMN_GAP);
    }
}

/// Returns the lines of each column of the help. The view's own keys go in the first column. The
/// lesson's keys, the keys that work everywhere and the view's notes go in the last.
fn text_columns(
    canvas: &Canvas<'_>,
    app: &App,
    column_count: u16,
    width: u16,
) -> Vec<Vec<Line<'static>>> {
    let mut columns = vec![Vec::new(); column_count.into()];
    let last = columns.len() - 1;
    let mut sections = app.view().keys(canvas.look.notation);
    if app.lesson.is_some() {
        let lesson = actions::lesson_keys();
        sections.iter_mut().for_each(|section| section.give_way_to(&lesson));
        columns[last].extend(section_lines(canvas, &lesson, width));
    }
    for section in &sections {
        columns[0].extend(section_lines(canvas, section, width));
    }
    columns[last].extend(section_lines(canvas, &actions::keys(), width));
    let notes = [canvas.span(&app.view().help_notes(), canvas.theme.muted)];
    columns[last].extend(wrap(&notes, width));
    for column in &mut columns {
        column.pop_if(|line| line.spans.is_empty());
    }
    columns
}

/// Returns the lines for one section: its title, each binding's keys beside their description, and
/// a blank line.
fn section_lines(canvas: &Canvas<'_>, section: &Section, width: u16) -> Vec<Line<'static>> {
    let indent = section
        .bindings
        .iter()
        .map(|binding| width_of(&key_names(canvas, binding)))
        .max()
        .unwrap_or(0)
        + 1;
    let mut lines = vec![Line::from(canvas.span(&section.title, canvas.theme.strong))];
    for binding in &section.bindings {
        let mut keys = key_names(canvas, binding);
        for mut line in description(canvas, binding, width.saturating_sub(indent)) {
            // `take` empties `keys`, so only a description's first line has the keys beside it.
            let padded = format!("{:1$}", std::mem::take(&mut keys), usize::from(indent));
            line.spans.insert(0, Span::styled(padded, canvas.theme.accent));
            lines.push(line);
        }
    }
    lines.push(Line::default());
    lines
}

/// Returns what a binding does, wrapped to `width`, followed by its alternative keys in brackets.
/// The bracketed list is never split across lines.
fn description(canvas: &Canvas<'_>, binding: &Binding, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(&[canvas.span(&say!(binding.help), canvas.theme.text)], width);
    if !binding.aliases.is_empty() {
        let aliases: Vec<String> = binding.aliases.iter().map(|(key, _)| key.name()).collect();
        let aliases = Span::styled(format!("({})", aliases.join(" ")), canvas.theme.muted);
        match lines.last_mut().filter(|last| last.width() + aliases.width() < width.into()) {
            Some(last) => last.spans.extend([Span::raw(" "), aliases]),
            None => lines.push(aliases.into()),
        }
    }
    lines
}

/// Returns the names of a binding's main keys, separated by spaces.
fn key_names(canvas: &Canvas<'_>, binding: &Binding) -> String {
    canvas.spelled(binding.keys.iter().map(|(key, _)| key.name()).collect::<Vec<_>>().join(" "))
}
