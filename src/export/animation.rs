//! A run of steps as a looping GIF.
//!
//! The frames have few different shapes among them. Each is rendered once, and then stamped.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Context, Result};
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use unicode_width::UnicodeWidthChar;

use super::drawing::{COLOURS, PAPER, Rgb, Shape, ground, labels, pieces};
use super::render::{Renderer, pixels};
use super::svg::Svg;
use crate::board::Notation;
use crate::diagram::Diagram;
use crate::text::line_ranges;

/// In pixels: the board with its labels, and the lettering under it.
const SIDE: usize = 480;
const LETTER_WIDTH: usize = 9;
const LETTER_HEIGHT: f32 = 15.0;
const LINE_HEIGHT: usize = 20;
const CAPTION_LINES: usize = 5;

/// How long a solution, and the last frame, stay at the least, in hundredths of a second.
const LINGER: u16 = 150;
const TRANSPARENT: u8 = u8::MAX;
/// Compressing the frames is most of the work, so it is shared among the cores.
const COMPRESSED_TOGETHER: usize = 16;

pub struct Frame {
    pub diagram: Diagram,
    pub caption: String,
}

/// Each of the `frames` is shown for `delay` hundredths of a second.
pub fn animation(
    frames: impl Iterator<Item = Frame>,
    delay: u16,
    notation: Notation,
) -> Result<Vec<u8>> {
    let mut frames = frames.peekable();
    let n = frames.peek().context("no frames")?.diagram.size.get();
    let mut film = Film::new(n);
    let (width, height) = (film.width as u16, (film.picture.len() / film.width) as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, film.palette.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut waiting = Vec::new();
    while let Some(Frame { diagram, caption }) = frames.next() {
        let shapes = [
            ground(&diagram, notation),
            labels(diagram.size, notation),
            pieces(&diagram, notation),
        ];
        for shape in shapes.into_iter().flatten().chain(film.lettering(&caption, n)) {
            film.stamp(&shape)?;
        }
        let lingers = diagram.solved || frames.peek().is_none();
        let delay = if lingers { delay.max(LINGER) } else { delay };
        waiting.push(gif::Frame { delay, ..film.take_changes() });
        if waiting.len() == COMPRESSED_TOGETHER || frames.peek().is_none() {
            waiting.par_iter_mut().for_each(gif::Frame::make_lzw_pre_encoded);
            waiting.drain(..).try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(&frame))?;
        }
    }
    Ok(encoder.into_inner()?)
}

/// A rendered shape, and where its corner is from the shape's own point.
struct Sprite {
    pixmap: Pixmap,
    offset: (i32, i32),
}

struct Film {
    /// Whole pixels to a square keep the edges sharp.
    unit: usize,
    width: usize,
    picture: Vec<Rgb>,
    /// Empty before the first frame.
    shown: Vec<Rgb>,
    renderer: Renderer,
    /// By their SVG.
    sprites: HashMap<String, Sprite>,
    palette: Vec<Rgb>,
    /// The nearest in the palette, by the first five bits of red, green and blue.
    nearest: Vec<Option<u8>>,
}

impl Film {
    fn new(n: usize) -> Self {
        let unit = SIDE / (n + 1) / 2 * 2;
        let width = (n + 1) * unit;
        // The colours that are drawn with, and a cube of others for their soft edges.
        let cube =
            (0..216_u8).map(|index| [index / 36, index / 6 % 6, index % 6].map(|level| level * 51));
        let mut palette: Vec<Rgb> = COLOURS.into_iter().chain(cube).collect();
        palette.resize(usize::from(TRANSPARENT) + 1, PAPER);
        Self {
            unit,
            width,
            picture: vec![PAPER; width * (width + CAPTION_LINES * LINE_HEIGHT)],
            shown: Vec::new(),
            renderer: Renderer::new(),
            sprites: HashMap::new(),
            palette,
            nearest: vec![None; 1 << 15],
        }
    }

    /// Under the board, a letter to a cell as on a terminal.
    fn lettering(&self, caption: &str, n: usize) -> Vec<Shape> {
        let (pixel, mut letters) = (1.0 / self.unit as f32, Vec::new());
        let lines = line_ranges(caption, self.width / LETTER_WIDTH - 3);
        for (line, range) in lines.into_iter().take(CAPTION_LINES).enumerate() {
            let (mut cell, y) =
                (1.5, n as f32 + 0.2 + (line as f32 + 0.5) * LINE_HEIGHT as f32 * pixel);
            for letter in caption[range].chars() {
                let cells = letter.width().unwrap_or(0) as f32;
                let x = (cell + cells / 2.0) * LETTER_WIDTH as f32 * pixel - 0.75;
                if !letter.is_whitespace() {
                    letters.push(Shape::Letter((x, y), LETTER_HEIGHT * pixel, letter));
                }
                cell += cells;
            }
        }
        letters
    }

    fn stamp(&mut self, shape: &Shape) -> Result<()> {
        let ((x, y), at_origin) = shape.moved_to_origin();
        let sprite = match self.sprites.entry(Svg::element(&at_origin)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let tree = self.renderer.parse(&Svg::of_one(at_origin, self.unit as f32))?;
                let bounds = tree
                    .root()
                    .abs_stroke_bounding_box()
                    .and_then(|bounds| bounds.round_out())
                    .context("a shape of no size")?;
                let shift = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
                let pixmap = pixels(&tree, (bounds.width(), bounds.height()), shift)?;
                entry.insert(Sprite { pixmap, offset: (bounds.x(), bounds.y()) })
            }
        };
        // The board starts three quarters of a square from the corner, after its labels.
        let pixel =
            |units: f32| (units * self.unit as f32).round() as i32 + (self.unit * 3 / 4) as i32;
        let (left, top) = (pixel(x) + sprite.offset.0, pixel(y) + sprite.offset.1);
        let lines = sprite.pixmap.data().as_chunks::<4>().0.chunks(sprite.pixmap.width() as usize);
        let rows = self.picture.chunks_mut(self.width).skip(top.max(0) as usize);
        for (row, line) in rows.zip(lines.skip((-top).max(0) as usize)) {
            let line = line.iter().skip((-left).max(0) as usize);
            for (under, &[red, green, blue, alpha]) in
                row.iter_mut().skip(left.max(0) as usize).zip(line)
            {
                *under = match alpha {
                    0 => continue,
                    u8::MAX => [red, green, blue],
                    _ => std::array::from_fn(|part| {
                        [red, green, blue][part]
                            + (u16::from(under[part]) * u16::from(!alpha) / 255) as u8
                    }),
                };
            }
        }
        Ok(())
    }

    /// The rows that differ from the last frame, transparent where they do not. Starts a blank one.
    fn take_changes(&mut self) -> gif::Frame<'static> {
        let (width, mut picture) = (self.width, std::mem::take(&mut self.picture));
        let span = |row: usize| row * width..(row + 1) * width;
        let has_changed = |&row: &usize| picture.get(span(row)) != self.shown.get(span(row));
        let changed: Vec<usize> = (0..picture.len() / width).filter(has_changed).collect();
        let (top, bottom) =
            (changed.first().copied().unwrap_or(0), changed.last().copied().unwrap_or(0));
        let mut indices = vec![TRANSPARENT; (bottom + 1 - top) * width];
        for at in changed.into_iter().flat_map(span) {
            if self.shown.get(at) != Some(&picture[at]) {
                indices[at - top * width] = self.index_of(picture[at]);
            }
        }
        std::mem::swap(&mut self.shown, &mut picture);
        picture.clear();
        picture.resize(self.shown.len(), PAPER);
        self.picture = picture;
        let frame = gif::Frame::from_indexed_pixels(
            width as u16,
            (bottom + 1 - top) as u16,
            indices,
            Some(TRANSPARENT),
        );
        gif::Frame { top: top as u16, ..frame }
    }

    fn index_of(&mut self, colour: Rgb) -> u8 {
        let key = colour.iter().fold(0, |key, &part| key << 5 | usize::from(part >> 3));
        *self.nearest[key].get_or_insert_with(|| {
            let distance = |other: Rgb| {
                (0..3)
                    .map(|part| u32::from((colour[part] | 7).abs_diff(other[part] | 7)).pow(2))
                    .sum::<u32>()
            };
            (0..TRANSPARENT)
                .min_by_key(|&index| distance(self.palette[usize::from(index)]))
                .unwrap_or(0)
        })
    }
}
