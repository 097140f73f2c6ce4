//! Tests of the Compare view, in which the four strategies race.

use insta::assert_snapshot;

use super::driver::open;

#[test]
fn growth_is_drawn_on_labelled_axes() {
    let mut viewer = open("--view compare");
    viewer.press("G").shows("steps for n queens").shows("1M ┤").shows("n = 4 5 6");
    viewer.shows("With 12 queens").shows("p plain 11M").shows("! n! 479M");
    viewer.shows("n^n: boards with a queen in each row").shows("n!: with one in each column too");
    viewer.shows("G close").shows("plain takes 6 times").press("Right").shows("step 1");
    open("--view compare --growth --ascii").lacks("#");
    assert!(open("--view compare --growth --theme mono").text().contains("^b!p\n"));
}

#[test]
fn esc_closes_the_chart_of_growth() {
    open("--view compare").press("G Esc").shows("mrv wins").lacks("steps for n queens");
}

#[test]
fn a_cut_board_points_to_the_columns_that_are_out_of_view() {
    let first_lane = |options: &str| {
        let viewer = open(&format!("--view compare -n 32 --theme mono {options}"));
        let lane = viewer.text_in(ratatui::layout::Rect::new(0, 4, 20, 9));
        (lane.contains('◀'), lane.lines().any(|line| line.ends_with('▶')))
    };
    assert_eq!(first_lane(""), (false, true));
    assert_eq!(first_lane("--step 2000"), (true, true));
}

#[test]
fn screens() {
    assert_snapshot!("race", open("--view compare --theme mono").press("n").text());
    assert_snapshot!(
        "race-large-zh",
        open("--view compare --theme mono --lang zh -n 6").resize(120, 40).text()
    );
}

#[test]
fn a_run_pauses_at_each_first_solution() {
    let mut viewer = open("--view compare --run --speed max");
    viewer.wait(1.0).shows("mrv has its first solution, after 166 steps");
    viewer.press("Space").wait(1.0).shows("forward has its first solution, after 204 steps");
    viewer
        .press("n")
        .shows("step 982 / 259,520")
        .press("n")
        .shows("mrv has finished")
        .press("End")
        .shows("mrv wins");
}

#[test]
fn a_finished_racer_has_a_clear_board_and_keeps_its_stars() {
    open("--view compare --theme mono").press("End").shows("done").shows("★ 92").lacks("○");
    open("--view compare --step 3103").lacks("done").press("Right").shows("done");
}

#[test]
fn it_says_who_wins_and_why() {
    open("--view compare")
        .shows("mrv wins, in 3,104 steps to plain's 17,868, because it never tries");
    open("--view compare -n 4").shows("forward and mrv tie, in 38 steps to plain's 78");
    open("--view compare -n 6 --step 57").shows("forward has its first").shows("mrv has its first");
    open("--view compare --step 99").resize(100, 30).shows("dead ends – dead ends");
    // A strategy that only ties with the plain search is not said to win.
    open("--view compare -n 1").lacks("wins");
}

#[test]
fn rewinding_past_a_finish_keeps_the_racers_in_step() {
    let mut viewer = open("--view compare --step 3106");
    let steps = |viewer: &mut super::driver::Driver| {
        viewer.app.views.compare.racers.each_ref().map(|racer| racer.solver.step())
    };
    assert_eq!(steps(&mut viewer), [3106, 3106, 3106, 3104]);
    assert_eq!(steps(viewer.press("Left*4")), [3102; 4]);
    assert_eq!(steps(viewer.press("e r +*20 Space").wait(1.0)), [0; 4]);
}

#[test]
fn work_that_would_not_end_is_marked() {
    let mut viewer = open("--view compare -n 21");
    viewer.budget = 10_000_000;
    viewer.settle().shows("brute too long to run").press("End").shows("not known");
    assert_eq!(viewer.app.jobs(), []);
}

#[test]
fn on_a_huge_board_a_long_count_waits_to_be_asked_for() {
    let mut viewer = open("--view compare -n 32");
    assert_eq!(
        viewer.shows("mrv 158").shows("plain Enter counts it").lacks("solves it first").app.jobs(),
        []
    );
    assert!(viewer.press("Enter").app.awaited_job().is_some());
    assert_eq!(viewer.press("Esc").app.jobs(), []);
}

#[test]
fn the_dot_for_now_never_has_the_colour_of_its_bar() {
    for theme in ["auto", "dark", "light", "projector"] {
        let viewer = open(&format!("--view compare --step 99 --theme {theme}"));
        let colours = |symbol: &str| -> Vec<_> {
            let cells = viewer.buffer.content.iter().filter(|cell| cell.symbol() == symbol);
            cells.map(|cell| cell.fg).collect()
        };
        assert_eq!(colours("●").len(), 9);
        assert!(!colours("●").contains(&colours("■")[0]), "{theme}");
    }
}
