//! The stops of one step in the `stack` listing, which has a single loop and never calls itself.
//!
//! ```text
//! col = 0                              Begin
//! while col < n or top >= 0:           Loop
//!     if col == n:                     RowEnd
//!         col = pop() + 1              Backtrack
//!     elif attacked(top + 1, col):     Test
//!         col += 1                     NextCol
//!     else:
//!         push(col)                    Place
//!         col = 0                      FirstCol
//!         if top == n - 1:             Base
//!             show()                   Solution
//!             col = n                  Leave
//! ```
//!
//! Each stop's `col` is the value of that variable once the line has run, and so it can be n.

use crate::search::Statement::{
    self, Backtrack, Base, Begin, FirstCol, Leave, Loop, NextCol, Place, Return, RowEnd, Solution,
    Start, Test,
};
use crate::search::{Call, Event, Frame, Snapshot, Stop};

/// Returns the stops of the step in `snapshot`, in the order in which the lines run.
pub fn stops(snapshot: &Snapshot) -> Vec<Stop> {
    let (row, n) = (snapshot.stack.len(), snapshot.size.get());
    // The program's variables when it is at `col` of the row above the top queen.
    let at = |col: usize| {
        let frame = (row < n).then(|| Frame { col, ..snapshot.open_frame(row) });
        Call { depth: row, row: Some(row), col: Some(col), frame }
    };
    let line = |statement: Statement, col: usize| Stop::new(statement, at(col));

    // First come the rest of the event's turn of the loop, and the column of the next turn.
    let (mut stops, col) = match snapshot.event {
        None => {
            (vec![Stop::new(Start, Call { col: None, frame: None, ..at(0) }), line(Begin, 0)], 0)
        }
        Some(Event::Place(_)) => {
            let place = Stop::of_event(Place, snapshot.call_at(row - 1));
            (vec![place, line(FirstCol, 0), line(Base, 0)], 0)
        }
        Some(Event::Reject { square, .. }) => {
            let test = Stop { is_refused: true, ..Stop::of_event(Test, at(square.col)) };
            (vec![test, Stop::refusing(NextCol, at(square.col + 1))], square.col + 1)
        }
        Some(Event::Solution { .. }) => (vec![Stop::of_event(Solution, at(0)), line(Leave, n)], n),
        Some(Event::Backtrack(queen)) => {
            (vec![Stop::of_event(Backtrack, at(queen.col + 1))], queen.col + 1)
        }
        Some(Event::DeadEnd { .. }) => unreachable!("the plain search sees no dead ends"),
    };
    match snapshot.next_event {
        Some(Event::Solution { .. }) => {}
        Some(Event::Place(_)) => {
            stops.extend([line(Loop, col), line(RowEnd, col), Stop::passing(Test, at(col))])
        }
        Some(Event::Reject { .. }) => {
            stops.extend([Stop::refusing(Loop, at(col)), Stop::refusing(RowEnd, at(col))]);
        }
        Some(_) => stops.extend([line(Loop, col), line(RowEnd, col)]),
        None => stops.extend([line(Loop, col), Stop::new(Return, Call { col: None, ..at(col) })]),
    }
    stops
}
