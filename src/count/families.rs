//! Works out the number of families from the number of solutions. A *family* is a set of solutions
//! that are turns or flips of one another.
//!
//! By Burnside's lemma, the number of families is the average, over the eight symmetries of the
//! board, of how many solutions each symmetry leaves unchanged. The identity leaves every solution
//! unchanged. A flip leaves none, since a queen and its reflection would attack each other. Only
//! the three turns remain, and the solutions that they leave unchanged are few and quick to count.

use super::count_solutions;
use crate::board::{Queens, Size, Square, Symmetry};

/// Counts the solutions that differ by more than a turn or a flip.
///
/// ```
/// assert_eq!(queens::count_families(queens::Size::new(8)?), 12);
/// # Ok::<(), queens::SizeError>(())
/// ```
pub fn count_families(size: Size) -> u64 {
    families_among(size, count_solutions(size))
}

/// Returns the number of families, given the `total` number of solutions of the board.
pub fn families_among(size: Size, total: u64) -> u64 {
    // The 1 × 1 board is the exception: its single queen is its own reflection.
    if size.get() == 1 {
        return total;
    }
    let mut queens = Queens::new(size);
    // A half turn pairs the queens off, so with an odd number of them one must be in the centre.
    if size.get() % 2 == 1 {
        queens.push(Square::new(size.get() / 2, size.get() / 2));
    }
    let (mut half_turn, mut quarter_turn) = (0, 0);
    visit_half_turn_solutions(&mut queens, &mut |queens| {
        let board = queens.to_solution();
        half_turn += 1;
        quarter_turn += u64::from(board.image(Symmetry::QuarterTurn) == board);
    });
    // A quarter turn and a three-quarter turn leave the same solutions unchanged, hence the 2.
    (total + half_turn + 2 * quarter_turn) / 8
}

/// Calls `visit` with each solution that a half turn leaves unchanged. It builds them by placing
/// queens in opposite pairs, from the middle rows outwards.
fn visit_half_turn_solutions(queens: &mut Queens, visit: &mut impl FnMut(&Queens)) {
    if queens.is_full() {
        return visit(queens);
    }
    let row = (queens.size().get() - queens.depth()) / 2 - 1;
    for col in queens.safe_columns(row).iter() {
        let queen = Square::new(row, col);
        let opposite = Symmetry::HalfTurn.apply(queens.size(), queen);
        if queen.line_to(opposite).is_none() {
            queens.push(queen);
            queens.push(opposite);
            visit_half_turn_solutions(queens, visit);
            queens.pop();
            queens.pop();
        }
    }
}
