//! Pictures for slides and handouts. They need no chess font, and colour only repeats what the
//! shapes say, so they print in black and white.

mod animation;
mod crown;
mod drawing;
mod lettering;
mod sheets;
mod svg;
mod tree;

pub use animation::animation;
pub use sheets::{board, gallery};
pub use tree::{tree_dot, tree_svg};
