//! A run of steps as a looping GIF.

use anyhow::{Context, Result};
use rayon::prelude::*;
use salzweg::encoder::GifStyleEncoder;
use unicode_width::UnicodeWidthChar;

use super::drawing::{Shape, ground, labels, pieces};
use super::film::Film;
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
    // Whole pixels to a square keep the edges sharp.
    let unit = SIDE / (n + 1) / 2 * 2;
    let (width, height) = ((n + 1) * unit, (n + 1) * unit + CAPTION_LINES * LINE_HEIGHT);
    let mut film = Film::new(unit, width, height);
    let palette = film.palette.colours.as_flattened();
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut waiting = Vec::new();
    while let Some(Frame { diagram, caption }) = frames.next() {
        let background = [ground(&diagram, notation), labels(diagram.size, notation)].concat();
        let foreground = [pieces(&diagram, notation), lettering(&caption, n, unit)].concat();
        let lingers = diagram.solved || frames.peek().is_none();
        let delay = if lingers { delay.max(LINGER) } else { delay };
        waiting.push(gif::Frame { delay, ..film.frame(background, &foreground)? });
        if waiting.len() == COMPRESSED_TOGETHER || frames.peek().is_none() {
            waiting.par_iter_mut().try_for_each(compress)?;
            waiting.drain(..).try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(&frame))?;
        }
    }
    Ok(encoder.into_inner()?)
}

/// The frames are nearly all transparent. On those, the GIF encoder's own LZW takes twice as long.
fn compress(frame: &mut gif::Frame<'_>) -> Result<()> {
    const BITS_TO_A_PIXEL: u8 = 8;
    let mut compressed = vec![BITS_TO_A_PIXEL];
    GifStyleEncoder::encode(&frame.buffer[..], &mut compressed, BITS_TO_A_PIXEL)?;
    frame.buffer = compressed.into();
    Ok(())
}

/// Under a board of `n` squares of `unit` pixels, a letter to a cell as on a terminal.
fn lettering(caption: &str, n: usize, unit: usize) -> Vec<Shape> {
    let (pixel, mut letters) = (1.0 / unit as f32, Vec::new());
    let lines = line_ranges(caption, (n + 1) * unit / LETTER_WIDTH - 3);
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
