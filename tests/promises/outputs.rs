//! What is printed for programs, to the byte, apart from the fields that `stats` has gained.

use crate::common::queens;

/// Removes `first_solution_checks` and `checks`, which end each strategy's object in `stats`.
fn without_checks(json: &str) -> String {
    let mut parts = json.split(r#","first_solution_checks":"#);
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |kept, part| kept + &part[part.find('}').unwrap()..])
}

/// Runs each command of a transcript. A line that starts with `<` is a line of standard input.
fn replay(transcript: &str) {
    for run in transcript.replace("\r\n", "\n").split("$ queens ").skip(1) {
        let (arguments, rest) = run.split_once('\n').unwrap();
        let (input, printed): (Vec<&str>, Vec<&str>) =
            rest.split_inclusive('\n').partition(|line| line.starts_with('<'));
        let result = queens(arguments).write_stdin(input.concat().replace('<', "")).output();
        let stdout = String::from_utf8(result.unwrap().stdout).unwrap();
        assert_eq!(without_checks(&stdout), printed.concat(), "{arguments}");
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
