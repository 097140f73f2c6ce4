//! What the mouse does, given where the last frame put things.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{Action, App, Direction, Overlay};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hotspot {
    Button(Action),
    Timeline,
    SlideText,
}

/// What drawing found out that the state needs to know.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    /// Later ones lie on top.
    pub hotspots: Vec<(Rect, Hotspot)>,
    /// How many lines of the help did not fit.
    pub hidden_lines: usize,
    pub hidden_slide_lines: usize,
    pub shows_code: bool,
    pub wall: Wall,
}

/// How many thumbnails the Gallery has room for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wall {
    pub columns: usize,
    pub rows: usize,
}

impl Wall {
    /// At least one, so that the keys work even when no wall can be drawn.
    pub fn capacity(self) -> usize {
        (self.columns * self.rows).max(1)
    }
}

impl Screen {
    pub fn timeline(&self) -> Option<Rect> {
        self.hotspots.iter().find(|(_, hotspot)| *hotspot == Hotspot::Timeline).map(|spot| spot.0)
    }

    fn hotspot_at(&self, position: Position) -> Option<Hotspot> {
        self.hotspots.iter().rfind(|(area, _)| area.contains(position)).map(|spot| spot.1)
    }

    /// The point of the timeline nearest to column `x`.
    fn scrub(&self, x: u16) -> Option<Action> {
        let track = self.timeline()?;
        let fraction = match x.saturating_sub(track.x) {
            0 => 0.0,
            cell if cell + 1 >= track.width => 1.0,
            cell => (f64::from(cell) + 0.5) / f64::from(track.width),
        };
        Some(Action::Scrub(fraction))
    }
}

impl App {
    pub fn action_for_mouse(&mut self, event: MouseEvent) -> Option<Action> {
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let hotspot = self.screen.hotspot_at(Position::new(event.column, event.row));
                self.is_scrubbing = hotspot == Some(Hotspot::Timeline);
                match hotspot? {
                    Hotspot::Button(action) => Some(action),
                    Hotspot::SlideText => None,
                    Hotspot::Timeline => self.screen.scrub(event.column),
                }
            }
            // A drag that began on the timeline follows the hand even when that strays off it.
            MouseEventKind::Drag(MouseButton::Left) if self.is_scrubbing => {
                self.screen.scrub(event.column)
            }
            MouseEventKind::ScrollUp => self.wheel(Direction::Backward, event),
            MouseEventKind::ScrollDown => self.wheel(Direction::Forward, event),
            _ => None,
        }
    }

    fn wheel(&self, direction: Direction, event: MouseEvent) -> Option<Action> {
        match (&self.overlay, self.screen.hotspot_at(Position::new(event.column, event.row))) {
            (Some(Overlay::Prompt(_)), _) => None,
            (None, Some(Hotspot::SlideText)) => Some(Action::ScrollSlide(direction)),
            _ => Some(Action::Scroll(direction)),
        }
    }
}
