//! The Search view: where in the search it is, and the ways to move.

mod breakpoints;
mod panes;

use std::time::Duration;

pub use self::breakpoints::Breakpoints;
pub use self::panes::Hindsight;
pub use self::panes::{CodePane, Panes};

use super::prompt::{Destination, share};
use super::view::{Reply, ViewState};
use super::{Action, Direction, Job, Outcome, Player, Scene, Screen};
use crate::board::Size;
use crate::budget::Budget;
use crate::destination::past_the_end;
use crate::search::{Breakpoint, Event, LARGEST_COUNTED_UNASKED, Solver, Strategy, Target};
use crate::text::{Message, say};

/// A move that was asked for and is not yet made. Until it is, the position stays as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pending {
    /// To this place, or to the end if it lies beyond.
    Toward(Target),
    /// To this place, or nowhere.
    Exactly(Target),
    /// To this fraction of the search, whose length may have to be counted first.
    Fraction(f64),
}

#[derive(Clone, Debug)]
pub struct Search {
    pub solver: Solver,
    /// The solver at its last step, once that is known. Its counts are the totals.
    pub end: Option<Solver>,
    /// How many solutions lie in each cell of the timeline.
    pub timeline: Vec<u64>,
    pub player: Player,
    pub breakpoints: Breakpoints,
    pub panes: Panes,
    pub hindsight: Hindsight,
    pending: Option<Pending>,
}

impl Search {
    /// At step 0, and on its way to the scene's position.
    pub fn new(scene: &Scene) -> Self {
        let solver = Solver::with_strategy(scene.size, scene.strategy);
        Self {
            end: quick_end(&solver),
            hindsight: Hindsight::of(&solver),
            solver,
            timeline: Vec::new(),
            player: Player::new(scene.speed, scene.run),
            breakpoints: scene.breakpoints.clone(),
            panes: scene.panes.clone(),
            pending: scene.position.map(Pending::Exactly),
        }
    }

    /// Turns to another search, and keeps the settings.
    pub fn restart(&mut self, size: Size, strategy: Strategy) {
        self.halt();
        self.solver = Solver::with_strategy(size, strategy);
        self.hindsight = Hindsight::of(&self.solver);
        self.breakpoints.set.retain(|breakpoint| breakpoint.fits(size));
        self.end = quick_end(&self.solver);
        self.timeline.clear();
    }

    pub fn totals(&self) -> Option<crate::search::Counts> {
        self.end.as_ref().map(Solver::counts)
    }

    /// Ends the run, and any move on its way.
    pub fn halt(&mut self) {
        self.player.is_running = false;
        self.pending = None;
        self.breakpoints.fired = None;
    }

    fn go(&mut self, pending: Pending) {
        self.halt();
        self.pending = Some(pending);
    }

    pub fn go_toward(&mut self, target: Target) {
        self.go(Pending::Toward(target));
    }

    /// Goes where the answer to "go to" says.
    pub fn go_to_typed(&mut self, typed: &str) -> Reply {
        self.go(match Destination::parse(typed) {
            Some(Destination::Number(step)) => Pending::Exactly(Target::Step(step)),
            Some(Destination::Solution(number)) => Pending::Exactly(Target::Solution(number)),
            Some(Destination::Fraction(fraction)) => Pending::Fraction(fraction),
            None => return Err(say!("go-nonsense", advice = self.go_advice())),
        });
        Ok(())
    }

    pub fn go_advice(&self) -> Message {
        match self.end.as_ref().map(Solver::counts) {
            Some(all) => {
                say!("go-advice", steps = all.steps(), solutions = all.solutions, queens = "q0,2")
            }
            None => say!("go-advice-open", queens = "q0,2"),
        }
    }

    fn step_until(&mut self, direction: Direction, is_stop: fn(Option<Event>) -> bool) {
        self.halt();
        while self.solver.step_in(direction).is_some() && !is_stop(self.solver.event()) {}
    }

    fn nearest_solution(&self, direction: Direction) -> Target {
        // A second press counts from where the first is going.
        let (found, is_at_one) = match self.pending {
            Some(Pending::Toward(Target::Solution(number))) => (number, true),
            _ => (self.solver.counts().solutions, self.is_at_solution()),
        };
        match (direction, found - u64::from(is_at_one)) {
            (Direction::Forward, _) => Target::Solution(found + 1),
            (Direction::Backward, 0) => Target::Step(0),
            (Direction::Backward, previous) => Target::Solution(previous),
        }
    }

    fn is_at_solution(&self) -> bool {
        matches!(self.solver.event(), Some(Event::Solution { .. }))
    }

    fn counts_unasked(&self) -> bool {
        self.solver.size().get() <= LARGEST_COUNTED_UNASKED
    }

    fn end_job(&self) -> Job {
        Job::End { start: self.solver.restarted() }
    }

    /// Ends the run if it has nowhere to go, and says so.
    fn pause_at_limit(&mut self) -> Reply {
        let reason = match self.player.direction {
            Direction::Forward if self.solver.is_finished() => {
                self.end = Some(self.solver.clone());
                say!("at-the-end")
            }
            Direction::Backward if self.solver.step() == 0 => say!("at-the-start"),
            _ => return Ok(()),
        };
        self.player.is_running = false;
        Err(reason)
    }
}

/// The end of a short search, so that its total is there from the first frame.
fn quick_end(start: &Solver) -> Option<Solver> {
    start.seek(Target::End, &Budget::brief()).ok()
}

impl ViewState for Search {
    fn update(&mut self, action: Action, screen: &Screen) -> Reply {
        match action {
            Action::Step(direction) | Action::Scroll(direction) => {
                self.step_until(direction, |_| true)
            }
            Action::Move(direction) => {
                self.step_until(direction, |event| !matches!(event, Some(Event::Reject { .. })));
            }
            Action::Solution(direction) => self.go_toward(self.nearest_solution(direction)),
            Action::SkipBranch(direction) => {
                let under = self.solver.stack().len().checked_sub(1).ok_or(say!("no-branch"))?;
                self.go_toward(match direction {
                    Direction::Forward => Target::BacktrackOf(under),
                    Direction::Backward => Target::PlaceOf(under),
                });
            }
            Action::Limit(Direction::Backward) => self.go_toward(Target::Step(0)),
            Action::Limit(Direction::Forward) => self.go_toward(Target::End),
            Action::Scrub(_) if self.end.is_none() && !self.counts_unasked() => {
                return Err(say!("length-unknown"));
            }
            Action::Scrub(fraction) => self.go(Pending::Fraction(fraction)),
            Action::Run => {
                (self.pending, self.breakpoints.fired) = (None, None);
                self.player.apply(action);
                self.pause_at_limit()?;
            }
            Action::Reverse | Action::Speed(_) => self.player.apply(action),
            Action::PauseAtSolutions => {
                self.breakpoints.toggle(Breakpoint::Solution);
                let pauses = self.breakpoints.set.contains(&Breakpoint::Solution);
                return Err(say!(if pauses { "will-pause" } else { "will-not-pause" }));
            }
            Action::Unbreak(breakpoint) => self.breakpoints.set.retain(|&set| set != breakpoint),
            Action::PutAt(square) => self.breakpoints.toggle(Breakpoint::Square(square)),
            Action::Visit(path) => self.go_toward(Target::Node(path)),
            Action::NextStrategy => {
                let next = (self.solver.strategy() as usize + 1) % Strategy::ALL.len();
                self.restart(self.solver.size(), Strategy::ALL[next]);
            }
            Action::Cancel => self.halt(),
            _ => self.panes.update(action, self.solver.strategy(), screen),
        }
        self.hindsight.catch_up(&self.solver, &self.panes);
        Ok(())
    }

    fn awaited_job(&self, _screen: &Screen) -> Option<Job> {
        let target = match (self.pending?, &self.end) {
            (Pending::Toward(target) | Pending::Exactly(target), _) => target,
            (Pending::Fraction(fraction), Some(end)) => Target::Step(share(fraction, end.step())),
            (Pending::Fraction(_), None) => return Some(self.end_job()),
        };
        // What lies at or beyond a known end is found from there in no time.
        let end = self.end.as_ref().filter(|end| !target.is_before(end));
        Some(Job::Seek { from: end.unwrap_or(&self.solver).clone(), target })
    }

    fn idle_jobs(&self, screen: &Screen) -> Vec<Job> {
        let cells = screen.timeline().map_or(self.timeline.len(), |track| track.width.into());
        let mut jobs = self.hindsight.jobs(&self.solver, &self.panes);
        jobs.extend(match &self.end {
            None => self.counts_unasked().then(|| self.end_job()),
            Some(end) => {
                (self.timeline.len() != cells).then(|| Job::Marks { end: end.clone(), cells })
            }
        });
        jobs
    }

    fn finish(&mut self, outcome: Outcome) -> Reply {
        match outcome {
            Outcome::Arrived(there) => {
                if there.is_finished() {
                    self.end = Some(there.clone());
                }
                if let Some(Pending::Exactly(target)) = self.pending.take()
                    && !target.is_reached(&there)
                {
                    return Err(past_the_end(target, &there));
                }
                self.solver = there;
                self.hindsight.catch_up(&self.solver, &self.panes);
            }
            Outcome::End(end) => self.end = Some(end),
            Outcome::Marks(marks) => self.timeline = marks,
            _ => self.hindsight.finish(outcome),
        }
        Ok(())
    }

    fn time_to_next_tick(&self) -> Option<Duration> {
        self.player.time_to_next_step().filter(|_| self.pending.is_none())
    }

    fn tick(&mut self, elapsed: Duration) {
        if self.pending.is_some() {
            return;
        }
        for _ in 0..self.player.steps_due(elapsed) {
            if self.solver.step_in(self.player.direction).is_none()
                || self.breakpoints.check(&self.solver)
            {
                self.player.is_running = false;
                break;
            }
        }
        self.hindsight.catch_up(&self.solver, &self.panes);
        // The summary on the screen says why the run has ended.
        _ = self.pause_at_limit();
    }
}
