//! Pictures for slides and handouts. They need no chess font, and colour only repeats what the
//! shapes say, so they print in black and white.
//!
//! Everything is drawn as SVG. A PNG is that drawing rendered, and a GIF is made of rendered shapes.

mod animation;
mod crown;
mod dot;
mod drawing;
mod film;
mod render;
mod sheets;
mod svg;
mod tree;

pub use animation::{Frame, animation};
pub use dot::tree_dot;
pub use render::png;
pub use sheets::{board, gallery, steps};
pub use svg::Svg;
pub use tree::{Tree, tree_svg};
