//! Turns a snapshot of the search into the entries of the stack pane: one for each call of `solve`,
//! with its name and its progress. Nothing is drawn here.

use crate::board::{By, Notation};
use crate::search::{Event, Frame, ReturnReason, Snapshot};
use crate::text::{Message, say};

/// What a call is doing at the step that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallState {
    /// The call is waiting for a deeper call to return.
    Waiting,
    /// The call has just taken a step.
    Running,
    /// The call has just been made, and has not yet taken a step.
    Called,
    /// The call has just returned. It is shown for this one step, though it has left the stack.
    Returned,
}

/// The text that follows a call's name in the pane.
pub enum CallStatus {
    /// The call's loop is at this column.
    AtColumn(usize),
    /// The call has no column to show, and these words say what has become of it.
    Words(Message),
}

/// One entry of the stack pane.
pub struct Call {
    /// The row that the call fills. It is `None` if the board is already full, or if the strategy
    /// has not yet chosen a row for the call.
    pub row: Option<usize>,
    pub name: String,
    pub status: CallStatus,
    /// The progress of the call's loop over the columns, or `None` if the loop has not started.
    pub frame: Option<Frame>,
    pub state: CallState,
}

/// Returns the calls to show for a recursive program, from the outermost to the innermost.
pub fn calls(snapshot: &Snapshot, notation: Notation) -> Vec<Call> {
    let call = |row: Option<usize>, status: CallStatus, state: CallState| {
        let name = name(snapshot, row, notation);
        Call { row: row.filter(|&row| row < snapshot.size.get()), name, status, frame: None, state }
    };
    let worded = |row: Option<usize>, words: Message, state: CallState| {
        call(row, CallStatus::Words(words), state)
    };
    let mut calls: Vec<Call> = Vec::new();
    for &frame in &snapshot.frames {
        calls.push(Call {
            frame: Some(frame),
            ..call(Some(frame.row), CallStatus::AtColumn(frame.col), CallState::Waiting)
        });
    }
    if let Some(top) = calls.get_mut(snapshot.waiting_calls()) {
        top.state = CallState::Running;
    }
    // The last event may involve one more call, which is not among the snapshot's frames: a call
    // that has just been made, has found a solution or a dead end, or has just returned.
    let next_row = snapshot.fills_rows_in_order.then_some(calls.len());
    match (snapshot.event, snapshot.returned) {
        (None | Some(Event::Place(_)), _) => {
            calls.push(worded(next_row, say!("stack-called"), CallState::Called))
        }
        (Some(Event::Solution { .. }), _) => {
            // A program with a bug may report a board that is not a solution.
            let id =
                if snapshot.program.bug().is_some() { "count-reported" } else { "stack-solved" };
            calls.push(worded(next_row, say!(id), CallState::Running))
        }
        (Some(Event::DeadEnd { .. }), _) => {
            calls.push(worded(next_row, say!("stack-dead-end"), CallState::Running))
        }
        (_, Some(ReturnReason::RanOut(frame))) => {
            calls.push(Call {
                frame: Some(frame),
                ..worded(Some(frame.row), say!("stack-returned"), CallState::Returned)
            });
        }
        (_, Some(_)) => calls.push(worded(next_row, say!("stack-returned"), CallState::Returned)),
        (_, None) => {}
    }
    calls
}

/// Returns the entries to show for a program that keeps its own stack in an array and makes no
/// calls: `cell[i]` for each queen, then `col` if a row without a queen is being tried.
pub fn cells(snapshot: &Snapshot) -> Vec<Call> {
    let cell = |(depth, &frame): (usize, &Frame)| Call {
        row: Some(frame.row),
        name: if depth < snapshot.stack.len() {
            format!("cell[{depth}]")
        } else {
            "col".to_owned()
        },
        status: CallStatus::AtColumn(frame.col),
        frame: Some(frame),
        state: if depth + 1 == snapshot.frames.len() {
            CallState::Running
        } else {
            CallState::Waiting
        },
    };
    snapshot.frames.iter().enumerate().map(cell).collect()
}

/// Returns the name of the call that fills `row`: `solve(3)` if rows are filled in order,
/// `solve() row=3` if the strategy chooses them, and `solve()` if there is no row to name.
fn name(snapshot: &Snapshot, row: Option<usize>, notation: Notation) -> String {
    // When calls are named by chess files, the call after file z has no letter left to take.
    let is_past_z =
        notation.is_chess() && notation.by == By::Column && row == Some(Notation::MOST_FILES);
    match row.filter(|_| !is_past_z).map(|row| notation.row_name(row)) {
        Some(row) if snapshot.fills_rows_in_order => format!("solve({row})"),
        Some(row) => format!("solve() {}={row}", notation.row_word()),
        None => "solve()".to_owned(),
    }
}
