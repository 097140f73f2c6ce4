//! The frames of a GIF, in the colours of one palette.
//!
//! The frames have few different shapes among them. Each is rendered once, and then stamped.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Context, Result};
use resvg::tiny_skia::Transform;

use super::drawing::{COLOURS, PAPER, Rgb, Shape};
use super::render::{Renderer, pixels};
use super::svg::Svg;

const TRANSPARENT: u8 = u8::MAX;

/// The pixels that a shape touches, from its own point. Their colours are premultiplied.
type Sprite = Vec<((i32, i32), [u8; 4])>;

pub struct Film {
    /// The pixels to a square of the board.
    unit: usize,
    width: usize,
    pub palette: Palette,
    picture: Vec<u8>,
    shown: Vec<u8>,
    /// The shapes at the back of the picture, which seldom change, and their pixels.
    background: (Vec<Shape>, Vec<u8>),
    renderer: Renderer,
    /// By their SVG.
    sprites: HashMap<String, Sprite>,
}

impl Film {
    pub fn new(unit: usize, width: usize, height: usize) -> Self {
        Self {
            unit,
            width,
            palette: Palette::new(),
            picture: vec![TRANSPARENT; width * height],
            shown: vec![TRANSPARENT; width * height],
            background: (Vec::new(), Vec::new()),
            renderer: Renderer::new(),
            sprites: HashMap::new(),
        }
    }

    /// Draws the next picture, and returns what differs from the last.
    pub fn frame(
        &mut self,
        background: Vec<Shape>,
        foreground: &[Shape],
    ) -> Result<gif::Frame<'static>> {
        if background == self.background.0 {
            self.picture.copy_from_slice(&self.background.1);
        } else {
            self.picture.fill(self.palette.index_of(PAPER));
            background.iter().try_for_each(|shape| self.stamp(shape))?;
            self.background = (background, self.picture.clone());
        }
        foreground.iter().try_for_each(|shape| self.stamp(shape))?;
        let changes = self.changes();
        std::mem::swap(&mut self.shown, &mut self.picture);
        Ok(changes)
    }

    fn stamp(&mut self, shape: &Shape) -> Result<()> {
        let ((x, y), at_origin) = shape.moved_to_origin();
        let sprite = match self.sprites.entry(Svg::element(&at_origin)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(render(&self.renderer, at_origin, self.unit)?),
        };
        // The board starts three quarters of a square from the corner, after its labels.
        let pixel =
            |units: f32| (units * self.unit as f32).round() as i32 + (self.unit * 3 / 4) as i32;
        let (left, top) = (pixel(x), pixel(y));
        let (width, height) = (self.width as i32, (self.picture.len() / self.width) as i32);
        for &((x, y), colour) in sprite.iter() {
            let (x, y) = (left + x, top + y);
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let under = &mut self.picture[(y * width + x) as usize];
                *under = self.palette.blend(*under, colour);
            }
        }
        Ok(())
    }

    /// A rectangle round all that has changed, transparent where nothing has.
    fn changes(&self) -> gif::Frame<'static> {
        let rows = || self.picture.chunks(self.width).zip(self.shown.chunks(self.width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0) + 1;
        let (mut left, mut right) = (self.width / 2, self.width / 2 + 1);
        for (new, old) in rows() {
            while new[..left] != old[..left] {
                left -= 1;
            }
            while new[right..] != old[right..] {
                right += 1;
            }
        }
        let mut indices = Vec::with_capacity((right - left) * (bottom - top));
        for (new, old) in rows().take(bottom).skip(top) {
            let pairs = new[left..right].iter().zip(&old[left..right]);
            indices.extend(pairs.map(|(&new, &old)| if new == old { TRANSPARENT } else { new }));
        }
        let (width, height) = ((right - left) as u16, (bottom - top) as u16);
        let frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(TRANSPARENT));
        gif::Frame { left: left as u16, top: top as u16, ..frame }
    }
}

fn render(renderer: &Renderer, shape: Shape, unit: usize) -> Result<Sprite> {
    let tree = renderer.parse(&Svg::of_one(shape, unit as f32))?;
    let bounds = tree.root().abs_stroke_bounding_box().and_then(|bounds| bounds.round_out());
    let bounds = bounds.context("a shape of no size")?;
    let shift = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    let pixmap = pixels(&tree, (bounds.width(), bounds.height()), shift)?;
    let places = (bounds.top()..bounds.bottom())
        .flat_map(|y| (bounds.left()..bounds.right()).map(move |x| (x, y)));
    let colours = pixmap.data().as_chunks::<4>().0.iter().copied();
    Ok(places.zip(colours).filter(|&(_, [.., alpha])| alpha > 0).collect())
}

pub struct Palette {
    pub colours: Vec<Rgb>,
    /// The nearest of them, by the first five bits of red, green and blue.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    /// The colours that are drawn with, and a cube of others for their soft edges.
    fn new() -> Self {
        let cube =
            (0..216_u8).map(|index| [index / 36, index / 6 % 6, index % 6].map(|level| level * 51));
        let mut colours: Vec<Rgb> = COLOURS.into_iter().chain(cube).collect();
        colours.resize(usize::from(TRANSPARENT) + 1, PAPER);
        Self { colours, nearest: vec![None; 1 << 15] }
    }

    fn blend(&mut self, under: u8, [red, green, blue, alpha]: [u8; 4]) -> u8 {
        let [under_red, under_green, under_blue] = self.colours[usize::from(under)];
        let left_of = |part: u8| (u16::from(part) * u16::from(!alpha) / 255) as u8;
        self.index_of([
            red + left_of(under_red),
            green + left_of(under_green),
            blue + left_of(under_blue),
        ])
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
                .min_by_key(|&index| distance(self.colours[usize::from(index)]))
                .unwrap_or(0)
        })
    }
}
