//! The Search view: where in the search it is, and the moves that are under way.

mod actions;
mod breakpoints;
mod draw;
mod hindsight;
mod jobs;
mod map;
mod options;
mod panes;

use std::any::Any;
use std::mem::{replace, take};
use std::time::Duration;

use ratatui::layout::Rect;

use self::breakpoints::Breakpoints;
use self::hindsight::Hindsight;
use self::map::Map;
use self::panes::Panes;
use super::view::resumed;
use super::{CommandLine, Context, Kind, View};
use crate::board::{Notation, Size, Solution, Square};
use crate::budget::Budget;
use crate::controls::{Effect, Job, Player, Question, Section};
use crate::destination::{self, Destination};
use crate::search::{
    Breakpoint, Counts, Direction, LARGEST_COUNTED_UNASKED, Solver, Strategy, Target,
};
use crate::text::{Message, say, typed_breakpoint};
use crate::ui::Canvas;

pub const KIND: Kind = Kind {
    name: "search",
    title: "view-search",
    add_options: <options::Options as clap::Args>::augment_args,
    uses: options::USED,
    open: |scene| Ok(Box::new(options::open(scene)?)),
};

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
enum Stop {
    None,
    Sought(Destination),
    At(u64),
}

#[derive(Clone, Debug)]
pub struct Search {
    pub solver: Solver,
    /// The solver at its last step, once that is known.
    end: Option<Solver>,
    /// How many solutions lie in each cell of the timeline.
    timeline: Vec<u64>,
    player: Player,
    stop: Stop,
    breakpoints: Breakpoints,
    panes: Panes,
    hindsight: Hindsight,
    map: Map,
    pending: Option<Pending>,
    layout: draw::Layout,
    /// The searches of the other strategies that have been used.
    left: Vec<Search>,
}

impl Search {
    fn new(start: Solver, player: Player, breakpoints: Breakpoints, panes: Panes) -> Self {
        Self {
            // A short search has its totals from the first frame.
            end: start.seek(Target::End, &Budget::brief()).ok(),
            hindsight: Hindsight::of(&start),
            solver: start,
            timeline: Vec::new(),
            player,
            stop: Stop::None,
            breakpoints,
            panes,
            map: Map::default(),
            pending: None,
            layout: draw::Layout::default(),
            left: Vec::new(),
        }
    }

    fn fresh(&self, size: Size, strategy: Strategy) -> Self {
        let start = Solver::with_strategy(size, strategy);
        Self::new(start, self.player.clone(), self.breakpoints.clone(), self.panes.clone())
    }

    fn take_settings(&mut self, other: &Self) {
        self.player = other.player.clone();
        self.breakpoints = other.breakpoints.fitted(self.solver.size());
        self.panes = other.panes.clone();
        self.layout = other.layout;
        self.cancel();
    }

    /// Each strategy goes on from where it was left.
    fn change_strategy(&mut self, strategy: Strategy) {
        if strategy == self.solver.strategy() {
            return;
        }
        let mut left = take(&mut self.left);
        let mut next = match left.iter().position(|search| search.solver.strategy() == strategy) {
            Some(index) => left.swap_remove(index),
            None => self.fresh(self.solver.size(), strategy),
        };
        next.take_settings(self);
        left.push(replace(self, next));
        self.left = left;
    }

    /// The counters at the last step, once they are known.
    fn totals(&self) -> Option<Counts> {
        self.end.as_ref().map(Solver::counts)
    }

    fn go(&mut self, pending: Pending) {
        self.cancel();
        self.pending = Some(pending);
    }

    /// Brings the panes up to date with a move, as far as that is quick.
    fn catch_up(&mut self) {
        hindsight::catch_up(self);
        map::catch_up(self);
    }

    fn counts_unasked(&self) -> bool {
        self.solver.size().get() <= LARGEST_COUNTED_UNASKED
    }

    /// Ends the run if it has nowhere to go, and returns the reason.
    fn pause_at_limit(&mut self) -> Option<Message> {
        let reason = match self.player.direction {
            Direction::Forward if self.solver.is_finished() => {
                self.end = Some(self.solver.clone());
                say!("at-the-end")
            }
            Direction::Backward if self.solver.step() == 0 => say!("at-the-start"),
            _ => return None,
        };
        self.player.is_running = false;
        Some(reason)
    }
}

impl View for Search {
    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, context: Context<'_>) {
        self.layout = draw::draw(canvas, area, self, context);
    }

    fn keys(&self, _notation: Notation) -> Vec<Section> {
        if self.panes.shows_map {
            vec![actions::map_keys(), actions::keys()]
        } else {
            vec![actions::keys()]
        }
    }

    fn describe(&self, line: &mut CommandLine) {
        options::describe(self, line);
    }

    fn resized(&self, size: Size, earlier: Option<Box<dyn Any>>) -> Box<dyn View> {
        let strategy = self.solver.strategy();
        let mut search = resumed(earlier, || self.fresh(size, strategy));
        search.change_strategy(strategy);
        search.take_settings(self);
        search.catch_up();
        Box::new(search)
    }

    fn cancel(&mut self) {
        self.player.is_running = false;
        self.pending = None;
        self.breakpoints.fired = None;
        if let Stop::Sought(_) = self.stop {
            self.stop = Stop::None;
        }
    }

    fn awaited_job(&self) -> Option<Job> {
        match (&self.pending, &self.stop) {
            (Some(pending), _) => Some(jobs::make_move(self, pending)),
            (None, Stop::Sought(destination)) => Some(jobs::find_stop(self, destination)),
            (None, Stop::None | Stop::At(_)) => None,
        }
    }

    fn idle_jobs(&self) -> Vec<Job> {
        let mut jobs = hindsight::jobs(self);
        jobs.extend(map::jobs(self));
        match &self.end {
            None if self.counts_unasked() => jobs.push(jobs::find_end(self)),
            Some(end) if self.timeline.len() != self.layout.timeline_cells => {
                jobs.push(jobs::count_timeline(self, end));
            }
            _ => {}
        }
        jobs
    }

    fn subject(&self) -> Option<&'static str> {
        Some(self.solver.strategy().name())
    }

    fn help_notes(&self) -> Message {
        say!("help-notes-search")
    }

    fn has_room_for_slide(&self) -> bool {
        !self.panes.shows_map
    }

    fn advice(&self, question: Question, notation: Notation) -> Message {
        let size = self.solver.size();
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
        match self.breakpoints.edit(typed, self.solver.size(), notation) {
            Ok(()) => Effect::None,
            Err(reason) => Effect::Refusal(reason),
        }
    }

    fn leave(&mut self) -> Option<Solver> {
        self.cancel();
        Some(self.solver.clone())
    }

    fn show(&mut self, board: Solution) {
        self.go(Pending::Toward(Target::Board(board)));
    }

    fn time_to_next_tick(&self) -> Option<Duration> {
        self.player.time_to_next_step().filter(|_| self.awaited_job().is_none())
    }

    fn tick(&mut self, elapsed: Duration) {
        for _ in 0..self.player.steps_due(elapsed) {
            if self.solver.step_in(self.player.direction).is_none()
                || self.breakpoints.check(&self.solver)
                || matches!(self.stop, Stop::At(step) if step == self.solver.step())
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
