//! Reads the outline of one character from a font.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// A character as a font draws it at size 1, with the origin at the left end of its baseline.
#[derive(Clone)]
pub struct Glyph {
    /// The outline to fill, or `None` for a space.
    pub outline: Option<Path>,
    /// The distance from this glyph's origin to that of the next.
    pub advance: f32,
}

impl Glyph {
    /// Returns `None` if `face` lacks the character, or has only a bitmap of it.
    pub fn read(face: &Face, character: char) -> Option<Self> {
        let id = face.glyph_index(character)?;
        let scale = 1.0 / f32::from(face.units_per_em());
        let mut pen = Pen(PathBuilder::new());
        face.outline_glyph(id, &mut pen);
        // In a font, y grows upwards.
        let flip = Transform::from_scale(scale, -scale);
        let outline = pen.0.finish().and_then(|path| path.transform(flip));
        if outline.is_none() && !character.is_whitespace() {
            return None;
        }
        Some(Self { outline, advance: f32::from(face.glyph_hor_advance(id)?) * scale })
    }
}

/// Passes the lines and curves that `ttf_parser` reads on to a path of `tiny_skia`.
struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
