//! What a listing is doing at one step: the line that it is on, and the values there.

use super::CodeStyle;
use crate::board::{Line, Marks, Square};
use crate::diagram::Ray;
use crate::search::{Bug, Event, Snapshot};

/// The program's own variables, which count from 0 whatever the notation.
pub struct Values {
    pub numbers: Vec<(&'static str, isize)>,
    pub array_name: String,
    pub array: Vec<String>,
    pub brackets: (char, char),
    /// The test that has just come out true, with the numbers put in.
    pub test: Option<String>,
    /// The three arrays, which then take the place of the one, and the square that indexes them.
    pub marks: Option<(Marks, Option<Square>)>,
}

/// The tag of the line that made the current event, and the values there.
pub fn tag_and_values(snapshot: &Snapshot, style: Option<CodeStyle>) -> (&'static str, Values) {
    let mut values = variables(snapshot, style);
    let tag = match snapshot.event {
        None => "start",
        Some(Event::Place(_)) => "place",
        Some(Event::Backtrack(_)) if snapshot.program.bug() == Some(Bug::NeverResumes) => "call",
        Some(Event::Backtrack(_)) => "backtrack",
        Some(Event::Solution { .. }) => "solution",
        Some(Event::DeadEnd { row }) => {
            if snapshot.queen_in(row).is_none() {
                values.test = Some(format!("safe({row}) == []"));
            }
            "dead-end"
        }
        Some(Event::Reject { .. }) if style == Some(CodeStyle::Stack) => "reject",
        Some(Event::Reject { square, .. }) if style == Some(CodeStyle::Arrays) => {
            failed_test(snapshot, square)
        }
        Some(Event::Reject { square, .. }) if style == Some(CodeStyle::Grid) => {
            let queen = scans(snapshot).last().map_or(square, |scan| scan.to);
            values.test = Some(format!("board[{}][{}] == 1", queen.row, queen.col));
            match square.line_to(queen) {
                Some(Line::Falling) => "up-left",
                Some(Line::Rising) => "up-right",
                _ => "up",
            }
        }
        Some(Event::Reject { square: Square { row, col }, by }) => {
            // The loop stops at the first queen that fails a test.
            let Some(Square { row: r, col: c }) = snapshot.queens_in(by).next() else {
                return ("reject", values);
            };
            values.numbers.extend([("r", r as isize), ("c", c as isize)]);
            if c == col {
                values.test = Some(format!("{c} == {col}"));
                "column"
            } else {
                values.test = Some(format!("abs({col} - {c}) == {row} - {r}"));
                "diagonal"
            }
        }
    };
    (tag, values)
}

/// The tag of the first of the three arrays to have a mark for `square`.
fn failed_test(snapshot: &Snapshot, square: Square) -> &'static str {
    let tested = match snapshot.program.bug() {
        // These have a test of their own in the loop.
        Some(Bug::DiagonalsUntested | Bug::OnlyRowAboveTested) => return "test",
        Some(bug) => bug.tested(),
        None => &Marks::LINES,
    };
    match tested.iter().find(|&&line| snapshot.marks.has(line, square)) {
        Some(Line::Rising) => "rising",
        Some(Line::Falling) => "falling",
        _ => "column",
    }
}

pub fn array_name(line: Line) -> &'static str {
    match line {
        Line::Row | Line::Column => "column",
        Line::Rising => "rise",
        Line::Falling => "fall",
    }
}

fn variables(snapshot: &Snapshot, style: Option<CodeStyle>) -> Values {
    let (n, depth) = (snapshot.size.get(), snapshot.stack.len());
    let (row, col) = match snapshot.event {
        Some(Event::Place(at) | Event::Backtrack(at) | Event::Reject { square: at, .. }) => {
            (at.row, Some(at.col))
        }
        _ => (depth, None),
    };
    let mut values = Values {
        numbers: vec![("row", row as isize)],
        array_name: "cols".to_owned(),
        array: snapshot.stack.iter().map(|queen| queen.col.to_string()).collect(),
        brackets: ('[', ']'),
        test: None,
        marks: None,
    };
    values.numbers.extend(col.map(|col| ("col", col as isize)));
    match style {
        Some(CodeStyle::Stack) => {
            // `col = pop() + 1` has run by the time that a backtrack is seen.
            let col = col.unwrap_or(0) + usize::from(snapshot.returned.is_some());
            values.numbers = vec![("top", depth as isize - 1), ("col", col as isize)];
            values.array_name = "cell".to_owned();
        }
        Some(CodeStyle::Grid) => {
            let row = row.min(n - 1);
            let cell = |col: usize| u8::from(snapshot.stack.contains(&Square::new(row, col)));
            values.array_name = format!("board[{row}]");
            values.array = (0..n).map(|col| cell(col).to_string()).collect();
        }
        Some(CodeStyle::Arrays) => {
            values.marks = Some((snapshot.marks, col.map(|col| Square::new(row, col))));
        }
        None if !snapshot.fills_rows_in_order => {
            let entry = |queen: &Square| format!("{}:{}", queen.row, queen.col);
            values.array = snapshot.stack.iter().map(entry).collect();
            values.brackets = ('{', '}');
            match (snapshot.event, col) {
                (Some(Event::DeadEnd { row }), _) => values.numbers = vec![("row", row as isize)],
                (_, None) => values.numbers.clear(),
                _ => {}
            }
        }
        Some(CodeStyle::Recursive) | None => {}
    }
    values
}

/// The looks that a program with a 2-D board takes from the square just tried: up, up-left and
/// up-right, until one of them meets a queen.
pub fn scans(snapshot: &Snapshot) -> Vec<Ray> {
    let Some(Event::Place(from) | Event::Reject { square: from, .. }) = snapshot.event else {
        return Vec::new();
    };
    let mut scans = Vec::new();
    for sideways in [0, -1, 1] {
        let mut scan = Ray { from, to: from, is_attack: false };
        while !scan.is_attack
            && let Some(row) = scan.to.row.checked_sub(1)
            && let Some(col) = scan.to.col.checked_add_signed(sideways)
            && col < snapshot.size.get()
        {
            scan.to = Square::new(row, col);
            scan.is_attack = snapshot.stack.contains(&scan.to);
        }
        scans.push(scan);
        if scan.is_attack {
            break;
        }
    }
    scans
}
