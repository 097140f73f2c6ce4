//! Draws the frames of an animation: a board, and a caption under it.
//!
//! A thousand frames have only a few different shapes and letters among them. So each of those is
//! drawn once, as a [`Sprite`], and copied to wherever it appears.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use anyhow::Result;
use unicode_width::UnicodeWidthChar;

use super::CaptionedDiagram;
use super::bitmap::Bitmap;
use super::palette::Palette;
use super::sprite::Sprite;
use crate::board::{Notation, Size};
use crate::export::board_shapes::{LABEL_MARGIN, labels, marks, squares};
use crate::export::pixels::{Font, PaintedPath};
use crate::export::shape::{Colour, Point, Shape};
use crate::text::line_ranges;

/// The greatest width of a frame, in pixels. The board with its labels is as high as it is wide.
const MOST_WIDTH: usize = 480;

// A caption is set in a grid of cells, as on a terminal. These sizes are in pixels.
const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 20;
const CAPTION_FONT_SIZE: f32 = 15.0;

/// The room for captions is at least this many lines, and more if one of them needs it.
const LEAST_CAPTION_LINES: usize = 5;
/// The cells that a caption leaves empty, half of them on each side.
const MARGIN_CELLS: usize = 3;

pub struct Painter {
    pub width: usize,
    pub height: usize,
    pub palette: Palette,
    size: Size,
    notation: Notation,
    /// The side of a board's square, in pixels.
    square_side: usize,
    label_font: Font,
    caption_font: Font,
    /// The sprite of each shape drawn so far, beside that shape at the origin.
    shape_sprites: Vec<(Shape, Sprite)>,
    letter_sprites: HashMap<char, Sprite>,
    /// The board's squares in the last frame, and a bitmap of only those and the labels. They
    /// change only when the shading does.
    background: Option<(Vec<Shape>, Bitmap)>,
}

impl Painter {
    /// A painter for `steps`, whose boards all have this `size`.
    pub fn new(size: Size, steps: &[CaptionedDiagram], notation: Notation) -> Result<Self> {
        // The labels and margins take one more square. With an even number of pixels to a square,
        // both its edges and its centre fall between pixels, which keeps the shapes sharp.
        let squares_across = size.get() + 1;
        let square_side = MOST_WIDTH / squares_across / 2 * 2;
        let width = squares_across * square_side;
        let caption_lines = steps
            .iter()
            .map(|step| wrap(&step.caption, width).len())
            .fold(LEAST_CAPTION_LINES, usize::max);
        Ok(Self {
            width,
            height: width + caption_lines * CELL_HEIGHT,
            palette: Palette::new(),
            size,
            notation,
            square_side,
            label_font: Font::sans_serif(labels(size, notation).iter().filter_map(Shape::as_text))?,
            caption_font: Font::monospace(steps.iter().map(|step| step.caption.as_str()))?,
            shape_sprites: Vec::new(),
            letter_sprites: HashMap::new(),
            background: None,
        })
    }

    pub fn paint(&mut self, step: &CaptionedDiagram) -> Result<Bitmap> {
        let mut frame = self.background(squares(&step.diagram, self.notation))?;
        self.draw_shapes(&mut frame, &marks(&step.diagram, self.notation))?;
        self.draw_caption(&mut frame, &step.caption)?;
        Ok(frame)
    }

    /// A frame with nothing on it but these `squares` and their labels.
    fn background(&mut self, squares: Vec<Shape>) -> Result<Bitmap> {
        if let Some((last_squares, bitmap)) = &self.background
            && *last_squares == squares
        {
            return Ok(bitmap.clone());
        }
        let paper = self.palette.nearest(Colour::Paper.rgb());
        let mut bitmap = Bitmap::filled(self.width, self.height, paper);
        self.draw_shapes(&mut bitmap, &squares)?;
        self.draw_shapes(&mut bitmap, &labels(self.size, self.notation))?;
        self.background = Some((squares, bitmap.clone()));
        Ok(bitmap)
    }

    fn draw_shapes(&mut self, frame: &mut Bitmap, shapes: &[Shape]) -> Result<()> {
        for shape in shapes {
            let ((x, y), shape) = split_off_position(shape);
            let index = match self.shape_sprites.iter().position(|(known, _)| *known == shape) {
                Some(index) => index,
                None => {
                    let paths = PaintedPath::of(&shape, &self.label_font);
                    let sprite = Sprite::draw(&paths, self.square_side as f32)?;
                    self.shape_sprites.push((shape, sprite));
                    self.shape_sprites.len() - 1
                }
            };
            let (_, sprite) = &self.shape_sprites[index];
            frame.draw(sprite, (self.to_pixel(x), self.to_pixel(y)), &mut self.palette);
        }
        Ok(())
    }

    fn draw_caption(&mut self, frame: &mut Bitmap, caption: &str) -> Result<()> {
        let top = self.to_pixel(self.size.get() as f32 + 0.2);
        for (line, range) in wrap(caption, self.width).into_iter().enumerate() {
            let y = top + (line * CELL_HEIGHT + CELL_HEIGHT / 2) as i32;
            let mut cells_used = 0;
            for letter in caption[range].chars() {
                // A Chinese character is centred in two cells.
                let cells = letter.width().unwrap_or(0);
                let x = ((MARGIN_CELLS + 2 * cells_used + cells) * CELL_WIDTH / 2) as i32;
                cells_used += cells;
                let sprite = match self.letter_sprites.entry(letter) {
                    Entry::Occupied(entry) => entry.into_mut(),
                    Entry::Vacant(entry) => {
                        let shape = Shape::text((0.0, 0.0), CAPTION_FONT_SIZE, letter);
                        entry.insert(Sprite::draw(
                            &PaintedPath::of(&shape, &self.caption_font),
                            1.0,
                        )?)
                    }
                };
                frame.draw(sprite, (x, y), &mut self.palette);
            }
        }
        Ok(())
    }

    /// Converts an x or a y that is measured in squares from the board's corner.
    fn to_pixel(&self, coordinate: f32) -> i32 {
        let side = self.square_side as f32;
        (LABEL_MARGIN * side) as i32 + (coordinate * side).round() as i32
    }
}

/// Returns the byte range of each line of `caption`, in a frame that is `width` pixels wide.
fn wrap(caption: &str, width: usize) -> Vec<Range<usize>> {
    line_ranges(caption, width / CELL_WIDTH - MARGIN_CELLS)
}

/// Returns where `shape` is, and the same shape moved to the origin.
fn split_off_position(shape: &Shape) -> (Point, Shape) {
    let mut shape = shape.clone();
    let position = match &mut shape {
        Shape::Tile { corner, .. } | Shape::Crown { corner, .. } => corner,
        Shape::Ring { centre, .. } | Shape::Disc { centre, .. } | Shape::Text { centre, .. } => {
            centre
        }
        Shape::Prose { start, .. } => start,
        Shape::Line { from, to, .. } => {
            // Without rounding, the same line on two squares would differ in its last digits.
            let round = |length: f32| (length * 100.0).round() / 100.0;
            *to = (round(to.0 - from.0), round(to.1 - from.1));
            from
        }
    };
    (std::mem::take(position), shape)
}
