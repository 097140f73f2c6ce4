//! The eight ways to turn or flip a board, and the families of solutions that they make.

use strum::VariantArray;

use super::{Size, Solution, Square};

/// Turns are clockwise.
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
    /// The one that undoes it.
    pub fn inverse(self) -> Self {
        match self {
            Self::QuarterTurn => Self::ThreeQuarterTurn,
            Self::ThreeQuarterTurn => Self::QuarterTurn,
            _ => self,
        }
    }

    /// The one that does this and then `next`.
    pub fn then(self, next: Self) -> Self {
        // Each symmetry takes this square to a different place.
        let (size, probe) = (Size::default(), Square::new(0, 1));
        let image = next.apply(size, self.apply(size, probe));
        let both = Self::VARIANTS.iter().find(|both| both.apply(size, probe) == image);
        *both.expect("the symmetries form a group")
    }

    /// Where `square` ends up.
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
    pub(crate) fn image(&self, symmetry: Symmetry) -> Self {
        Self::from_squares(
            self.size(),
            self.squares().map(|queen| symmetry.apply(self.size(), queen)),
        )
    }

    /// The image under each symmetry. They are not all different if the board is symmetric.
    pub(crate) fn images(self) -> impl Iterator<Item = Self> {
        Symmetry::VARIANTS.iter().map(move |&symmetry| self.image(symmetry))
    }

    /// The smallest member of the board's family, which gives the family its name.
    pub(crate) fn canonical(self) -> Self {
        self.images().fold(self, Self::min)
    }

    pub(crate) fn is_canonical(self) -> bool {
        self.images().all(|image| image >= self)
    }

    /// How many different boards the family has: 8, 4 or 2, or 1 for a single queen.
    pub(crate) fn family_size(self) -> usize {
        Symmetry::VARIANTS.len() / self.images().filter(|&image| image == self).count()
    }
}
