//! The stack: a frame for each row, showing how far its loop over the columns has got.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::By;
use crate::search::{Event, Frame, Slot, Snapshot};
use crate::text::{Message, say};
use crate::ui::area::Cut;
use crate::ui::canvas::{Canvas, width_of};
use crate::ui::theme::Theme;
use crate::ui::wrap::wrap;

/// The room for "push" or "pop".
const TAG_WIDTH: u16 = 5;

/// One line of the pane.
struct Entry {
    frame: Frame,
    /// What stands in the column that the loop is at.
    current: (char, Style),
    label_style: Style,
    is_top: bool,
    is_cell: bool,
    tag: Option<Message>,
}

/// How the lines are set out in the width there is.
#[derive(Clone, Copy)]
struct Columns {
    n: usize,
    has_words: bool,
    label_width: u16,
    slot_width: u16,
}

fn legend(canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
    wrap(&[canvas.span(&say!("stack-legend"), canvas.theme.muted)], width)
}

/// With the empty line above it.
pub fn legend_height(canvas: &Canvas<'_>, width: u16) -> u16 {
    legend(canvas, width).len() as u16 + 1
}

/// With `has_cells` it is drawn as the array of a program that keeps its own stack.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, snapshot: &Snapshot, has_cells: bool) {
    let depth = snapshot.stack.len();
    let remark = match has_cells {
        true => format!("top = {}", depth as isize - 1),
        false => canvas.say(&say!("stack-depth", depth = depth)),
    };
    canvas.heading(&mut area, &say!("pane-stack"), &remark);
    let n = snapshot.size.get() as u16;
    let (legend, legend_height) = (legend(canvas, area.width), legend_height(canvas, area.width));
    let pitch = if area.height >= 2 * n + 1 + legend_height { 2 } else { 1 };
    area.cut_top(pitch - 1);
    let mut list = area.cut_top(n * pitch);
    if area.height >= legend_height {
        area.cut_top(2 - pitch);
        area.rows().zip(&legend).for_each(|(row, line)| canvas.line(row, line));
    }

    let mut entries = entries(canvas.theme, snapshot);
    if has_cells {
        // The explicit stack is an array: a cell for each queen, and `top` at the last of them.
        entries.iter_mut().take(depth).for_each(|entry| entry.is_cell = true);
        if let Some(top) = entries[..depth].last_mut() {
            top.tag = Some(say!("stack-top"));
        }
    }
    if entries.is_empty() {
        canvas.paragraph(list, &[canvas.span(&say!("stack-empty"), canvas.theme.muted)]);
    }
    // The top of the stack stays in view, and a line tells how much lies under what is shown.
    let mut hidden = entries.len().saturating_sub(list.height.into());
    if hidden > 0 && list.height > 1 {
        hidden += 1;
        let remark = canvas.span(&say!("stack-hidden", count = hidden), canvas.theme.muted);
        canvas.paragraph(list.cut_top(1), &[Span::raw("  "), remark]);
    }
    let columns = Columns::fit(canvas, n, list.width);
    for entry in &entries[hidden..] {
        draw_entry(canvas, list.cut_top(pitch).cut_top(1), entry, columns);
    }
}

fn entries(theme: &Theme, snapshot: &Snapshot) -> Vec<Entry> {
    let waiting = |frame: Frame| Entry {
        frame,
        current: ('♛', theme.accent),
        label_style: theme.text,
        is_top: false,
        is_cell: false,
        tag: None,
    };
    let mut entries: Vec<Entry> = snapshot.frames.iter().copied().map(waiting).collect();
    if let Some(top) = entries.last_mut() {
        (top.current, top.tag) = match snapshot.event {
            Some(Event::Place(_)) => (('♛', theme.forward), Some(say!("stack-push"))),
            Some(Event::Reject { .. }) => (('X', theme.refusal), None),
            Some(Event::Backtrack(_)) => (('↑', theme.retreat), Some(say!("stack-pop"))),
            _ => (top.current, None),
        };
        (top.is_top, top.label_style) = (true, top.current.1);
    }
    let spent = snapshot.spent_frame();
    entries.extend(spent.map(|frame| Entry { label_style: theme.muted, ..waiting(frame) }));
    entries
}

impl Columns {
    /// The roomiest layout that fits.
    fn fit(canvas: &Canvas<'_>, n: u16, width: u16) -> Self {
        let layout = |has_words: bool, slot_width: u16| {
            let mut columns = Self { n: n.into(), has_words, label_width: 0, slot_width };
            columns.label_width = width_of(&columns.label(canvas, 0, 0)) + 1;
            columns
        };
        let fits = |columns: &Self| {
            2 + columns.label_width + n * columns.slot_width + TAG_WIDTH - 1 <= width
        };
        let layouts = [(true, 4), (true, 3), (true, 2), (false, 2), (true, 1)];
        let mut layouts = layouts.into_iter().map(|(words, slot)| layout(words, slot));
        layouts.find(fits).unwrap_or_else(|| layout(false, 1))
    }

    fn label(self, canvas: &Canvas<'_>, row: usize, col: usize) -> String {
        let notation = canvas.look.notation;
        let (row_width, col_width) =
            (notation.row_name(self.n - 1).len(), notation.col_name(self.n - 1).len());
        let col = if col < self.n { notation.col_name(col) } else { "–".to_owned() };
        let row = format!("{:>row_width$}", notation.row_name(row));
        let col = format!("{col:<col_width$}");
        if self.has_words {
            canvas.say(&say!("stack-frame", row = row, col = col))
        } else {
            // In the order in which a square is typed.
            match (notation.is_chess(), notation.by) {
                (false, By::Row) => format!("{row},{col}"),
                (false, By::Column) => format!("{col},{row}"),
                (true, By::Row) => col + &row,
                (true, By::Column) => row + &col,
            }
        }
    }
}

fn draw_entry(canvas: &mut Canvas<'_>, mut line: Rect, entry: &Entry, columns: Columns) {
    let (theme, frame) = (canvas.theme, entry.frame);
    canvas.write(&mut line, if entry.is_top { "▶ " } else { "  " }, entry.label_style);
    let label = match entry.is_cell {
        true if columns.label_width > 10 => format!("cell[{}]={}", frame.row, frame.col),
        true if columns.label_width > 7 => format!("[{}] = {}", frame.row, frame.col),
        true => format!("[{}]{}", frame.row, frame.col),
        false => columns.label(canvas, frame.row, frame.col),
    };
    canvas.write(&mut line.cut_left(columns.label_width), &label, entry.label_style);
    // Where not all the columns fit, the ones up to the current one matter most.
    let shown = usize::from(line.width / columns.slot_width);
    for col in (frame.col + 2).min(columns.n).saturating_sub(shown)..columns.n {
        let (symbol, style) = match frame.slot(col) {
            Slot::Refused => ('×', theme.muted),
            Slot::Exhausted => ('○', theme.retreat),
            Slot::Current => entry.current,
            Slot::Untried => ('·', theme.muted),
        };
        let mut slot = line.cut_left(columns.slot_width);
        if columns.slot_width >= 3 {
            // With room to spare, the current column is a tile that shows from afar.
            let style = if col == frame.col { style.reversed() } else { style };
            canvas.write(&mut slot, &format!(" {symbol} "), style);
        } else {
            canvas.fill(slot.cut_left(1), symbol, style);
        }
    }
    if let Some(tag) = entry.tag.as_ref().map(|tag| canvas.say(tag)) {
        line.cut_left(u16::from(columns.slot_width % 2 == 1));
        if width_of(&tag) <= line.width {
            canvas.write(&mut line, &tag, entry.label_style);
        }
    }
}
