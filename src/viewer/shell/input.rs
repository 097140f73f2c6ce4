//! From a key or the mouse to an action.

use ratatui::layout::Position;

use super::actions::{self, Action};
use super::{App, Overlay};
use crate::text::narrow;
use crate::viewer::input::{AnyAction, Binding, Gesture, Key, Mouse, Section};

impl App {
    /// The keys that work now. Where two sections bind one key, the earlier wins.
    pub fn keys(&self) -> Vec<Section> {
        let mut sections = Vec::new();
        // A clicker has to work whatever its other buttons have opened.
        if self.lesson.is_some() {
            sections.push(actions::lesson_keys());
        }
        match &self.overlay {
            Some(Overlay::Prompt(prompt)) => {
                sections.iter_mut().for_each(|lesson| lesson.bindings.truncate(1));
                sections.push(actions::prompt_keys(prompt.question));
                return sections;
            }
            Some(Overlay::Help { .. }) => sections.push(actions::help_keys()),
            None => {}
        }
        sections.extend(self.view().keys(self.look().notation));
        sections.push(actions::keys());
        sections
    }

    pub fn action_for_key(&self, key: Key) -> Option<AnyAction> {
        // A Chinese input method types `？` where `?` is meant.
        let pressed = if let Key::Char(c) = key { Key::Char(narrow(c)) } else { key };
        if let (Some(Overlay::Prompt(_)), Key::Char(c)) = (&self.overlay, pressed) {
            return Some(Action::Type(c).into());
        }
        let sections = self.keys();
        let mut keys =
            sections.iter().flat_map(|section| &section.bindings).flat_map(Binding::all_keys);
        keys.find(|(key, _)| *key == pressed).map(|(_, action)| action.clone())
    }

    /// Pasted text is never taken for keys.
    pub fn paste(&mut self, text: &str) {
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            let words: Vec<&str> = text.split_whitespace().collect();
            words.join(" ").chars().for_each(|c| prompt.push(narrow(c)));
        }
    }

    pub fn action_for_mouse(&mut self, mouse: Mouse, cell: Position) -> Option<AnyAction> {
        let hotspots = &self.screen.hotspots;
        let at = |gesture: Gesture| hotspots.at(cell, gesture);
        match mouse {
            Mouse::Press => {
                self.is_dragging = at(Gesture::Slide).is_some();
                at(Gesture::Slide).or_else(|| at(Gesture::Click))
            }
            Mouse::Drag if self.is_dragging => hotspots.slider_near(cell.x),
            Mouse::Drag => None,
            // A nudge of the wheel should not close a prompt.
            Mouse::Wheel(_) if matches!(self.overlay, Some(Overlay::Prompt(_))) => None,
            Mouse::Wheel(direction) => at(Gesture::Wheel(direction)),
        }
    }
}
