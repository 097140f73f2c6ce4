//! A set of rows or of columns, held in the bits of one word.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of row numbers or of column numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bits(pub(crate) u64);

impl Bits {
    pub(crate) fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(numbers.into_iter().fold(0, |bits, number| bits | 1 << number))
    }

    /// All the numbers less than `end`.
    #[inline]
    pub(crate) fn below(end: usize) -> Self {
        Self((1 << end) - 1)
    }

    #[inline]
    pub(crate) fn toggle(&mut self, number: usize) {
        self.0 ^= 1 << number;
    }

    #[inline]
    pub(crate) fn insert(&mut self, number: usize) {
        self.0 |= 1 << number;
    }

    #[inline]
    pub(crate) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    /// The least number that is at least `start`.
    #[inline]
    pub(crate) fn first_from(self, start: usize) -> Option<usize> {
        // The usual case gets a branch of its own, which the processor can guess and run ahead of.
        if self.contains(start) { Some(start) } else { (self - Self::below(start)).first() }
    }

    /// The greatest number that is less than `end`.
    #[inline]
    pub(crate) fn last_before(self, end: usize) -> Option<usize> {
        if self.contains(end.checked_sub(1)?) {
            return Some(end - 1);
        }
        (self & Self::below(end)).0.checked_ilog2().map(|number| number as usize)
    }

    /// Whether `number` is in the set.
    #[inline]
    pub fn contains(self, number: usize) -> bool {
        number < 64 && self.0 >> number & 1 == 1
    }

    /// How many numbers the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no number.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The numbers, ascending.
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
