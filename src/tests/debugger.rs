//! The code, the tree, doomed branches, breakpoints and strategies of the Search view.

use clap::ValueEnum;
use insta::assert_snapshot;

use super::driver::open;
use crate::board::Queens;
use crate::budget::Budget;
use crate::listing::{CodeStyle, LANGUAGES, Listing};
use crate::search::{Doom, Node, Snapshot};
use crate::{Size, Solver, Strategy};

#[test]
fn screens() {
    assert_snapshot!("tree-4", open("-n 4 --step 78 --tree --theme mono").text());
    assert_snapshot!("tree-folded", open("--step 9000 --tree --theme mono").text());
    assert_snapshot!("stack-cpp", open("--step 24 --code stack --code-lang cpp --doomed").text());
    assert_snapshot!("grid", open("--step 15 --code grid --theme mono").text());
    assert_snapshot!("mrv-zh", open("--step 7 --strategy mrv --theme mono --lang zh").text());
}

#[test]
fn every_event_lights_a_line_that_is_whole_on_a_small_screen() {
    let programs = CodeStyle::value_variants().iter().map(|&style| (Strategy::Plain, style));
    for (strategy, style) in
        programs.chain(Strategy::ALL.map(|other| (other, CodeStyle::default())))
    {
        for language in LANGUAGES {
            let listing = |solver: &Solver| Listing::of(&Snapshot::of(solver), style, language);
            let mut solver = Solver::with_strategy(Size::default(), strategy);
            let mut unseen: Vec<_> =
                listing(&solver).lines.iter().filter_map(|line| line.tag).collect();
            let mut viewer = open(&format!(
                "--strategy {} --code {} --code-lang {}",
                strategy.name(),
                <&str>::from(style),
                language.name
            ));
            while !unseen.is_empty() {
                let listing = listing(&solver);
                let line = &listing.lines[listing.lit.unwrap()];
                if let Some(index) = unseen.iter().position(|&tag| Some(tag) == line.tag) {
                    unseen.remove(index);
                    viewer.press(&format!("g {} Enter", solver.step()));
                    viewer.shows(&format!("▶{}", line.code)).shows(&listing.values.to_string());
                }
                assert!(solver.forward().is_some(), "{unseen:?} are never lit");
            }
        }
    }
}

#[test]
fn the_code_pane_has_the_numbers_that_failed() {
    open("--step 18").shows("r=1: 2 == 2");
    open("--step 3").shows("r=0: abs(1 - 0) == 1 - 0");
    open("--step 3 --code grid").shows("▶ if scan(row, col, -1)").shows("board[0][0] == 1");
    open("--step 18")
        .press("c")
        .shows("top = 4")
        .shows("cell[4]=3")
        .press("c")
        .shows("grid")
        .press("c")
        .lacks("Code");
    open("-n 16").lacks("Code").press("c").shows("recursive · Python").press("C").shows("C++");
}

#[test]
fn the_tree_has_a_node_for_each_queen_placed() {
    fn size(node: &Node) -> u64 {
        1 + node.children.iter().map(size).sum::<u64>()
    }
    for strategy in Strategy::ALL {
        let mut solver = Solver::with_strategy(Size::new(5).unwrap(), strategy);
        while solver.forward().is_some() {
            let root = Node::root(&Snapshot::of(&solver), |branch| {
                Node::unfolded(strategy, &mut Queens::of(solver.size(), branch.to_vec()))
            });
            assert_eq!(size(&root), 1 + solver.counts().placed);
        }
    }
}

#[test]
fn a_click_on_a_node_goes_to_its_placing() {
    assert_eq!(open("-n 4 --step 78 --tree").click_on("2★").step(), 30);
}

#[test]
fn the_doomed_queen_is_the_first_in_no_solution() {
    open("--doomed --step 3")
        .shows("part of a solution")
        .press("Right*15")
        .shows("row 1, col 2 (step 4); steps since: 14");
    let all = super::solutions(6);
    for strategy in Strategy::ALL {
        let mut solver = Solver::with_strategy(Size::new(6).unwrap(), strategy);
        while solver.forward().is_some() {
            let stack = solver.stack();
            let is_doomed = |&depth: &usize| {
                !all.iter().any(|board| stack[..=depth].iter().all(|&queen| board.has(queen)))
            };
            let doom = Doom::of(&solver, &Budget::unlimited()).unwrap();
            assert_eq!(
                doom.doomed.map(|found| found.0),
                (0..stack.len()).find(is_doomed).map(|depth| stack[depth])
            );
        }
    }
}

#[test]
fn breakpoints_stop_a_run_both_ways_and_say_so() {
    for (condition, step) in [("backtrack", 24), ("row=5", 16), ("1,2", 4), ("solution", 982)] {
        let mut viewer = open(&format!("--no-pause --break {condition} --run --speed max"));
        assert_eq!(viewer.wait(1.0).shows(&format!("Stopped by ◆{condition}")).step(), step);
        assert_eq!(viewer.press("Right Right r Space").wait(1.0).step(), step);
    }
}

#[test]
fn breakpoints_can_be_added_and_removed() {
    let mut viewer = open("");
    viewer.press("b row=9 Enter").shows("Break at row=9").shows("row=0 to 7");
    viewer.press("Backspace 7 Enter b 3,4 Enter").shows("◆solution ◆row=7 ◆3,4");
    viewer.click_on("◆3,4").lacks("3,4").press("[").lacks("row=7");
    viewer.press("b").click(4, 4).shows("◆0,0").press("b clear Enter").shows("Breakpoints none");
}

#[test]
fn each_strategy_explains_itself() {
    open("")
        .press("s")
        .shows("every order")
        .press("s")
        .shows("4,100")
        .press("s n")
        .shows("step 166 /")
        .press("s")
        .shows("plain");
    open("-n 4 --strategy forward --step 3").shows("Row 2 has no safe square left");
    open("-n 4 --strategy brute --step 5").shows("the queen in row 1 is attacked");
    open("--strategy mrv --step 4").shows("Row 5 has the fewest safe squares (1)");
}

#[test]
fn the_gallery_numbers_a_board_in_the_plain_order_whoever_found_it() {
    let mut solver = Solver::with_strategy(Size::new(10).unwrap(), Strategy::Mrv);
    let all = super::solutions(10);
    let (found, number) = loop {
        solver.forward().unwrap();
        let number = solver.solution().map(|board| all.binary_search(&board).unwrap() as u64 + 1);
        if let Some(number) = number.filter(|&number| number != solver.counts().solutions) {
            break (solver.counts().solutions, number);
        }
    };
    let mut viewer = open(&format!("-n 10 --strategy mrv --solution {found}"));
    viewer.press("2").shows(&format!("solution {number} / 724"));
    viewer.press("Enter").shows(&format!("Solution {found}"));
}
