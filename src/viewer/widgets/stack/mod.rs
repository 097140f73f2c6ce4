//! The stack: a call for each row, showing how far its loop over the columns has got.
//!
//! ```text
//! solve(3)   col = 1                   solve(3) col=1 × ♛ · · · · · ·
//! × ♛ · · · · · ·              or
//! ```

mod calls;

use ratatui::layout::Rect;
use ratatui::style::Style;

use self::calls::{Call, State, Status, calls, cells};
use super::{Canvas, Cut, width_of, wrap};
use crate::search::{Event, Frame, Slot, Snapshot};
use crate::text::say;

/// The room for "push" or "pop", and the space before it.
const TAG_WIDTH: u16 = 5;

pub struct Stack<'a> {
    snapshot: &'a Snapshot,
    calls: Vec<Call>,
    /// Whether it is the array of a program that keeps its own stack.
    has_cells: bool,
    name_width: u16,
    /// Of the longest `col = 3`.
    value_width: u16,
}

impl<'a> Stack<'a> {
    pub fn new(canvas: &Canvas<'_>, snapshot: &'a Snapshot, has_cells: bool) -> Self {
        let (notation, n) = (canvas.look.notation, snapshot.size.get());
        // The widths are those of the longest that there can be, so that nothing moves from step to step.
        let (row, col) = (notation.row_name(n - 1), notation.col_name(n - 1));
        let (name, value) = match (has_cells, snapshot.fills_rows_in_order) {
            (true, _) => (format!("cell[{}]", n - 1), format!("= {}", n - 1)),
            (false, true) => (format!("solve({row})"), format!("{} = {col}", notation.col_word())),
            (false, false) => (
                format!("solve() {}={row}", notation.row_word()),
                format!("{} = {col}", notation.col_word()),
            ),
        };
        let calls = if has_cells { cells(snapshot) } else { calls(snapshot, notation) };
        Self {
            snapshot,
            calls,
            has_cells,
            name_width: width_of(&name),
            value_width: width_of(&value),
        }
    }

    fn n(&self) -> u16 {
        self.snapshot.size.get() as u16
    }

    /// What a call needs if it has so many `lines`, with a space after each of its columns.
    pub fn width(&self, lines: u16) -> u16 {
        let label =
            2 + self.name_width + 1 + self.value_width.max(if lines > 1 { 10 } else { 0 }) + 1;
        let slots = 2 * self.n() + TAG_WIDTH;
        if lines > 1 { label.max(2 + slots) } else { label + slots }
    }

    /// With a heading, and a line for the call that finds the board full.
    pub fn height(&self) -> u16 {
        self.n() + 2
    }

    fn draw_heading(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let remark = match self.has_cells {
            true => format!("top = {}", self.snapshot.stack.len() as isize - 1),
            false => {
                let depth = self.calls.iter().filter(|call| call.state != State::Returned).count();
                canvas.say(&say!("stack-depth", depth = depth))
            }
        };
        canvas.heading(area, &say!("pane-stack"), &remark);
    }

    /// Each call beside its row, given the cells at which the `rows` start.
    pub fn draw_level(&self, canvas: &mut Canvas<'_>, mut area: Rect, rows: &[Rect]) {
        self.draw_heading(canvas, &mut area);
        let is_upward = !rows.is_sorted_by_key(|row| row.y);
        for call in &self.calls {
            match call.row.map(|row| rows[row]) {
                Some(mut row) => {
                    // The line that a card leaves free is on the side of the next call.
                    row.cut_top((is_upward && row.height == 3).into());
                    self.draw_card(canvas, Rect { y: row.y, height: row.height, ..area }, call)
                }
                None => self.draw_card(canvas, line_past(rows, area), call),
            }
        }
    }

    /// The calls one under another, as far apart as there is room for.
    pub fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        self.draw_heading(canvas, &mut area);
        let pitch = match area.height / self.n() {
            3.. if area.width < self.width(1) => 3,
            2.. => 2,
            _ => 1,
        };
        let mut list = area.cut_top(self.n() * pitch + 1);
        let legend = wrap(&[canvas.span(&say!("stack-legend"), canvas.theme.muted)], area.width);
        if legend.len() <= area.height.into() {
            area.rows().zip(&legend).for_each(|(row, line)| canvas.line(row, line));
        }
        let room = usize::from(list.height.div_ceil(pitch));
        let mut calls = &self.calls[..];
        if calls.len() == room + 1 && calls[room].row.is_none() {
            calls = &calls[..room];
        }
        // The top of the stack stays in view, and a line tells how much lies under what is shown.
        let mut hidden = calls.len().saturating_sub(room);
        if hidden > 0 && room > 2 {
            hidden += 1;
            let remark = canvas.say(&say!("stack-hidden", count = hidden));
            canvas.write(&mut list.cut_top(1).inset(1), &remark, canvas.theme.muted);
        }
        for call in &calls[hidden..] {
            self.draw_card(canvas, list.cut_top(pitch), call);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas<'_>, room: Rect, call: &Call) {
        let theme = canvas.theme;
        let lines = if room.height > 1 && room.width < self.width(1) { 2 } else { 1 };
        let mut card = room.middle(room.width, lines);
        let (ground, ink) = match call.state {
            State::Waiting => (theme.card, theme.text),
            State::Running => (theme.band(self.snapshot.event), Style::new()),
            State::Called => (theme.card, theme.forward),
            State::Returned => (Style::new(), theme.muted),
        };
        canvas.fill(card, ' ', ground);
        let is_roomy = card.width >= self.width(lines) - TAG_WIDTH;
        let mut margin = card.cut_left(if is_roomy { 2 } else { 1 }).cut_left(1);
        match call.state {
            State::Running => canvas.fill(margin.cut_top(1), '▶', ink),
            State::Waiting => canvas.fill(margin, '│', theme.rule),
            State::Called => canvas.fill(margin.cut_top(1), '+', ink),
            State::Returned => {}
        }

        let mut line = card.cut_top(1);
        // Where room is short, a call with no argument goes by its row alone.
        let name = call.name.strip_prefix("solve() ").filter(|_| !is_roomy).unwrap_or(&call.name);
        let name_width = self.name_width - (width_of(&call.name) - width_of(name));
        canvas.write(&mut line, &format!("{name:0$} ", name_width.into()), ink);
        let status = match &call.status {
            Status::AtColumn(col) if self.has_cells => format!("= {col}"),
            Status::AtColumn(col) => {
                let notation = canvas.look.notation;
                let equals = if is_roomy { " = " } else { "=" };
                format!("{}{equals}{}", notation.col_word(), notation.col_name(*col))
            }
            Status::Words(what) => canvas.say(what),
        };
        if lines > 1 {
            line.cut_right(1);
            canvas.write_right(&mut line, &status, ink);
            line = card;
        } else {
            let width = self.value_width + 1 - if is_roomy || self.has_cells { 0 } else { 2 };
            canvas.write(&mut line.cut_left(width.max(width_of(&status) + 1)), &status, ink);
            if matches!(call.status, Status::Words(_)) {
                return;
            }
        }
        if let Some(frame) = call.frame {
            self.draw_loop(canvas, line, frame, call.state);
        }
    }

    fn draw_loop(&self, canvas: &mut Canvas<'_>, mut line: Rect, frame: Frame, state: State) {
        let theme = canvas.theme;
        let (current, tag) = match (state, self.snapshot.event) {
            (State::Running, Some(Event::Place(_))) => ('♛', canvas.say(&say!("stack-push"))),
            (State::Running, Some(Event::Reject { .. })) => ('X', String::new()),
            (State::Running, Some(Event::Backtrack(_))) => ('↑', canvas.say(&say!("stack-pop"))),
            _ => ('♛', String::new()),
        };
        let is_top_cell =
            self.has_cells && self.snapshot.stack.last().is_some_and(|top| top.row == frame.row);
        let pitch = if line.width + 1 >= 2 * self.n() { 2 } else { 1 };
        // Where not all the columns fit, the ones up to the current one matter most.
        let (n, shown) = (usize::from(self.n()), usize::from(line.width.div_ceil(pitch)));
        let first = (frame.col + 2).min(n).saturating_sub(shown);
        for col in first..n {
            let (symbol, style) = match frame.slot(col) {
                _ if col == first && (1..frame.col).contains(&first) => ('‹', theme.muted),
                Slot::Refused => ('×', theme.muted),
                Slot::Exhausted => ('○', theme.retreat),
                Slot::Current => (current, theme.accent),
                Slot::Untried => ('·', theme.muted),
            };
            let style = match state {
                State::Running => Style::new(),
                State::Returned => theme.muted,
                _ => style,
            };
            canvas.fill(line.cut_left(pitch).cut_left(1), symbol, style);
        }
        line.cut_right((line.width > TAG_WIDTH - 1).into());
        if is_top_cell {
            let style = if state == State::Running { Style::new() } else { theme.accent };
            canvas.write_right(&mut line, "top", style);
        } else {
            line.cut_left(2 - pitch);
            canvas.write_right(&mut line, &tag, Style::new());
        }
    }
}

/// For the call past the last of the `rows`: the next line, or else the one that a tall row has free.
fn line_past(rows: &[Rect], area: Rect) -> Rect {
    let last = rows[rows.len() - 1];
    let y = match rows.is_sorted_by_key(|row| row.y) {
        true if last.bottom() < area.bottom() => last.bottom(),
        true if last.height > 2 => last.bottom() - 1,
        // The ranks go upwards, to the heading.
        false if last.height > 2 => last.y,
        _ => return Rect::ZERO,
    };
    Rect { y, height: 1, ..area }
}
