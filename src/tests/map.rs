//! Tests of the map (the chart of the whole search), against what stepping through the search
//! shows.

use insta::assert_snapshot;
use proptest::prelude::*;
use proptest::sample::select;

use super::driver::open;
use crate::count::Budget;
use crate::search::{Chart, ChartRange, Direction, Path};
use crate::viewer::input::Mouse;
use crate::{Size, Solver, Strategy};

#[test]
fn screens() {
    assert_snapshot!("two-charts", open("--map --solution 1 --theme mono").resize(120, 30).text());
    assert_snapshot!("ascii", open("--map -n 5 --step 60 --theme mono --ascii").text());
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn each_column_is_a_stack_from_its_own_steps_and_shows_any_solution_in_them(
        n in 1..=7usize,
        strategy in select(&Strategy::ALL[..]),
        (at, depth) in (0.0..1.0, 0..3usize),
        width in 1..130usize,
        is_counted in any::<bool>(),
    ) {
        let start = Solver::with_strategy(Size::new(n).unwrap(), strategy);
        let mut solver = start.clone();
        let mut history = vec![(Vec::new(), false)];
        while solver.forward().is_some() {
            history.push((solver.stack().to_vec(), solver.solution().is_some()));
        }
        let now = (at * history.len() as f64) as usize;
        let root = &history[now].0[..depth.min(history[now].0.len())];
        let limit = if is_counted { history.len() } else { now };
        let steps: Vec<usize> = (0..history.len()).filter(|&step| step <= limit && history[step].0.starts_with(root)).collect();

        let window = ChartRange { start, root: Path::of(root), limit: (!is_counted).then_some(now as u64), width };
        let budget = Budget::unlimited();
        let chart = Chart::outline(&window, &budget).unwrap().filled_further(&budget).unwrap();
        prop_assert_eq!((chart.first_step, chart.last_step), (steps[0] as u64, steps[steps.len() - 1] as u64));
        prop_assert!(chart.is_complete());
        let boards = super::solutions(n);
        for (index, column) in chart.columns.iter().enumerate() {
            let first = steps.len() * index / width;
            let own = &steps[first..(steps.len() * (index + 1) / width).max(first + 1)];
            let has_solution = own.iter().any(|&step| history[step].1);
            prop_assert_eq!(column.has_solution, has_solution);
            prop_assert!(own.iter().any(|&step| history[step].0 == column.stack));
            prop_assert!(!(has_solution && chart.follows_solutions) || column.viable == n);
            let is_viable = |&depth: &usize| boards.iter().any(|board| column.stack[..depth].iter().all(|&queen| board.has(queen)));
            prop_assert_eq!(column.viable, (1..=column.stack.len()).take_while(is_viable).count());
            if own.len() > 1 {
                prop_assert_eq!(chart.column_of(own[1] as u64), Some(index));
            }
        }
        for &(path, count) in &chart.solutions {
            let found = history.iter().filter(|(stack, is_solution)| *is_solution && Path::of(stack).up_to(path.depth()) == path);
            prop_assert_eq!(count, found.count() as u64);
        }
    }
}

#[test]
fn a_chart_with_many_solutions_still_shows_the_waste() {
    let start = Solver::new(Size::default());
    let window = ChartRange { start, root: Path::default(), limit: None, width: 75 };
    let budget = Budget::unlimited();
    let chart = Chart::outline(&window, &budget).unwrap().filled_further(&budget).unwrap();
    let barren = chart.columns.iter().filter(|column| column.viable < column.stack.len());
    assert!(barren.count() > 75 / 2);
}

#[test]
fn keys_zoom_into_a_branch_move_along_and_go_there() {
    let mut viewer = open("--step 900");
    viewer.press("z").shows("The whole search").shows("3 ★18");
    viewer.press("}").shows("Under the queen at 0,0").shows("steps 1 to 2,015");
    viewer
        .press("}")
        .shows("Under the queens at 0,0 › 1,4")
        .press(") )")
        .shows("Under the queens at 0,0 › 1,6");
    assert_eq!(viewer.step(), 900);
    assert_eq!(viewer.press("Enter").step(), open("--at q0,6").step());
    viewer.press("{ { {").shows("The whole search").press("z").shows("Stack");
}

#[test]
fn esc_stops_a_run_first_and_then_closes_the_map() {
    let mut viewer = open("--map --run");
    viewer.press("Esc").shows("The whole search").wait(1.0).shows("step 0");
    viewer.press("? Esc").shows("The whole search").press("g Esc").shows("The whole search");
    viewer.press("Esc").lacks("The whole search").shows("Stack");
    super::lessons::play("# A\n```\nqueens --map\n```").press("Esc").shows("The whole search");
}

#[test]
fn closing_a_map_that_was_the_only_pane_leaves_the_board() {
    for key in ["z", "Esc"] {
        open("--panes map").press(key).lacks("The whole search").shows("0 1 2 3 4 5 6 7");
    }
}

#[test]
fn the_mouse_zooms_and_goes() {
    let mut viewer = open("--map");
    viewer.mouse(Mouse::Wheel(Direction::Backward), 36, 2).shows("Under the queen at 0,3");
    viewer.mouse(Mouse::Wheel(Direction::Forward), 36, 2).shows("The whole search");
    assert_eq!(viewer.click_on("2 ★16").step(), open("--at q2").step());
    // This click is below the deepest queen of a branch, so there is no queen to go to.
    let mut viewer = open("--map -n 4");
    assert_eq!(viewer.click(8, 5).step(), 0);
    assert_eq!(viewer.click(33, 4).step(), open("-n 4 --at q1,3,0").step());
}

#[test]
fn the_zoom_follows_a_run() {
    let mut viewer = open("--map --speed max");
    viewer.resize(120, 30).press("}").shows("Under the queens at 0,0 › 1,2");
    viewer
        .press("Space")
        .wait(1.0)
        .shows("Under the queens at 0,0 › 1,4")
        .press("g s92 Enter")
        .shows("Under the queens at 0,7 › 1,3");
}

#[test]
fn a_search_that_is_not_counted_shows_the_part_so_far() {
    let mut viewer = open("--map -n 20 --step 5000");
    viewer.budget = 10_000_000;
    viewer.settle().shows("The search so far").shows("steps 0 to 5,000");
    // The search has not gone past the first queen yet, so `)` finds no branch to its right.
    viewer.press("} ) )").shows("Under the queen at 0,0");
    assert_eq!(viewer.app.jobs(), []);
    open("--map -n 16 --step 500").shows("The search so far").shows("counting the rest");
}
