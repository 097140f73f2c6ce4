//! The inner loop that counts solutions on x86-64 processors with AVX-512. One instruction works on
//! a *vector* of sixteen 32-bit numbers, each of which is called a *lane*.
//!
//! `lanes.rs` says what each operation does.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr};

use super::Engine;
use crate::count::batch::{Placements, search};
use crate::count::lanes::Lanes;
use crate::count::plan::Plan;
use crate::count::{Budget, Stopped};

/// Returns the AVX-512 engine, or `None` if the processor lacks the instructions.
pub fn engine() -> Option<Engine> {
    let is_supported = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt");
    // SAFETY: the engine is handed out only if the processor has what `run` is compiled for.
    is_supported.then_some(Engine(|plan, budget| unsafe { run(plan, budget) }))
}

#[target_feature(enable = "avx512f,popcnt")]
fn run(plan: &Plan, budget: &Budget) -> Result<Placements, Stopped> {
    search::<Avx512>(plan, budget)
}

/// A vector of sixteen *masks*: numbers that have one bit for each column of the board.
///
/// Its operations are unsafe only on a processor without AVX-512. The type is private and is used
/// only by `run`, which is called only after `engine` has found that the processor has AVX-512.
#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Avx512 {
    /// Masks each shift distance to the range 0 to 31. The compiler can then see that the distances
    /// are in range, and leaves out a check at every shift.
    #[inline(always)]
    fn under_32(self) -> __m512i {
        (self & Self::splat(31)).0
    }
}

impl BitAnd for Avx512 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }
}

impl BitOr for Avx512 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }
}

impl Lanes for Avx512 {
    const WIDTH: usize = 16;
    type Shift = Self;
    type Chosen = __mmask16;

    #[inline(always)]
    fn splat(mask: u32) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        Self(unsafe { _mm512_set1_epi32(mask as i32) })
    }

    #[inline(always)]
    fn load(masks: &[u32]) -> Self {
        // SAFETY: AVX-512 is available. The slice is a whole vector, and need not be aligned.
        Self(unsafe { _mm512_loadu_si512(masks[..Self::WIDTH].as_ptr().cast()) })
    }

    #[inline(always)]
    fn shift(bits: usize) -> Self {
        Self::splat(bits as u32)
    }

    #[inline(always)]
    fn up(self, shift: Self) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        Self(unsafe { _mm512_sllv_epi32(self.0, shift.under_32()) })
    }

    #[inline(always)]
    fn down(self, shift: Self) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        Self(unsafe { _mm512_srlv_epi32(self.0, shift.under_32()) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        self & Self(unsafe { _mm512_sub_epi32(Self::splat(0).0, self.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        Self(unsafe { _mm512_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> (__mmask16, usize) {
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        let chosen = unsafe { _mm512_test_epi32_mask(self.0, self.0) };
        (chosen, chosen.count_ones() as usize)
    }

    #[inline(always)]
    fn store_chosen(self, chosen: __mmask16, places: &mut [u32]) {
        // Move the chosen lanes to the front of the vector, and then store it. The one instruction
        // that does both is very slow on AMD's Zen 4 processors.
        // SAFETY: AVX-512 is available (see the comment on `Avx512`).
        let packed = unsafe { _mm512_mask_compress_epi32(self.0, chosen, self.0) };
        let places = &mut places[..Self::WIDTH];
        // SAFETY: AVX-512 is available. The slice is a whole vector, and need not be aligned.
        unsafe { _mm512_storeu_si512(places.as_mut_ptr().cast(), packed) }
    }
}
