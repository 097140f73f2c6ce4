//! The tree pane: the search tree as a textbook draws it.
//!
//! `fold` chooses what to show of it, and `tidy` places the nodes.

mod fold;
mod tidy;

use ratatui::layout::Rect;
use ratatui::style::Style;

use self::fold::Label;
use self::tidy::Shape;
use crate::board::Size;
use crate::search::Snapshot;
use crate::text::{Arg, say};
use crate::viewer::search::Search;
use crate::viewer::search::actions::Action;
use crate::viewer::widgets::{Canvas, width_of};

/// Enough for most.
const LEVEL_NAME_WIDTH: i32 = 9;

/// The least, with its heading, and the marks under the last level.
pub fn height(size: Size) -> u16 {
    2 * size.get() as u16 + 2
}

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, snapshot: &Snapshot, search: &Search) {
    draw_heading(canvas, &mut area, snapshot);
    let (n, width, height) = (snapshot.size.get(), i32::from(area.width), i32::from(area.height));
    // A tree that is as tall as the board has each level beside its row.
    let pitch = (height / n as i32).clamp(2, 5);
    let mut shape = fold::to_fit(canvas, snapshot, search, width);
    if pitch > 2 && 2 * (shape.width() + LEVEL_NAME_WIDTH) <= width {
        shape.stretch(2);
    }
    // A deep tree scrolls, to keep the top of the stack and its children in view.
    let deepest = snapshot.stack.len().min(n - 1) as i32;
    let top = (height - (pitch / 2 + deepest * pitch + 2)).min(0);
    let spare = width - shape.width();
    let left = i32::from(area.x) + spare.min(spare / 2);
    let mut painter = Painter { canvas, area, left, pitch };
    // The root stands on the bar that joins her children, which saves a line.
    painter.draw_children(&shape, top);
    painter.draw_label(&shape, top);
    if snapshot.fills_rows_in_order {
        for row in 0..n {
            painter.name_level(row, top + pitch / 2 + row as i32 * pitch);
        }
    }
}

fn draw_heading(canvas: &mut Canvas<'_>, area: &mut Rect, snapshot: &Snapshot) {
    let title = say!("pane-tree");
    let is_broken = snapshot.program.bug().is_some();
    let mut legend =
        canvas.say(&say!(if is_broken { "tree-legend-reported" } else { "tree-legend-long" }));
    if width_of(&canvas.say(&title)) + width_of(&legend) + 2 > area.width {
        legend = canvas.say(&say!("tree-legend"));
    }
    canvas.heading(area, &title, &legend);
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    left: i32,
    /// The lines from one level to the next.
    pitch: i32,
}

impl Painter<'_, '_> {
    fn draw(&mut self, shape: &Shape<Label>, y: i32) {
        self.draw_label(shape, y);
        let Label { style, foot, .. } = shape.item;
        if !foot.is_empty() {
            let theme = self.canvas.theme;
            let style = if style == theme.selected { theme.accent } else { style };
            for (x, symbol) in (shape.x..).zip(foot.chars()) {
                self.put(x, y + 1, symbol, style);
            }
            // A count whose branch has scrolled away would pass for a node.
            if y >= 0
                && let Some(count) = shape.children.first()
            {
                self.draw_label(count, y + 2);
            }
        } else if !shape.children.is_empty() {
            let bar = y + self.pitch - self.pitch / 2;
            let is_lit = shape.children.iter().any(|child| child.item.is_on_stack);
            self.draw_stem(shape.x, y + 1..bar, is_lit);
            self.draw_children(shape, bar);
        }
    }

    /// One that lies beyond the left edge leaves a mark there.
    fn draw_label(&mut self, shape: &Shape<Label>, y: i32) {
        let Label { text, style, path, .. } = &shape.item;
        if self.left + shape.left() < self.area.x.into() {
            self.put(i32::from(self.area.x) - self.left, y, '‹', self.canvas.theme.muted);
            return;
        }
        for (x, symbol) in (shape.left()..).zip(text.chars()) {
            if let Some(cell) = self.put(x, y, symbol, *style) {
                self.canvas.on_click(cell, Action::Visit(*path));
            }
        }
    }

    /// From the line of the `bar` that joins them.
    fn draw_children(&mut self, parent: &Shape<Label>, bar: i32) {
        let (Some(first), Some(last)) = (parent.children.first(), parent.children.last()) else {
            return;
        };
        for x in first.x..=last.x {
            let is_child = parent.children.iter().any(|child| child.x == x);
            let symbol = match (x == parent.x, is_child, x > first.x, x < last.x) {
                (true, true, false, false) => '│',
                (true, true, false, true) => '├',
                (true, true, true, false) => '┤',
                (true, true, true, true) => '┼',
                (true, false, ..) => '┴',
                (false, true, false, _) => '┌',
                (false, true, _, false) => '┐',
                (false, true, ..) => '┬',
                (false, false, ..) => '─',
            };
            self.put(x, bar, symbol, self.line_style(last.item.is_on_stack && x >= parent.x));
        }
        let y = bar + self.pitch / 2;
        for child in &parent.children {
            self.draw_stem(child.x, bar + 1..y, child.item.is_on_stack);
            self.draw(child, y);
        }
    }

    /// At the left, if the tree leaves room.
    fn name_level(&mut self, row: usize, y: i32) {
        let Ok(y) = u16::try_from(y) else { return };
        let name = self.canvas.say(&say!("verbatim", text = Arg::Row(row)));
        let room = Rect::new(self.area.x, self.area.y + y, width_of(&name) + 2, 1);
        let mut room = room.intersection(self.area);
        if room.positions().all(|at| self.canvas.read(at).0 == ' ') {
            self.canvas.write(&mut room, &name, self.canvas.theme.muted);
        }
    }

    fn draw_stem(&mut self, x: i32, lines: std::ops::Range<i32>, is_lit: bool) {
        for y in lines {
            self.put(x, y, '│', self.line_style(is_lit));
        }
    }

    fn line_style(&self, is_lit: bool) -> Style {
        if is_lit { self.canvas.theme.accent } else { self.canvas.theme.rule }
    }

    fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) -> Option<Rect> {
        let (x, y) = (u16::try_from(self.left + x).ok()?, self.area.y + u16::try_from(y).ok()?);
        let cell = Rect::new(x, y, 1, 1).intersection(self.area);
        self.canvas.fill(cell, symbol, style);
        (!cell.is_empty()).then_some(cell)
    }
}
