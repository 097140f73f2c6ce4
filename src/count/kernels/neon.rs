//! The inner loop that counts solutions on 64-bit ARM processors, which have NEON. One instruction
//! works on a *vector* of four 32-bit numbers, each of which is called a *lane*.
//!
//! `lanes.rs` says what each operation does.

use std::arch::aarch64::*;
use std::ops::{BitAnd, BitOr};

use super::Engine;
use crate::count::batch::search;
use crate::count::lanes::Lanes;

pub const ENGINE: Engine = Engine(search::<Neon>);

/// A vector of four *masks*: numbers that have one bit for each column of the board.
///
/// Its operations are unsafe only on a processor without NEON, and this file is compiled only for
/// targets that always have NEON.
#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

/// A table for packing lanes together. The index has a bit for each lane to keep, and the entry
/// lists the positions of those lanes' bytes, four to a lane.
static BYTES: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut lanes = 0;
    while lanes < 16 {
        let (mut byte, mut place) = (0, 0);
        while byte < 16 {
            table[lanes][place] = byte as u8;
            place += lanes >> (byte / 4) & 1;
            byte += 1;
        }
        lanes += 1;
    }
    table
};

impl BitAnd for Neon {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        Self(unsafe { vandq_u32(self.0, other.0) })
    }
}

impl BitOr for Neon {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        Self(unsafe { vorrq_u32(self.0, other.0) })
    }
}

impl Lanes for Neon {
    const WIDTH: usize = 4;
    /// A distance and its negative. NEON shifts both ways with one instruction, which goes towards
    /// the low bits when the distance is negative.
    type Shift = (int32x4_t, int32x4_t);
    type Chosen = uint8x16_t;

    #[inline(always)]
    fn splat(mask: u32) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        Self(unsafe { vdupq_n_u32(mask) })
    }

    #[inline(always)]
    fn load(masks: &[u32]) -> Self {
        // SAFETY: NEON is available. The slice is a whole vector.
        Self(unsafe { vld1q_u32(masks[..Self::WIDTH].as_ptr()) })
    }

    #[inline(always)]
    fn shift(bits: usize) -> Self::Shift {
        // SAFETY: NEON is available (see the comment on `Neon`).
        unsafe { (vdupq_n_s32(bits as i32), vdupq_n_s32(-(bits as i32))) }
    }

    #[inline(always)]
    fn up(self, (up, _): Self::Shift) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        Self(unsafe { vshlq_u32(self.0, up) })
    }

    #[inline(always)]
    fn down(self, (_, down): Self::Shift) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        Self(unsafe { vshlq_u32(self.0, down) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        Self(unsafe { vbicq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        self & Self(unsafe { vsubq_u32(Self::splat(0).0, self.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: NEON is available (see the comment on `Neon`).
        Self(unsafe { vminq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> (uint8x16_t, usize) {
        // Each lane that is not zero adds its weight to the sum. The low four bits of the sum then
        // say which lanes those are, and the bits above say how many there are.
        let weights = Self::load(&[0x11, 0x12, 0x14, 0x18]);
        // SAFETY: NEON is available (see the comment on `Neon`).
        let sum = unsafe { vaddvq_u32(vandq_u32(vtstq_u32(self.0, self.0), weights.0)) } as usize;
        // SAFETY: NEON is available. A row of the table is a whole vector.
        (unsafe { vld1q_u8(BYTES[sum & 0xf].as_ptr()) }, sum >> 4)
    }

    #[inline(always)]
    fn store_chosen(self, chosen: uint8x16_t, places: &mut [u32]) {
        let places = &mut places[..Self::WIDTH];
        // SAFETY: NEON is available. The slice is a whole vector.
        unsafe {
            let packed = vqtbl1q_u8(vreinterpretq_u8_u32(self.0), chosen);
            vst1q_u32(places.as_mut_ptr(), vreinterpretq_u32_u8(packed));
        }
    }
}
