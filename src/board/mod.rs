//! The chessboard: its size, its squares, and which queens attack what.

mod bits;
mod marks;
mod notation;
mod pins;
mod queens;
mod size;
mod solution;
mod square;
mod symmetry;

pub use bits::Bits;
pub use marks::Marks;
pub use notation::{By, Notation, Numbering};
pub use pins::Pins;
pub use queens::Queens;
pub use size::{Size, SizeError};
pub use solution::{Solution, is_solution};
pub use square::{Line, Square};
pub use symmetry::Symmetry;
