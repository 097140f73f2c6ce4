//! A whole frame of the animation as pixels, and how it differs from the frame before.

use super::palette::{Palette, TRANSPARENT};
use super::sprite::{PixelRun, Sprite};

#[derive(Clone)]
pub struct Bitmap {
    width: usize,
    /// The palette index of each pixel, row by row.
    pixels: Vec<u8>,
}

/// A rectangle of pixels to draw over the frame before. Those that stay are [`TRANSPARENT`].
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Bitmap {
    pub fn filled(width: usize, height: usize, colour_index: u8) -> Self {
        Self { width, pixels: vec![colour_index; width * height] }
    }

    /// Draws `sprite` with its origin at the pixel `(left, top)`. What falls outside is cut off.
    pub fn draw(&mut self, sprite: &Sprite, (left, top): (i32, i32), palette: &mut Palette) {
        let (width, height) = (self.width as i32, (self.pixels.len() / self.width) as i32);
        for &PixelRun { x, y, length, rgba } in &sprite.runs {
            let (x, y) = (left + x, top + y);
            if !(0..height).contains(&y) {
                continue;
            }
            let [start, end] = [x, x + length].map(|x| (y * width + x.clamp(0, width)) as usize);
            let run = &mut self.pixels[start..end];
            if let [red, green, blue, u8::MAX] = rgba {
                run.fill(palette.nearest([red, green, blue]));
            } else {
                for pixel in run {
                    *pixel = palette.blend(*pixel, rgba);
                }
            }
        }
    }

    /// The smallest patch that turns `before` into this bitmap. If they are the same it is one
    /// transparent pixel, since a GIF cannot have an empty frame.
    pub fn changes_since(&self, before: &Self) -> Patch {
        let rows = self.pixels.chunks(self.width).zip(before.pixels.chunks(self.width));
        let changed_rows: Vec<_> = rows.enumerate().filter(|(_, (new, old))| new != old).collect();
        let (Some(&(top, _)), Some(&(bottom, _))) = (changed_rows.first(), changed_rows.last())
        else {
            return Patch { left: 0, top: 0, width: 1, height: 1, pixels: vec![TRANSPARENT] };
        };
        // The columns `left..right` widen until nothing outside them has changed.
        let (mut left, mut right) = (self.width, 0);
        for (_, (new, old)) in &changed_rows {
            while new[..left] != old[..left] {
                left -= 1;
            }
            while new[right..] != old[right..] {
                right += 1;
            }
        }
        let (width, height) = (right - left, bottom + 1 - top);
        let mut pixels = vec![TRANSPARENT; width * height];
        for (y, (new, old)) in changed_rows {
            let row = &mut pixels[(y - top) * width..][..width];
            for (pixel, (&new, &old)) in row.iter_mut().zip(new[left..].iter().zip(&old[left..])) {
                *pixel = if new == old { TRANSPARENT } else { new };
            }
        }
        Patch { left, top, width, height, pixels }
    }
}
