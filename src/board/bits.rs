//! A set of row numbers or of column numbers, held in the bits of one `u64`.
//!
//! Bit `i` is 1 if the number `i` is in the set, so {0, 2, 3} is `0b1101`. Intersection (`&`),
//! union (`|`) and difference (`-`) then take an instruction or two each.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of row numbers or of column numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bits(pub(crate) u64);

impl Bits {
    pub(crate) fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(numbers.into_iter().fold(0, |bits, number| bits | 1 << number))
    }

    /// Returns the set of all the numbers less than `end`: `below(3)` is {0, 1, 2}.
    #[inline]
    pub(crate) fn below(end: usize) -> Self {
        Self((1 << end) - 1)
    }

    /// Adds `number` if it is not in the set, and removes it if it is.
    #[inline]
    pub(crate) fn toggle(&mut self, number: usize) {
        self.0 ^= 1 << number;
    }

    #[inline]
    pub(crate) fn insert(&mut self, number: usize) {
        self.0 |= 1 << number;
    }

    /// Returns the smallest number in the set, or `None` if the set is empty.
    #[inline]
    pub(crate) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    /// Returns the smallest number in the set that is at least `start`.
    #[inline]
    pub(crate) fn first_from(self, start: usize) -> Option<usize> {
        // The answer is usually `start` itself. Testing for that first is faster, because the
        // processor can predict the test and carry on without waiting for it.
        if self.contains(start) { Some(start) } else { (self - Self::below(start)).first() }
    }

    /// Returns the largest number in the set that is less than `end`.
    #[inline]
    pub(crate) fn last_before(self, end: usize) -> Option<usize> {
        if self.contains(end.checked_sub(1)?) {
            return Some(end - 1);
        }
        // The base-2 logarithm, rounded down, is the position of the highest bit that is 1.
        (self & Self::below(end)).0.checked_ilog2().map(|number| number as usize)
    }

    /// Returns whether `number` is in the set.
    #[inline]
    pub fn contains(self, number: usize) -> bool {
        number < 64 && self.0 >> number & 1 == 1
    }

    /// Returns how many numbers the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set holds no numbers.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the numbers in the set, in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|&number| self.toggle(number)))
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Bits {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
