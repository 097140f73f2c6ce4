//! Boards, printed the ways that students print them, must read back as they were.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::solutions;
use crate::check::{Bug, Expect, Found, Grade, read};

type Board = Vec<usize>;
type Form = fn(&[Board]) -> String;

fn join(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

fn rows(board: &Board, queen: &str, empty: &str, between: &str) -> Vec<String> {
    board
        .iter()
        .map(|&at| join((0..board.len()).map(|col| if col == at { queen } else { empty }), between))
        .collect()
}

fn grid(board: &Board, queen: &str, empty: &str, between: &str) -> String {
    rows(board, queen, empty, between).join("\n") + "\n"
}

/// Each board with its number.
fn each(boards: &[Board], print: impl Fn(usize, &Board) -> String) -> String {
    (1..).zip(boards).map(|(number, board)| print(number, board)).collect()
}

fn from_one(board: &Board) -> impl Iterator<Item = usize> {
    board.iter().map(|col| col + 1)
}

fn boxed(board: &Board) -> String {
    let rule = format!("+{}\n", "---+".repeat(board.len()));
    rows(board, "Q", " ", " | ")
        .iter()
        .fold(rule.clone(), |all, row| format!("{all}| {row} |\n{rule}"))
}

const FORMS: &[(&str, Form)] = &[
    ("headed grids", |all| {
        each(all, |k, b| format!("Solution #{k}:\n{}\n", grid(b, "Q", ".", " ")))
            + &format!("Total: {}\n", all.len())
    }),
    ("bit grids", |all| each(all, |_, b| grid(b, "1", "0", "")) + &all.len().to_string()),
    ("counted grids", |all| each(all, |k, b| format!("{k}\n{}", grid(b, "1", "0", " ")))),
    ("starred grids", |all| each(all, |k, b| format!("{k} : \n{}\n", grid(b, "* ", "O ", "")))),
    ("inverted grids", |all| {
        each(all, |_, b| format!("{}\n{}", "-".repeat(29), grid(b, "0", "1", "\t")))
    }),
    ("ruled-off grids", |all| {
        each(all, |_, b| format!("{}{}\n", grid(b, "O", "-", ""), "-".repeat(20)))
    }),
    ("Chinese grids", |all| {
        "请输入皇后个数：".to_owned()
            + &each(all, |k, b| format!("第{k}种解法\n{}", grid(b, "■", "□", "")))
    }),
    ("coloured grids", |all| each(all, |_, b| grid(b, "\x1b[31mQ\x1b[0m", ".", " ") + "\n")),
    ("double-spaced grids", |all| each(all, |_, b| grid(b, "Q", "_", " ").replace('\n', "\n\n"))),
    ("boxed grids", |all| each(all, |_, b| boxed(b) + "\n")),
    ("bracketed cells", |all| each(all, |_, b| grid(b, "[Q]", "[ ]", "") + "\n")),
    ("labelled grids", |all| {
        each(all, |_, b| {
            format!("  {}\n", join(0..b.len(), " "))
                + &join(
                    rows(b, "1", "0", " ")
                        .iter()
                        .enumerate()
                        .map(|(r, row)| format!("{r} {row}\n")),
                    "",
                )
        })
    }),
    ("ranked grids", |all| {
        each(all, |_, b| {
            join(
                rows(b, "Q", ".", " ")
                    .iter()
                    .zip((1..=b.len()).rev())
                    .map(|(row, r)| format!("{r} | {row} | {r}\n")),
                "",
            ) + "\n"
        })
    }),
    ("NumPy integers", |all| {
        each(all, |_, b| format!("[[{}]]\n", rows(b, "1", "0", " ").join("]\n [")))
    }),
    ("rows of characters", |all| {
        each(all, |_, b| format!("[{}]\n\n", rows(b, "'Q'", "'.'", ", ").join("]\n[")))
    }),
    ("booleans", |all| each(all, |_, b| grid(b, "True", "False", " ") + "\n")),
    ("lists of strings", |all| {
        format!("{:?}", all.iter().map(|b| rows(b, "Q", ".", "")).collect::<Vec<_>>())
    }),
    ("indented strings", |all| {
        format!("{:#?}", all.iter().map(|b| rows(b, "Q", ".", "")).collect::<Vec<_>>())
    }),
    ("nested matrices", |all| {
        format!(
            "[{}]",
            join(all.iter().map(|b| format!("[[{}]]", rows(b, "1", "0", ",").join("],["))), ",")
        )
    }),
    ("lists after a prompt", |all| {
        format!("Enter n: {}\n", all[0].len())
            + &each(all, |_, b| join(b, " ") + "\n")
            + &format!("{}\nTime: 0.001234\n", all.len())
    }),
    ("headed lists from 1", |all| {
        each(all, |k, b| format!("Solution {k}: {}\n", join(from_one(b), ", ")))
    }),
    ("tabbed lists", |all| each(all, |k, b| format!("{k}) {}\n", join(b, "\t")))),
    ("numbered lists", |all| each(all, |k, b| format!("{k}. {b:?}\n"))),
    ("Chinese lists", |all| each(all, |k, b| format!("第{k}种：{}\n", join(from_one(b), "，")))),
    ("JSON lines", |all| {
        each(all, |k, b| format!("{{\"number\":{k},\"columns\":[{}]}}\n", join(b, ",")))
    }),
    ("digits from 1", |all| {
        each(all, |_, b| join(from_one(b), "") + "\n") + &format!("{}\n", all.len())
    }),
    ("numbered digits", |all| each(all, |k, b| format!("No. {k}: {}\n", join(b, "")))),
    ("Java strings", |all| {
        format!("[[{}]]", join(all.iter().map(|b| rows(b, "Q", ".", "").join(", ")), "], ["))
    }),
    ("NumPy floats", |all| {
        each(all, |_, b| format!("[[{}]]\n", rows(b, "1.", "0.", " ").join("]\n [")))
    }),
    ("listed and drawn", |all| {
        each(all, |k, b| format!("Solution {k}: {b:?}\n{}", grid(b, "Q", ".", " ")))
    }),
    ("counted lists", |all| each(all, |k, b| format!("{}  count={k}\n", join(from_one(b), " ")))),
    ("arrows", |all| each(all, |_, b| join(b, "->") + "\n")),
    ("dictionaries", |all| {
        each(all, |_, b| {
            format!("{{{}}}\n", join(b.iter().enumerate().map(|(r, c)| format!("{r}: {c}")), ", "))
        })
    }),
    ("Chinese sentences", |all| {
        each(all, |_, b| {
            join((1..).zip(from_one(b)).map(|(r, c)| format!("第{r}个皇后在第{r}行第{c}列\n")), "")
        })
    }),
    ("nested lists", |all| format!("{all:?}")),
    ("indented lists", |all| format!("{all:#?}")),
    ("tuples", |all| {
        format!("[{}]", join(all.iter().map(|b| format!("({})", join(b, ", "))), ", "))
    }),
    ("pairs from 1", |all| {
        each(all, |k, b| {
            format!(
                "{k}: {}\n",
                join((1..).zip(from_one(b)).map(|(r, c)| format!("({r},{c})")), " ")
            )
        })
    }),
    ("a queen to a line", |all| {
        each(all, |k, b| {
            format!(
                "Solution {k}\n{}",
                join(b.iter().enumerate().map(|(r, c)| format!("row {r}, col {c}\n")), "")
            )
        })
    }),
    ("nested tuples", |all| {
        format!(
            "{:?}",
            all.iter().map(|b| b.iter().enumerate().collect::<Vec<_>>()).collect::<Vec<_>>()
        )
    }),
    ("nested pairs", |all| {
        format!(
            "{:?}",
            all.iter()
                .map(|b| b.iter().enumerate().map(|(r, &c)| [r, c]).collect::<Vec<_>>())
                .collect::<Vec<_>>()
        )
    }),
    ("chess squares", |all| {
        each(all, |_, b| {
            join(
                b.iter()
                    .enumerate()
                    .map(|(r, &c)| format!("{}{}", char::from(b'a' + c as u8), b.len() - r)),
                " ",
            ) + "\n"
        })
    }),
];

fn form_named(name: &str) -> Form {
    FORMS.iter().find(|form| form.0 == name).unwrap().1
}

const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| text.trim_end_matches('\n').into(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| encoding_rs::GBK.encode(text).0.into(),
];

fn boards_of(n: usize) -> Vec<Board> {
    solutions(n).iter().map(|board| board.columns().collect()).collect()
}

fn grade(text: &str, expect: Expect) -> Grade {
    Grade::of(&read(text.as_bytes(), None).unwrap(), expect)
}

proptest! {
    #![proptest_config(super::seeded(1500))]

    #[test]
    fn any_boards_in_any_form_read_back_the_same(
        n in 4..=9usize,
        picks in prop::collection::vec(any::<(Index, Option<(Index, Index)>)>(), 1..14),
        (_name, form) in select(FORMS),
        encode in select(ENCODINGS),
    ) {
        let all = boards_of(n);
        let spoiled = |(board, swap): &(Index, Option<(Index, Index)>)| {
            let mut board = board.get(&all).clone();
            swap.inspect(|(a, b)| board.swap(a.index(n), b.index(n)));
            board
        };
        let boards: Vec<Board> = picks.iter().map(spoiled).collect();
        let text = form(&boards);
        let reading = read(&encode(&text), None).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let columns = |(_, found): &(usize, Found)| match found {
            Found::Board(columns) => columns[..reading.size.get()].iter().map(|&col| usize::from(col)).collect(),
            _ => Vec::new(),
        };
        prop_assert_eq!(reading.boards.iter().map(columns).collect::<Vec<Board>>(), boards, "\n{}", text);
    }

    #[test]
    fn a_file_that_is_cut_off_is_never_called_correct((_name, form) in select(FORMS), cut in any::<Index>()) {
        let boards = boards_of(6);
        let (three, four) = (form(&boards[..3]), form(&boards));
        let shared = three.bytes().zip(four.bytes()).take_while(|(a, b)| a == b).count();
        if let Ok(reading) = read(&four.as_bytes()[..cut.index(shared)], None) {
            prop_assert!(!Grade::of(&reading, Expect::All).is_correct);
        }
    }

    #[test]
    fn no_bytes_make_it_panic(
        (_name, form) in select(FORMS),
        damage in prop::collection::vec((any::<Index>(), 0..12usize, prop_oneof![any::<u8>(), select(&b"[](),'\"|:-. \n0179Q"[..])]), 0..30),
        noise in any::<Vec<u8>>(),
        n in prop::option::of(1..=12usize),
    ) {
        let mut bytes = form(&boards_of(5)).into_bytes();
        for (at, length, byte) in damage {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), [byte]);
        }
        for bytes in [bytes, noise] {
            if let Ok(reading) = read(&bytes, n.map(|n| crate::Size::new(n).unwrap())) {
                // A damaged file may seem to be of any size, and the large ones take long to count.
                let grade = Grade::of(&reading, if reading.size.get() > 12 { Expect::Any } else { Expect::All });
                let accounted = grade.valid + grade.invalid.count + grade.malformed.count + grade.repeats.count;
                prop_assert_eq!(accounted, reading.boards.len() as u64);
            }
        }
    }
}

#[test]
fn a_damaged_board_is_reported_with_its_line() {
    let whole = form_named("headed grids")(&boards_of(4));
    for (text, line, reason) in [
        (whole.replace("Total: 2", ". Q . .\n. . . Q"), 13, "its height is 2, not 4"),
        (whole.replace("Total: 2", ". Q"), 13, "is 2 wide, not 4"),
        (whole.replacen(". . . Q", ". Q . Q", 1), 2, "line 3 has 2 queens"),
        (whole.replacen(". . . Q", ". . . .", 1), 2, "line 3 has 0 queens"),
        ("1 3 0 2\n2 0 3 1\n1 3".to_owned(), 3, "it lists 2, not 4"),
        ("1 3 0 2\n2 0 3 1\n1 3 -1 2".to_owned(), 3, "off the board"),
        ("No. 1: 1 3 0 2\nNo. 2: 2 0 3 1\nNo. 3: 1".to_owned(), 3, "it lists 1, not 4"),
        ("246135\n362514\n415".to_owned(), 3, "it lists 3, not 6"),
        ("(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0)".to_owned(), 2, "it lists 2, not 4"),
    ] {
        let grade = grade(&text, Expect::Any);
        let (at, flaw) = &grade.malformed.first[0];
        assert!(
            *at == line && flaw.to_string().contains(reason) && !grade.is_correct,
            "{at}: {flaw}\n{text}"
        );
    }
}

#[test]
fn a_board_in_another_form_counts_unless_it_repeats_its_neighbour() {
    let (grids, lists) = (
        form_named("headed grids")(&boards_of(6)),
        form_named("lists after a prompt")(&boards_of(6)),
    );
    for text in [
        grids.replace("#2:", "2: [0, 0, 0, 0, 0, 0]"),
        grids + &grid(&(0..6).collect(), "X", ".", " "),
        lists.clone() + &". . . . . .\n".repeat(6),
        lists.clone() + "[1, 3, None, None, None, None]",
        lists + "1 3 5 Segmentation fault",
    ] {
        let grade = grade(&text, Expect::All);
        assert_eq!((grade.valid, grade.invalid.count + grade.malformed.count), (4, 1), "{text}");
    }
}

#[test]
fn numbers_that_are_no_columns_are_passed_over_with_a_note() {
    let padded = each(&boards_of(8), |_, b| format!("[0, {}]\n", join(from_one(b), ", ")));
    for text in [
        padded,
        format!(
            "2024-03-15 10:22:31\n学号：20231234\n{}",
            form_named("digits from 1")(&boards_of(8))
        ),
    ] {
        let reading = read(text.as_bytes(), None).unwrap();
        assert!(Grade::of(&reading, Expect::All).is_correct && reading.notes.len() == 1, "{text}");
    }
}

#[test]
fn what_cannot_be_read_says_why() {
    for (bytes, reason) in [
        (&b" \r\n"[..], "empty"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\xff\xfe", "not a text file"),
        (b"caf\xe9\n", "not valid UTF-8"),
        (b"There are 92 solutions.\n", "no board was found"),
        (
            b"0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n\n0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0\n",
            "no board was found",
        ),
        (b"1 3 0 2\n3 1 4 2\n", "ambiguous"),
    ] {
        assert!(read(bytes, None).unwrap_err().to_string().contains(reason), "{reason}");
    }
}

#[test]
fn known_bugs_are_recognised() {
    type Clash = fn(usize, usize, usize) -> bool;
    fn solve(n: usize, clash: Clash, board: &mut Board, all: &mut Vec<Board>) {
        if board.len() == n {
            return all.push(board.clone());
        }
        for col in 0..n {
            if !board.iter().enumerate().any(|(row, &above)| clash(board.len() - row, above, col)) {
                board.push(col);
                solve(n, clash, board, all);
                board.pop();
            }
        }
    }
    let bugs: [(Clash, Bug); 4] = [
        (|up, above, col| above == col || above + up == col, Bug::RisingDiagonalUntested),
        (|up, above, col| above == col || col + up == above, Bug::FallingDiagonalUntested),
        (|up, above, col| above.abs_diff(col) == up, Bug::ColumnsUntested),
        (|up, above, col| up == 1 && above.abs_diff(col) <= 1, Bug::OnlyRowAboveTested),
    ];
    for form in
        [form_named("headed grids"), form_named("lists after a prompt"), form_named("pairs from 1")]
    {
        for (clash, bug) in bugs {
            let mut all = Vec::new();
            solve(6, clash, &mut Vec::new(), &mut all);
            assert_eq!(grade(&form(&all), Expect::All).bug, Some(bug));
        }
        for (n, count, bug) in [
            (8, 1, Some(Bug::StoppedAtFirst)),
            (8, 46, Some(Bug::HalfOfFirstRow)),
            (7, 23, Some(Bug::HalfOfFirstRow)),
            (8, 45, None),
        ] {
            assert_eq!(grade(&form(&boards_of(n)[..count]), Expect::All).bug, bug);
        }
    }
}
