//! Arithmetic on many 32-bit masks at once.

use std::ops::{BitAnd, BitOr};

/// A vector of masks. Every operation works on each lane by itself, but for the last two.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    const WIDTH: usize;
    /// A distance to shift by, in the form that is fastest to use.
    type Shift: Copy;
    /// A choice among the lanes.
    type Chosen: Copy;

    fn splat(mask: u32) -> Self;
    /// The first `WIDTH` of `masks`.
    fn load(masks: &[u32]) -> Self;
    /// `bits` must be less than 32.
    fn shift(bits: usize) -> Self::Shift;
    fn up(self, shift: Self::Shift) -> Self;
    fn down(self, shift: Self::Shift) -> Self;
    fn without(self, other: Self) -> Self;
    fn lowest_bit(self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The lanes that are not zero, and how many they are.
    fn nonzero(self) -> (Self::Chosen, usize);
    /// Writes the chosen lanes side by side. The rest of the first `WIDTH` places may get anything.
    fn store_chosen(self, chosen: Self::Chosen, places: &mut [u32]);
}

/// One lane, on any processor. Having no branches is most of the gain.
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
