//! What the mouse does, given where the last frame put things.

use ratatui::layout::{Position, Rect};

use super::AnyAction;
use crate::search::Direction;

/// What the hand has done with the mouse. Each host turns its own events into these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    /// The left button has gone down.
    Press,
    /// The mouse has moved with the left button held.
    Drag,
    /// The wheel has turned a notch. Forward is towards the user, which scrolls a page down.
    Wheel(Direction),
}

/// The kind of mouse input that a hotspot answers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// A click on one cell of a slider, or a drag along it.
    Slide,
    Wheel(Direction),
}

struct Hotspot {
    area: Rect,
    gesture: Gesture,
    action_at: Box<dyn Fn(Position) -> Option<AnyAction>>,
}

/// Later ones lie on top.
#[derive(Default)]
pub struct Hotspots(Vec<Hotspot>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, gesture: Gesture, action: impl Into<AnyAction>) {
        let action = action.into();
        self.add_by_cell(area, gesture, move |_| Some(action.clone()));
    }

    /// For an area with too many actions to list. `action_at` counts cells from its top left.
    pub fn add_by_cell(
        &mut self,
        area: Rect,
        gesture: Gesture,
        action_at: impl Fn(Position) -> Option<AnyAction> + 'static,
    ) {
        self.0.push(Hotspot { area, gesture, action_at: Box::new(action_at) });
    }

    pub fn at(&self, at: Position, gesture: Gesture) -> Option<AnyAction> {
        let spot = self.0.iter().rfind(|spot| spot.gesture == gesture && spot.area.contains(at))?;
        (spot.action_at)(Position::new(at.x - spot.area.x, at.y - spot.area.y))
    }

    /// The slider's cell that is nearest to column `x`, for a hand that has strayed off it.
    pub fn slider_near(&self, x: u16) -> Option<AnyAction> {
        let cells = self.0.iter().filter(|spot| spot.gesture == Gesture::Slide);
        (cells.min_by_key(|spot| spot.area.x.abs_diff(x))?.action_at)(Position::ORIGIN)
    }
}
