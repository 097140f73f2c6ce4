//! Tests of the key bindings, and of the help screen that lists them.

use super::driver::open;
use crate::viewer::input::{Binding, Key, Section};

/// Returns the key bindings of a lesson, of each view, and of everything that can be opened over a
/// view.
pub fn every_section() -> Vec<Section> {
    let mut sections = super::lessons::built_in(Default::default()).app.keys();
    for keys in ["1", "g", "?", "z", "!", "2", "2 x", "3", "3 v", "4", "4 G"] {
        sections.extend(open("").press(keys).app.keys());
    }
    sections
}

#[test]
fn no_key_is_bound_twice_in_one_section() {
    for section in every_section() {
        let keys: Vec<_> =
            section.bindings.iter().flat_map(Binding::all_keys).map(|(key, _)| key).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?} in {}", section.title);
        }
    }
}

#[test]
fn no_view_hides_a_key_that_works_everywhere() {
    for keys in ["1", "z", "2", "3", "3 v", "4", "4 G"] {
        let sections = open("").press(keys).app.keys();
        let keys = |section: &Section| -> Vec<_> {
            section.bindings.iter().flat_map(Binding::all_keys).map(|(key, _)| *key).collect()
        };
        let (everywhere, own) = sections.split_last().unwrap();
        for own in own {
            assert!(keys(own).iter().all(|key| !keys(everywhere).contains(key)), "{}", own.title);
        }
    }
}

#[test]
fn keys_typed_through_an_input_method_work() {
    let mut viewer = open("");
    viewer.press("【").shows("7 queens").press("】 ｇ ｓ４０ Enter").shows("step 8,287");
    viewer.press("？").shows("Everywhere").press("ｑ");
    assert_eq!(viewer.app.exit, Some(Ok(())));
}

#[test]
fn escape_never_quits_and_control_c_always_does() {
    for keys in ["", "?", "g 12"] {
        assert_eq!(open("").press(keys).press("Esc Esc").app.exit, None);

        assert_eq!(open("").press(keys).key(Key::Ctrl('c')).app.exit, Some(Ok(())));
    }
}

#[test]
fn in_ascii_the_arrow_keys_go_by_name() {
    open("--ascii")
        .shows("Press Right to take a step")
        .shows("Left Right step")
        .press("?")
        .shows("Up Down");
}

#[test]
fn the_help_scrolls_to_its_last_line_on_a_small_screen() {
    open("").resize(40, 12).press("?").lacks("this help").press("Down*30").shows("footer.");
}

#[test]
fn the_help_keeps_a_list_of_other_keys_on_one_line() {
    for lang in ["en", "zh"] {
        for width in [40, 50, 80, 100] {
            let text = open(&format!("--lang {lang}")).resize(width, 60).press("?").text();
            assert!(text.contains("(k j PgUp PgDn)"), "{text}");
        }
    }
}
