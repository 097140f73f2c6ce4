//! The solver, through the public API, against the obvious recursive program.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::{Event, Size, Solver};

#[derive(Debug, PartialEq)]
enum Seen {
    Place(usize, usize),
    Reject(usize, usize, Vec<usize>),
    Solution(u64, Vec<usize>),
    Backtrack(usize, usize),
}

fn seen(solver: &Solver) -> Option<Seen> {
    Some(match solver.event()? {
        Event::Place(at) => Seen::Place(at.row, at.col),
        Event::Reject { square, by } => Seen::Reject(square.row, square.col, by.iter().collect()),
        Event::Solution { number } => {
            Seen::Solution(number, solver.solution()?.columns().collect())
        }
        Event::Backtrack(at) => Seen::Backtrack(at.row, at.col),
        other => panic!("{other:?}"),
    })
}

fn plain(n: usize, cols: &mut Vec<usize>, found: &mut u64, log: &mut Vec<Seen>) {
    let row = cols.len();
    if row == n {
        *found += 1;
        return log.push(Seen::Solution(*found, cols.clone()));
    }
    for col in 0..n {
        let by: Vec<_> =
            (0..row).filter(|&r| cols[r] == col || cols[r].abs_diff(col) == row - r).collect();
        if by.is_empty() {
            log.push(Seen::Place(row, col));
            cols.push(col);
            plain(n, cols, found, log);
            cols.pop();
            log.push(Seen::Backtrack(row, col));
        } else {
            log.push(Seen::Reject(row, col, by));
        }
    }
}

fn start(n: usize) -> Solver {
    Solver::new(Size::new(n).unwrap())
}

#[test]
fn the_events_are_those_of_the_recursive_search_both_ways() {
    for n in 1..=9 {
        let mut expected = Vec::new();
        plain(n, &mut Vec::new(), &mut 0, &mut expected);
        let mut solver = start(n);
        for event in &expected {
            solver.forward().unwrap();
            assert_eq!(seen(&solver).as_ref(), Some(event));
        }
        assert_eq!(solver.forward(), None);
        for event in expected.iter().rev() {
            assert_eq!(seen(&solver).as_ref(), Some(event));
            solver.back().unwrap();
        }
        assert_eq!(solver, start(n));
    }
}

#[test]
fn the_totals_are_the_published_ones() {
    for (n, steps, placed, rejected, solutions, first) in [
        (1, 3, 1, 0, 1, Some(2)),
        (3, 23, 5, 13, 0, None),
        (4, 78, 16, 44, 2, Some(31)),
        (8, 17_868, 2_056, 13_664, 92, Some(982)),
        (12, 10_974_256, 856_188, 9_247_680, 14_200, Some(3_316)),
    ] {
        let (mut solver, mut first_found) = (start(n), None);
        while let Some(event) = solver.forward() {
            if let Event::Solution { number: 1, .. } = event {
                first_found = Some(solver.step());
            }
        }
        let all = solver.counts();
        assert_eq!(
            (all.steps(), all.placed, all.rejected, all.solutions, first_found),
            (steps, placed, rejected, solutions, first)
        );
        assert_eq!(all.backtracks, placed);
    }
}

#[test]
fn sizes_run_from_1_to_32() {
    assert_eq!([0, 1, 32, 33].map(|n| Size::new(n).is_ok()), [false, true, true, false]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn back_undoes_forward(n in 1..=32usize, skipped in 0..20_000, taken in 1..300) {
        let mut solver = start(n);
        for _ in 0..skipped {
            solver.forward();
        }
        let mut history = Vec::new();
        for _ in 0..taken {
            let before = solver.clone();
            history.extend(solver.forward().map(|event| (before, event)));
        }
        for (before, event) in history.into_iter().rev() {
            prop_assert_eq!(solver.back(), Some(event));
            prop_assert_eq!(&solver, &before);
        }
    }
}
