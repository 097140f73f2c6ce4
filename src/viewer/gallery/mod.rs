//! The Gallery view: which boards are on the wall, and which one is selected.

mod actions;
mod draw;
mod jobs;
pub mod pages;
mod scene;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::draw::Wall;
use super::{CommandLine, Context, View, WallScale};
use crate::board::{Notation, Pins, Size, Solution, Square, Symmetry};
use crate::search::{Direction, Execution, LARGEST_COUNTED_UNASKED, Solver, Strategy, Target};
use crate::text::destination::{self, Destination, typed_queens};
use crate::text::{Message, say};
use crate::viewer::gallery::pages::{Entry, Filter, Goal, Page, Survey};
use crate::viewer::input::{Question, Section};
use crate::viewer::job::Job;
use crate::viewer::widgets::Canvas;
use crate::viewer::widgets::board::Zoom;

#[derive(Clone, Debug)]
pub struct Gallery {
    filter: Filter,
    pub page: Option<Page>,
    survey: Option<Arc<Survey>>,
    /// How many boards are on the wall, once a survey or the last page has told.
    count: Option<u64>,
    /// How many solutions the board has in all.
    total: Option<u64>,
    /// The numbers of boards that are spoken of but need not be on the page.
    relatives: Vec<Entry>,
    shows_heat: bool,
    /// The cursor on the large board, while queens are being pinned.
    cursor: Option<Square>,
    /// A move that is asked for and not yet made. Until it is, all stays as it was.
    pending: Option<(Filter, Goal)>,
    /// Where the Search view was when it was last left.
    followed: Option<(Strategy, u64)>,
    scale: WallScale,
    wall: Wall,
}

impl Gallery {
    fn new(filter: Filter, shows_heat: bool) -> Self {
        Self {
            pending: Some((filter.clone(), Goal::Index(0))),
            filter,
            page: None,
            survey: None,
            count: None,
            total: None,
            relatives: Vec::new(),
            shows_heat,
            cursor: None,
            followed: None,
            scale: WallScale::Fitted,
            wall: Wall::default(),
        }
    }

    fn shown(&self) -> Option<Entry> {
        self.page.as_ref()?.shown
    }

    fn number_of(&self, board: Solution) -> Option<u64> {
        let on_page = self.page.iter().flat_map(|page| page.shown.iter().chain(&page.entries));
        on_page.chain(&self.relatives).find(|entry| entry.board == board)?.number()
    }

    fn heat(&self) -> Option<&[u64]> {
        let heat = &self.survey.as_ref()?.heat;
        (self.shows_heat && !heat.is_empty()).then_some(heat)
    }

    fn go(&mut self, goal: Goal) {
        self.pending = Some((self.heading().0, goal));
    }

    /// The filter and the board that the gallery will have once it has caught up.
    fn heading(&self) -> (Filter, Option<Solution>) {
        match &self.pending {
            Some((filter, Goal::Board(board) | Goal::Beside(_, board))) => {
                (filter.clone(), Some(*board))
            }
            Some((filter, _)) => (filter.clone(), None),
            None => (self.filter.clone(), self.shown().map(|entry| entry.board)),
        }
    }

    /// Changes the filter, and keeps the selected board if it is still there.
    fn change_filter(&mut self, change: impl FnOnce(&mut Filter)) {
        let (mut filter, board) = self.heading();
        change(&mut filter);
        let is_near = filter.size().get() <= LARGEST_COUNTED_UNASKED;
        let kept = board.filter(|board| is_near && filter.pins.are_in(board));
        self.pending = Some((filter, kept.map_or(Goal::Index(0), Goal::Board)));
    }

    fn select(&mut self, index: u64) {
        let index = self.count.map_or(index, |count| index.min(count.saturating_sub(1)));
        if let Some(page) = self.page.as_mut().filter(|_| self.pending.is_none())
            && let Some(&entry) = page.get(index)
        {
            page.selected = index;
            page.shown = Some(entry);
        } else {
            self.go(Goal::Index(index));
        }
    }

    fn advance(&mut self, direction: Direction, boards: usize) {
        let from = match (&self.pending, &self.page) {
            (Some((_, Goal::Index(index))), _) => *index,
            (_, Some(page)) => page.selected,
            (_, None) => 0,
        };
        self.select(direction.shift(usize::try_from(from).unwrap_or(usize::MAX), boards) as u64);
    }

    /// The pins turn with the board, so that it stays among the boards that have them.
    fn turn(&mut self, symmetry: Symmetry) {
        let (filter, Some(board)) = self.heading() else { return };
        let filter = Filter { pins: filter.pins.image(symmetry), ..filter };
        let board = board.image(symmetry);
        if board.size().get() <= LARGEST_COUNTED_UNASKED {
            self.pending = Some((filter, Goal::Board(board)));
        } else if self.pending.is_none()
            && self.page.as_ref().is_some_and(|page| page.filter == filter)
        {
            // Its place on the wall may take hours to find, so the wall stays as it is.
            self.page = self.page.take().map(|page| page.showing(board));
        } else {
            self.pending = Some((filter, Goal::Beside(0, board)));
        }
    }

    /// Pinning and the heat map need the large board, so the overview waits for them.
    fn is_overview(&self) -> bool {
        self.scale == WallScale::Overview && self.cursor.is_none() && !self.shows_heat
    }

    fn zoom(&mut self, direction: Direction) {
        let zoom = match self.scale {
            WallScale::Fitted => self.wall.zoom,
            WallScale::Chosen(zoom) => zoom.min(self.wall.largest_zoom),
            WallScale::Overview => 0,
        };
        self.scale = match direction.shift(zoom.into(), 1) as Zoom {
            0 => WallScale::Overview,
            zoom => WallScale::Chosen(zoom.min(self.wall.largest_zoom)),
        };
    }

    fn pin(&mut self, square: Square) {
        self.change_filter(|filter| filter.pins = filter.pins.clone().toggled(square));
    }

    /// The view with its settings on another size of board, going on from `earlier` if it has been
    /// on that size before.
    pub(super) fn resized(&self, size: Size, earlier: Option<Self>) -> Self {
        let is_folded = self.filter.is_folded;
        let fresh = || Self::new(Filter { pins: Pins::none(size), is_folded }, false);
        let mut gallery = earlier.unwrap_or_else(fresh);
        if gallery.heading().0.is_folded != is_folded {
            gallery.change_filter(|filter| filter.is_folded = is_folded);
        }
        // On a large board the heat map is slow, and is shown only where it was asked for.
        if self.filter.size().max(size).get() <= LARGEST_COUNTED_UNASKED {
            gallery.shows_heat = self.shows_heat;
        }
        Self { wall: self.wall, scale: self.scale, ..gallery }
    }

    /// Selects the solution that the search reached last, if it has moved and has reached any.
    pub(super) fn follow(&mut self, search: &Execution) {
        let Some(search) = search.solver() else { return };
        let place = Some((search.strategy(), search.step()));
        if search.counts().solutions > 0 && self.followed != place {
            self.go(goal(Destination::Step(search.step()), search));
        } else if self.page.is_none() && self.pending.is_none() {
            self.go(Goal::Index(0));
        }
        self.followed = place;
    }
}

/// The board at `destination`, with the solutions numbered as `search` finds them.
fn goal(destination: Destination, search: &Solver) -> Goal {
    let found = |target: Target| Goal::Found(Box::new(search.clone()), target);
    match destination {
        Destination::Number(number) | Destination::Solution(number) => {
            found(Target::Solution(number))
        }
        Destination::Step(step) => found(Target::Step(step)),
        Destination::Fraction(fraction) => Goal::Fraction(fraction),
        Destination::Queens(queens) => Goal::Having(queens),
    }
}

impl View for Gallery {
    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _context: Context<'_>) {
        self.wall = draw::draw(canvas, area, self);
    }

    fn keys(&self, notation: Notation) -> Vec<Section> {
        match self.cursor {
            Some(_) => vec![actions::pinning_keys(notation), actions::keys(notation)],
            None => vec![actions::keys(notation)],
        }
    }

    fn describe(&self, line: &mut CommandLine) {
        scene::describe(self, line);
    }

    fn cancel(&mut self) {
        if self.pending.is_some() {
            self.pending = None;
        } else if self.shows_heat && self.heat().is_none() {
            self.shows_heat = false;
        } else {
            self.cursor = None;
        }
    }

    fn awaited_job(&self) -> Option<Job> {
        jobs::awaited(self)
    }

    fn idle_jobs(&self) -> Vec<Job> {
        jobs::idle(self)
    }

    fn advice(&self, _question: Question, notation: Notation) -> Message {
        let size = self.filter.size();
        let queens = match self.shown() {
            Some(entry) => typed_queens(entry.board.squares().take(3), notation),
            None => destination::example(size, notation),
        };
        match self.total {
            Some(0) => say!("no-solution", n = size.get()),
            Some(last) => say!("gallery-advice", last = last, queens = queens),
            None => say!("gallery-advice-open", queens = queens),
        }
    }

    fn go_to(&mut self, destination: Destination) {
        self.go(goal(destination, &Solver::new(self.filter.size())));
    }

    fn show(&mut self, board: Solution) {
        let filter = Filter { pins: Pins::none(board.size()), ..self.filter };
        self.pending = Some((filter, Goal::Board(board)));
    }
}
