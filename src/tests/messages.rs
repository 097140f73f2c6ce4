//! Tests that the English and Chinese message files agree with each other and with the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

use super::source_under;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Returns each message's id with the variables that the message uses. `$fills` is left out,
/// because every message is given that variable and may use it or not.
fn messages(lang: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = fs::read_to_string(format!("{ROOT}/assets/messages/{lang}.ftl")).unwrap();
    let mut messages = BTreeMap::new();
    for entry in parser::parse_runtime(source.as_str()).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&Resource { body: vec![entry] });
        let name = |rest: &str| -> String {
            rest.chars().take_while(|c| c.is_ascii_lowercase() || *c == '_').collect()
        };
        messages
            .insert(id, text.split('$').skip(1).map(name).filter(|name| name != "fills").collect());
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, chinese) = (messages("en"), messages("zh"));
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
}

#[test]
fn every_message_is_used_and_every_use_has_a_message() {
    let (messages, source) = (messages("en"), source_under(&Path::new(ROOT).join("src")));
    let files = source_under(&Path::new(ROOT).join("assets/messages"));
    let is_looked_up =
        |id: &str| ["option-", "command-", "examples-"].iter().any(|start| id.starts_with(start));
    for id in messages.keys().filter(|id| !is_looked_up(id)) {
        let is_quoted =
            files.contains(&format!("{{ {id} }}")) || files.contains(&format!("({id})"));
        assert!(is_quoted || source.contains(&format!("\"{id}\"")), "{id} is not used");
    }
    for call in source.split("say!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'))
    {
        let id = call.split('"').next().unwrap();
        assert!(messages.contains_key(id), "{id} is not defined");
    }
}
