//! What the mouse does, given where the last frame put things.

use ratatui::layout::{Position, Rect};

use super::AnyAction;
use crate::search::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// A click on one cell of a slider, or a drag along it.
    Slide,
    Wheel(Direction),
}

/// Later ones lie on top.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Gesture, AnyAction)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, gesture: Gesture, action: impl Into<AnyAction>) {
        self.0.push((area, gesture, action.into()));
    }

    pub fn at(&self, position: Position, gesture: Gesture) -> Option<AnyAction> {
        let spot = self.0.iter().rfind(|spot| spot.1 == gesture && spot.0.contains(position));
        spot.map(|spot| spot.2.clone())
    }

    /// The slider's cell that is nearest to column `x`, for a hand that has strayed off it.
    pub fn slider_near(&self, x: u16) -> Option<AnyAction> {
        let cells = self.0.iter().filter(|spot| spot.1 == Gesture::Slide);
        cells.min_by_key(|spot| spot.0.x.abs_diff(x)).map(|spot| spot.2.clone())
    }
}
