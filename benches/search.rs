//! Measures how many steps a second the solver takes, forwards and backwards.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use queens::{Event, Size, Solver};

fn main() {
    divan::main();
}

fn start() -> Solver {
    Solver::new(Size::new(12).expect("a valid size"))
}

fn run(mut solver: Solver, step: impl Fn(&mut Solver) -> Option<Event>) -> Solver {
    while let Some(event) = step(&mut solver) {
        black_box(&event);
    }
    solver
}

#[divan::bench(sample_count = 20)]
fn forward_12(bencher: Bencher<'_, '_>) {
    let steps = ItemsCount::new(run(start(), Solver::forward).step());
    bencher.counter(steps).with_inputs(start).bench_values(|start| run(start, Solver::forward));
}

#[divan::bench(sample_count = 20)]
fn back_12(bencher: Bencher<'_, '_>) {
    let end = run(start(), Solver::forward);
    let steps = ItemsCount::new(end.step());
    bencher.counter(steps).with_inputs(|| end.clone()).bench_values(|end| run(end, Solver::back));
}
