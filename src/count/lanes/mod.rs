//! Arithmetic on many 32-bit masks at once, with whatever instructions the processor has.
//!
//! All of the crate's `unsafe` is in this folder.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use std::ops::{BitAnd, BitOr};

use super::batch::Placements;
use super::plan::Plan;
use super::{Stopped, Watch};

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
    /// Zero if either is, and otherwise not.
    fn min(self, other: Self) -> Self;
    /// The lanes that are not zero, and how many they are.
    fn nonzero(self) -> (Self::Chosen, usize);
    /// Writes the chosen lanes side by side. The rest of the first `WIDTH` places may get anything.
    fn store_chosen(self, chosen: Self::Chosen, places: &mut [u32]);
}

/// A set of instructions to count with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    Avx512,
    Avx2,
    Portable,
}

/// A kernel that this processor can run.
#[derive(Clone, Copy, Debug)]
pub struct Engine(fn(&Plan, &Watch) -> Result<Placements, Stopped>);

impl Kernel {
    /// The fastest first.
    pub const ALL: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    /// `None` if the processor lacks the instructions.
    pub fn engine(self) -> Option<Engine> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::engine(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::engine(),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx512 | Self::Avx2 => None,
            Self::Portable => Some(portable::ENGINE),
        }
    }
}

impl Engine {
    pub fn fastest() -> Self {
        Kernel::ALL.into_iter().find_map(Kernel::engine).unwrap_or(portable::ENGINE)
    }

    pub(super) fn run(self, plan: &Plan, watch: &Watch) -> Result<Placements, Stopped> {
        if plan.levels.is_empty() { Ok(Placements::default()) } else { self.0(plan, watch) }
    }
}
