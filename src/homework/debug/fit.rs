//! Which of the broken searches make just the moves of a log.

use std::ops::ControlFlow;

use strum::VariantArray;

use super::LogOptions;
use crate::board::{Size, Square, Symmetry};
use crate::search::{Bug, Step};

/// A log that is cut need only begin as the broken search does. If any solution will do, it may end
/// where that reports its first board.
pub fn bugs_behind(size: Size, steps: &[Step], options: LogOptions) -> Vec<Bug> {
    // A search may go from the right, from the bottom, or both. A mirror swaps the two diagonals.
    let fits = |&bug: &Bug| {
        let turned = [(bug, Symmetry::Identity), (bug, Symmetry::HalfTurn)];
        let mirrored =
            [Symmetry::Mirror, Symmetry::Flip].map(|symmetry| (bug.mirrored(), symmetry));
        turned
            .into_iter()
            .chain(mirrored)
            .any(|(bug, symmetry)| makes(bug, symmetry, size, steps, options))
    };
    Bug::VARIANTS.iter().copied().filter(fits).collect()
}

fn makes(bug: Bug, symmetry: Symmetry, size: Size, steps: &[Step], options: LogOptions) -> bool {
    let (mut ours, mut theirs) = (Kept::default(), Kept::default());
    let mut logged = steps.iter().flat_map(|&step| theirs.after(step)).flatten().peekable();
    let (mut has_reported, mut may_end_here) = (false, false);
    let run = bug.run(size, |step, _| {
        for queen in ours.after(step).into_iter().flatten() {
            let other = logged.next();
            may_end_here = options.is_cut && other.is_none();
            if other != Some(symmetry.apply(size, queen)) {
                return ControlFlow::Break(());
            }
        }
        if step == Step::Report && !std::mem::replace(&mut has_reported, true) {
            may_end_here = options.wants_any && logged.peek().is_none();
        }
        if may_end_here { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if run.is_break() { may_end_here } else { logged.next().is_none() }
}

/// The placings that count. An attacked queen with nothing under her may only have been tested.
#[derive(Default)]
struct Kept {
    stack: Vec<Square>,
    attacked: Option<Square>,
}

impl Kept {
    /// The queens that `step` shows to count.
    fn after(&mut self, step: Step) -> [Option<Square>; 2] {
        match step {
            Step::Place(queen) => {
                let queen = Square::from(queen);
                let is_attacked = self.stack.iter().any(|other| other.line_to(queen).is_some());
                self.stack.push(queen);
                let parent = std::mem::replace(&mut self.attacked, is_attacked.then_some(queen));
                return [parent, (!is_attacked).then_some(queen)];
            }
            Step::Backtrack => {
                self.stack.pop();
                self.attacked = None;
            }
            Step::Reject(_) | Step::Report => {}
        }
        [None; 2]
    }
}
