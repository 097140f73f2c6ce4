//! The batched search, compiled for each set of instructions that a processor may have.
//!
//! All of the crate's `unsafe` is in this folder.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;

use strum::{IntoStaticStr, VariantArray};

use super::batch::{Placements, search};
use super::plan::Plan;
use crate::count::{Budget, Stopped};

const PORTABLE: Engine = Engine(search::<u32>);

/// A set of instructions to count with, the fastest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kernel {
    Avx512,
    Avx2,
    Neon,
    Portable,
}

/// A kernel that this processor can run.
#[derive(Clone, Copy, Debug)]
pub struct Engine(fn(&Plan, &Budget) -> Result<Placements, Stopped>);

impl Kernel {
    /// `None` if the processor lacks the instructions.
    pub fn engine(self) -> Option<Engine> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::engine(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::engine(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Self::Neon => Some(neon::ENGINE),
            Self::Portable => Some(PORTABLE),
            _ => None,
        }
    }
}

impl Engine {
    pub fn fastest() -> Self {
        Kernel::VARIANTS.iter().copied().find_map(Kernel::engine).unwrap_or(PORTABLE)
    }

    pub(super) fn run(self, plan: &Plan, budget: &Budget) -> Result<Placements, Stopped> {
        if plan.levels.is_empty() { Ok(Placements::default()) } else { self.0(plan, budget) }
    }
}
