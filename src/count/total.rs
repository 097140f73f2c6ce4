//! The number of solutions, from about an eighth of them.
//!
//! Two central rows and the same two columns form a cross that every turn and flip maps onto
//! itself. Sort the solutions by their queens on that cross: if a symmetry takes one set of such
//! queens to another, the two have equally many solutions, and only one needs counting.

use rayon::prelude::*;
use strum::VariantArray;

use super::{Engine, completions};
use crate::board::{Pins, Size, Square, Symmetry};
use crate::count::{Budget, Stopped};

/// The number of solutions of a board, counted on every core.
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

/// The same, telling `on_part` each time that one of so many parts is done.
pub fn total(
    size: Size,
    engine: Engine,
    budget: &Budget,
    on_part: impl Fn(usize) + Sync,
) -> Result<u64, Stopped> {
    let crosses = distinct_crosses(size);
    // A bridge hands out one cross at a time, so no core is left with a long tail of them.
    let counts = crosses.iter().par_bridge().map(|&(cross, copies)| {
        let count = completions(&Pins::of(size, cross), engine, budget)?;
        on_part(crosses.len());
        Ok(count * copies)
    });
    counts.sum()
}

/// The queens of the two rows and of the two columns. One queen may be in a row and a column.
type Cross = [Square; 4];

/// One cross from each class under the symmetries, with the size of its class.
fn distinct_crosses(size: Size) -> Vec<(Cross, u64)> {
    let n = size.get();
    let near = n.saturating_sub(2) / 2;
    let far = n - 1 - near;
    let is_safe = |queen: Square, others: &[Square]| {
        others.iter().all(|other| other.line_to(queen).is_none())
    };
    let sorted = |mut cross: Cross| {
        cross.sort_unstable();
        cross
    };

    // Of the crosses in a class, the one that fills the most central rows is the quickest to finish.
    let rank = |cross: Cross| {
        (cross.iter().map(|queen| (2 * queen.row).abs_diff(n - 1)).sum::<usize>(), cross)
    };

    let mut crosses = Vec::new();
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
                        crosses.push((
                            cross,
                            8 / images().filter(|&image| image == cross).count() as u64,
                        ));
                    }
                }
            }
        }
    }
    crosses
}
