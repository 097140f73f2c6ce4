//! The Search view: where in the search it is, and the ways to move.

use std::time::Duration;

use super::prompt::{Destination, share};
use super::{Action, Job, Outcome, Player, Scene, Way};
use crate::count::Watch;
use crate::search::{Event, Solver, Target};
use crate::text::{Message, past_the_end, say};

/// Up to this size the length of the search is worked out without being asked for.
const LARGEST_COUNTED_UNASKED: usize = 13;

/// A move that was asked for and is not yet made. Until it is, the position stays as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pending {
    /// To this place, or to the end if it lies beyond.
    Toward(Target),
    /// To this place, or nowhere.
    Exactly(Target),
    /// To this fraction of a search whose length is being counted.
    Fraction(f64),
}

#[derive(Clone, Debug)]
pub struct Search {
    pub solver: Solver,
    /// The solver at its last step, once that is known. Its counts are the totals.
    pub end: Option<Solver>,
    /// How many solutions lie in each cell of the timeline.
    pub marks: Vec<u64>,
    pub player: Player,
    pub pause_at_solutions: bool,
    pub shade_attacked: bool,
    pending: Option<Pending>,
}

impl Search {
    /// At step 0. [`Search::go_exactly`] takes it to the scene's position.
    pub fn new(scene: &Scene) -> Self {
        let mut search = Self {
            solver: Solver::new(scene.size),
            end: None,
            marks: Vec::new(),
            player: Player::new(scene.speed, scene.run),
            pause_at_solutions: !scene.run_past_solutions,
            shade_attacked: scene.shade_attacked,
            pending: None,
        };
        search.restart(search.solver.clone());
        search
    }

    /// Turns to another search, and keeps the settings.
    pub fn restart(&mut self, start: Solver) {
        self.end = start.seek(Target::End, &Watch::brief()).ok();
        self.solver = start;
        self.marks.clear();
        self.pending = None;
    }

    /// Carries out `action`. An error is something to tell the user, and no more than that.
    pub fn update(&mut self, action: Action) -> Result<(), Message> {
        match action {
            Action::Step(way) => self.step_until(way, |_| true),
            Action::Move(way) => {
                self.step_until(way, |event| !matches!(event, Some(Event::Reject { .. })));
            }
            Action::Solution(way) => self.go(Pending::Toward(self.nearest_solution(way)))?,
            Action::SkipBranch(way) => {
                let under = self.solver.stack().len().checked_sub(1).ok_or(say!("no-branch"))?;
                self.go(Pending::Toward(match way {
                    Way::On => Target::BacktrackOf(under),
                    Way::Back => Target::PlaceOf(under),
                }))?;
            }
            Action::Limit(Way::Back) => self.go(Pending::Toward(Target::Step(0)))?,
            Action::Limit(Way::On) => self.go(Pending::Toward(Target::End))?,
            Action::Scrub(_) if self.end.is_none() && !self.counts_unasked() => {
                return Err(say!("length-unknown"));
            }
            Action::Scrub(fraction) => self.go(Pending::Fraction(fraction))?,
            Action::Run => {
                self.pending = None;
                self.player.apply(action);
                self.pause_at_limit()?;
            }
            Action::Reverse | Action::Speed(_) => self.player.apply(action),
            Action::PauseAtSolutions => {
                self.pause_at_solutions = !self.pause_at_solutions;
                return Err(say!(if self.pause_at_solutions {
                    "will-pause"
                } else {
                    "will-not-pause"
                }));
            }
            Action::ShadeAttacked => self.shade_attacked = !self.shade_attacked,
            Action::Cancel => self.halt(),
            _ => {}
        }
        Ok(())
    }

    /// Ends the run, and any move on its way.
    fn halt(&mut self) {
        self.player.is_running = false;
        self.pending = None;
    }

    fn step(&mut self, way: Way) -> bool {
        match way {
            Way::On => self.solver.forward().is_some(),
            Way::Back => self.solver.back().is_some(),
        }
    }

    fn step_until(&mut self, way: Way, is_stop: fn(Option<Event>) -> bool) {
        self.halt();
        while self.step(way) && !is_stop(self.solver.event()) {}
    }

    fn nearest_solution(&self, way: Way) -> Target {
        // A second press counts from where the first is going.
        let (found, is_at_one) = match self.pending {
            Some(Pending::Toward(Target::Solution(number))) => (number, true),
            _ => (self.solver.counts().solutions, self.is_at_solution()),
        };
        match (way, found - u64::from(is_at_one)) {
            (Way::On, _) => Target::Solution(found + 1),
            (Way::Back, 0) => Target::Step(0),
            (Way::Back, previous) => Target::Solution(previous),
        }
    }

    fn is_at_solution(&self) -> bool {
        matches!(self.solver.event(), Some(Event::Solution { .. }))
    }

    /// Goes where the answer to "go to" says.
    pub fn go_to_typed(&mut self, typed: &str) -> Result<(), Message> {
        match Destination::parse(typed) {
            Some(Destination::Number(step)) => self.go(Pending::Exactly(Target::Step(step))),
            Some(Destination::Solution(number)) => {
                self.go(Pending::Exactly(Target::Solution(number)))
            }
            Some(Destination::Fraction(fraction)) => self.go(Pending::Fraction(fraction)),
            None => Err(say!("go-nonsense", advice = self.go_advice())),
        }
    }

    /// What can be typed at "go to".
    pub fn go_advice(&self) -> Message {
        match self.end.as_ref().map(Solver::counts) {
            Some(all) => say!("go-advice", steps = all.steps(), solutions = all.solutions),
            None => say!("go-advice-open"),
        }
    }

    /// Goes to a scene's position, without ending the run that the scene may ask for.
    pub fn go_exactly(&mut self, target: Target, watch: &Watch) -> Result<(), Message> {
        self.pending = Some(Pending::Exactly(target));
        self.hurry(watch)
    }

    fn go(&mut self, pending: Pending) -> Result<(), Message> {
        self.halt();
        self.pending = Some(match (pending, &self.end) {
            (Pending::Fraction(fraction), Some(end)) => {
                Pending::Toward(Target::Step(share(fraction, end.step())))
            }
            _ => pending,
        });
        self.hurry(&Watch::brief())
    }

    /// Makes the pending move now if it is short, so that the next key starts from the right place.
    fn hurry(&mut self, watch: &Watch) -> Result<(), Message> {
        match self.awaited_job().map(|job| job.run(watch)) {
            Some(Ok(outcome)) => self.finish(outcome),
            _ => Ok(()),
        }
    }

    /// The job that a move is waiting for.
    pub fn awaited_job(&self) -> Option<Job> {
        Some(match self.pending? {
            Pending::Toward(target) | Pending::Exactly(target) => {
                // What lies at or beyond a known end is found from there in no time.
                let end = self.end.as_ref().filter(|end| !target.is_before(end));
                Job::Seek { from: end.unwrap_or(&self.solver).clone(), target }
            }
            Pending::Fraction(_) => Job::End { start: self.solver.restarted() },
        })
    }

    /// What is worth working out when no move is waiting, for a timeline of `cells` cells.
    pub fn idle_job(&self, cells: usize) -> Option<Job> {
        match &self.end {
            None => self.counts_unasked().then(|| Job::End { start: self.solver.restarted() }),
            Some(end) => {
                (self.marks.len() != cells).then(|| Job::Marks { end: end.clone(), cells })
            }
        }
    }

    fn counts_unasked(&self) -> bool {
        self.solver.size().get() <= LARGEST_COUNTED_UNASKED
    }

    /// Takes in the outcome of a job. It fails if a move found its target to be past the end.
    pub fn finish(&mut self, outcome: Outcome) -> Result<(), Message> {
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
            }
            Outcome::End(end) => {
                self.end = Some(end);
                if let Some(fraction @ Pending::Fraction(_)) = self.pending {
                    self.go(fraction)?;
                }
            }
            Outcome::Marks(marks) => self.marks = marks,
        }
        Ok(())
    }

    pub fn time_to_next_step(&self) -> Option<Duration> {
        self.player.time_to_next_step().filter(|_| self.pending.is_none())
    }

    /// Runs on for `elapsed`.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.pending.is_some() {
            return;
        }
        for _ in 0..self.player.steps_due(elapsed) {
            if !self.step(self.player.way) || self.pause_at_solutions && self.is_at_solution() {
                self.player.is_running = false;
                break;
            }
        }
        // The summary on the screen says why the run has ended.
        _ = self.pause_at_limit();
    }

    fn pause_at_limit(&mut self) -> Result<(), Message> {
        let reason = match self.player.way {
            Way::On if self.solver.is_finished() => {
                self.end = Some(self.solver.clone());
                say!("at-the-end")
            }
            Way::Back if self.solver.step() == 0 => say!("at-the-start"),
            _ => return Ok(()),
        };
        self.player.is_running = false;
        Err(reason)
    }
}
