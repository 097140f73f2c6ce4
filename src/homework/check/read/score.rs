//! What a form earns for each number or square of the text that it accounts for.

/// A misreading hardly ever gives a solution, so these count most.
pub const SOLUTION: i64 = 6;
/// A queen in each row, with some that attack each other.
pub const BOARD: i64 = 3;
/// The right shape, with too many queens or too few.
pub const FLAWED_BOARD: i64 = 2;
/// For a pair that looks like a move in a log. A long log outweighs the boards that it would give.
pub const LOGGED_PAIR: i64 = -40;
/// For a pair that is made of the halves of two others.
pub const STRADDLING_PAIR: i64 = -SOLUTION;
