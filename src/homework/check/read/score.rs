//! The points by which forms (ways of printing boards) are compared. A form earns them for each
//! number or square of the text that it accounts for, and the highest score reads the file.

/// Points for a solution. A misreading hardly ever gives one, so solutions count most.
pub const SOLUTION: i64 = 6;
/// Points for a board that is well formed, but has queens that attack each other.
pub const BOARD: i64 = 3;
/// Points for a board that is malformed in a plausible way, such as by lacking a queen.
pub const FLAWED_BOARD: i64 = 2;
/// The penalty for a pair of numbers that looks like a move in a log. It is large, so that a long
/// log outweighs any boards that its pairs happen to form.
pub const LOGGED_PAIR: i64 = -40;
/// The penalty for a pair made of the halves of two others, like `1) (1` in `(0,1) (1,3)`.
pub const STRADDLING_PAIR: i64 = -SOLUTION;
