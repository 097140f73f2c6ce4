//! Tests that drive the viewer by its keys and read its screen, with no terminal.

mod compare_view;
mod counting;
mod debugger;
mod driver;
mod gallery_view;
mod homework;
mod keys;
mod layers;
mod lessons;
mod messages;
mod monkey;
mod practice_view;
mod promises;
mod search_view;
mod seeking;
mod shelves;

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
    std::iter::from_fn(|| solver.next_solution()).collect()
}

/// All the source in a folder, but for these tests.
fn source_under(folder: &std::path::Path) -> String {
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true if path.ends_with("tests") => String::new(),
        true => source_under(&path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}
