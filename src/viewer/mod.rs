//! The interactive program: four views of the search, and the shell around them.
//!
//! The viewer knows no terminal, reads no file and has no clock. A host opens a [`shell::App`] from
//! a [`Scene`], hands it keys and the time that has passed, runs its jobs, and shows the cells that
//! it draws. `terminal/` is such a host.

mod command_line;
pub mod compare;
pub mod gallery;
pub mod input;
pub mod job;
pub mod lesson;
mod name;
pub mod practice;
mod scene;
pub mod search;
pub mod shell;
mod view;
mod views;
pub mod widgets;

pub use command_line::CommandLine;
pub use name::ViewName;
pub use scene::{
    CodePane, CompareScene, GalleryScene, Pane, PracticeMode, Scene, SearchScene, WallScale,
};
pub use view::{Context, View};
pub use views::Views;
