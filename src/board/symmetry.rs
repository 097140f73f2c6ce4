//! The eight ways to turn or flip a board, and the families of solutions that they make.
//!
//! Turning or flipping a solution gives a solution, called its *image*. A *family* is a solution
//! together with all its images. The 92 solutions of the 8 × 8 board fall into 12 families.

use strum::VariantArray;

use super::{Size, Solution, Square};

/// A way to turn or flip the board. Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// A flip about the `\` diagonal.
    FlipFalling,
    /// A flip about the `/` diagonal.
    FlipRising,
}

impl Symmetry {
    /// Returns the symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        match self {
            Self::QuarterTurn => Self::ThreeQuarterTurn,
            Self::ThreeQuarterTurn => Self::QuarterTurn,
            _ => self,
        }
    }

    /// Returns the single symmetry that has the effect of this one followed by `next`.
    pub fn then(self, next: Self) -> Self {
        // The eight symmetries take the square (0, 1) to eight different places, so following that
        // one square is enough to identify a symmetry.
        let (size, probe) = (Size::default(), Square::new(0, 1));
        let image = next.apply(size, self.apply(size, probe));
        let both = Self::VARIANTS.iter().find(|both| both.apply(size, probe) == image);
        *both.expect("the symmetries form a group")
    }

    /// Returns where a square ends up when the board is turned or flipped.
    #[inline]
    pub fn apply(self, size: Size, Square { row, col }: Square) -> Square {
        let last = size.get() - 1;
        match self {
            Self::Identity => Square::new(row, col),
            Self::QuarterTurn => Square::new(col, last - row),
            Self::HalfTurn => Square::new(last - row, last - col),
            Self::ThreeQuarterTurn => Square::new(last - col, row),
            Self::Mirror => Square::new(row, last - col),
            Self::Flip => Square::new(last - row, col),
            Self::FlipFalling => Square::new(col, row),
            Self::FlipRising => Square::new(last - col, last - row),
        }
    }
}

impl Solution {
    /// Returns this solution turned or flipped by `symmetry`.
    pub(crate) fn image(&self, symmetry: Symmetry) -> Self {
        Self::from_squares(
            self.size(),
            self.squares().map(|queen| symmetry.apply(self.size(), queen)),
        )
    }

    /// Returns this solution's image under each of the eight symmetries. Some of the images are
    /// equal if the solution is symmetric.
    pub(crate) fn images(self) -> impl Iterator<Item = Self> {
        Symmetry::VARIANTS.iter().map(move |&symmetry| self.image(symmetry))
    }

    /// Returns the member of this solution's family that sorts first. That *canonical* member
    /// stands for the whole family.
    pub(crate) fn canonical(self) -> Self {
        self.images().fold(self, Self::min)
    }

    pub(crate) fn is_canonical(self) -> bool {
        self.images().all(|image| image >= self)
    }

    /// Returns how many different boards the family has: 8, 4 or 2, or 1 on the 1 × 1 board.
    pub(crate) fn family_size(self) -> usize {
        Symmetry::VARIANTS.len() / self.images().filter(|&image| image == self).count()
    }
}
