//! Tests that drive the viewer by its keys and read its screen, with no terminal.

mod bugs;
mod coming_back;
mod compare_view;
mod counting;
mod destinations;
mod driver;
mod filters;
mod gallery_view;
mod homework;
mod keys;
mod layers;
mod lessons;
mod logs;
mod map;
mod messages;
mod monkey;
mod notation;
mod practice_view;
mod promises;
mod search_panes;
mod search_view;
mod seeking;

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` cases on every run, or as many as PROPTEST_CASES asks for.
fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config {
        cases,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every solution, by stepping.
fn solutions(n: usize) -> Vec<crate::Solution> {
    let mut solver = crate::Solver::new(crate::Size::new(n).unwrap());
    let mut boards = Vec::new();
    while solver.forward().is_some() {
        boards.extend(solver.solution());
    }
    boards
}

/// All the source in a file or a folder, but for these tests.
fn source_under(path: &std::path::Path) -> String {
    if path.ends_with("tests") {
        String::new()
    } else if path.is_dir() {
        std::fs::read_dir(path).unwrap().map(|entry| source_under(&entry.unwrap().path())).collect()
    } else {
        std::fs::read_to_string(path).unwrap()
    }
}
