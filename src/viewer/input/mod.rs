//! What the app and every view are steered with. There is no I/O here, and no clock.

mod action;
mod bindings;

mod key;
mod mouse;
mod player;
mod prompt;

pub use action::{Action, AnyAction, Effect, next_variant};
pub use bindings::{Arrow, Binding, Section, bind, bind_arrows, bind_playback};
pub use key::Key;
pub use mouse::{Gesture, Hotspots, Mouse};
pub use player::{Playback, Player, Speed};
pub use prompt::{Prompt, Question};
