//! The chessboard: its size, its squares, and which queens attack what.

mod bits;
mod crown;
mod diagram;
mod pins;
mod queens;
mod size;
mod solution;
mod square;
mod symmetry;

pub use bits::Bits;
pub use crown::{Crown, CrownPart};
pub use diagram::{Diagram, Mark, Ray};
pub use pins::Pins;
pub use queens::Queens;
pub use size::{Size, SizeError};
pub use solution::Solution;
pub use square::{Line, Square};
pub use symmetry::Symmetry;
