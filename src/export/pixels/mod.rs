//! Turns shapes into pixels, for a PNG or for the frames of a GIF.

mod chinese_font;
mod font;
mod glyph;
mod paths;
mod png;

pub use font::Font;
pub use paths::PaintedPath;
pub use png::png;
