//! Tests of the board's symmetries and of the Gallery's filters and pages, against a plain list of
//! all the solutions.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::solutions;
use crate::board::{Pins, Symmetry};
use crate::count::Budget;
use crate::viewer::gallery::pages::{Filter, Goal, Request};
use crate::{Size, Solution, Square};

#[test]
fn families_are_as_published() {
    let survey = |n| {
        Filter { is_folded: true, pins: Pins::none(Size::new(n).unwrap()) }
            .survey(false, &Budget::unlimited())
    };
    let counts: Vec<_> = (1..=10).map(|n| survey(n).unwrap().count).collect();
    assert_eq!(counts, [1, 0, 0, 1, 2, 1, 6, 12, 46, 92]);

    let all = solutions(8);
    let number = |board| all.binary_search(&board).unwrap() + 1;
    assert_eq!(all[13].images().map(number).collect::<BTreeSet<_>>(), [14, 38, 55, 79].into());
    let survey = survey(8).unwrap();
    assert_eq!(
        (survey.families[8], survey.families[4], survey.first_symmetric),
        (11, 1, Some(all[13]))
    );
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn the_symmetries_form_a_group_that_keeps_attacks(
        n in 2..=32usize,
        a in select(Symmetry::VARIANTS),
        b in select(Symmetry::VARIANTS),
        picks in any::<[usize; 4]>(),
    ) {
        let size = Size::new(n).unwrap();
        let squares = || (0..n * n).map(|index| Square::new(index / n, index % n));
        let product = |a: Symmetry, b: Symmetry| {
            let is_same = |c: &Symmetry| squares().all(|at| b.apply(size, a.apply(size, at)) == c.apply(size, at));
            Symmetry::VARIANTS.iter().copied().filter(is_same).collect::<Vec<_>>()
        };
        prop_assert_eq!(product(a, b).len(), 1);
        prop_assert_eq!(product(a, Symmetry::Identity), [a]);
        prop_assert!(Symmetry::VARIANTS.iter().copied().any(|inverse| product(a, inverse) == [Symmetry::Identity]));
        prop_assert_eq!(product(Symmetry::QuarterTurn, Symmetry::HalfTurn), [Symmetry::ThreeQuarterTurn]);
        prop_assert_eq!(Symmetry::QuarterTurn.apply(size, Square::new(0, 0)), Square::new(0, n - 1));

        let (p, q) = (Square::new(picks[0] % n, picks[1] % n), Square::new(picks[2] % n, picks[3] % n));
        prop_assert_eq!(p.line_to(q).is_some(), a.apply(size, p).line_to(a.apply(size, q)).is_some());
    }

    #[test]
    fn a_filter_keeps_what_filtering_the_whole_list_leaves(
        n in 1..=10usize,
        picks in prop::collection::vec(any::<(usize, usize)>(), 0..3),
        is_folded in any::<bool>(),
        indices in any::<[u8; 3]>(),
        capacity in 1..20usize,
        is_surveyed in any::<bool>(),
    ) {
        let squares = picks.iter().map(|(row, col)| Square::new(row % n, col % n));
        let pins = squares.fold(Pins::none(Size::new(n).unwrap()), Pins::toggled);
        let all = solutions(n);
        let mut expected: Vec<Solution> = Vec::new();
        for &board in &all {
            let has_pins = pins.squares().iter().all(|pin| board.columns().nth(pin.row) == Some(pin.col));
            if has_pins && !(is_folded && board.images().any(|image| expected.contains(&image))) {
                expected.push(board);
            }
        }

        let (filter, budget) = (Filter { pins, is_folded }, Budget::unlimited());
        let survey = filter.survey(true, &budget).unwrap();
        prop_assert_eq!(survey.count, expected.len() as u64);
        for (index, &heat) in survey.heat.iter().enumerate() {
            let users = expected.iter().filter(|board| board.has(Square::new(index / n, index % n)));
            prop_assert_eq!(heat, users.count() as u64);
        }

        let survey = is_surveyed.then(|| Arc::new(survey));
        let mut request = Request { filter, goal: Goal::Index(0), capacity, near: None, survey };
        for index in indices {
            request.goal = Goal::Index(index.into());
            let page = request.fetch(&budget).unwrap();
            let selected = usize::from(index).min(expected.len().saturating_sub(1));
            let boards: Vec<_> = page.entries.iter().map(|entry| entry.board).collect();
            prop_assert_eq!(&boards[..], expected.chunks(capacity).nth(selected / capacity).unwrap_or_default());
            prop_assert!(page.entries.iter().all(|entry| all[entry.number().unwrap() as usize - 1] == entry.board));
            if let Some(&board) = expected.get(selected) {
                request.goal = Goal::Board(board);
                prop_assert_eq!(&request.fetch(&budget).unwrap(), &page);
            }
            request.near = Some(page);
        }
    }
}
