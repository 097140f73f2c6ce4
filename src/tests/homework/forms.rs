//! Test data for `check`: functions that print boards in the many ways that students' programs do.

/// The column of each row's queen, counted from 0.
pub type Board = Vec<usize>;
/// A function that prints a list of boards in one particular way.
pub type Form = fn(&[Board]) -> String;

pub fn join(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Returns each row of `board` as text, with `between` separating its squares.
fn rows(board: &Board, queen: &str, empty: &str, between: &str) -> Vec<String> {
    board
        .iter()
        .map(|&at| join((0..board.len()).map(|col| if col == at { queen } else { empty }), between))
        .collect()
}

pub fn grid(board: &Board, queen: &str, empty: &str, between: &str) -> String {
    rows(board, queen, empty, between).join("\n") + "\n"
}

/// Prints every board with `print`, which also gets the board's number, counted from 1.
pub fn each(boards: &[Board], print: impl Fn(usize, &Board) -> String) -> String {
    (1..).zip(boards).map(|(number, board)| print(number, board)).collect()
}

pub fn from_one(board: &Board) -> impl Iterator<Item = usize> {
    board.iter().map(|col| col + 1)
}

fn boxed(board: &Board) -> String {
    let rule = format!("+{}\n", "---+".repeat(board.len()));
    rows(board, "Q", " ", " | ")
        .iter()
        .fold(rule.clone(), |all, row| format!("{all}| {row} |\n{rule}"))
}

fn chequered(board: &Board, squares: [&str; 2]) -> String {
    let square = |r: usize, c: usize| if board[r] == c { "Q" } else { squares[(r + c) % 2] };
    join((0..board.len()).map(|r| join((0..board.len()).map(|c| square(r, c)), "") + "\n"), "")
}

/// Prints a grid in which each queen is followed by her number, as in `. Q1 . .`.
fn numbered(board: &Board, queen: &str, empty: &str) -> String {
    let row = |r: usize| rows(board, &format!("{queen}{}", r + 1), empty, " ").remove(r) + "\n";
    join((0..board.len()).map(row), "")
}

fn pairs(board: &Board, pair: fn(usize, usize) -> String, between: &str) -> String {
    join(board.iter().enumerate().map(|(r, &c)| pair(r, c)), between) + "\n"
}

/// Every form, with its name. In the closures, `b` is a board, `k` its number, `r` a row and `c` a
/// column.
pub const FORMS: &[(&str, Form)] = &[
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
    ("subscripted lists", |all| each(all, |k, b| format!("ans[{k}] = {}\n", join(b, " ")))),
    ("bracketed dots", |all| {
        each(all, |_, b| format!("[{}]\n\n", rows(b, "1", ".", "").join("]\n[")))
    }),
    ("lists under banners", |all| {
        "n = 4\n".to_owned() + &each(all, |k, b| format!("=== {k} ===\n{b:?}\n"))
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
    ("glued grids", |all| {
        each(all, |k, b| format!("Board {k} is {}", grid(b, "Q", ".", " ").trim_end()))
    }),
    ("glued lists", |all| {
        each(all, |_, b| format!("{} here is one", join(b, " "))).replace("one", "one\n")
    }),
    ("lists on one line", |all| each(all, |_, b| join(from_one(b), " ") + "   ") + "\n"),
    ("digits on one line", |all| each(all, |_, b| join(from_one(b), "") + "\t") + "\n"),
    ("grids on one line", |all| each(all, |_, b| rows(b, "Q", ".", "").join(" ") + "\n")),
    ("side by side", |all| {
        let beside = |some: &[Board]| {
            let row = |r: usize| join(some.iter().map(|b| rows(b, "Q", ".", " ").remove(r)), "   ");
            join((0..some[0].len()).map(row), "\n") + "\n\n"
        };
        all.chunks(3).map(beside).collect()
    }),
    ("chequered", |all| each(all, |k, b| format!("Answer {k}\n{}", chequered(b, ["□", "■"])))),
    ("chequered with spaces", |all| each(all, |_, b| chequered(b, [".", " "]) + "\n")),
    ("bare spaces", |all| {
        each(all, |k, b| {
            format!("Answer {k}\n{}", join(b.iter().map(|&c| "  ".repeat(c) + "*\n"), ""))
        })
    }),
    ("underscored", |all| {
        each(all, |_, b| grid(b, "|_Q_", "|___", "").replace('\n', "|\n") + "\n")
    }),
    ("numbered queens", |all| each(all, |_, b| numbered(b, "Q", ".") + "\n")),
    ("queens that are numbers", |all| each(all, |_, b| numbered(b, "", "0") + "\n")),
    ("dashed pairs", |all| each(all, |_, b| pairs(b, |r, c| format!("{r}-{c}"), ", "))),
    ("subscripts", |all| {
        each(all, |_, b| pairs(b, |r, c| format!("q[{r}] = {}", c + 1), "\n") + "\n")
    }),
    ("double subscripts", |all| each(all, |_, b| pairs(b, |r, c| format!("a[{r}][{c}]"), " "))),
    ("named pairs", |all| {
        each(all, |_, b| pairs(b, |r, c| format!("Queen {}: ({r}, {c})", r + 1), "\n"))
    }),
    ("objects", |all| each(all, |_, b| pairs(b, |r, c| format!("{{ row: {r}, col: {c} }}"), ", "))),
    ("NumPy scalars", |all| {
        each(all, |_, b| format!("[{}]\n", join(b.iter().map(|c| format!("np.int64({c})")), ", ")))
    }),
    ("saved by NumPy", |all| {
        each(all, |_, b| join(b.iter().map(|c| format!("{c}.000000000000000000e+00")), " ") + "\n")
    }),
    ("saved by pandas", |all| {
        format!(",{}\n", join(0..all[0].len(), ","))
            + &each(all, |k, b| format!("{},{}\n", k - 1, join(b, ",")))
    }),
    ("a table from JavaScript", |all| {
        format!("│ (index) │ {} │\n", join(0..all[0].len(), " │ "))
            + &each(all, |k, b| format!("│ {} │ {} │\n", k - 1, join(b, " │ ")))
    }),
    ("drawn boxes", |all| {
        each(all, |_, b| {
            boxed(b).replace("-+-", "─┼─").replace('-', "─").replace('+', "├").replace('|', "│")
        })
    }),
    ("C initialisers", |all| format!("{all:?}\n").replace('[', "{").replace(']', "}")),
    ("indented matrices", |all| {
        let matrix = |b: &Board| {
            b.iter().map(|&c| Vec::from_iter((0..b.len()).map(|at| u8::from(at == c)))).collect()
        };
        format!("{:#?}\n", all.iter().map(matrix).collect::<Vec<Vec<_>>>())
    }),
    ("lists in a log", |all| {
        each(all, |_, b| {
            format!("place (0,0)\nplace (1,2)\nlift (1,2)\nplace (1,3)\ntry {:?}\n{b:?}\n", &b[..2])
        })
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

pub fn form_named(name: &str) -> Form {
    FORMS.iter().find(|form| form.0 == name).unwrap().1
}
