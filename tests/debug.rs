//! Tests of `--bug` and `queens debug` in the forms that print text and do not open the viewer.

mod common;

use common::{output, queens, refused};

fn verdict(log: impl Into<Vec<u8>>, options: &str, status: i32) -> String {
    let result = queens(&format!("debug - {options}")).write_stdin(log).assert().code(status);
    String::from_utf8_lossy(
        &[&result.get_output().stdout[..], &result.get_output().stderr].concat(),
    )
    .into()
}

fn trace(options: &str) -> String {
    output(&format!("trace -n 6 --format jsonl {options}"))
}

#[test]
fn a_broken_search_is_named_from_its_own_trace() {
    let log = trace("--bug diagonals-untested");
    let placings: String =
        log.split_inclusive('\n').filter(|line| line.contains("place")).collect();
    assert_eq!(
        verdict(placings, "--format json", 1).trim(),
        r#"{"status":"wrong","n":6,"line":2,"mistake":"attacked","bug":"diagonals-untested","bugs":["diagonals-untested"]}"#
    );
    assert!(verdict(log, "", 1).trim().ends_with("queens -n 6 --bug diagonals-untested"));
}

#[test]
fn looking_ahead_is_right_and_one_solution_may_be_enough() {
    for strategy in ["plain", "forward", "mrv"] {
        assert!(verdict(trace(&format!("--strategy {strategy}")), "", 0).contains("found: 4"));
    }
    verdict(output("trace -n 5"), "", 0);
    verdict(trace("--bug stopped-at-first"), "--expect any", 0);
    assert!(verdict(trace("--bug stopped-at-first"), "", 1).contains("The log ends here"));
}

#[test]
fn what_the_moves_cannot_show_gets_advice() {
    assert!(verdict("place 0 0\nplace 1 2\n", "-n 6", 1).contains("may have crashed"));
    assert!(verdict(trace("--bug stopped-at-first"), "", 1).contains("--expect any"));
    assert!(verdict(trace(""), "", 0).contains("queens check"));
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", trace("--bug no-undo").replace('\n', "\r\n"));
    let expected = verdict(trace("--bug no-undo"), "", 1);
    assert_eq!(
        verdict(windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(), "", 1),
        expected
    );
    assert_eq!(verdict(windows, "", 1), expected);
}

#[test]
fn an_endless_log_is_cut_and_still_judged() {
    let report = verdict(
        "place 0 0\nplace 1 2\nplace 1 2\n".to_owned() + &"\n".repeat(2_100_000),
        "-n 4",
        1,
    );
    assert!(
        report.contains("at line 3") && report.contains("cut after 2,000,000 lines"),
        "{report}"
    );
    let report = verdict("place 0 0\nplace 1 2\n".to_owned() + &"\n".repeat(2_100_000), "-n 4", 2);
    assert!(report.contains("no wrong move in the first 2,000,000 lines"), "{report}");
}

#[test]
fn with_no_moves_it_shows_the_line_to_add() {
    for log in ["", "0 solutions\n"] {
        assert!(verdict(log, "--lang zh", 2).contains(r#"printf("place %d %d\n", row, col);"#));
    }
    assert!(verdict("", "--format json", 2).starts_with(r#"{"status":"unreadable""#));
    refused("debug missing.log", "no such file");
}

#[test]
fn a_bug_can_be_traced_and_drawn() {
    assert!(output("trace -n 4 --bug no-undo").contains("who was lifted but never undone"));
    assert!(trace("--bug last-row-skipped").contains(r#""number":1,"columns":[0,2,4,1,3]}"#));
    assert_eq!(output("export tree -n 6 --bug no-undo --format dot -o -").matches("->").count(), 6);
    assert_ne!(
        output("export board --bug no-undo --step 30 -o -"),
        output("export board --step 30 -o -")
    );
    assert_eq!(output("trace -n 1 --bug last-column-skipped"), "");
    refused("trace --bug no-undo --strategy mrv", "plain");
    refused("trace --bug no-undo --at s1", "reports no board");
}
