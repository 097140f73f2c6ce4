//! The promises of `tests/promises/` that need a screen: the keys, and lesson files.

use super::driver::open;
use super::lessons::play;

/// The scene of each slide of `lessons-v1/`, as `y` gives it.
const SCENES_V1: [&str; 16] = [
    "--step 982 --no-code",
    "--view practice --mode free --pin 0,0 --pin 3,3 --pin 5,1",
    "--strategy brute --step 9 --no-code",
    "-n 4 --no-code",
    "-n 4 --step 8 --attacked --no-code",
    "-n 4 --step 9 --no-code",
    "-n 4 --step 19 --no-code",
    "-n 4 --step 22 --no-code",
    "-n 4 --step 9 --code recursive",
    "-n 4 --step 9 --code stack",
    "-n 4 --step 78 --tree --no-code",
    "--no-code --speed 150",
    "--step 345 --doomed --no-code",
    "--view gallery --solution 14 --families",
    "--strategy mrv --step 3 --no-code",
    "-n 4 --view practice",
];

#[test]
fn lessons_of_version_1_open_whole() {
    for text in [
        include_str!("../../tests/promises/lessons-v1/en.md"),
        include_str!("../../tests/promises/lessons-v1/zh.md"),
    ] {
        let slides: Vec<&str> = text.split("\n# ").skip(1).collect();
        assert_eq!(slides.len(), SCENES_V1.len());
        let mut viewer = play(text);
        viewer.resize(200, 60);
        for (slide, scene) in slides.into_iter().zip(SCENES_V1) {
            let prose = slide.split("```").next().unwrap().replace(['*', '`'], "");
            // Other panes stand between the lines of the text, so each word is sought alone.
            let screen = viewer.text();
            for word in prose.split(|c: char| !c.is_ascii_alphanumeric()) {
                assert!(screen.contains(word), "no {word:?} in\n{screen}");
            }
            assert!(prose.chars().filter(|c| !c.is_ascii()).all(|c| screen.contains(c)));
            assert_eq!(viewer.app.command_line(), format!("queens {scene}"));
            viewer.press("PageDown");
        }
    }
}

#[test]
fn the_keys_lead_where_they_did() {
    for (keys, scene) in [
        ("Right*3 l Left h Right", "--step 3"),
        ("Down j PageDown*3 Up k PageUp", "--step 4"),
        ("n*3 p", "--step 1281"),
        ("Right*18 o", "--step 24"),
        ("Right*18 O", "--step 15"),
        ("End p", "--step 16887"),
        ("n Home g s40 Enter", "--step 8287"),
        ("g 50% Enter", "--step 8934"),
        ("+ = - a d t e", "--attacked --doomed --tree --no-pause --speed 8"),
        ("c C", "--code stack --code-lang cpp"),
        ("] ] [ s s", "-n 9 --strategy forward"),
        ("b row=5 Enter b 3,4 Enter", "--break row=5 --break 3,4"),
        ("2 g 14 Enter > m f H", "--view gallery --solution 55 --families --heat"),
        ("Tab n n p l h End Home M , .", "--view gallery --solution 33"),
        ("2 x Right Space Esc", "--view gallery --solution 5 --pin 0,1"),
        ("2 x Space Backspace Esc n Enter", "--step 1281"),
        ("3 Space i w w u", "--view practice --step 4"),
        ("Right*9 3 S", "--view practice --step 9"),
        ("3 v j l x Down Enter", "--view practice --mode free --pin 1,1 --pin 2,1"),
        ("4 n n p l + Right", "--view compare --step 168 --speed 8"),
    ] {
        assert_eq!(open("").press(keys).app.command_line(), format!("queens {scene}"), "{keys}");
    }
}
