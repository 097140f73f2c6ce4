//! The counting kernels. A *kernel* is the search of `batch.rs`, compiled for one set of vector
//! instructions. The program finds out as it runs which of them the processor supports.
//!
//! All of the crate's `unsafe` code is in this folder.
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

/// The engine that uses no vector instructions, and so runs on any processor.
const PORTABLE: Engine = Engine(search::<u32>);

/// A set of instructions to count with. The variants are listed from the fastest to the slowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kernel {
    Avx512,
    Avx2,
    Neon,
    Portable,
}

/// The counting function of a kernel that this processor is known to support.
#[derive(Clone, Copy, Debug)]
pub struct Engine(fn(&Plan, &Budget) -> Result<Placements, Stopped>);

impl Kernel {
    /// Returns the engine for this kernel, or `None` if the processor lacks its instructions.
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

    /// Fills the rows of `plan` in every possible way, and counts the queens placed.
    pub(super) fn run(self, plan: &Plan, budget: &Budget) -> Result<Placements, Stopped> {
        if plan.levels.is_empty() { Ok(Placements::default()) } else { self.0(plan, budget) }
    }
}
