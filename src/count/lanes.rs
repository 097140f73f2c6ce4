//! The vector (SIMD) operations that counting needs, which work on several 32-bit masks at once.
//!
//! Each mask has its own *lane* of the vector. This file implements the operations for a plain
//! `u32`, which is one lane, and `kernels/` implements them for real vectors.

use std::ops::{BitAnd, BitOr};

/// A vector of masks. Except for `nonzero` and `store_chosen`, each operation treats every lane
/// independently.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// The number of lanes.
    const WIDTH: usize;
    /// A distance to shift by, in the form that is fastest to use.
    type Shift: Copy;
    /// A subset of the lanes, in the form that `store_chosen` needs.
    type Chosen: Copy;

    /// Returns a vector with `mask` in every lane.
    fn splat(mask: u32) -> Self;
    /// Returns a vector of the first `WIDTH` of `masks`.
    fn load(masks: &[u32]) -> Self;
    /// Prepares a shift by `bits`, which must be less than 32, for use with `up` or `down`.
    fn shift(bits: usize) -> Self::Shift;
    /// Shifts towards the high bits, like `<<`.
    fn up(self, shift: Self::Shift) -> Self;
    /// Shifts towards the low bits, like `>>`.
    fn down(self, shift: Self::Shift) -> Self;
    /// Clears the bits that are set in `other`.
    fn without(self, other: Self) -> Self;
    /// Keeps only the lowest bit that is set: `0b0110` becomes `0b0010`.
    fn lowest_bit(self) -> Self;
    fn min(self, other: Self) -> Self;
    /// Returns which lanes are not zero, and how many such lanes there are.
    fn nonzero(self) -> (Self::Chosen, usize);
    /// Writes the chosen lanes side by side at the start of `places`. The rest of the first `WIDTH`
    /// places may be overwritten with anything.
    fn store_chosen(self, chosen: Self::Chosen, places: &mut [u32]);
}

/// A vector of one lane, which works on any processor. It still beats recursion, because most of
/// the gain from batching comes from avoiding mispredicted jumps.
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
        // Negating a number flips every bit above its lowest 1, so only that bit survives the `&`.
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
