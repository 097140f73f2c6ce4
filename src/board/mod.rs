//! The chessboard: its size, its squares, and which queens attack what.

mod bits;
mod crown;
mod diagram;
mod queens;
mod size;
mod solution;
mod square;

pub use bits::Bits;
pub use crown::Crown;
pub use diagram::{Diagram, Mark};
pub use queens::Queens;
pub use size::{Size, SizeError};
pub use solution::Solution;
pub use square::Square;
