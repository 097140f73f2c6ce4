use insta::assert_snapshot;
use proptest::prelude::*;

use super::driver::{Driver, open};
use crate::app::App;
use crate::budget::Budget;
use crate::cli::lesson::{load, open_built_in};
use crate::search::{Doom, Seekable, Target};
use crate::text::{Lang, grouped};
use crate::ui::{Look, ThemeName};
use crate::views::search::Search;
use crate::{Event, Size, Solver, Square, Strategy, count_families, count_solutions, lesson};

pub fn built_in(lang: Lang) -> Driver {
    let look = Look { theme: ThemeName::Projector, lang, ..Look::default() };
    Driver::new(open_built_in(look).unwrap())
}

pub fn play(text: &str) -> Driver {
    Driver::new(App::teaching(load("mine.md", text, Look::default()).unwrap().0).unwrap())
}

#[test]
fn screens() {
    assert_snapshot!("question", built_in(Lang::En).press("PageDown*6").text());
    assert_snapshot!("wide-zh", built_in(Lang::Zh).resize(120, 36).press("PageDown*9").text());
}

#[test]
fn both_languages_have_the_same_scenes_and_every_slide_fits() {
    let [english, chinese] =
        [Lang::En, Lang::Zh].map(|lang| lesson::read(&lesson::built_in(lang.into())).unwrap());
    let scene = |slide: &lesson::Slide| slide.command.clone().map(|(_, words)| words);
    assert!(english.iter().map(scene).eq(chinese.iter().map(scene)));
    for (lang, slides) in [(Lang::En, english), (Lang::Zh, chinese)] {
        let mut viewer = built_in(lang);
        for slide in slides.iter() {
            viewer.shows(&slide.title).lacks("▼").lacks("**").press("PageDown");
        }
    }
}

#[test]
fn every_figure_in_the_lesson_is_the_solvers() {
    let size = |n| Size::new(n).unwrap();
    let at = |n, strategy, target| {
        Solver::with_strategy(size(n), strategy).seek(target, &Budget::unlimited()).unwrap()
    };
    let first = at(8, Strategy::Plain, Target::Solution(1)).counts();
    let brute = at(8, Strategy::Brute, Target::End).counts();
    let doom = Doom::of(&at(8, Strategy::Plain, Target::Step(345)), &Budget::unlimited()).unwrap();
    let mut wasted = Solver::new(size(8));
    while wasted.forward() != Some(Event::Backtrack(Square::new(1, 3))) {}
    assert_eq!((wasted.counts().solutions, doom.doomed), (0, Some((Square::new(1, 2), 4))));

    let mut figures = vec![
        count_solutions(size(8)),
        count_families(size(8)),
        64,
        (57..=64).product::<u64>() / (1..=8).product::<u64>(),
        8_u64.pow(8),
        brute.dead_ends + brute.solutions,
        at(4, Strategy::Plain, Target::Solution(1)).step(),
        at(4, Strategy::Plain, Target::End).counts().placed + 1,
        first.steps(),
        first.tried(),
        first.placed,
        first.rejected,
        first.backtracks,
        wasted.step(),
        at(8, Strategy::Forward, Target::Solution(1)).step(),
        at(8, Strategy::Mrv, Target::Solution(1)).step(),
    ]
    .into_iter()
    .map(grouped)
    .chain(["1848", "1850"].map(String::from))
    .collect::<Vec<_>>();
    figures.sort();
    for lang in [Lang::En, Lang::Zh] {
        let prose: String = lesson::built_in(lang.into())
            .lines()
            .filter(|line| !line.starts_with("queens "))
            .flat_map(|line| [line, " "])
            .collect();
        let numbers = prose
            .split(|c: char| !c.is_ascii_digit() && c != ',')
            .map(|number| number.trim_matches(','));
        let mut numbers: Vec<_> = numbers.filter(|number| number.len() > 1).collect();
        numbers.sort();
        numbers.dedup();
        assert_eq!(numbers, figures);
    }
}

#[test]
fn the_scenes_show_what_the_slides_say() {
    let mut viewer = built_in(Lang::En);
    viewer.press("PageDown*3 Right*4").shows("Row 1, col 2 is safe");
    viewer.press("PageDown Right").shows("Every square of row 2 is attacked:");
    viewer.press("PageDown").shows("resume row 1 at col 3.");
    viewer
        .press("PageDown Right")
        .shows("Row 2 has run out of columns:")
        .press("Right")
        .shows("resume row 0 at col 1");
    assert_eq!(viewer.press("PageDown n").view::<Search>().execution.counts().backtracks, 4);
    viewer.press("PageDown*6").shows("11 × 8 + 1 × 4").press("> >").shows("solution 14 / 92");
}

#[test]
fn a_slide_opens_in_its_own_scene_or_else_that_of_the_one_before() {
    let mut viewer = play(
        "# One\n\n    queens -n 5 --step 7\n\n# Two\n\n```sh\n$ queens -n 5 \\\n  --step 9 # here\n```\n# Three\n",
    );
    viewer.press("] n 2 PageDown").shows("step 9 /").press("End PageUp").shows("step 7 /");
    viewer
        .press("PageDown*2")
        .shows("Three")
        .shows("step 9 /")
        .press("PageDown")
        .shows("last slide");
}

#[test]
fn text_is_kept_whole_and_harmless_and_scrolls() {
    play("# A\n\n1. a `b` vector<int>\n2. \x1b[2J\n\n```\nqueens = []\n```")
        .shows("1. a b vector<int>")
        .shows("\\u{1b}[2J")
        .shows("queens = []");
    assert!(play("# 甲\n\n回溯\n入栈").text().contains("回溯入栈"));
    let long: String = (1..=40).map(|line| format!("- item{line}.\n")).collect();
    play(&format!("# Long\n{long}"))
        .lacks("item40.")
        .shows("J ▼")
        .press("J*30")
        .shows("item40.")
        .press("K*30")
        .shows("item1.");
}

#[test]
fn a_mistake_is_reported_with_file_and_line() {
    for (text, complaint) in [
        ("just words", "mine.md:1: there is no slide"),
        ("# A\n```\nqueens --stepp 3\n```", "mine.md:3: '--stepp' is not expected"),
        ("# A\r\r```\r\rqueens -n 4 --step 79\r```", "mine.md:5: There is no step 79"),
        ("# A\n```\nqueens list\n```", "mine.md:3: a scene takes the viewer's options only"),
        ("# A\n```\nqueens --help\n```", "mine.md:3: a scene takes"),
        ("# A\n```\nqueens -n $HOME\n```", "mine.md:3: -n: '$HOME'"),
        ("# A\n```\nqueens -n '4\n```", "mine.md:3: a quote"),
        (
            "# A\n```\nqueens\n```\n```\nqueens\n```",
            "mine.md:6: this slide has a scene already, on line 3",
        ),
    ] {
        let error = load("mine.md", text, Look::default()).err().unwrap().to_string();
        assert!(error.starts_with(complaint), "{error}");
    }
}

#[test]
fn the_shared_command_line_opens_the_same_screen() {
    for keys in [
        "",
        "[ s s n t d a + b 2,3 Enter e e e",
        "Right*9 c C",
        "2 x Right Space Esc Right f H",
        "3 v Down Space Up",
        "4 Right*7 + e e e",
        "n z",
        "2 +",
        "2 - Down",
        "N B n b 2,3 Enter b col=4 Enter",
        "N N 2 x Right Space Esc",
        "s c",
    ] {
        let mut viewer = open("");
        let line = viewer.press(keys).press("Esc").app.command_line();
        let reopened = open(line.strip_prefix("queens").unwrap());
        assert_eq!(reopened.app.command_line(), line);
        assert_eq!(reopened.text(), viewer.text(), "{line}");
    }
}

#[test]
fn the_command_line_of_a_drill_has_its_position_but_not_its_score() {
    let mut viewer = open("");
    let line = viewer.press("3 w*5 u").shows("step 11").shows("hints 5").app.command_line();
    open(line.strip_prefix("queens").unwrap()).shows("step 11").shows("hints 0");
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn no_text_makes_a_lesson_panic_or_reach_the_terminal(
        pieces in prop::collection::vec(prop_oneof![
            4 => "(\n|\n\n|# |\n# |\n```\n|\n- |\n  1\\. |> |    |\\*\\*|`|<b>|<!--|-->|\\\\|&#27;|\r|\t|'|\\[a\\]\\(b\\)|\n===\n)",
            2 => "(queens| -n [0-9]| --step [0-9]{1,3}| --view (gallery|practice|compare)| --pin [0-9],[0-9]| --tree)",
            1 => "(?s).{0,6}",
        ], 0..60),
        (width, height) in (40..140u16, 12..40u16),
    ) {
        if let Ok((lesson, _)) = load("mine.md", &pieces.concat(), Look::default()) {
            let mut viewer = Driver::new(App::teaching(lesson).unwrap());
            for _ in lesson::read(&pieces.concat()).unwrap() {
                prop_assert!(!viewer.resize(width, height).press("J").text().contains(|c: char| c.is_control() && c != '\n'));
                viewer.press("PageDown");
            }
        }
    }
}
