//! The frame being drawn, with the theme and the language to draw it in. Everything is clipped.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::Look;
use super::area::Cut;
use super::theme::Theme;
use super::wrap::wrap;
use crate::search::Direction;
use crate::text::{Message, to_ascii};
use crate::viewer::input::{Action, AnyAction, Gesture, Hotspots};

/// What drawing found out that the app needs to know.
#[derive(Default)]
pub struct Screen {
    pub hotspots: Hotspots,
    /// Where the view put its sentence. A prompt or a notice takes that place.
    pub sentence: Rect,
    pub slide_text: Rect,
    /// How many lines did not fit.
    pub hidden_slide_lines: usize,
    pub hidden_help_lines: usize,
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub look: Look,
    pub theme: &'static Theme,
    pub screen: Screen,
}

/// How many cells `text` takes.
pub fn width_of(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        let theme = Theme::named(look.theme);
        buffer.set_style(buffer.area, theme.page);
        Self { buffer, look, theme, screen: Screen::default() }
    }

    /// One pass at the end keeps the promise of `--ascii`, whatever the panes have drawn.
    pub fn finish(self) -> Screen {
        if self.look.ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
            }
        }
        self.screen
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn say(&self, message: &Message) -> String {
        self.spelled(message.text(self.look.wording()))
    }

    /// Under `--ascii` the arrow keys go by name, since `<` and `>` are keys of their own.
    pub fn spelled(&self, text: String) -> String {
        let names = [('←', "Left"), ('→', "Right"), ('↑', "Up"), ('↓', "Down")];
        let spell = |text: String, (arrow, name): (char, &str)| text.replace(arrow, name);
        if self.look.ascii { names.into_iter().fold(text, spell) } else { text }
    }

    pub fn span(&self, message: &Message, style: Style) -> Span<'static> {
        Span::styled(self.say(message), style)
    }

    pub fn on_click(&mut self, area: Rect, action: impl Into<AnyAction>) {
        self.screen.hotspots.add(area, Gesture::Click, action);
    }

    pub fn on_wheel<A: Action>(&mut self, area: Rect, action: impl Fn(Direction) -> A) {
        for direction in [Direction::Backward, Direction::Forward] {
            self.screen.hotspots.add(area, Gesture::Wheel(direction), action(direction));
        }
    }

    pub fn cell(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// The character that has been drawn in a cell, and its colour.
    pub fn read(&self, at: Position) -> (char, Color) {
        let Some(cell) = self.buffer.cell(at) else { return (' ', Color::Reset) };
        (cell.symbol().chars().next().unwrap_or(' '), cell.fg)
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        area.positions().for_each(|at| self.cell(at.x, at.y, symbol, style));
    }

    /// Fills `area` with `symbols`, row by row.
    pub fn stamp(&mut self, area: Rect, symbols: &[char], style: Style) {
        for (at, &symbol) in area.positions().zip(symbols) {
            self.cell(at.x, at.y, symbol, style);
        }
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.theme.page);
    }

    /// Writes at the left of `line`, cuts that part off, and returns it.
    pub fn write(&mut self, line: &mut Rect, text: &str, style: Style) -> Rect {
        let area = line.cut_left(width_of(text)).intersection(self.buffer.area);
        if !area.is_empty() {
            self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
        }
        area
    }

    /// Writes at the right of `line` and cuts that part off, but only if all of it fits.
    pub fn write_right(&mut self, line: &mut Rect, text: &str, style: Style) {
        if width_of(text) <= line.width {
            self.write(&mut line.cut_right(width_of(text)), text, style);
        }
    }

    pub fn write_centred(&mut self, area: Rect, text: &str, style: Style) {
        self.write(&mut area.middle(width_of(text), 1), text, style);
    }

    pub fn line(&mut self, mut area: Rect, line: &Line<'_>) {
        for span in line {
            self.write(&mut area, &span.content, span.style);
        }
    }

    /// Writes wrapped text, and returns how many lines it has. A cut is marked with an ellipsis.
    pub fn paragraph(&mut self, area: Rect, spans: &[Span<'_>]) -> u16 {
        let mut lines = wrap(spans, area.width);
        if lines.len() > area.height.into() && !area.is_empty() {
            let last = &mut lines[usize::from(area.height) - 1];
            *last = wrap(&last.spans, area.width - 1).into_iter().next().unwrap_or_default();
            last.push_span(Span::styled("…", self.theme.muted));
        }
        area.rows().zip(&lines).for_each(|(row, line)| self.line(row, line));
        lines.len() as u16
    }

    /// Cuts a pane's heading off the top of `pane`: its title, a rule, and a remark if that fits.
    pub fn heading(&mut self, pane: &mut Rect, title: &Message, remark: &str) {
        let mut line = pane.cut_top(1);
        self.write(&mut line, &format!("{} ", self.say(title)), self.theme.strong);
        if !remark.is_empty() {
            self.write_right(&mut line, &format!(" {remark}"), self.theme.muted);
        }
        self.fill(line, '─', self.theme.rule);
    }
}
