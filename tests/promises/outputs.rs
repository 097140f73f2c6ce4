//! What is printed for programs, to the byte.

use crate::common::queens;

/// `outputs.txt` is a transcript. A line that starts with `<` is a line of standard input.
#[test]
fn the_outputs_for_programs_are_as_released() {
    let transcript = include_str!("outputs.txt").replace("\r\n", "\n");
    for run in transcript.split("$ queens ").skip(1) {
        let (arguments, rest) = run.split_once('\n').unwrap();
        let (input, printed): (Vec<&str>, Vec<&str>) =
            rest.split_inclusive('\n').partition(|line| line.starts_with('<'));
        let result = queens(arguments).write_stdin(input.concat().replace('<', "")).output();
        let stdout = String::from_utf8(result.unwrap().stdout).unwrap();
        assert_eq!(stdout, printed.concat(), "{arguments}");
    }
}
