//! Tests that changing the size, strategy or view, and then changing back, loses none of the user's
//! work.

use super::driver::open;

#[test]
fn every_view_is_as_it_was_left() {
    let work = [
        "g s40 Enter t b 7,7 Enter",
        "n z i i >",
        "2 x Space Esc Right f",
        "2 Right*5 H",
        "3 Space Down Space w w",
        "3 v Space Right Right Down Space a",
        "4 Right*40",
    ];
    for keys in work {
        for away_and_back in ["[ ]", "] ] [ [ [ ]", "Tab*4", "Tab [ Tab*3 ]"] {
            let mut viewer = open("");
            // Go round the views once first. The Gallery follows the search when it is opened, and
            // that change must not count as a difference.
            let before = viewer.press(keys).press("Tab*4").text();
            assert_eq!(viewer.press(away_and_back).text(), before, "{keys}, then {away_and_back}");
        }
    }
}

#[test]
fn a_half_done_practice_can_still_be_undone() {
    let mut viewer = open("--view practice");
    viewer.press("w w w [ w ] u");
    assert_eq!(viewer.text(), open("--view practice").press("w w w u").text());
}

#[test]
fn each_strategy_keeps_its_position_on_each_size() {
    let mut viewer = open("--step 100");
    assert_eq!(viewer.press("s").step(), 0);
    assert_eq!(viewer.press("Right*7 [ Right*3 s*3").step(), 0);
    assert_eq!(viewer.press("]").step(), 100);
    assert_eq!(viewer.press("s").step(), 7);
    assert_eq!(viewer.press("[").step(), 3);
}

#[test]
fn settings_still_go_along_to_a_size_that_has_been_seen() {
    open("").press("[ ] s t [").shows("7 queens · brute").shows("Tree");
    open("--view gallery").press("[ ] f [").shows("6 families");
}
