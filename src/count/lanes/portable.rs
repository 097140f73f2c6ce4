//! One lane, on any processor. Having no branches is most of the gain.

use super::{Engine, Lanes};
use crate::count::batch::search;

pub const ENGINE: Engine = Engine(search::<u32>);

impl Lanes for u32 {
    const WIDTH: usize = 1;
    type Shift = u32;
    type Chosen = ();

    fn splat(mask: u32) -> Self {
        mask
    }

    fn load(masks: &[u32]) -> Self {
        masks[0]
    }

    fn shift(bits: usize) -> u32 {
        bits as u32
    }

    fn up(self, shift: u32) -> Self {
        self << shift
    }

    fn down(self, shift: u32) -> Self {
        self >> shift
    }

    fn without(self, other: Self) -> Self {
        self & !other
    }

    fn lowest_bit(self) -> Self {
        self & self.wrapping_neg()
    }

    fn min(self, other: Self) -> Self {
        Ord::min(self, other)
    }

    fn nonzero(self) -> ((), usize) {
        ((), usize::from(self != 0))
    }

    fn store_chosen(self, (): (), places: &mut [u32]) {
        places[0] = self;
    }
}
