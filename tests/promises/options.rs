//! Every option, with every value that it names.

use crate::common::{output, queens, refused};

/// Each of `values` in place of the `_` in `line`.
fn each(line: &str, values: &str) -> Vec<String> {
    values.split(' ').map(|value| line.replace('_', value)).collect()
}

#[test]
fn the_viewer_takes_its_options_in_any_view() {
    let lines = [
        each("-n _", "1 32"),
        each("--strategy _", "plain brute forward mrv"),
        each("--step _", "0 982 17,868 1_000"),
        each("--solution _", "1 92"),
        each("--speed _", "0.5 1000000000 max"),
        each("--break _", "solution backtrack row=5 row:5 3,4 square=3,4 解 回溯 行5"),
        each("--code _", "recursive stack grid"),
        each("--code-lang _", "python cpp"),
        each("--mode _", "solver free"),
        each("--theme _", "auto dark light projector mono"),
        each("--_", "attacked doomed tree no-code run no-pause families heat ascii no-mouse"),
        each("--pin 0,0 --pin _ --break row=1 --break 1,1 --lang en", "0,0 7,7"),
    ];
    for view in ["search", "gallery", "practice", "compare"] {
        for line in lines.concat() {
            // The terminal is the last thing that it asks for, once all else is in order.
            refused(&format!("--view {view} {line}"), "needs a terminal");
        }
    }
    refused("lesson --theme projector --ascii --no-mouse --lang en", "needs a terminal");
}

#[test]
fn the_subcommands_take_theirs() {
    let lines = [
        each("list -n 6 --from 2 --limit 1 --unique --format _", "board columns jsonl"),
        each("list --ascii --format _", "board numbered stars matrix"),
        each("trace -n 5 --strategy mrv --from 2 --limit 3 --format _", "text jsonl"),
        each("count -n 6 --unique --threads 2 --kernel _", "auto portable"),
        each("stats -n 5 --format _", "text json"),
        each("export board -n 5 --strategy brute --attacked --_ 2 --force -o -", "step solution"),
        each("export gallery -n 5 --from 1 --limit 2 --unique _ -", "-o --output"),
        each("export tree -n 4 --strategy forward --solution 1 --format _ -o -", "svg dot"),
        each("export animation -n 4 --from 29 --_ --attacked --speed 2 -o -", "step=30 limit=1"),
        each("export animation -n 1 --strategy mrv --solution 1 -o _", "-"),
        each("completions _", "bash elvish fish powershell zsh"),
        each("lesson --print --lang _", "en zh"),
        each("_", "-h --help -V --version"),
    ];
    for line in lines.concat() {
        queens(&line).assert().success();
    }
    let homework = output("list -n 4 --limit 1");
    for (expect, status) in [("all", 1), ("unique", 0), ("any", 0)] {
        let line = format!("check -n 4 --expect {expect} --format text -");
        queens(&line).write_stdin(homework.as_str()).assert().code(status);
    }
}
