//! The Compare view: the strategies race one another on boards of the same size.
//!
//! Each strategy's search is a [`Racer`]. At every step of the race, each racer that has not
//! finished takes one step of its own. A *milestone* is a step at which some racer finds its first
//! solution or finishes. The view can also show a chart of how the work grows with the size of the
//! board.

mod actions;
mod draw;
mod growth;
mod racer;

use std::time::Duration;

use ratatui::layout::Rect;

use self::growth::Growth;
use self::racer::Racer;
use super::{CommandLine, Context, Scene, View, ViewName};
use crate::board::{Notation, Size};
use crate::count::Budget;
use crate::search::{Direction, Execution, Seekable, Solver, Strategy, Target};
use crate::text::destination::{Destination, Failure, fraction_of};
use crate::text::{Message, say};
use crate::viewer::input::{Player, Question, Section, Speed};
use crate::viewer::job::Job;
use crate::viewer::widgets::Canvas;

/// The state of the Compare view.
#[derive(Clone, Debug)]
pub struct Compare {
    /// One racer for each strategy, in the order of [`Strategy::ALL`].
    pub racers: [Racer; Strategy::ALL.len()],
    /// Whether the race is running by itself, in which direction, and how fast.
    player: Player,
    pause_at_milestones: bool,
    /// The position that the user has asked to jump to, until a job has taken the racers there.
    pending: Option<Destination>,
    /// Whether the growth chart is shown in place of the race.
    shows_growth: bool,
    /// Whether the user has asked for the first solutions that take too long to find unasked.
    is_count_requested: bool,
    /// The figures for the growth chart, or `None` until they have been counted.
    growth: Option<Growth>,
}

impl Compare {
    fn new(size: Size, player: Player, pause_at_milestones: bool) -> Self {
        Self {
            racers: Strategy::ALL.map(|strategy| Racer::new(size, strategy)),
            player,
            pause_at_milestones,
            pending: None,
            shows_growth: false,
            is_count_requested: false,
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

    /// Returns the race's current step, which is the step of the racers that have gone furthest.
    fn step(&self) -> u64 {
        self.racers.iter().map(|racer| racer.solver.step()).max().unwrap_or(0)
    }

    /// Returns the step at which the last racer finishes, or `None` if the length of any racer's
    /// search is unknown.
    fn last_step(&self) -> Option<u64> {
        self.racers.iter().try_fold(0, |last, racer| Some(racer.last_step()?.max(last)))
    }

    /// Returns the known steps at which a racer finds its first solution or finishes, unsorted.
    fn milestones(&self) -> impl Iterator<Item = u64> {
        self.racers
            .iter()
            .flat_map(|racer| [racer.first_solution_step(), racer.last_step()])
            .flatten()
    }

    fn go_to_step(&mut self, step: u64) {
        self.go_to(Destination::Step(step));
    }

    fn racer_mut(&mut self, strategy: Strategy) -> &mut Racer {
        let racer = self.racers.iter_mut().find(|racer| racer.solver.strategy() == strategy);
        racer.expect("every strategy races")
    }

    /// Takes one step of the race. Returns false if a running race should stop here, because no
    /// racer could move or because this is a milestone to pause at.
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

    /// Returns the view for another size of board, with the same settings. If the user has been on
    /// that size before, `earlier` is the view as it was left, and its race carries on.
    pub(super) fn resized(&self, size: Size, earlier: Option<Self>) -> Self {
        let player = Player::new(self.player.speed, false);
        let compare =
            earlier.unwrap_or_else(|| Self::new(size, player.clone(), self.pause_at_milestones));
        let Self { pause_at_milestones, shows_growth, .. } = *self;
        Self {
            player,
            pause_at_milestones,
            shows_growth,
            is_count_requested: false,
            growth: self.growth.clone(),
            ..compare
        }
    }
}

/// Returns a copy of each solver in `from`, moved to `destination`, or to the end of its search if
/// that comes sooner. Fails if the destination does not name a step that the race reaches.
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
        Destination::Solution(_) | Destination::Queens(_) | Destination::Line(_) => {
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
        self.is_count_requested = false;
    }

    fn close(&mut self) {
        self.shows_growth = false;
    }

    fn awaited_job(&self) -> Option<Job> {
        let Some(destination) = self.pending.clone() else {
            let put_off = self
                .racers
                .iter()
                .find(|racer| self.is_count_requested && racer.first_solution.is_none());
            return put_off.map(|racer| racer.first_solution_job(true));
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
        self.racers.iter().filter_map(Racer::idle_job).collect()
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
