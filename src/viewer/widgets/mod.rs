//! What the views draw with: a canvas, the themes, and the panes that several of them share.

mod area;
pub mod board;
mod canvas;
pub mod figures;
mod look;
pub mod player;
pub mod sentence;
pub mod slide;
mod stack;
mod theme;
mod wrap;

pub use area::Cut;
pub use canvas::{Canvas, Screen, width_of};
pub use look::{Look, ThemeName};
pub use stack::Stack;
pub use theme::Theme;
pub use wrap::wrap;
