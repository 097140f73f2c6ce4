//! A run of steps as a looping GIF.

mod bitmap;
mod gif;
mod painter;
mod palette;
mod sprite;

use anyhow::{Context, Result};
use rayon::prelude::*;

use self::bitmap::Bitmap;
use self::painter::Painter;
use self::palette::TRANSPARENT;
use crate::board::Notation;
use crate::diagram::Diagram;

/// The least time that a solution or the last frame is shown for, in hundredths of a second.
const PAUSE: u16 = 150;
/// Compressing the frames is most of the work, so they are shared among the cores, this many at a
/// time. Drawing them all first would take hundreds of megabytes.
const FRAMES_PER_BATCH: usize = 16;

/// What one frame of an animation shows.
pub struct CaptionedDiagram {
    pub diagram: Diagram,
    pub caption: String,
}

/// A GIF file that shows each of the `steps` for `delay` hundredths of a second.
pub fn animation(steps: &[CaptionedDiagram], delay: u16, notation: Notation) -> Result<Vec<u8>> {
    let size = steps.first().context("no steps to animate")?.diagram.size;
    let mut painter = Painter::new(size, steps, notation)?;
    let mut file = gif::header(painter.width, painter.height, &painter.palette);
    let mut previous = Bitmap::filled(painter.width, painter.height, TRANSPARENT);
    let mut batch = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let is_last = index + 1 == steps.len();
        let delay = if step.diagram.solved || is_last { delay.max(PAUSE) } else { delay };
        let frame = painter.paint(step)?;
        batch.push((frame.changes_since(&previous), delay));
        previous = frame;
        if batch.len() == FRAMES_PER_BATCH || is_last {
            let images: Result<Vec<Vec<u8>>> =
                batch.par_iter().map(|(patch, delay)| gif::image(patch, *delay)).collect();
            file.extend(images?.concat());
            batch.clear();
        }
    }
    file.push(gif::TRAILER);
    Ok(file)
}
