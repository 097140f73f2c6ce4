//! Tests of the fast counting code. The same cases run on every kernel (the version of that code
//! for one instruction set) that this processor supports.

use proptest::prelude::*;
use strum::VariantArray;

use crate::board::{Pins, Queens};
use crate::count::{
    Budget, Engine, Kernel, Lookahead, completions, families_among, placements_below, total,
};
use crate::search::Tally;
use crate::{Event, Size, Solver, Square};

/// The published numbers of solutions (OEIS A000170), starting from n = 1.
const SOLUTIONS: [u64; 14] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
/// The published numbers of solutions that differ by more than a rotation or a reflection (OEIS
/// A002562), starting from n = 1.
const FAMILIES: [u64; 14] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];

fn engines() -> impl Iterator<Item = (Kernel, Engine)> {
    Kernel::VARIANTS.iter().filter_map(|&kernel| Some((kernel, kernel.engine()?)))
}

#[test]
fn every_kernel_gives_the_published_counts() {
    let budget = Budget::unlimited();
    for (kernel, engine) in engines() {
        for n in 1..=14 {
            let size = Size::new(n).unwrap();
            let solutions = total(size, engine, &budget, |_| {}).unwrap();
            assert_eq!(
                (solutions, families_among(size, solutions)),
                (SOLUTIONS[n - 1], FAMILIES[n - 1]),
                "{kernel:?}, n = {n}"
            );
            let placed = placements_below(&Queens::new(size), Lookahead::NextRow, engine, &budget)
                .unwrap()
                .per_row;
            assert_eq!(placed[n - 1], solutions, "{kernel:?}, n = {n}");
            if n == 8 {
                assert_eq!(placed[..8], [8, 42, 140, 344, 568, 550, 312, 92], "{kernel:?}");
            }
        }
    }
}

/// Puts down up to `count` queens that do not attack each other, in the order that `picks` gives.
fn scatter(size: Size, count: usize, picks: impl Iterator<Item = (usize, usize)>) -> Queens {
    let mut queens = Queens::new(size);
    for (row, pick) in picks {
        let safe: Vec<_> = queens.safe_columns(row).iter().collect();
        if queens.depth() < count && queens.unfilled_rows().contains(row) && !safe.is_empty() {
            queens.push(Square::new(row, safe[pick % safe.len()]));
        }
    }
    queens
}

fn obvious_completions(n: usize, queens: &mut Vec<Square>) -> u64 {
    let Some(row) = (0..n).find(|&row| queens.iter().all(|queen| queen.row != row)) else {
        return 1;
    };
    let mut count = 0;
    for col in 0..n {
        if queens
            .iter()
            .all(|queen| queen.col != col && queen.col.abs_diff(col) != queen.row.abs_diff(row))
        {
            queens.push(Square::new(row, col));
            count += obvious_completions(n, queens);
            queens.pop();
        }
    }
    count
}

proptest! {
    #![proptest_config(super::seeded(150))]

    // Above n = 16 a board has more diagonals than a 32-bit mask holds, so the count keeps only a
    // sliding window of them. The sizes here go up to 32 to test that.
    #[test]
    fn completions_are_right_on_every_size(n in 1..=32usize, picks in prop::collection::vec(any::<(usize, usize)>(), 200)) {
        let size = Size::new(n).unwrap();
        let queens = scatter(size, n.saturating_sub(9 + n / 5), picks.into_iter().map(|(row, pick)| (row % n, pick)));
        let pins = queens.stack().iter().copied().fold(Pins::none(size), Pins::toggled);
        let expected = obvious_completions(n, &mut queens.stack().to_vec());
        for (kernel, engine) in engines() {
            prop_assert_eq!(completions(&pins, engine, &Budget::unlimited()), Ok(expected), "{:?}", kernel);
        }
    }

    #[test]
    fn looking_ahead_is_counted_as_it_is_stepped(n in 1..=17usize, picks in any::<[usize; 32]>(), is_mrv in any::<bool>()) {
        let (size, strategy) = (Size::new(n).unwrap(), if is_mrv { crate::Strategy::Mrv } else { crate::Strategy::Forward });
        let mut queens = Queens::new(size);
        for pick in &picks[..n.saturating_sub(11)] {
            let children = Vec::from_iter(strategy.children(&queens));
            children.get(pick % children.len().max(1)).into_iter().for_each(|&child| queens.push(child));
        }
        let (mut solver, mut expected) = (Solver::under(strategy, queens.clone()), Tally::default());
        while let Some(event) = solver.forward().filter(|_| solver.stack().len() >= queens.depth()) {
            expected.counts = solver.counts();
            if let Event::Place(queen) = event {
                expected.per_row[queen.row] += 1;
            }
        }
        prop_assert_eq!(Tally::of(strategy, &queens, &Budget::unlimited()), Ok(expected));
    }

    #[test]
    fn placements_are_the_solvers_on_every_size(n in 1..=32usize, picks in any::<[usize; 32]>()) {
        let size = Size::new(n).unwrap();
        let queens = scatter(size, n.saturating_sub(8 + n / 4), picks.into_iter().take(n).enumerate());
        prop_assume!(queens.stack().iter().enumerate().all(|(row, queen)| queen.row == row));
        let (mut solver, mut expected) = (Solver::under(Default::default(), queens.clone()), [0; 32]);
        while let Some(event) = solver.forward().filter(|_| solver.stack().len() >= queens.depth()) {
            if let Event::Place(queen) = event {
                expected[queen.row] += 1;
            }
        }
        for (kernel, engine) in engines() {
            prop_assert_eq!(placements_below(&queens, Lookahead::NextRow, engine, &Budget::unlimited()).map(|placed| placed.per_row), Ok(expected), "{:?}", kernel);
        }
    }
}
