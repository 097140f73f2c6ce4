//! Options that are taken, but that do nothing with the others that were given.
//!
//! Each gets a remark that names what it works with. None is an error: scripts and lessons have them.

use clap::{ArgMatches, Command};

use super::help::{flag, is_given};
use crate::text::destination::Destination;
use crate::text::listing::{CodeStyle, Language, Listing};
use crate::text::{Message, one_of, say};
use crate::viewer::{KINDS, Pane, Scene, practice, search};

pub fn in_view(scene: &Scene, grammar: &Command) -> Vec<Message> {
    let given =
        grammar.get_arguments().filter(|arg| is_given(&scene.matches, arg.get_id().as_str()));
    let mut remarks: Vec<Message> =
        given.filter_map(|arg| for_another_view(scene, &flag(arg))).collect();
    remarks.extend(about_panes(scene));
    remarks.extend(about_code(scene));
    let is_free_board = scene.view == practice::KIND.name && is_met(scene, "--mode free");
    let has_position = scene.position.as_ref().is_some_and(|at| *at != Destination::Step(0));
    if is_free_board && has_position && !scene.pins.is_empty() {
        remarks.push(unused("--pin", &["--step 0"]));
    }
    remarks
}

fn unused(option: &str, remedies: &[impl AsRef<str>]) -> Message {
    let remedies: Vec<&str> = remedies.iter().map(AsRef::as_ref).collect();
    say!("unused-option", option = option, remedy = one_of(&remedies))
}

/// `need` is an option with its value, or nothing.
fn is_met(scene: &Scene, need: &str) -> bool {
    match need.trim().trim_start_matches("--").split_once(' ') {
        Some((id, value)) => value_of(&scene.matches, id) == Some(value),
        None => true,
    }
}

fn for_another_view(scene: &Scene, option: &str) -> Option<Message> {
    let is_for_any_view = match scene.panes.as_deref() {
        Some([]) => true,
        panes => panes == Some(&[Pane::Board]) && scene.view == practice::KIND.name,
    };
    if option == "--panes" && is_for_any_view {
        return None;
    }
    // Each view that uses the option, with what else it needs for that.
    let mut users = Vec::new();
    for kind in KINDS {
        let found = kind.uses.iter().find(|used| used.split(' ').next() == Some(option));
        users.extend(found.map(|used| (kind.name, &used[option.len()..])));
    }
    match users.iter().find(|(view, _)| *view == scene.view) {
        Some((_, need)) if is_met(scene, need) => None,
        Some((_, need)) => Some(unused(option, &[need.trim()])),
        None if users.is_empty() => None,
        None => {
            let remedy = |&(view, need): &(&str, &str)| {
                format!("--view {view}{}", if is_met(scene, need) { "" } else { need })
            };
            Some(unused(option, &Vec::from_iter(users.iter().map(remedy))))
        }
    }
}

fn about_panes(scene: &Scene) -> Vec<Message> {
    let mut remarks = Vec::new();
    let mut shows_map = is_given(&scene.matches, "map");
    if let Some(panes) = scene.panes.as_ref().filter(|_| scene.view == search::KIND.name) {
        shows_map = panes.contains(&Pane::Map);
        for pane in [Pane::Tree, Pane::Map] {
            if is_given(&scene.matches, &pane.to_string()) && !panes.contains(&pane) {
                remarks.push(unused(&format!("--{pane}"), &[format!("--panes {pane}")]));
            }
        }
    }
    if shows_map && scene.program.bug().is_some() {
        remarks.push(say!("map-right-only"));
    }
    remarks
}

fn about_code(scene: &Scene) -> Vec<Message> {
    let (matches, mut remarks) = (&scene.matches, Vec::new());
    let style = matches.get_one::<CodeStyle>("code").copied().unwrap_or_default();
    if scene.program.bug().is_some() && is_given(matches, "code") && style != CodeStyle::Arrays {
        remarks.push(say!("bug-has-its-code"));
    }
    if let Some(language) = value_of(matches, "code_lang").and_then(Language::named)
        && language.source(Listing::name_of(scene.program, style)).is_none()
    {
        remarks.push(unused(&format!("--code-lang {}", language.name), &["--code recursive"]));
    }
    remarks
}

pub fn in_subcommand(command: &str, matches: &ArgMatches) -> Vec<Message> {
    let value = |id: &str| value_of(matches, id);
    let has_format = |formats: &[&str]| formats.contains(&value("format").unwrap_or_default());
    let names_queens = |id: &&str| value(id).is_some_and(|text| text.starts_with(['q', 'Q']));
    let mut remarks = Vec::new();
    let mut remark = |ids: &[&str], remedies: &[&str]| {
        for id in ids.iter().filter(|id| is_given(matches, id)) {
            remarks.push(unused(&format!("--{}", id.replace('_', "-")), remedies));
        }
    };
    let notation = ["notation", "by"];
    if command == "debug" && is_given(matches, "format") {
        remark(&["theme", "no_mouse"], &["queens debug FILE"]);
    }
    match command {
        "list" if !has_format(&["board"]) => {
            remark(&["ascii", "unicode"], &["--format board"]);
            if !has_format(&["columns"]) {
                remark(&notation, &["--format board", "--format columns"]);
            }
        }
        "trace" if ["at", "to"].iter().any(names_queens) => {}
        "trace" | "stats" | "debug" if has_format(&["json", "jsonl"]) => {
            remark(&notation, &["--format text"])
        }
        "check" if !has_format(&["text"]) => {
            remark(&["notation", "by", "verbose"], &["--format text"])
        }
        "count" | "completions" => remark(&notation, &["queens", "queens list", "queens trace"]),
        "lesson" if matches.get_flag("print") => {
            remark(&["theme", "ascii", "unicode", "no_mouse"], &["queens lesson"]);
        }
        _ => {}
    }
    remarks
}

fn value_of<'a>(matches: &'a ArgMatches, id: &str) -> Option<&'a str> {
    matches.try_get_raw(id).ok()??.next()?.to_str()
}
