//! The Gallery view: which boards are on the wall, and which one is selected.

use std::sync::Arc;

use super::prompt::{Destination, share};
use super::view::{Reply, ViewState};
use super::{Action, Direction, Job, Outcome, Screen};
use crate::board::{Pins, Size, Solution, Square, Symmetry};
use crate::gallery::{Entry, Filter, Goal, Page, Request, Survey};
use crate::search::{LARGEST_COUNTED_UNASKED, Solver, Target};
use crate::text::{Message, say};

#[derive(Clone, Debug)]
pub struct Gallery {
    pub filter: Filter,
    pub page: Option<Page>,
    pub survey: Option<Arc<Survey>>,
    /// How many boards are on the shelf, once a survey or the last page has told.
    pub count: Option<u64>,
    /// How many solutions the board has in all.
    pub total: Option<u64>,
    /// The numbers of boards that are spoken of but need not be on the page.
    relatives: Vec<Entry>,
    pub shows_heat: bool,
    /// The cursor on the large board, while queens are being pinned.
    pub cursor: Option<Square>,
    /// A move that is asked for and not yet made. Until it is, all stays as it was.
    pending: Option<(Filter, Goal)>,
}

impl Gallery {
    pub fn new(filter: Filter, shows_heat: bool) -> Self {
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
        }
    }

    /// The same wall, for another size of board.
    pub fn resized(&self, size: Size) -> Self {
        let filter = Filter { is_folded: self.filter.is_folded, pins: Pins::none(size) };
        Self::new(filter, self.shows_heat && size.get() <= LARGEST_COUNTED_UNASKED)
    }

    pub fn shown(&self) -> Option<Entry> {
        self.page.as_ref()?.shown
    }

    pub fn number_of(&self, board: Solution) -> Option<u64> {
        let on_page = self.page.iter().flat_map(|page| page.shown.iter().chain(&page.entries));
        on_page.chain(&self.relatives).find(|entry| entry.board == board)?.number()
    }

    pub fn heat(&self) -> Option<&[u64]> {
        let heat = &self.survey.as_ref()?.heat;
        (self.shows_heat && !heat.is_empty()).then_some(heat)
    }

    /// Selects the solution that `search` reached last, if it has reached any.
    pub fn follow(&mut self, search: &Solver) {
        match search.counts().solutions {
            0 if self.page.is_some() => {}
            0 => self.go(Goal::Index(0)),
            number => self.go(Goal::Found(Box::new(search.clone()), Target::Solution(number))),
        }
    }

    /// Selects `board`, with no pins in its way.
    pub fn show(&mut self, board: Solution) {
        self.pending = Some((
            Filter { pins: Pins::none(board.size()), ..self.filter.clone() },
            Goal::Board(board),
        ));
    }

    fn go(&mut self, goal: Goal) {
        self.pending = Some((self.heading().0, goal));
    }

    /// The shelf and the board that the gallery will have once it has caught up.
    fn heading(&self) -> (Filter, Option<Solution>) {
        match &self.pending {
            Some((filter, Goal::Board(board))) => (filter.clone(), Some(*board)),
            Some((filter, _)) => (filter.clone(), None),
            None => (self.filter.clone(), self.shown().map(|entry| entry.board)),
        }
    }

    /// Changes the shelf, and keeps the selected board if it is still there.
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
            (page.selected, page.shown) = (index, Some(entry));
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
        if let (filter, Some(board)) = self.heading() {
            let filter = Filter { pins: filter.pins.image(symmetry), ..filter };
            self.pending = Some((filter, Goal::Board(board.image(symmetry))));
        }
    }

    fn pin(&mut self, square: Square) {
        self.change_filter(|filter| filter.pins = filter.pins.clone().toggled(square));
    }

    /// Goes where the answer to "go to" says.
    pub fn go_to_typed(&mut self, typed: &str) -> Reply {
        if let Some(crate::destination::Destination::Queens(queens)) =
            crate::destination::Destination::parse(typed, self.filter.size(), Default::default())?
        {
            self.go(Goal::Having(queens));
            return Ok(());
        }
        match (Destination::parse(typed), self.count) {
            (Some(Destination::Number(number @ 1..) | Destination::Solution(number)), _) => {
                self.go(Goal::Found(
                    Box::new(Solver::new(self.filter.size())),
                    Target::Solution(number),
                ));
            }
            (Some(Destination::Fraction(fraction)), Some(count)) => {
                self.select(share(fraction, count).saturating_sub(1));
            }
            (Some(Destination::Fraction(_)), None) => return Err(say!("gallery-uncounted")),
            _ => return Err(say!("go-nonsense", advice = self.go_advice())),
        }
        Ok(())
    }

    pub fn go_advice(&self) -> Message {
        match self.total {
            Some(0) => say!("no-solution", n = self.filter.size().get()),
            Some(last) => say!("gallery-advice", last = last, queens = "q0,2"),
            None => say!("gallery-advice-open", queens = "q0,2"),
        }
    }

    fn page_job(&self, filter: &Filter, goal: Goal, screen: &Screen) -> Job {
        let is_same = *filter == self.filter;
        Job::Page(Box::new(Request {
            filter: filter.clone(),
            goal,
            capacity: screen.wall.capacity(),
            near: self.page.clone().filter(|_| is_same),
            survey: self.survey.clone().filter(|_| is_same),
        }))
    }

    fn survey_job(&self) -> Job {
        Job::Survey { filter: self.filter.clone(), wants_heat: self.shows_heat }
    }
}

impl ViewState for Gallery {
    fn update(&mut self, action: Action, screen: &Screen) -> Reply {
        let size = self.filter.size();
        match (action, self.cursor) {
            (Action::Arrow(arrow), Some(cursor)) => self.cursor = Some(arrow.move_on(size, cursor)),
            (Action::Arrow(arrow), None) => {
                self.advance(
                    arrow.direction,
                    if arrow.is_vertical { screen.wall.columns } else { 1 },
                );
            }
            (Action::Scroll(direction), _) => self.advance(direction, screen.wall.columns),
            (Action::Solution(direction), _) => self.advance(direction, 1),
            (Action::Page(direction), _) => self.advance(direction, screen.wall.capacity()),
            (Action::Limit(Direction::Backward), _) => self.select(0),
            (Action::Limit(Direction::Forward), _) => self.select(u64::MAX),
            (Action::Select(index), _) => self.select(index),
            (Action::Turn(symmetry), _) => self.turn(symmetry),
            (Action::Families, _) => {
                self.change_filter(|filter| filter.is_folded = !filter.is_folded)
            }
            (Action::Heat, _) => self.shows_heat = !self.shows_heat,
            (Action::Put, None) => self.cursor = Some(Square::default()),
            (Action::Put, Some(cursor)) => self.pin(cursor),
            (Action::Point(square), _) => self.cursor = Some(square),
            (Action::PutAt(square), _) => {
                self.cursor = self.cursor.and(Some(square));
                self.pin(square);
            }
            (Action::Clear, _) => self.change_filter(|filter| filter.pins = Pins::none(size)),
            (Action::Cancel, _) if self.pending.is_some() => self.pending = None,
            (Action::Cancel, _) if self.shows_heat && self.heat().is_none() => {
                self.shows_heat = false
            }
            (Action::Cancel, _) => self.cursor = None,
            _ => {}
        }
        Ok(())
    }

    fn awaited_job(&self, screen: &Screen) -> Option<Job> {
        match &self.pending {
            Some((filter, goal)) => Some(self.page_job(filter, goal.clone(), screen)),
            None => (self.shows_heat && self.heat().is_none()).then(|| self.survey_job()),
        }
    }

    fn idle_jobs(&self, screen: &Screen) -> Vec<Job> {
        let mut jobs = Vec::new();
        let Some(page) = &self.page else { return jobs };
        if page.capacity != screen.wall.capacity() {
            let goal = page.shown.map_or(Goal::Index(0), |entry| Goal::Board(entry.board));
            jobs.push(self.page_job(&self.filter, goal, screen));
        }
        if self.filter.size().get() <= LARGEST_COUNTED_UNASKED {
            if self.survey.is_none() {
                jobs.push(self.survey_job());
            }
            if self.total.is_none() {
                jobs.push(Job::End { start: Solver::new(self.filter.size()) });
            }
            let symmetric = self.survey.as_ref().and_then(|survey| survey.first_symmetric);
            let family = page.shown.into_iter().flat_map(|entry| entry.board.images());
            let boards: Vec<Solution> = family.chain(symmetric).collect();
            if boards.iter().any(|&board| self.number_of(board).is_none()) {
                jobs.push(Job::Numbers(boards));
            }
        }
        jobs
    }

    fn finish(&mut self, outcome: Outcome) -> Reply {
        match outcome {
            Outcome::Page(Ok(page)) => {
                self.pending = None;
                if page.filter != self.filter {
                    self.filter = page.filter.clone();
                    self.survey = None;
                    self.count = None;
                }
                if page.entries.len() < page.capacity {
                    self.count = Some(page.first + page.entries.len() as u64);
                }
                self.page = Some(page);
            }
            Outcome::Page(Err(reason)) => {
                self.pending = None;
                return Err(reason);
            }
            Outcome::Survey(survey) => {
                (self.count, self.survey) = (Some(survey.count), Some(Arc::new(survey)))
            }
            Outcome::End(end) => self.total = Some(end.counts().solutions),
            Outcome::Numbers(entries) => self.relatives = entries,
            _ => {}
        }
        Ok(())
    }
}
