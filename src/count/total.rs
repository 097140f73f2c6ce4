//! Counts all the solutions of a board, while searching for only about an eighth of them.
//!
//! Two central rows and the two columns with the same numbers form a cross, which every turn and
//! flip of the board maps onto itself. Group the solutions by their queens on that cross. If a turn
//! or a flip takes one group's queens to another's, the two groups have equally many solutions, so
//! only one of them needs counting.

use rayon::prelude::*;
use strum::VariantArray;

use super::{Engine, completions};
use crate::board::{Pins, Size, Square, Symmetry};
use crate::count::{Budget, Stopped};

/// Counts the solutions of a board, using every core of the processor.
///
/// The time grows seven- to tenfold with each size: 16 takes a moment, 20 takes minutes, and 26
/// takes years.
///
/// ```
/// assert_eq!(queens::count_solutions(queens::Size::new(8)?), 92);
/// # Ok::<(), queens::SizeError>(())
/// ```
pub fn count_solutions(size: Size) -> u64 {
    total(size, Engine::fastest(), &Budget::unlimited(), |_| {}).expect("nothing stops it")
}

/// Counts the solutions of a board, unless `budget` stops the count.
///
/// The work is split into parts. To report progress, `on_part` is called each time that a part is
/// finished, with the total number of parts.
pub fn total(
    size: Size,
    engine: Engine,
    budget: &Budget,
    on_part: impl Fn(usize) + Sync,
) -> Result<u64, Stopped> {
    let crosses = distinct_crosses(size);
    // `par_bridge` hands out one cross at a time, so no core is left with a long queue of them.
    let counts = crosses.iter().par_bridge().map(|&(cross, copies)| {
        let count = completions(&Pins::of(size, cross), engine, budget)?;
        on_part(crosses.len());
        Ok(count * copies)
    });
    counts.sum()
}

/// The queens of the cross's two rows and two columns. A queen that stands where one of the rows
/// meets one of the columns is listed twice.
type Cross = [Square; 4];

/// Returns one cross from each class of crosses that are turns or flips of one another, paired with
/// the number of crosses in that class.
fn distinct_crosses(size: Size) -> Vec<(Cross, u64)> {
    let n = size.get();
    // The cross is made of the rows and columns `near` and `far`: 3 and 4 on the 8 × 8 board.
    let near = n.saturating_sub(2) / 2;
    let far = n - 1 - near;
    let is_safe = |queen: Square, others: &[Square]| {
        others.iter().all(|other| other.line_to(queen).is_none())
    };
    let sorted = |mut cross: Cross| {
        cross.sort_unstable();
        cross
    };

    // Each class is represented by its cross of lowest rank. That is the cross whose queens are in
    // the most central rows, which is the quickest to complete.
    let rank = |cross: Cross| {
        (cross.iter().map(|queen| (2 * queen.row).abs_diff(n - 1)).sum::<usize>(), cross)
    };

    let mut crosses = Vec::new();
    // `a` and `b` are the queens of the two rows, and `c` and `d` are those of the two columns.
    for a in (0..n).map(|col| Square::new(near, col)) {
        for b in (0..n).map(|col| Square::new(far, col)).filter(|&b| is_safe(b, &[a])) {
            for c in (0..n).map(|row| Square::new(row, near)).filter(|&c| is_safe(c, &[a, b])) {
                for d in (0..n).map(|row| Square::new(row, far)).filter(|&d| is_safe(d, &[a, b, c]))
                {
                    let cross = sorted([a, b, c, d]);
                    let image =
                        |symmetry: Symmetry| sorted(cross.map(|queen| symmetry.apply(size, queen)));
                    let images = || Symmetry::VARIANTS.iter().copied().map(image);
                    if images().all(|image| rank(image) >= rank(cross)) {
                        let unchanged = images().filter(|&image| image == cross).count();
                        let class_size = Symmetry::VARIANTS.len() / unchanged;
                        crosses.push((cross, class_size as u64));
                    }
                }
            }
        }
    }
    crosses
}
