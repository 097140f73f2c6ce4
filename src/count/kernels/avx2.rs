//! The inner loop that counts solutions on x86-64 processors with AVX2. One instruction works on a
//! *vector* of eight 32-bit numbers, each of which is called a *lane*.
//!
//! `lanes.rs` says what each operation does.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr};

use super::Engine;
use crate::count::batch::{Placements, search};
use crate::count::lanes::Lanes;
use crate::count::plan::Plan;
use crate::count::{Budget, Stopped};

/// Returns the AVX2 engine, or `None` if the processor lacks the instructions.
pub fn engine() -> Option<Engine> {
    let is_supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    // SAFETY: the engine is handed out only if the processor has what `run` is compiled for.
    is_supported.then_some(Engine(|plan, budget| unsafe { run(plan, budget) }))
}

#[target_feature(enable = "avx2,popcnt")]
fn run(plan: &Plan, budget: &Budget) -> Result<Placements, Stopped> {
    search::<Avx2>(plan, budget)
}

/// A vector of eight *masks*: numbers that have one bit for each column of the board.
///
/// Its operations are unsafe only on a processor without AVX2. The type is private and is used only
/// by `run`, which is called only after `engine` has found that the processor has AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// A table for packing lanes together, which AVX2 has no instruction for. The index has a bit for
/// each lane that is zero, and the entry lists the numbers of the other lanes.
static OTHERS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut zeros = 0;
    while zeros < 256 {
        let (mut others, mut place) = (!zeros as u8, 0);
        while others != 0 {
            table[zeros][place] = others.trailing_zeros();
            others &= others - 1;
            place += 1;
        }
        zeros += 1;
    }
    table
};

impl Avx2 {
    /// Masks each shift distance to the range 0 to 31. The compiler can then see that the distances
    /// are in range, and leaves out a check at every shift.
    #[inline(always)]
    fn under_32(self) -> __m256i {
        (self & Self::splat(31)).0
    }
}

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

impl Lanes for Avx2 {
    const WIDTH: usize = 8;
    type Shift = Self;
    type Chosen = Self;

    #[inline(always)]
    fn splat(mask: u32) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        Self(unsafe { _mm256_set1_epi32(mask as i32) })
    }

    #[inline(always)]
    fn load(masks: &[u32]) -> Self {
        // SAFETY: AVX2 is available. The slice is a whole vector, and need not be aligned.
        Self(unsafe { _mm256_loadu_si256(masks[..Self::WIDTH].as_ptr().cast()) })
    }

    #[inline(always)]
    fn shift(bits: usize) -> Self {
        Self::splat(bits as u32)
    }

    #[inline(always)]
    fn up(self, shift: Self) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        Self(unsafe { _mm256_sllv_epi32(self.0, shift.under_32()) })
    }

    #[inline(always)]
    fn down(self, shift: Self) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        Self(unsafe { _mm256_srlv_epi32(self.0, shift.under_32()) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        self & Self(unsafe { _mm256_sub_epi32(Self::splat(0).0, self.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        Self(unsafe { _mm256_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> (Self, usize) {
        // SAFETY: AVX2 is available (see the comment on `Avx2`).
        let zeros = unsafe {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(self.0, Self::splat(0).0)))
        } as usize;
        (Self::load(&OTHERS[zeros]), Self::WIDTH - zeros.count_ones() as usize)
    }

    #[inline(always)]
    fn store_chosen(self, chosen: Self, places: &mut [u32]) {
        let places = &mut places[..Self::WIDTH];
        // SAFETY: AVX2 is available. The slice is a whole vector, and need not be aligned.
        unsafe {
            _mm256_storeu_si256(
                places.as_mut_ptr().cast(),
                _mm256_permutevar8x32_epi32(self.0, chosen.0),
            )
        }
    }
}
