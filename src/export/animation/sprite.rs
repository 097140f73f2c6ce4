//! The pixels of one shape, kept to be copied into many frames.

use anyhow::{Context, Result};
use tiny_skia::{Pixmap, Rect, Transform};

use crate::export::pixels::PaintedPath;

/// The pixels that a shape covers. Most are in long runs of one colour, which are quick to copy.
#[derive(Default)]
pub struct Sprite {
    pub runs: Vec<PixelRun>,
}

/// Pixels of one colour, side by side. `x` and `y` are measured from the shape's origin.
pub struct PixelRun {
    pub x: i32,
    pub y: i32,
    pub length: i32,
    /// Red, green and blue, premultiplied by alpha, and then alpha.
    pub rgba: [u8; 4],
}

impl Sprite {
    /// Draws `paths` with `scale` pixels to a unit.
    pub fn draw(paths: &[PaintedPath], scale: f32) -> Result<Self> {
        let to_pixels = Transform::from_scale(scale, scale);
        let each_bounds = paths.iter().filter_map(|path| path.bounds()?.transform(to_pixels));
        let Some(bounds) = each_bounds.reduce(|all, next| all.join(&next).unwrap_or(all)) else {
            return Ok(Self::default());
        };
        let Some(area) = bounds.outset(1.0, 1.0).as_ref().and_then(Rect::round_out) else {
            return Ok(Self::default());
        };
        let mut pixmap = Pixmap::new(area.width(), area.height()).context("no room for a shape")?;
        for path in paths {
            path.draw(&mut pixmap, to_pixels.post_translate(-area.x() as f32, -area.y() as f32));
        }

        let mut runs = Vec::new();
        let (pixels, _) = pixmap.data().as_chunks::<4>();
        for (row, y) in pixels.chunks(area.width() as usize).zip(area.y()..) {
            let mut x = area.x();
            for run in row.chunk_by(|left, right| left == right) {
                let (length, rgba @ [.., alpha]) = (run.len() as i32, run[0]);
                if alpha > 0 {
                    runs.push(PixelRun { x, y, length, rgba });
                }
                x += length;
            }
        }
        Ok(Self { runs })
    }
}
