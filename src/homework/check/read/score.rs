//! The points by which guesses at a file's format are compared. They have nothing to do with the
//! student's mark.
//!
//! `queens check` guesses several formats, called *forms*, and reads a sample of the text in each.
//! A form gets points for each number or square of the boards that it finds, and the form with the
//! highest score reads the whole file.

/// Points for a solution. A misreading hardly ever gives one, so solutions count most.
pub const SOLUTION: i64 = 6;
/// Points for a board that is well formed, but has queens that attack each other.
pub const BOARD: i64 = 3;
/// Points for a board that is malformed in a plausible way, such as by lacking a queen.
pub const FLAWED_BOARD: i64 = 2;
/// The penalty for a pair of numbers that looks like a move in the log of a search, and not like a
/// queen of a finished board. It is large, so that a long log outweighs any boards that its pairs
/// happen to make.
pub const LOGGED_PAIR: i64 = -40;
/// The penalty for a pair made of the halves of two others, like `1) (1` in `(0,1) (1,3)`.
pub const STRADDLING_PAIR: i64 = -SOLUTION;
