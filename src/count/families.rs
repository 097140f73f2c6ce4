//! The number of families, from the number of solutions.
//!
//! By Burnside's lemma it is the average, over the eight symmetries, of how many solutions each
//! leaves as they are. The identity leaves them all. A flip leaves none, since a queen and her
//! reflection would share a line. That leaves the turns, and their solutions are quick to count.

use super::count_solutions;
use crate::board::{Queens, Size, Square, Symmetry};

/// The number of solutions that differ by more than a turn or a flip.
///
/// ```
/// assert_eq!(queens::count_families(queens::Size::new(8)?), 12);
/// # Ok::<(), queens::SizeError>(())
/// ```
pub fn count_families(size: Size) -> u64 {
    families_among(size, count_solutions(size))
}

/// The same, given the `total` of solutions.
pub fn families_among(size: Size, total: u64) -> u64 {
    // A single queen is her own reflection.
    if size.get() == 1 {
        return total;
    }
    let mut queens = Queens::new(size);
    if size.get() % 2 == 1 {
        queens.push(Square::new(size.get() / 2, size.get() / 2));
    }
    let (mut half_turn, mut quarter_turn) = (0, 0);
    each_own_half_turn(&mut queens, &mut |queens| {
        let board = queens.to_solution();
        half_turn += 1;
        quarter_turn += u64::from(board.image(Symmetry::QuarterTurn) == board);
    });
    (total + half_turn + 2 * quarter_turn) / 8
}

/// Places the queens in opposite pairs, from the middle out.
fn each_own_half_turn(queens: &mut Queens, visit: &mut impl FnMut(&Queens)) {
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
            each_own_half_turn(queens, visit);
            queens.pop();
            queens.pop();
        }
    }
}
