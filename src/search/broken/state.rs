//! All that some steps of a recording add up to.

use super::Step;
use crate::board::{Bits, Line, Marks, Size, Square};
use crate::search::{Bug, Counts, Event, Frame};

/// A queen who has been lifted, with her parent still on the stack.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub depth: usize,
    pub queen: Square,
    /// The step that placed her.
    pub first_step: u64,
    pub placed: u64,
    pub solutions: u64,
}

#[derive(Clone, Debug)]
pub struct State {
    bug: Option<Bug>,
    pub stack: Vec<Square>,
    /// For each queen, the counters just after she was placed.
    pub placings: Vec<Counts>,
    pub event: Option<Event>,
    pub counts: Counts,
    /// A frame for each queen, then one for the row being tried if it has no queen.
    pub frames: Vec<Frame>,
    /// At a backtrack: the event before it, and the frame of the call if that had tried a square.
    pub returned: Option<(Event, Option<Frame>)>,
    /// In the order that they were searched.
    pub branches: Vec<Branch>,
    pub marks: Marks,
    /// Queens who have been lifted, and whose marks are still set.
    pub left_behind: Vec<Square>,
}

impl State {
    pub fn new(size: Size, bug: Option<Bug>) -> Self {
        Self {
            bug,
            stack: Vec::new(),
            placings: Vec::new(),
            event: None,
            counts: Counts::default(),
            frames: Vec::new(),
            returned: None,
            branches: Vec::new(),
            marks: Marks::of(size, &[]),
            left_behind: Vec::new(),
        }
    }

    /// What `step` would be as the next.
    pub fn event_of(&self, step: Step) -> Event {
        match step {
            Step::Place(queen) => Event::Place(queen.into()),
            Step::Reject(square) => {
                Event::Reject { square: square.into(), by: self.seen_attackers(square.into()) }
            }
            Step::Report => Event::Solution { number: self.counts.solutions + 1 },
            Step::Backtrack => Event::Backtrack(*self.stack.last().expect("a queen to lift")),
        }
    }

    fn seen_attackers(&self, square: Square) -> Bits {
        let queens = self.bug.map_or(&self.stack[..], |bug| bug.looked_at(&self.stack));
        let tested: &[Line] = self.bug.map_or(&Marks::LINES, Bug::tested);
        let attacks =
            |queen: &&Square| queen.line_to(square).is_some_and(|line| tested.contains(&line));
        Bits::of(queens.iter().filter(attacks).map(|queen| queen.row))
    }

    pub fn apply(&mut self, step: Step) {
        let event = self.event_of(step);
        self.returned = None;
        match event {
            Event::Place(queen) => {
                self.go_on_to(queen);
                self.stack.push(queen);
                self.marks.set(&Marks::LINES, queen, true);
                self.counts.placed += 1;
                self.placings.push(self.counts);
            }
            Event::Reject { square, .. } => {
                self.go_on_to(square).refused.insert(square.col);
                self.counts.rejected += 1;
            }
            Event::Backtrack(queen) => self.lift(queen),
            Event::Solution { .. } => self.counts.solutions += 1,
            Event::DeadEnd { .. } => unreachable!("a recording has no such step"),
        }
        self.event = Some(event);
    }

    /// Moves the loop of the running call.
    fn go_on_to(&mut self, Square { row, col }: Square) -> &mut Frame {
        let depth = self.stack.len();
        if self.frames.get(depth).is_none_or(|frame| frame.row != row) {
            self.frames.truncate(depth);
            self.frames.push(Frame {
                row,
                col,
                searched: Bits::default(),
                refused: Bits::default(),
            });
        }
        self.frames[depth].col = col;
        &mut self.frames[depth]
    }

    fn lift(&mut self, queen: Square) {
        self.stack.pop();
        self.counts.backtracks += 1;
        let depth = self.stack.len();
        let spent = self.frames.pop_if(|frame| frame.row != queen.row);
        self.returned = self.event.map(|event| (event, spent));
        self.frames[depth].searched.insert(queen.col);

        let cleared = self.bug.map_or(&Marks::LINES[..], Bug::cleared);
        self.marks.set(cleared, queen, false);
        if matches!(self.bug, Some(Bug::NoUndo | Bug::DiagonalsNotUndone)) {
            self.left_behind.push(queen);
        }

        // Of a branch that is searched again and again, the last time is enough.
        let start = self.placings.pop().expect("her placing");
        self.branches.retain(|branch| {
            branch.depth < depth || branch.depth == depth && branch.queen != queen
        });
        self.branches.push(Branch {
            depth,
            queen,
            first_step: start.steps(),
            placed: self.counts.placed - start.placed,
            solutions: self.counts.solutions - start.solutions,
        });
    }
}
