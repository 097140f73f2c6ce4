//! Tests that a verdict of `check` is either right or withheld, never wrong, and that it is seldom
//! withheld.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::boards_of;
use super::forms::{FORMS, each, form_named, from_one, grid, join};
use crate::Size;
use crate::homework::check::{Expect, FormName, Grade, Hints, doubt, read};

/// Returns whether `check` calls the file correct, or its reason for giving no verdict.
fn verdict_with(bytes: &[u8], hints: Hints, expect: Expect) -> Result<bool, String> {
    let reading = read(bytes, hints).map_err(|reason| reason.to_string())?;
    let grade = Grade::of(&reading, expect);
    doubt(&reading, &grade, expect, hints).map_or(Ok(grade.is_correct), |why| Err(why.to_string()))
}

/// Returns the verdict on `text` for `n` queens. An `n` of 0 means that no size is given.
fn verdict(text: &str, n: usize, expect: Expect) -> Result<bool, String> {
    verdict_with(text.as_bytes(), Hints { size: Size::new(n).ok(), ..Hints::default() }, expect)
}

/// Text that a program may print before its boards. `NxN` and `N...` get the board size.
const BEFORE: &[&str] = &[
    "",
    "Enter n: ",
    "How many queens? ",
    "Enter the size of the board (4-20):\n",
    "请输入皇后个数：",
    "=== N-Queens, homework 3 ===\n",
    "**********\n",
    "2024-03-15 10:22:31\n学号：20231234\n",
    "Solving for N...\n\n",
    "Board size: NxN\n",
    "----------------------------\n",
];
/// Text that a program may print after its boards. `K` stands for the number of boards.
const AFTER: &[&str] = &[
    "",
    "\nTotal: K\n",
    "\nFound K solutions in 0.003 s\n",
    "\n共K种解法\n",
    "\nK\n",
    "Press any key to continue . . .",
    "\nProcess finished with exit code 0\n",
    "\n==========\n",
    "Done.\n",
];

#[test]
fn homework_in_any_form_among_any_text() {
    let homework = (
        (4..=7usize, any::<bool>(), select(FORMS), select(BEFORE), select(AFTER)),
        (0..6usize, any::<Index>(), any::<Index>()),
    );
    let mut runner = TestRunner::new(super::super::seeded(1500));
    let (cases, mut wrong, mut withheld) = (runner.config().cases, Vec::new(), Vec::new());
    for _ in 0..cases {
        let ((n, is_size_given, (name, form), before, after), (error, board, row)) =
            homework.new_tree(&mut runner).unwrap().current();
        let mut boards = boards_of(n);
        let (at, row) = (board.index(boards.len()), row.index(n));
        let mut spoiled = boards[at].clone();
        spoiled[row] = spoiled[(row + 1) % n];
        // Half of the cases get an error: a missing, a repeated or an invalid board.
        match error {
            0 => _ = boards.remove(at),
            1 => boards.insert(at, boards[at].clone()),
            2 => boards.insert(at, spoiled),
            _ => {}
        }
        let after = after.replace('K', &boards.len().to_string());
        let before = before.replace("NxN", &format!("{n}x{n}")).replace("N...", &format!("{n}..."));
        let text = format!("{before}{}{after}", form(&boards));
        match verdict(&text, if is_size_given { n } else { 0 }, Expect::All) {
            Ok(is_correct) if is_correct == (error > 2) => {}
            Ok(_) => wrong.push((name, n, is_size_given, error, before, after)),
            Err(_) => withheld.push((name, before, after)),
        }
    }
    assert!(wrong.is_empty(), "{wrong:?}");
    assert!(withheld.len() < cases as usize / 25, "{} withheld: {withheld:?}", withheld.len());
}

#[test]
fn what_may_be_no_answer_is_left_to_the_teacher() {
    let [grids, lists] =
        ["headed grids", "lists after a prompt"].map(|name| form_named(name)(&boards_of(6)));
    let bare = |n| each(&boards_of(n), |_, b| join(b, " ") + "\n");
    let unfinished = each(&boards_of(6), |_, b| format!("{:?}\n{:?}\n{b:?}\n", &b[..3], &b[..4]));
    for (text, option) in [
        (grids.replace("#2:", "2: [0, 0, 0, 0, 0, 0]"), "--form"),
        (format!("Start:\n{}{grids}", ". . . . . .\n".repeat(6)), "--expect last"),
        (lists.clone() + &grid(&(0..6).collect(), "X", ".", " "), "--form"),
        (lists.clone() + "1 - 3 / 5 : 0 + 2 = 4\n", "--verbose"),
        (format!("0 1 2 3 4 5\n{}", form_named("tuples")(&boards_of(6))), "--form"),
        (unfinished, "--form"),
        (format!("N = 4\n1 3 0 2\n2 0 3 1\nN = 6\n{}", bare(6)), "--form"),
        (bare(6) + "First solution: 1 3 5 0 2 4\n", "--form"),
        (each(&boards_of(6), |_, b| format!("try {b:?}\nfound {b:?}\n")), "--form"),
        (grids.replacen("Q\n", "Q\nchecking the next row\n", 1), "--verbose"),
        (
            form_named("a queen to a line")(&boards_of(6)).replacen("\nrow 1", "\nok\nrow 1", 1),
            "--verbose",
        ),
        (lists.replace("1 3 5 0", "1 3 5\n0"), "--verbose"),
        (
            each(&boards_of(6), |k, b| format!("{:?} invalid\n{b:?} valid\n", [k, 2, 2, 3, 4, 5])),
            "--form",
        ),
        (
            each(&boards_of(6), |k, b| {
                format!("{:?}\nno\n{b:?}\nyes\n", [k, 2, 2, 3, 4, 5]) + "[0, 0, 2, 3, 4, 5]\nno\n"
            }),
            "--form",
        ),
        ("Q Q . . . .\n".repeat(12), "--queen"),
        ("1 3 5 0 2 4\n3 6 2 5 1 4\n".to_owned(), "from 0"),
        ("1\n3\n5\n2\n4\n0\n".to_owned(), "--queen"),
        ("There are 4 ways.\n".to_owned(), "--expect count"),
    ] {
        let reason = verdict(&text, 6, Expect::All).expect_err(&text);
        assert!(reason.contains("not sure") && reason.contains(option), "{reason}\n{text}");
    }
    let hints = Hints { form: Some(FormName::Columns), ..Hints::default() };
    let text = lists + &grid(&(0..6).collect(), "X", ".", " ");
    assert_eq!(verdict_with(text.as_bytes(), hints, Expect::All), Ok(true));
    assert!(verdict("Q Q\nQ Q\n", 1, Expect::All).is_err());
    assert!(verdict("0 2 4 1 3\n0 3 1 4 2\n", 0, Expect::All).unwrap_err().contains("-n"));
    assert_eq!(verdict("0 2 4 1 3\n0 3 1 4 2\n", 4, Expect::All), Ok(true));
}

#[test]
fn the_unused_end_of_an_array_needs_the_size() {
    for (base, unused) in [(0, " 0"), (1, " 0"), (0, " -1")] {
        for extra in [1, 4, 14] {
            let list = |b: &Vec<usize>| join(b.iter().map(|col| col + base), " ");
            let text = each(&boards_of(6), |_, b| list(b) + &unused.repeat(extra) + "\n");
            assert_eq!(verdict(&text, 6, Expect::All), Ok(true), "{text}");
            assert!(verdict(&text, 0, Expect::All).expect_err(&text).contains("-n"));
        }
    }
    // This line may be a stuck search for eight queens, or a solution for five.
    assert!(verdict("0 2 4 1 3 0 0 0\n", 0, Expect::Any).is_err());
    assert_eq!(verdict("0 2 4 1 3 0 0 0\n", 8, Expect::Any), Ok(false));
}

#[test]
fn other_numbers_are_not_taken_for_boards() {
    let on_one_line = form_named("lists on one line")(&boards_of(6));
    for text in [
        on_one_line.replace('\n', "4\n"),
        on_one_line.replace('\n', "total 4\n"),
        "Student 202312\n".to_owned() + &form_named("digits from 1")(&boards_of(6)),
        "2024 3 15 10 22 31\n".to_owned() + &form_named("lists after a prompt")(&boards_of(6)),
    ] {
        for n in [0, 6] {
            assert_ne!(verdict(&text, n, Expect::All), Ok(false), "{text}");
        }
    }
    let unused_first = each(&boards_of(8), |_, b| format!("[0, {}]\n", join(from_one(b), ", ")));
    let dated = "2024-03-15 10:22:31\n学号：20231234\n".to_owned()
        + &form_named("digits from 1")(&boards_of(8));
    let banner = "Python 3.11.4 (tags/v3.11.4:d2340ef)\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n".to_owned();
    for text in [unused_first, dated, banner] {
        assert_eq!(verdict(&text, 0, Expect::All), Ok(true), "{text}");
    }
}

#[test]
fn wrong_answers_that_hold_no_proper_board_are_still_wrong() {
    let lists = form_named("lists after a prompt")(&boards_of(6));
    for (text, n) in [
        (". . . .\n".repeat(4), 4),
        ("[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]".to_owned(), 4),
        ("[-1, -1, -1, -1]".to_owned(), 4),
        ("4 0 0 0\n2\n".to_owned(), 4),
        ("I found 0 ways.\n".to_owned(), 6),
        ("8 queens: no solution exists\n".to_owned(), 0),
        ("[]\n".to_owned(), 5),
        (".\n".to_owned(), 1),
        ("Q .\n. Q\n".to_owned(), 2),
        ("132\n213\n".to_owned(), 3),
        (lists, 8),
        ("[1, 3, None, None, None, None]".to_owned(), 6),
    ] {
        for expect in [Expect::Any, Expect::All] {
            assert_eq!(verdict(&text, n, expect), Ok(false), "{text}");
        }
    }
}

#[test]
fn boards_in_two_forms_count_once() {
    let boards = boards_of(6);
    let lists = form_named("tuples")(&boards) + "\n";
    let upside_down = |b: &Vec<usize>| grid(&b.iter().rev().copied().collect(), "Q", ".", " ");
    for text in [
        form_named("headed grids")(&boards[..3]) + &grid(&boards[3], "X", ".", " "),
        lists.clone() + &grid(&boards[1], "Q", ".", " "),
        each(&boards, |_, b| format!("{b:?}\n{}", upside_down(b))),
        each(&boards, |_, b| format!("{b:?}\n{}\n", join(from_one(b), " "))),
    ] {
        assert_eq!(verdict(&text, 6, Expect::All), Ok(true), "{text}");
    }
}

#[test]
fn the_last_board_or_the_total_can_be_the_answer() {
    let repaired = "Start\n[0, 3, 1, 2]\nRepaired\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n";
    let climbed = "[0, 3, 1, 2]\n[0, 3, 0, 2]\n".repeat(9) + &grid(&boards_of(4)[0], "1", "0", " ");
    assert_eq!(verdict(&climbed, 4, Expect::Last), Ok(true));
    assert_eq!(verdict(repaired, 4, Expect::Last), Ok(true));
    assert_eq!(verdict("1 3 0 2\n1 3 2 0\n", 4, Expect::Last), Ok(false));
    for (text, n, expected) in [
        ("92\n", 8, Some(true)),
        ("Number of solutions for 8 queens: 92\nTime: 12 ms\n", 0, Some(true)),
        ("Enter n: 8皇后问题共有92种解法\n", 8, Some(true)),
        ("n = 4: 2\nn = 5: 10\nn = 6: 4\n", 5, Some(true)),
        ("14,200 solutions (1787 unique)\n", 12, Some(true)),
        ("Total: 2\u{202f}680\n", 11, Some(true)),
        ("Total: 2 680\n", 11, None),
        ("There are 96 ways on an 8x8 board.\n", 8, Some(false)),
        ("count = 92\ncount = 2057\n", 8, None),
        ("8 queens: 92 distinct solutions (12 fundamental)\n", 0, Some(true)),
        ("8\nFound 92 unique solutions\n", 8, Some(true)),
        ("Found 96 distinct solutions\n", 8, Some(false)),
        ("92 solutions in 15,720 steps\n", 8, Some(true)),
        ("Solutions: 92, no solution is repeated\n", 8, None),
        ("No solution for 3\n", 3, Some(true)),
        ("Done.\n", 8, None),
    ] {
        assert_eq!(verdict(text, n, Expect::Count).ok(), expected, "{text}");
    }
}

#[test]
fn a_grid_in_an_old_code_page_is_never_called_wrong() {
    // In code page 437 these bytes are █, ▒, ■ and ·. Two in a row also make a GBK character.
    for (queen, empty) in [(b'Q', 0xdb), (0xdb, 0xb1), (0xfe, 0xfa), (0xdb, b'.'), (0xb1, 0xdb)] {
        for (n, between) in [(4, ""), (6, ""), (8, ""), (8, " ")] {
            let text = each(&boards_of(n), |_, b| grid(b, "q", "e", between) + "\n");
            let swap = |byte: u8| {
                if byte == b'q' {
                    queen
                } else if byte == b'e' {
                    empty
                } else {
                    byte
                }
            };
            let bytes: Vec<u8> = text.bytes().map(swap).collect();
            for size in [None, Size::new(n).ok()] {
                let hints = Hints { size, ..Hints::default() };
                assert_ne!(
                    verdict_with(&bytes, hints, Expect::All),
                    Ok(false),
                    "{queen} {empty} {n}"
                );
            }
        }
    }
}
