//! The colours of a GIF. Each of its pixels is an index into one palette of 256.

use strum::VariantArray;

use crate::export::shape::{Colour, Rgb};

/// The index of a pixel that keeps the colour it had in the frame before.
pub const TRANSPARENT: u8 = u8::MAX;

pub struct Palette {
    pub colours: [Rgb; 256],
    /// A cache for [`Palette::nearest`], indexed by the top five bits of red, green and blue.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    /// A palette of the shapes' own colours, and for their smooth edges, every mix of six levels
    /// of red, green and blue.
    pub fn new() -> Self {
        let exact = Colour::VARIANTS.iter().map(|colour| colour.rgb());
        let mixes = (0..216_u8).map(|mix| [mix / 36, mix / 6 % 6, mix % 6].map(|level| level * 51));
        let mut colours = [Colour::Paper.rgb(); 256];
        for (entry, colour) in colours.iter_mut().zip(exact.chain(mixes)) {
            *entry = colour;
        }
        Self { colours, nearest: vec![None; 1 << 15] }
    }

    /// The index of the colour that is most like `colour`, in the top five bits of each channel.
    pub fn nearest(&mut self, colour: Rgb) -> u8 {
        let coarse = colour.map(|channel| channel >> 3);
        let key = coarse.iter().fold(0, |key, &channel| key << 5 | usize::from(channel));
        *self.nearest[key].get_or_insert_with(|| {
            let distance = |index: &u8| -> u32 {
                let pairs = coarse.iter().zip(self.colours[usize::from(*index)]);
                pairs.map(|(wanted, channel)| u32::from(wanted.abs_diff(channel >> 3)).pow(2)).sum()
            };
            (0..TRANSPARENT).min_by_key(distance).expect("a palette with colours")
        })
    }

    /// The index of the colour that results from drawing `over` on the colour at index `under`.
    /// The red, green and blue of `over` are premultiplied by its alpha.
    pub fn blend(&mut self, under: u8, over: [u8; 4]) -> u8 {
        let under = self.colours[usize::from(under)];
        let transparency = u16::from(u8::MAX - over[3]);
        self.nearest(std::array::from_fn(|channel| {
            over[channel] + (u16::from(under[channel]) * transparency / 255) as u8
        }))
    }
}
