//! Sentences for the steps of a *recording*: the stored run of a search with a bug, or of a
//! student's program.
//!
//! Such a program can do things that a correct search never does, such as place a queen on an
//! attacked square, so the usual sentences in `narrate.rs` would be untrue of it.

use super::{Arg, Message, Narration, Tone, bugs, clash, say, shares};
use crate::board::Square;
use crate::search::{Ending, Event, ReturnReason, Snapshot};

/// Introduces the recording at step 0, and names its bug if it is one of the built-in bugs.
pub fn start(snapshot: &Snapshot) -> Message {
    match snapshot.program.bug() {
        Some(bug) => say!("start-broken", mistake = bugs::mistake(bug)),
        None => say!("step-start", plan = say!("start-logged")),
    }
}

/// Sums up the recording at its last step: what the program printed, and what it should have
/// printed. If the recording was cut short, says that instead.
pub fn end(snapshot: &Snapshot, ending: Ending) -> Message {
    if ending.is_cut {
        return say!("end-cut", steps = snapshot.step());
    }
    let printed = match snapshot.counts.solutions {
        0 => say!("prints-nothing"),
        boards if boards == ending.valid => say!("prints-solutions", count = boards),
        boards => say!("prints-boards", count = boards, valid = ending.valid),
    };
    let should =
        ending.expected.map_or(say!("prints-all"), |count| say!("prints-solutions", count = count));
    say!("end-broken", printed = printed, should = should, n = snapshot.size.get())
}

/// Describes `event`, or returns `None` if the usual sentence is true of it.
pub fn event(snapshot: &Snapshot, event: Event) -> Option<Narration> {
    let (tone, label, sentence) = match event {
        Event::Place(queen) => match shares(snapshot, queen, snapshot.attackers(queen)) {
            Some(shares) => {
                let sentence = say!("step-place-attacked", square = queen, shares = shares);
                (Tone::Refusal, say!("label-place"), sentence)
            }
            None if snapshot.fills_rows_in_order => return None,
            None => (Tone::Forward, say!("label-place"), say!("step-place-safe", square = queen)),
        },
        Event::Reject { square, by } => {
            // If no queen attacks the square, blame a lifted queen whose marks were never cleared.
            let queen = snapshot.blockers(square).next().filter(|_| by.is_empty())?;
            let sentence = say!("step-reject-left", square = square, queen = queen);
            (Tone::Refusal, say!("label-reject"), sentence)
        }
        Event::Solution { number } => {
            // A board with no clash and no empty row is a real solution, so `?` returns `None`.
            let flaw = match snapshot.pins().clashes().next() {
                Some((first, second)) => clash(first, second),
                None => say!("flaw-empty-row", row = Arg::Row(snapshot.safe_squares().next()?.0)),
            };
            let label = say!("label-reported", number = number);
            (Tone::Refusal, label, say!("step-reported", flaw = flaw))
        }
        Event::Backtrack(queen) => {
            (Tone::Retreat, say!("label-backtrack"), backtrack(snapshot, queen)?)
        }
        Event::DeadEnd { .. } => return None,
    };
    Some(Narration::new(tone, label, sentence))
}

/// Describes the lifting of `queen`, or returns `None` if the usual sentence is true of it.
fn backtrack(snapshot: &Snapshot, queen: Square) -> Option<Message> {
    if snapshot.left_behind.contains(&queen) {
        return Some(say!("step-backtrack-left", square = queen));
    }
    // At the end of a recording that was cut short, nothing is known of what comes next.
    if snapshot.is_finished() && snapshot.is_cut() {
        return Some(say!("step-backtrack-last", square = queen));
    }
    let n = snapshot.size.get();
    // The usual sentence assumes that the call which has just returned did all of its work, and
    // that the queen's row resumes unless it has no column left.
    let call_has_finished = match snapshot.returned? {
        ReturnReason::RanOut(spent) => (spent.searched | spent.refused).len() == n,
        ReturnReason::Solved => true,
        ReturnReason::DeadEnd | ReturnReason::Unknown => false,
    };
    let is_last_column =
        snapshot.frames.last().is_some_and(|frame| (frame.searched | frame.refused).len() == n);
    match snapshot.resumes_at().filter(|next| next.row == queen.row) {
        Some(_) if call_has_finished => None,
        None if call_has_finished && is_last_column => None,
        Some(next) => {
            let (row, next) = (Arg::Row(queen.row), Arg::Col(next.col));
            Some(say!(
                "step-backtrack",
                why = say!("because-returned"),
                square = queen,
                row = row,
                next = next
            ))
        }
        None => Some(say!("step-backtrack-and-return", square = queen)),
    }
}
