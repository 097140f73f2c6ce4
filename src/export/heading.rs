//! The heading of a sheet: its title, and paragraphs that set a question or explain the marks.

use unicode_width::UnicodeWidthStr;

use super::shape::{Point, Shape};
use crate::text::line_ranges;

/// The height of an A4 page, as a multiple of its width.
pub const A4: f32 = std::f32::consts::SQRT_2;
/// The width of an A4 page on a screen, in pixels.
pub const A4_PIXELS: f32 = 794.0;

/// How many Latin letters fill a line of a paragraph. A Chinese character counts as two.
const LETTERS_PER_LINE: usize = 92;
/// The font size as a share of the line's width, at which the widest such line still fits.
const FONT_SHARE: f32 = 1.0 / 51.5;

pub struct Heading {
    pub title: String,
    pub paragraphs: Vec<String>,
}

impl Heading {
    /// Returns the heading set in a column of this `width` from `corner` down, and the y at which
    /// it ends.
    pub fn set(&self, (x, mut y): Point, width: f32) -> (Vec<Shape>, f32) {
        let font_size = width * FONT_SHARE;
        let title_size = (1.5 * font_size).min(1.7 * width / self.title.width() as f32);
        let line = |y: f32, font_size: f32, text: &str| Shape::Prose {
            start: (x, y + font_size / 2.0),
            font_size,
            text: text.trim_end().to_owned(),
        };
        let mut shapes = vec![line(y, title_size, &self.title)];
        y += title_size + font_size;
        for paragraph in &self.paragraphs {
            for range in line_ranges(paragraph, LETTERS_PER_LINE) {
                shapes.push(line(y, font_size, &paragraph[range]));
                y += 1.4 * font_size;
            }
            y += 0.5 * font_size;
        }
        (shapes, y)
    }
}
