//! The blocks of a GIF file, as the GIF89a specification lays them out.
//!
//! A file is a [`header`], an [`image`] for each frame, and the [`TRAILER`]. The `gif` crate would
//! write these too, but its LZW compression takes more than twice as long as `salzweg` does on
//! frames that are nearly all transparent, and compressing is most of an animation's time.

use anyhow::Result;
use salzweg::encoder::GifStyleEncoder;

use super::bitmap::Patch;
use super::palette::{Palette, TRANSPARENT};

const EXTENSION: u8 = 0x21;
const APPLICATION_EXTENSION: u8 = 0xff;
const GRAPHIC_CONTROL_EXTENSION: u8 = 0xf9;
const IMAGE_DESCRIPTOR: u8 = 0x2c;
pub const TRAILER: u8 = 0x3b;

/// The start of a file that loops for ever, with one palette for all its frames.
pub fn header(width: usize, height: usize, palette: &Palette) -> Vec<u8> {
    /// Flags: a global colour table follows, with 8 bits to a channel and 256 entries.
    const FULL_PALETTE: u8 = 0b1111_0111;
    let (background_index, no_aspect_ratio) = (0, 0);
    let mut bytes = b"GIF89a".to_vec();
    push_numbers(&mut bytes, &[width, height]);
    bytes.extend([FULL_PALETTE, background_index, no_aspect_ratio]);
    bytes.extend(palette.colours.as_flattened());

    // Looping is Netscape's extension: its name, then option 1 with a count of 0, for no limit.
    let name = b"NETSCAPE2.0";
    bytes.extend([EXTENSION, APPLICATION_EXTENSION, name.len() as u8]);
    bytes.extend(name);
    push_sub_blocks(&mut bytes, &[1, 0, 0]);
    bytes
}

/// One frame, which is drawn over those before it and shown for `delay` hundredths of a second.
pub fn image(patch: &Patch, delay: u16) -> Result<Vec<u8>> {
    /// Flags: the frame stays under the next one, and it has a transparent index.
    const KEEP_WITH_TRANSPARENCY: u8 = 0b0000_0101;
    /// Flags: the frame has no palette of its own, and is not interlaced.
    const PLAIN_IMAGE: u8 = 0;
    const BITS_PER_PIXEL: u8 = 8;
    let [delay_low, delay_high] = delay.to_le_bytes();
    let mut bytes = vec![EXTENSION, GRAPHIC_CONTROL_EXTENSION];
    push_sub_blocks(&mut bytes, &[KEEP_WITH_TRANSPARENCY, delay_low, delay_high, TRANSPARENT]);

    bytes.push(IMAGE_DESCRIPTOR);
    push_numbers(&mut bytes, &[patch.left, patch.top, patch.width, patch.height]);
    bytes.extend([PLAIN_IMAGE, BITS_PER_PIXEL]);
    push_sub_blocks(
        &mut bytes,
        &GifStyleEncoder::encode_to_vec(&patch.pixels[..], BITS_PER_PIXEL)?,
    );
    Ok(bytes)
}

/// Adds each number as two bytes, the low one first.
fn push_numbers(bytes: &mut Vec<u8>, numbers: &[usize]) {
    bytes.extend(numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()));
}

/// Adds `data` in pieces of up to 255 bytes, each after its length, and then a length of 0.
fn push_sub_blocks(bytes: &mut Vec<u8>, data: &[u8]) {
    for piece in data.chunks(255) {
        bytes.push(piece.len() as u8);
        bytes.extend(piece);
    }
    bytes.push(0);
}
