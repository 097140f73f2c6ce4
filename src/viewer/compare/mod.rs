//! The Compare view: the strategies race on one size of board, a step each at a time.

mod actions;
mod draw;
mod growth;

use std::time::Duration;

use ratatui::layout::Rect;

use self::growth::Growth;
use super::{CommandLine, Context, Scene, View, ViewName};
use crate::board::{Notation, Size};
use crate::count::Budget;
use crate::search::{
    Counts, Direction, Execution, FirstSolution, LARGEST_COUNTED_UNASKED, Seekable, Solver,
    Strategy, Target,
};
use crate::text::destination::{Destination, Failure, fraction_of};
use crate::text::{Message, say};
use crate::viewer::input::{Player, Question, Section, Speed};
use crate::viewer::job::Job;
use crate::viewer::widgets::Canvas;

/// What is known of the length of a racer's whole search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WholeSearch {
    BeingCounted,
    Counted(Counts),
    TooLongToCount,
}

#[derive(Clone, Debug)]
pub struct Racer {
    /// At the race's step, or at its own last one if that came sooner.
    pub solver: Solver,
    /// `None` while the first solution is being sought.
    pub first: Option<FirstSolution>,
    pub whole: WholeSearch,
    /// Whether the way to its first solution has turned out too long to count unasked.
    pub is_put_off: bool,
}

/// The work that is done unasked for a first solution, on a board too large to count.
const UNASKED_BUDGET: u64 = 2_000_000;

impl Racer {
    fn first_step(&self) -> Option<u64> {
        Some(self.first?.counts()?.steps())
    }

    fn last_step(&self) -> Option<u64> {
        match self.whole {
            WholeSearch::Counted(counts) => Some(counts.steps()),
            WholeSearch::BeingCounted | WholeSearch::TooLongToCount => None,
        }
    }

    fn find_first(&self, is_asked: bool) -> Job {
        Job::new(
            "first solution",
            (self.solver.strategy(), self.solver.size(), is_asked),
            |&(strategy, size, is_asked), budget| {
                if is_asked || size.get() <= LARGEST_COUNTED_UNASKED {
                    return Ok((strategy, Some(strategy.first_solution(size, budget)?)));
                }
                Ok((strategy, strategy.first_solution(size, &Budget::of(UNASKED_BUDGET)).ok()))
            },
            |compare: &mut Compare, (strategy, first)| {
                let racer = compare.racer(strategy);
                racer.first = first;
                racer.is_put_off = first.is_none();
            },
        )
    }

    /// What is still to be worked out.
    fn job(&self) -> Option<Job> {
        let search = (self.solver.strategy(), self.solver.size());
        match (self.first, self.whole) {
            (None, _) if !self.is_put_off => Some(self.find_first(false)),
            (_, WholeSearch::BeingCounted) => Some(Job::new(
                "whole search",
                search,
                |&(strategy, size), budget| Ok((strategy, strategy.whole_search(size, budget)?)),
                |compare: &mut Compare, (strategy, whole)| {
                    compare.racer(strategy).whole = match whole {
                        Some(tally) => WholeSearch::Counted(tally.counts),
                        None => WholeSearch::TooLongToCount,
                    };
                },
            )),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Compare {
    pub racers: [Racer; Strategy::ALL.len()],
    player: Player,
    pause_at_milestones: bool,
    /// Where the race is on its way to.
    pending: Option<Destination>,
    /// Whether the chart of growth takes the place of the race.
    shows_growth: bool,
    /// Whether what was put off has been asked for.
    is_counting: bool,
    growth: Option<Growth>,
}

impl Compare {
    fn new(size: Size, player: Player, pause_at_milestones: bool) -> Self {
        let racer = |strategy: Strategy| Racer {
            solver: Solver::with_strategy(size, strategy),
            first: None,
            whole: WholeSearch::BeingCounted,
            is_put_off: false,
        };
        Self {
            racers: Strategy::ALL.map(racer),
            player,
            pause_at_milestones,
            pending: None,
            shows_growth: false,
            is_counting: false,
            growth: None,
        }
    }

    pub(super) fn open(scene: &Scene) -> Self {
        let player = scene.player_in(ViewName::Compare);
        Self {
            pending: scene
                .position_in(ViewName::Compare)
                .filter(|_| !scene.compare.ignores_position),
            shows_growth: scene.compare.shows_growth,
            ..Self::new(scene.size, player, !scene.runs_past_solutions)
        }
    }

    fn step(&self) -> u64 {
        self.racers.iter().map(|racer| racer.solver.step()).max().unwrap_or(0)
    }

    /// The step at which the last racer finishes, if that is known.
    fn last_step(&self) -> Option<u64> {
        self.racers.iter().try_fold(0, |last, racer| Some(racer.last_step()?.max(last)))
    }

    /// The steps at which a racer finds its first solution or finishes, as far as they are known.
    fn milestones(&self) -> impl Iterator<Item = u64> {
        self.racers.iter().flat_map(|racer| [racer.first_step(), racer.last_step()]).flatten()
    }

    fn go(&mut self, step: u64) {
        self.go_to(Destination::Step(step));
    }

    fn racer(&mut self, strategy: Strategy) -> &mut Racer {
        let racer = self.racers.iter_mut().find(|racer| racer.solver.strategy() == strategy);
        racer.expect("every strategy races")
    }

    /// Takes one step of the race. Returns whether a run may carry on after it.
    fn advance(&mut self, direction: Direction) -> bool {
        let step = self.step();
        let mut has_moved = false;
        let mut is_milestone = false;
        for Racer { solver, .. } in &mut self.racers {
            // A racer that finished earlier waits until the race has been rewound to its last step.
            if solver.step() == step && solver.step_in(direction).is_some() {
                has_moved = true;
                is_milestone |= solver.counts().solutions == 1 && solver.solution().is_some();
                is_milestone |= solver.stack().is_empty() && solver.is_finished();
            }
        }
        has_moved && !(is_milestone && self.pause_at_milestones)
    }

    /// The view with its settings on another size of board, going on from `earlier` if it has been
    /// on that size before.
    pub(super) fn resized(&self, size: Size, earlier: Option<Self>) -> Self {
        let player = Player::new(self.player.speed, false);
        let compare =
            earlier.unwrap_or_else(|| Self::new(size, player.clone(), self.pause_at_milestones));
        let Self { pause_at_milestones, shows_growth, .. } = *self;
        Self {
            player,
            pause_at_milestones,
            shows_growth,
            is_counting: false,
            growth: self.growth.clone(),
            ..compare
        }
    }
}

/// Each racer at `destination`, or at its end if that comes sooner.
fn race_to(
    from: &[Solver],
    destination: &Destination,
    budget: &Budget,
) -> Result<Vec<Solver>, Failure> {
    let step = match *destination {
        Destination::Number(step) | Destination::Step(step) => step,
        Destination::Fraction(fraction) => {
            let mut last = 0;
            for solver in from {
                let whole = solver.strategy().whole_search(solver.size(), budget)?;
                last = last.max(whole.ok_or(say!("race-endless"))?.counts.steps());
            }
            fraction_of(last, fraction)
        }
        Destination::Solution(_) | Destination::Queens(_) => {
            return Err(say!("race-by-steps").into());
        }
    };
    let solvers = from.iter().map(|solver| solver.seek(Target::Step(step), budget));
    let solvers: Vec<Solver> = solvers.collect::<Result<_, _>>()?;
    match solvers.iter().map(Solver::step).max() {
        Some(last) if last < step => Err(say!("no-such-step", step = step, last = last).into()),
        _ => Ok(solvers),
    }
}

impl View for Compare {
    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _context: Context<'_>) {
        draw::draw(canvas, area, self);
    }

    fn keys(&self, _notation: Notation) -> Vec<Section> {
        vec![actions::keys(self.shows_growth)]
    }

    fn describe(&self, line: &mut CommandLine) {
        line.option_unless(0, "--step", self.step());
        line.flag("--growth", self.shows_growth);
        line.flag("--no-pause", !self.pause_at_milestones);
        line.option_unless(Speed::default(), "--speed", self.player.speed);
    }

    fn cancel(&mut self) {
        self.player.is_running = false;
        self.pending = None;
        self.is_counting = false;
    }

    fn close(&mut self) {
        self.shows_growth = false;
    }

    fn awaited_job(&self) -> Option<Job> {
        let Some(destination) = self.pending.clone() else {
            let put_off =
                self.racers.iter().find(|racer| self.is_counting && racer.first.is_none());
            return put_off.map(|racer| racer.find_first(true));
        };
        Some(Job::new(
            "race",
            (self.racers.each_ref().map(|racer| racer.solver.clone()), destination),
            |(from, destination), budget| race_to(from, destination, budget),
            |compare: &mut Self, solvers| {
                compare.pending = None;
                for (racer, solver) in compare.racers.iter_mut().zip(solvers) {
                    racer.solver = solver;
                }
            },
        ))
    }

    fn idle_jobs(&self) -> Vec<Job> {
        if self.shows_growth {
            return Vec::from_iter(self.growth.is_none().then(growth::job));
        }
        self.racers.iter().filter_map(Racer::job).collect()
    }

    fn help_notes(&self) -> Message {
        say!("help-notes-compare")
    }

    fn advice(&self, _question: Question, _notation: Notation) -> Message {
        self.last_step().map_or(say!("race-advice-open"), |last| say!("race-advice", steps = last))
    }

    fn go_to(&mut self, destination: Destination) {
        self.cancel();
        self.pending = Some(destination);
    }

    fn leave(&mut self) -> Option<Execution> {
        self.cancel();
        None
    }

    fn time_to_next_tick(&self) -> Option<Duration> {
        self.player.time_to_next_step().filter(|_| self.pending.is_none())
    }

    fn tick(&mut self, elapsed: Duration) {
        for _ in 0..self.player.steps_due(elapsed) {
            if !self.advance(self.player.direction) {
                self.player.is_running = false;
                break;
            }
        }
    }
}
