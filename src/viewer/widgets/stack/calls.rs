//! What the stack pane says of each call.

use crate::board::{By, Notation};
use crate::search::{Event, Frame, Return, Snapshot};
use crate::text::{Message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    /// The one that has just taken a step.
    Running,
    /// Just made, and yet to take one.
    Called,
    Returned,
}

/// What is written after a call's name.
pub enum Status {
    /// The call's loop is at this column.
    AtColumn(usize),
    /// The call has no column to show, and these words say what has become of it.
    Words(Message),
}

pub struct Call {
    /// The row that it fills. `None` if it is past the last, or has yet to choose.
    pub row: Option<usize>,
    pub name: String,
    pub status: Status,
    pub frame: Option<Frame>,
    pub state: State,
}

/// The first call first.
pub fn calls(snapshot: &Snapshot, notation: Notation) -> Vec<Call> {
    let call = |row: Option<usize>, status: Status, state: State| {
        let name = name(snapshot, row, notation);
        Call { row: row.filter(|&row| row < snapshot.size.get()), name, status, frame: None, state }
    };
    let mut calls: Vec<Call> = Vec::new();
    for &frame in &snapshot.frames {
        calls.push(Call {
            frame: Some(frame),
            ..call(Some(frame.row), Status::AtColumn(frame.col), State::Waiting)
        });
    }
    if let Some(top) = calls.get_mut(snapshot.waiting_calls()) {
        top.state = State::Running;
    }
    let next_row = snapshot.fills_rows_in_order.then_some(calls.len());
    match (snapshot.event, snapshot.returned) {
        (None | Some(Event::Place(_)), _) => {
            calls.push(call(next_row, Status::Words(say!("stack-called")), State::Called))
        }
        (Some(Event::Solution { .. }), _) => {
            let id =
                if snapshot.program.bug().is_some() { "count-reported" } else { "stack-solved" };
            calls.push(call(next_row, Status::Words(say!(id)), State::Running))
        }
        (Some(Event::DeadEnd { .. }), _) => {
            calls.push(call(next_row, Status::Words(say!("stack-dead-end")), State::Running))
        }
        (_, Some(Return::RanOut(frame))) => {
            calls.push(Call {
                frame: Some(frame),
                ..call(Some(frame.row), Status::Words(say!("stack-returned")), State::Returned)
            });
        }
        (_, Some(_)) => {
            calls.push(call(next_row, Status::Words(say!("stack-returned")), State::Returned))
        }
        (_, None) => {}
    }
    calls
}

/// The same for a program that keeps its own stack: a cell for each queen, and no calls.
pub fn cells(snapshot: &Snapshot) -> Vec<Call> {
    let cell = |(depth, &frame): (usize, &Frame)| Call {
        row: Some(frame.row),
        name: if depth < snapshot.stack.len() {
            format!("cell[{depth}]")
        } else {
            "col".to_owned()
        },
        status: Status::AtColumn(frame.col),
        frame: Some(frame),
        state: if depth + 1 == snapshot.frames.len() { State::Running } else { State::Waiting },
    };
    snapshot.frames.iter().enumerate().map(cell).collect()
}

fn name(snapshot: &Snapshot, row: Option<usize>, notation: Notation) -> String {
    // There is no letter for the file after the last.
    let is_past_z =
        notation.is_chess() && notation.by == By::Column && row == Some(Notation::MOST_FILES);
    match row.filter(|_| !is_past_z).map(|row| notation.row_name(row)) {
        Some(row) if snapshot.fills_rows_in_order => format!("solve({row})"),
        Some(row) => format!("solve() {}={row}", notation.row_word()),
        None => "solve()".to_owned(),
    }
}
