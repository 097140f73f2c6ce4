//! A position in a recording.

use std::sync::Arc;

use super::recording::STRIDE;
use super::state::{Branch, State};
use super::{Recording, Step};
use crate::board::{Size, Square};
use crate::count::{Budget, Stopped};
use crate::search::{
    Counts, Direction, Event, Frame, Node, Program, Return, Seekable, Snapshot, Standing, Strategy,
    Target,
};

#[derive(Clone, Debug)]
pub struct Replay {
    recording: Arc<Recording>,
    state: State,
}

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.recording, &other.recording) && self.step() == other.step()
    }
}

impl Replay {
    /// At step 0.
    pub fn new(recording: Recording) -> Self {
        Self { state: recording.state_at(0), recording: Arc::new(recording) }
    }

    /// At `step`, or at the end if there is no such step.
    pub fn at(&self, step: u64) -> Self {
        Self { state: self.recording.state_at(step), recording: self.recording.clone() }
    }

    fn next_step(&self) -> Option<Step> {
        self.recording.steps.get(self.step() as usize).copied()
    }

    /// Returns the event that is made, or undone.
    pub fn step_in(&mut self, direction: Direction) -> Option<Event> {
        match direction {
            Direction::Forward => {
                self.state.apply(self.next_step()?);
                self.state.event
            }
            Direction::Backward => {
                let undone = self.state.event?;
                self.state = self.recording.state_at(self.step() - 1);
                Some(undone)
            }
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let (recording, state) = (&self.recording, &self.state);
        Snapshot {
            size: recording.size,
            program: recording.program,
            strategy: Strategy::Plain,
            fills_rows_in_order: recording.fills_rows_in_order,
            stack: state.stack.clone(),
            event: state.event,
            next_event: self.next_step().map(|step| state.event_of(step)),
            counts: state.counts,
            frames: state.frames.clone(),
            returned: self.why_it_returned(),
            marks: state.marks,
            left_behind: state.left_behind.clone(),
            ending: Some(recording.ending),
        }
    }

    fn why_it_returned(&self) -> Option<Return> {
        Some(match self.state.returned? {
            (_, Some(frame)) => Return::RanOut(Frame { col: self.size().get(), ..frame }),
            (Event::Solution { .. }, None) => Return::Solved,
            (_, None) => Return::Untold,
        })
    }

    /// The finished branches that hang off the stack, each as its queens, the latest last.
    pub fn finished_branches(&self) -> Vec<Vec<Square>> {
        let queens =
            |branch: &Branch| [&self.state.stack[..branch.depth], &[branch.queen]].concat();
        self.state.branches.iter().map(queens).collect()
    }

    fn branch(&self, queens: &[Square]) -> &Branch {
        let is_it = |branch: &&Branch| queens.get(branch.depth..) == Some(&[branch.queen]);
        self.state.branches.iter().find(is_it).expect("a finished branch")
    }

    /// The queens placed and the boards reported in one of those.
    pub fn counts_under(&self, queens: &[Square]) -> Counts {
        let &Branch { placed, solutions, .. } = self.branch(queens);
        Counts { placed, solutions, ..Counts::default() }
    }

    /// The node of one of those, with all that lies under it or with nothing.
    pub fn node(&self, queens: &[Square], is_unfolded: bool) -> Node {
        let branch = self.branch(queens);
        if !is_unfolded && branch.placed > 0 {
            return Node::leaf(queens, Standing::Done);
        }
        let mut steps = self.recording.steps[branch.first_step as usize..].iter().copied();
        unfolded(&mut queens.to_vec(), &mut steps)
    }
}

/// The node of the last of `queens`, from the `steps` that follow her placing.
fn unfolded(queens: &mut Vec<Square>, steps: &mut impl Iterator<Item = Step>) -> Node {
    let mut node = Node::leaf(queens, Standing::DeadEnd);
    while let Some(step) = steps.next() {
        match step {
            Step::Place(child) => {
                node.standing = Standing::Done;
                queens.push(child.into());
                node.children.push(unfolded(queens, steps));
                queens.pop();
            }
            Step::Report => node.standing = Standing::Solution,
            Step::Reject(_) => {}
            Step::Backtrack => break,
        }
    }
    node
}

impl Seekable for Replay {
    fn size(&self) -> Size {
        self.recording.size
    }

    fn program(&self) -> Program {
        self.recording.program
    }

    fn stack(&self) -> &[Square] {
        &self.state.stack
    }

    fn event(&self) -> Option<Event> {
        self.state.event
    }

    fn counts(&self) -> Counts {
        self.state.counts
    }

    fn is_finished(&self) -> bool {
        self.next_step().is_none()
    }

    fn seek(&self, target: Target, budget: &Budget) -> Result<Self, Stopped> {
        let mut replay = match target {
            Target::Step(step) => return Ok(self.at(step)),
            Target::End => return Ok(self.at(u64::MAX)),
            Target::PlaceOf(depth) => {
                return Ok(self.at(self.state.placings.get(depth).map_or(0, Counts::steps)));
            }
            Target::Solution(number) => {
                let before =
                    self.recording.states.partition_point(|state| state.counts.solutions < number);
                self.at((before.saturating_sub(1) * STRIDE) as u64)
            }
            Target::BacktrackOf(_) => self.clone(),
            Target::Board(_) | Target::Node(_) => self.at(0),
        };
        while !target.is_reached(&replay) && replay.step_in(Direction::Forward).is_some() {
            if replay.step().is_multiple_of(STRIDE as u64) {
                budget.spend(STRIDE as u64)?;
            }
        }
        Ok(replay)
    }

    fn is_past(&self, target: Target) -> bool {
        self.seek(target, &Budget::unlimited()).is_ok_and(|there| there.step() < self.step())
    }
}
