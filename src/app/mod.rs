//! What the viewer knows, and how each action changes it. There is no I/O here, and no clock.
//!
//! ```text
//! terminal event -> keymap -> Action -> App::update -> App -> ui::draw
//! ```
//!
//! Slow work is never done here. [`App::jobs`] says what the state is waiting for; whoever drives
//! the app runs those jobs, drops the ones no longer listed, and hands the outcomes back.

mod action;
mod compare;
mod gallery;
mod jobs;
mod key;
pub mod keymap;
mod lesson;
mod mouse;
mod overlay;
mod player;
mod practice;
mod prompt;
mod scene;
mod search;
mod share;
mod state;
mod view;

pub use crate::search::Direction;
pub use action::Action;
pub use compare::{Compare, Racer};
pub use gallery::Gallery;
pub use jobs::{Job, Outcome};
#[cfg(test)]
pub use key::Key;
pub use lesson::{Cue, Lesson, Slides};
pub use mouse::{Hotspot, Screen, Wall};
pub use overlay::Overlay;
pub use player::{Player, Speed};
pub use practice::{Drill, Feedback, FreeBoard, Mode, Practice};
pub use prompt::{Prompt, Question};
pub use scene::{Look, Scene, ThemeName};
pub use search::{Breakpoints, CodePane, Hindsight, Panes, Search};
pub use state::App;
pub use view::View;
