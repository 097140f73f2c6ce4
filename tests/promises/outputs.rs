//! What is printed for programs: to the byte, except that a JSON object may gain fields.

use serde_json::Value;

use crate::common::queens;

/// Removes from each object in `now` the fields that its counterpart in `then` does not have.
fn drop_new_fields(now: &mut Value, then: &Value) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            now.retain(|name, _| then.contains_key(name));
            now.iter_mut().for_each(|(name, value)| drop_new_fields(value, &then[name]));
        }
        (Value::Array(now), Value::Array(then)) => {
            now.iter_mut().zip(then).for_each(|(now, then)| drop_new_fields(now, then));
        }
        _ => {}
    }
}

/// Runs each command of a transcript. A line that starts with `<` is a line of standard input.
fn replay(transcript: &str) {
    for run in transcript.replace("\r\n", "\n").split("$ queens ").skip(1) {
        let (arguments, rest) = run.split_once('\n').unwrap();
        let (input, printed): (Vec<&str>, Vec<&str>) =
            rest.split_inclusive('\n').partition(|line| line.starts_with('<'));
        let result = queens(arguments).write_stdin(input.concat().replace('<', "")).output();
        let stdout = String::from_utf8(result.unwrap().stdout).unwrap();
        let printed = printed.concat();
        match (serde_json::from_str::<Value>(&stdout), serde_json::from_str::<Value>(&printed)) {
            (Ok(mut now), Ok(then @ Value::Object(_))) => {
                drop_new_fields(&mut now, &then);
                assert_eq!(
                    (now, stdout.lines().count()),
                    (then, printed.lines().count()),
                    "{arguments}"
                );
            }
            _ => assert_eq!(stdout, printed, "{arguments}"),
        }
    }
}

#[test]
fn the_outputs_of_the_first_release_are_unchanged() {
    replay(include_str!("outputs-v1.txt"));
}

#[test]
fn the_outputs_of_the_second_release_are_unchanged() {
    replay(include_str!("outputs-v2.txt"));
}
