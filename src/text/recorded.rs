//! Sentences for the steps that only a recorded program takes, since it may be wrong.

use super::{Arg, Message, Narration, Tone, bugs, clash, say, shares};
use crate::board::Square;
use crate::search::{Ending, Event, Return, Snapshot};

pub fn start(snapshot: &Snapshot) -> Message {
    match snapshot.program.bug() {
        Some(bug) => say!("start-broken", mistake = bugs::mistake(bug)),
        None => say!("step-start", plan = say!("start-logged")),
    }
}

/// What the program prints, against what it should.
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

/// `None` where the right search's sentence is true of this one too.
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
            let queen = snapshot.blockers(square).next().filter(|_| by.is_empty())?;
            let sentence = say!("step-reject-left", square = square, queen = queen);
            (Tone::Refusal, say!("label-reject"), sentence)
        }
        Event::Solution { number } => {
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

fn backtrack(snapshot: &Snapshot, queen: Square) -> Option<Message> {
    if snapshot.left_behind.contains(&queen) {
        return Some(say!("step-backtrack-left", square = queen));
    }
    // What follows the last step of a recording that is cut is not known.
    if snapshot.is_finished() && snapshot.is_cut() {
        return Some(say!("step-backtrack-last", square = queen));
    }
    let n = snapshot.size.get();
    let has_run_out = match snapshot.returned? {
        Return::RanOut(spent) => (spent.searched | spent.refused).len() == n,
        Return::Solved => true,
        Return::DeadEnd | Return::Untold => false,
    };
    let is_last =
        snapshot.frames.last().is_some_and(|frame| (frame.searched | frame.refused).len() == n);
    match snapshot.resumes_at().filter(|next| next.row == queen.row) {
        Some(_) if has_run_out => None,
        None if has_run_out && is_last => None,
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
