//! The views. Each has a folder with its state, keys, options and drawing.

mod command_line;
pub mod compare;
pub mod gallery;
pub mod input;
pub mod job;
pub mod lesson;
pub mod practice;
mod scene;
pub mod search;
pub mod shell;
mod view;
pub mod widgets;

pub use command_line::CommandLine;
pub use scene::{Pane, Scene};
pub use view::{Context, Kind, View};

/// In the order of their tabs. The first is the default.
pub const KINDS: &[Kind] = &[search::KIND, gallery::KIND, practice::KIND, compare::KIND];
