//! The Search view: where in the search it is, and the moves that are under way.

mod actions;
mod breakpoints;
mod draw;
mod hindsight;
mod jobs;
mod map;
mod measured;
mod panes;
mod programs;
mod scene;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use self::breakpoints::Breakpoints;
use self::hindsight::Hindsight;
use self::map::Map;
use self::measured::Measured;
use self::panes::Panes;
use super::{CommandLine, Context, View};
use crate::board::{Notation, Size, Solution, Square};
use crate::count::Budget;
use crate::homework::debug::Log;
use crate::search::{
    Breakpoint, Counts, Difference, Direction, Event, Execution, LARGEST_COUNTED_UNASKED, Program,
    Seekable, Strategy, Target,
};
use crate::text::destination::{self, Destination};
use crate::text::{Message, say, typed_breakpoint};
use crate::viewer::input::{Effect, Player, Question, Section};
use crate::viewer::job::Job;
use crate::viewer::widgets::Canvas;

/// In one tick. A recording goes back much more slowly than the solver does.
const MOST_STEPS_REWOUND: u64 = 1000;

const BREAK_AT: Question = Question("label-break-at");

/// A move that was asked for and is not yet made. Until it is, the position stays as it was.
#[derive(Clone, Debug, PartialEq)]
enum Pending {
    /// To this place, or to the end if it lies beyond.
    Toward(Target),
    /// To this place, or nowhere.
    Exactly(Destination),
}

/// Where a run ends, if `--to` has said.
#[derive(Clone, Debug)]
enum SceneEnd {
    None,
    Sought(Destination),
    /// A clicker goes back and forth between the two.
    At {
        first: u64,
        last: u64,
    },
}

#[derive(Clone, Debug)]
pub struct Search {
    pub execution: Execution,
    /// The log that is played, if it is one.
    log: Option<Arc<Log>>,
    /// The search at its last step, once that is known.
    end: Option<Execution>,
    /// How many solutions lie in each cell of the timeline.
    timeline: Vec<u64>,
    player: Player,
    scene_end: SceneEnd,
    /// Whether a step goes on to the next move.
    skips_rejects: bool,
    breakpoints: Breakpoints,
    panes: Panes,
    hindsight: Hindsight,
    map: Map,
    pending: Option<Pending>,
    measured: Measured,
    /// The line that is chosen in the list of programs, while that is open.
    menu: Option<usize>,
    /// While the first wrong step is shown beside the right one.
    difference: Option<Difference>,
    /// The searches of the other programs that have been run.
    other_programs: Vec<Search>,
}

impl Search {
    fn new(start: Execution, player: Player, breakpoints: Breakpoints, panes: Panes) -> Self {
        Self {
            // A short search has its totals from the first frame.
            end: start.seek(Target::End, &Budget::brief()).ok(),
            hindsight: Hindsight::default(),
            execution: start,
            log: None,
            timeline: Vec::new(),
            player,
            scene_end: SceneEnd::None,
            skips_rejects: false,
            breakpoints,
            panes,
            map: Map::default(),
            pending: None,
            measured: Measured::default(),
            menu: None,
            difference: None,
            other_programs: Vec::new(),
        }
    }

    fn fresh(&self, size: Size, program: Program) -> Self {
        let start = Execution::new(size, program);
        Self::new(start, self.player.clone(), self.breakpoints.clone(), self.panes.clone())
    }

    fn take_settings(&mut self, other: &Self) {
        self.player = other.player.clone();
        self.breakpoints = other.breakpoints.fitted(self.execution.size());
        self.panes = other.panes.clone();
        self.measured = other.measured;
        self.skips_rejects = other.skips_rejects;
        self.cancel();
    }

    /// The counters at the last step, once they are known.
    fn totals(&self) -> Option<Counts> {
        self.end.as_ref().map(Execution::counts)
    }

    fn go(&mut self, pending: Pending) {
        self.cancel();
        self.pending = Some(pending);
    }

    /// Tells whether there was one to take.
    fn take_step(&mut self, direction: Direction, skips_rejects: bool) -> bool {
        while self.execution.step_in(direction).is_some() {
            if !(skips_rejects && self.is_at_mere_reject()) {
                return true;
            }
        }
        false
    }

    /// One at which the scene neither starts nor ends, and no breakpoint holds.
    fn is_at_mere_reject(&self) -> bool {
        let step = self.execution.step();
        matches!(self.execution.event(), Some(Event::Reject { .. }))
            && !matches!(self.scene_end, SceneEnd::At { first, last } if step == first || step == last)
            && self.breakpoints.holding(&self.execution).is_none()
    }

    /// Brings the panes up to date with a move, as far as that is quick.
    fn catch_up(&mut self) {
        hindsight::catch_up(self);
        map::catch_up(self);
    }

    fn counts_unasked(&self) -> bool {
        self.execution.size().get() <= LARGEST_COUNTED_UNASKED
    }

    fn shows_map(&self) -> bool {
        self.panes.shows_map && self.execution.solver().is_some()
    }

    /// Ends the run if it has nowhere to go, and returns the reason.
    fn pause_at_limit(&mut self) -> Option<Message> {
        let reason = match self.player.direction {
            Direction::Forward if self.execution.is_finished() => {
                self.end = Some(self.execution.clone());
                say!("at-the-end")
            }
            Direction::Backward if self.execution.step() == 0 => say!("at-the-start"),
            _ => return None,
        };
        self.player.is_running = false;
        Some(reason)
    }

    /// The view with its settings on another size of board, going on from `earlier` if it has been
    /// on that size before.
    pub(super) fn resized(&self, size: Size, earlier: Option<Self>) -> Self {
        // A log is of one size, and is found there again. On the others, the plain search stands in.
        let program = match self.execution.program() {
            Program::Logged => Program::Right(Strategy::Plain),
            program => program,
        };
        let mut search = earlier.unwrap_or_else(|| self.fresh(size, program));
        if search.log.is_none() {
            search.change_program(program);
        }
        search.take_settings(self);
        search.catch_up();
        search
    }
}

impl View for Search {
    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, context: Context<'_>) {
        self.measured = draw::draw(canvas, area, self, context);
    }

    fn keys(&self, _notation: Notation) -> Vec<Section> {
        let mut sections = Vec::new();
        if self.menu.is_some() {
            sections.push(actions::menu_keys());
        } else if self.shows_map() {
            sections.push(actions::map_keys());
        }
        sections.push(actions::keys(self.execution.program()));
        sections
    }

    fn describe(&self, line: &mut CommandLine) {
        scene::describe(self, line);
    }

    fn cancel(&mut self) {
        self.player.is_running = false;
        self.pending = None;
        self.breakpoints.fired = None;
        self.menu = None;
        self.difference = None;
        if let SceneEnd::Sought(_) = self.scene_end {
            self.scene_end = SceneEnd::None;
        }
    }

    fn close(&mut self) {
        if self.shows_map() {
            self.panes.close_map();
        }
    }

    fn awaited_job(&self) -> Option<Job> {
        match (&self.pending, &self.scene_end) {
            (Some(pending), _) => Some(jobs::make_move(self, pending)),
            (None, SceneEnd::Sought(destination)) => Some(jobs::find_scene_end(self, destination)),
            (None, SceneEnd::None | SceneEnd::At { .. }) => None,
        }
    }

    fn idle_jobs(&self) -> Vec<Job> {
        let mut jobs = hindsight::jobs(self);
        jobs.extend(map::jobs(self));
        match &self.end {
            None if self.counts_unasked() => jobs.push(jobs::find_end(self)),
            Some(end) if self.timeline.len() != self.measured.timeline_cells => {
                jobs.push(jobs::count_timeline(self, end));
            }
            _ => {}
        }
        jobs
    }

    fn subject(&self) -> Option<&'static str> {
        Some(match self.execution.program() {
            Program::Right(strategy) => strategy.name(),
            Program::Broken(bug) => bug.name(),
            Program::Logged => "debug",
        })
    }

    fn help_notes(&self) -> Message {
        say!("help-notes-search")
    }

    fn has_room_for_slide(&self) -> bool {
        !self.shows_map() && self.panes.shows_board
    }

    fn advice(&self, question: Question, notation: Notation) -> Message {
        let size = self.execution.size();
        let queens = destination::example(size, notation);
        match (question, self.totals()) {
            (BREAK_AT, _) => {
                let row = size.get() / 2;
                let square = notation.square_name(Square::new(row.saturating_sub(1), row));
                let row = typed_breakpoint(Breakpoint::Row(row), notation);
                say!("break-advice", row = row, square = square)
            }
            (_, Some(all)) => {
                say!("go-advice", steps = all.steps(), solutions = all.solutions, queens = queens)
            }
            (_, None) => say!("go-advice-open", queens = queens),
        }
    }

    fn go_to(&mut self, destination: Destination) {
        self.go(Pending::Exactly(destination));
    }

    fn answer(&mut self, _question: Question, typed: &str, notation: Notation) -> Effect {
        match self.breakpoints.edit(typed, self.execution.size(), notation) {
            Ok(()) => Effect::None,
            Err(reason) => Effect::Refusal(reason),
        }
    }

    fn leave(&mut self) -> Option<Execution> {
        self.cancel();
        Some(self.execution.clone())
    }

    fn show(&mut self, board: Solution) {
        // Only a right search is sure to find it.
        self.change_program(Program::Right(self.execution.strategy()));
        self.go(Pending::Toward(Target::Board(board)));
    }

    fn play(&mut self, direction: Direction) -> bool {
        let SceneEnd::At { first, last } = self.scene_end else { return false };
        let step = self.execution.step();
        self.cancel();
        match direction {
            Direction::Forward if step >= last => return false,
            Direction::Backward if step <= first => return false,
            _ if step < first => self.go(Pending::Toward(Target::Step(first))),
            _ if step > last => self.go(Pending::Toward(Target::Step(last))),
            _ => _ = self.take_step(direction, self.skips_rejects),
        }
        self.catch_up();
        true
    }

    fn play_to_end(&mut self) {
        if let SceneEnd::At { last, .. } = self.scene_end {
            self.go(Pending::Toward(Target::Step(last)));
        }
    }

    fn time_to_next_tick(&self) -> Option<Duration> {
        self.player.time_to_next_step().filter(|_| self.awaited_job().is_none())
    }

    fn tick(&mut self, elapsed: Duration) {
        let mut steps = self.player.steps_due(elapsed);
        if self.execution.solver().is_none() && self.player.direction == Direction::Backward {
            steps = steps.min(MOST_STEPS_REWOUND);
        }
        for _ in 0..steps {
            if !self.take_step(self.player.direction, self.skips_rejects)
                || self.breakpoints.check(&self.execution)
                || matches!(self.scene_end, SceneEnd::At { last, .. } if last == self.execution.step())
            {
                self.player.is_running = false;
                break;
            }
        }
        self.catch_up();
        // The summary on the screen says why the run has ended.
        self.pause_at_limit();
    }
}
