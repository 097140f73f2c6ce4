//! Options that are taken, but that do nothing with the others that were given.
//!
//! Each gets a remark that names what it works with. None is an error: scripts and lessons have them.

use clap::{ArgMatches, Command};

use super::help::{flag, is_given};
use crate::listing::{CodeStyle, LANGUAGES, Listing};
use crate::text::{Message, one_of, say};
use crate::views::{KINDS, Pane, Scene, practice};

pub fn in_view(scene: &Scene, grammar: &Command) -> Vec<Message> {
    let matches = &scene.matches;
    let is_met = |need: &str| match need.trim().trim_start_matches("--").split_once(' ') {
        Some((id, value)) => value_of(matches, id) == Some(value),
        None => true,
    };
    let mut remarks = Vec::new();
    for arg in grammar.get_arguments().filter(|arg| is_given(matches, arg.get_id().as_str())) {
        let option = flag(arg);
        let is_for_any_view = match scene.panes.as_deref() {
            Some([]) => true,
            panes => panes == Some(&[Pane::Board]) && scene.view == practice::KIND.name,
        };
        if option == "--panes" && is_for_any_view {
            continue;
        }
        // Each view that uses the option, with what else it needs for that.
        let mut users = Vec::new();
        for kind in KINDS {
            let found = kind.uses.iter().find(|used| used.split(' ').next() == Some(&option));
            users.extend(found.map(|used| (kind.name, &used[option.len()..])));
        }
        let remedies = match users.iter().find(|(view, _)| *view == scene.view) {
            Some((_, need)) if is_met(need) => continue,
            Some((_, need)) => vec![need.trim().to_owned()],
            None if users.is_empty() => continue,
            None => {
                let remedy = |&(view, need): &(&str, &str)| {
                    format!("--view {view}{}", if is_met(need) { "" } else { need })
                };
                users.iter().map(remedy).collect()
            }
        };
        remarks.push(say!("unused-option", option = option, remedy = one_of(&remedies)));
    }
    let style = matches.get_one::<CodeStyle>("code").copied().unwrap_or_default();
    if scene.program.bug().is_some() && is_given(matches, "code") && style != CodeStyle::Arrays {
        remarks.push(say!("bug-has-its-code"));
    }
    let language =
        LANGUAGES.iter().find(|language| Some(language.name) == value_of(matches, "code_lang"));
    if let Some(language) =
        language.filter(|it| it.source(Listing::name_of(scene.program, style)).is_none())
    {
        let option = format!("--code-lang {}", language.name);
        remarks.push(say!("unused-option", option = option, remedy = "--code recursive"));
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
            let option = format!("--{}", id.replace('_', "-"));
            remarks.push(say!("unused-option", option = option, remedy = one_of(remedies)));
        }
    };
    let notation = ["notation", "by"];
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
