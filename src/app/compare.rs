//! The Compare view: the strategies race on one size of board, a step each at a time.

use std::time::Duration;

use super::prompt::{Destination, share};
use super::view::{Reply, ViewState};
use super::{Action, Direction, Job, Outcome, Player, Screen};
use crate::board::Size;
use crate::search::{FirstSolution, Solver, Strategy, Tally};
use crate::text::{Message, say};

#[derive(Clone, Debug)]
pub struct Racer {
    /// At the race's step, or at its own last one if that came sooner.
    pub solver: Solver,
    /// Both are `None` while they are being worked out.
    pub first: Option<FirstSolution>,
    pub whole: Option<Option<Tally>>,
}

impl Racer {
    pub fn first_step(&self) -> Option<u64> {
        match self.first? {
            FirstSolution::At(counts) => Some(counts.steps()),
            FirstSolution::Never | FirstSolution::OutOfReach => None,
        }
    }

    pub fn last_step(&self) -> Option<u64> {
        self.whole?.map(|tally| tally.counts.steps())
    }
}

#[derive(Clone, Debug)]
pub struct Compare {
    pub racers: [Racer; Strategy::ALL.len()],
    pub player: Player,
    pause_at_milestones: bool,
    /// The step that the race is on its way to.
    pending: Option<u64>,
}

impl Compare {
    pub fn new(size: Size, player: Player, pause_at_milestones: bool) -> Self {
        let racer = |strategy: Strategy| Racer {
            solver: Solver::with_strategy(size, strategy),
            first: None,
            whole: None,
        };
        Self { racers: Strategy::ALL.map(racer), player, pause_at_milestones, pending: None }
    }

    pub fn resized(&self, size: Size) -> Self {
        Self::new(size, Player::new(self.player.speed, false), self.pause_at_milestones)
    }

    pub fn step(&self) -> u64 {
        self.racers.iter().map(|racer| racer.solver.step()).max().unwrap_or(0)
    }

    /// The step at which the last racer finishes, if that is known.
    pub fn last_step(&self) -> Option<u64> {
        self.racers.iter().try_fold(0, |last, racer| Some(racer.last_step()?.max(last)))
    }

    /// The steps at which a racer finds its first solution or finishes, as far as they are known.
    fn milestones(&self) -> impl Iterator<Item = u64> {
        self.racers.iter().flat_map(|racer| [racer.first_step(), racer.last_step()]).flatten()
    }

    pub fn halt(&mut self) {
        (self.player.is_running, self.pending) = (false, None);
    }

    /// Sets off for `step`. A run carries on from there.
    pub fn aim_at(&mut self, step: u64) {
        self.pending = Some(step);
    }

    fn go(&mut self, step: u64) {
        self.halt();
        self.aim_at(step);
    }

    pub fn go_to_typed(&mut self, typed: &str) -> Reply {
        match (Destination::parse(typed), self.last_step()) {
            (Some(Destination::Number(step)), Some(last)) if step > last => {
                return Err(say!("no-such-step", step = step, last = last));
            }
            (Some(Destination::Number(step)), _) => self.go(step),
            (Some(Destination::Fraction(fraction)), Some(last)) => self.go(share(fraction, last)),
            _ => return Err(say!("go-nonsense", advice = self.go_advice())),
        }
        Ok(())
    }

    pub fn go_advice(&self) -> Message {
        self.last_step().map_or(say!("race-advice-open"), |last| say!("race-advice", steps = last))
    }

    /// Takes one step of the race. Returns whether a run may carry on after it.
    fn advance(&mut self, direction: Direction) -> bool {
        let (step, mut has_moved, mut is_milestone) = (self.step(), false, false);
        // A racer that finished earlier waits until the race has been rewound to its last step.
        for Racer { solver, .. } in
            self.racers.iter_mut().filter(|racer| racer.solver.step() == step)
        {
            if solver.step_in(direction).is_some() {
                has_moved = true;
                is_milestone |= solver.counts().solutions == 1 && solver.solution().is_some();
                is_milestone |= solver.stack().is_empty() && solver.is_finished();
            }
        }
        has_moved && !(is_milestone && self.pause_at_milestones)
    }
}

impl ViewState for Compare {
    fn update(&mut self, action: Action, _screen: &Screen) -> Reply {
        let heading = self.pending.unwrap_or(self.step());
        match action {
            Action::Step(direction) | Action::Scroll(direction) => {
                self.halt();
                self.advance(direction);
            }
            Action::Solution(Direction::Forward) => {
                let next = self.milestones().filter(|&step| step > heading).min();
                self.go(next.ok_or(say!("race-no-milestone"))?);
            }
            Action::Solution(Direction::Backward) => {
                self.go(self.milestones().filter(|&step| step < heading).max().unwrap_or(0))
            }
            Action::Limit(Direction::Backward) => self.go(0),
            Action::Limit(Direction::Forward) => {
                self.go(self.last_step().ok_or(say!("race-endless"))?)
            }
            Action::Run | Action::Reverse | Action::Speed(_) => self.player.apply(action),
            Action::PauseAtSolutions => {
                self.pause_at_milestones = !self.pause_at_milestones;
                return Err(say!(if self.pause_at_milestones {
                    "race-will-pause"
                } else {
                    "will-not-pause"
                }));
            }
            Action::Cancel => self.halt(),
            _ => {}
        }
        Ok(())
    }

    fn awaited_job(&self, _screen: &Screen) -> Option<Job> {
        let step = self.pending?;
        Some(Job::Race {
            from: self.racers.iter().map(|racer| racer.solver.clone()).collect(),
            step,
        })
    }

    fn idle_jobs(&self, _screen: &Screen) -> Vec<Job> {
        let job = |racer: &Racer| {
            let (size, strategy) = (racer.solver.size(), racer.solver.strategy());
            match (racer.first, racer.whole) {
                (None, _) => Some(Job::FirstSolution(size, strategy)),
                (_, None) => Some(Job::WholeSearch(size, strategy)),
                _ => None,
            }
        };
        self.racers.iter().filter_map(job).collect()
    }

    fn finish(&mut self, outcome: Outcome) -> Reply {
        match outcome {
            Outcome::Race(solvers) => {
                self.racers
                    .iter_mut()
                    .zip(solvers)
                    .for_each(|(racer, solver)| racer.solver = solver);
                if let Some(step) = self.pending.take().filter(|&step| step > self.step()) {
                    return Err(say!("no-such-step", step = step, last = self.step()));
                }
            }
            Outcome::FirstSolution(strategy, first) => {
                self.racers[strategy as usize].first = Some(first)
            }
            Outcome::WholeSearch(strategy, whole) => {
                self.racers[strategy as usize].whole = Some(whole)
            }
            _ => {}
        }
        Ok(())
    }

    fn time_to_next_tick(&self) -> Option<Duration> {
        self.player.time_to_next_step().filter(|_| self.pending.is_none())
    }

    fn tick(&mut self, elapsed: Duration) {
        if self.pending.is_none()
            && !(0..self.player.steps_due(elapsed)).all(|_| self.advance(self.player.direction))
        {
            self.player.is_running = false;
        }
    }
}
