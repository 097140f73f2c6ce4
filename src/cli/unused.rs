//! Options that a subcommand takes, but that do nothing with the others that were given.

use clap::ArgMatches;
use clap::parser::ValueSource;

use crate::text::{Message, one_of, say};

/// A remark on each such option, which names what it works with.
pub fn remarks(command: &str, matches: &ArgMatches) -> Vec<Message> {
    let value = |id: &str| matches.try_get_raw(id).ok()??.next()?.to_str();
    let has_format = |formats: &[&str]| formats.contains(&value("format").unwrap_or_default());
    let names_queens = |id: &&str| value(id).is_some_and(|text| text.starts_with(['q', 'Q']));
    let mut remarks = Vec::new();
    let mut remark = |ids: &[&str], remedies: &[&str]| {
        for id in ids.iter().filter(|id| matches.value_source(id) == Some(ValueSource::CommandLine))
        {
            let option = format!("--{}", id.replace('_', "-"));
            remarks.push(say!("unused-option", option = option, remedy = one_of(remedies)));
        }
    };
    let notation = ["notation", "by"];
    match command {
        "list" if !has_format(&["board"]) => {
            remark(&["ascii"], &["--format board"]);
            if !has_format(&["columns"]) {
                remark(&notation, &["--format board", "--format columns"]);
            }
        }
        "trace" if ["at", "to"].iter().any(names_queens) => {}
        "trace" | "stats" | "check" if !has_format(&["text"]) => {
            remark(&notation, &["--format text"]);
        }
        "count" | "completions" => remark(&notation, &["queens", "queens list", "queens trace"]),
        "lesson" if matches.get_flag("print") => {
            remark(&["theme", "ascii", "no_mouse"], &["queens lesson"]);
        }
        _ => {}
    }
    remarks
}
