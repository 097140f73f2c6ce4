//! The Gallery view: which boards are on the wall, and which one is selected.

use std::sync::Arc;

use super::prompt::{Destination, share};
use super::view::{Reply, ViewState};
use super::{Action, Job, Outcome, Screen, Way};
use crate::board::{Pins, Size, Solution, Square, Symmetry};
use crate::search::{
    Entry, Goal, LARGEST_COUNTED_UNASKED, Page, Request, Shelf, Solver, Survey, Target,
};
use crate::text::{Message, past_the_end, say};

#[derive(Clone, Debug)]
pub struct Gallery {
    pub shelf: Shelf,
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
    pending: Option<(Shelf, Goal)>,
}

impl Gallery {
    pub fn new(shelf: Shelf, shows_heat: bool) -> Self {
        Self {
            pending: Some((shelf.clone(), Goal::Index(0))),
            shelf,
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
        let shelf = Shelf { is_folded: self.shelf.is_folded, ..Shelf::all(size) };
        Self::new(shelf, self.shows_heat && size.get() <= LARGEST_COUNTED_UNASKED)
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
            number => self.go(Goal::Found(Box::new(search.clone()), number)),
        }
    }

    /// Selects `board`, with no pins in its way.
    pub fn show(&mut self, board: Solution) {
        self.pending = Some((
            Shelf { pins: Pins::none(board.size()), ..self.shelf.clone() },
            Goal::Board(board),
        ));
    }

    fn go(&mut self, goal: Goal) {
        self.pending = Some((self.heading().0, goal));
    }

    /// The shelf and the board that the gallery will have once it has caught up.
    fn heading(&self) -> (Shelf, Option<Solution>) {
        match &self.pending {
            Some((shelf, Goal::Board(board))) => (shelf.clone(), Some(*board)),
            Some((shelf, _)) => (shelf.clone(), None),
            None => (self.shelf.clone(), self.shown().map(|entry| entry.board)),
        }
    }

    /// Changes the shelf, and keeps the selected board if it is still there.
    fn change_shelf(&mut self, change: impl FnOnce(&mut Shelf)) {
        let (mut shelf, board) = self.heading();
        change(&mut shelf);
        let is_near = shelf.size().get() <= LARGEST_COUNTED_UNASKED;
        let kept = board.filter(|board| is_near && shelf.pins.are_in(board));
        self.pending = Some((shelf, kept.map_or(Goal::Index(0), Goal::Board)));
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

    fn advance(&mut self, way: Way, boards: usize) {
        let from = match (&self.pending, &self.page) {
            (Some((_, Goal::Index(index))), _) => *index,
            (_, Some(page)) => page.selected,
            (_, None) => 0,
        };
        self.select(way.shift(usize::try_from(from).unwrap_or(usize::MAX), boards) as u64);
    }

    /// The pins turn with the board, so that it stays among the boards that have them.
    fn turn(&mut self, symmetry: Symmetry) {
        if let (shelf, Some(board)) = self.heading() {
            let shelf = Shelf { pins: shelf.pins.image(symmetry), ..shelf };
            self.pending = Some((shelf, Goal::Board(board.image(symmetry))));
        }
    }

    fn pin(&mut self, square: Square) {
        self.change_shelf(|shelf| shelf.pins = shelf.pins.clone().toggled(square));
    }

    /// Goes where the answer to "go to" says.
    pub fn go_to_typed(&mut self, typed: &str) -> Reply {
        match (Destination::parse(typed), self.count) {
            (Some(Destination::Number(number @ 1..) | Destination::Solution(number)), _) => {
                self.go(Goal::Found(Box::new(Solver::new(self.shelf.size())), number));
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
            Some(0) => say!("no-solution", n = self.shelf.size().get()),
            Some(last) => say!("gallery-advice", last = last),
            None => say!("gallery-advice-open"),
        }
    }

    fn page_job(&self, shelf: &Shelf, goal: Goal, screen: &Screen) -> Job {
        let is_same = *shelf == self.shelf;
        Job::Page(Box::new(Request {
            shelf: shelf.clone(),
            goal,
            capacity: screen.wall.capacity(),
            near: self.page.clone().filter(|_| is_same),
            survey: self.survey.clone().filter(|_| is_same),
        }))
    }

    fn survey_job(&self) -> Job {
        Job::Survey { shelf: self.shelf.clone(), wants_heat: self.shows_heat }
    }
}

impl ViewState for Gallery {
    fn update(&mut self, action: Action, screen: &Screen) -> Reply {
        let size = self.shelf.size();
        match (action, self.cursor) {
            (Action::Arrow(arrow), Some(cursor)) => self.cursor = Some(arrow.move_on(size, cursor)),
            (Action::Arrow(arrow), None) => {
                self.advance(arrow.way, if arrow.is_vertical { screen.wall.columns } else { 1 });
            }
            (Action::Scroll(way), _) => self.advance(way, screen.wall.columns),
            (Action::Solution(way), _) => self.advance(way, 1),
            (Action::Page(way), _) => self.advance(way, screen.wall.capacity()),
            (Action::Limit(Way::Back), _) => self.select(0),
            (Action::Limit(Way::On), _) => self.select(u64::MAX),
            (Action::Select(index), _) => self.select(index),
            (Action::Turn(symmetry), _) => self.turn(symmetry),
            (Action::Families, _) => self.change_shelf(|shelf| shelf.is_folded = !shelf.is_folded),
            (Action::Heat, _) => self.shows_heat = !self.shows_heat,
            (Action::Put, None) => self.cursor = Some(Square::default()),
            (Action::Put, Some(cursor)) => self.pin(cursor),
            (Action::Point(square), _) => self.cursor = Some(square),
            (Action::PutAt(square), _) => {
                self.cursor = self.cursor.and(Some(square));
                self.pin(square);
            }
            (Action::Clear, _) => self.change_shelf(|shelf| shelf.pins = Pins::none(size)),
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
            Some((shelf, goal)) => Some(self.page_job(shelf, goal.clone(), screen)),
            None => (self.shows_heat && self.heat().is_none()).then(|| self.survey_job()),
        }
    }

    fn idle_jobs(&self, screen: &Screen) -> Vec<Job> {
        let mut jobs = Vec::new();
        let Some(page) = &self.page else { return jobs };
        if page.capacity != screen.wall.capacity() {
            let goal = page.shown.map_or(Goal::Index(0), |entry| Goal::Board(entry.board));
            jobs.push(self.page_job(&self.shelf, goal, screen));
        }
        if self.shelf.size().get() <= LARGEST_COUNTED_UNASKED {
            if self.survey.is_none() {
                jobs.push(self.survey_job());
            }
            if self.total.is_none() {
                jobs.push(Job::End { start: Solver::new(self.shelf.size()) });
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
                if let Some((shelf, _)) =
                    self.pending.take().filter(|(shelf, _)| *shelf != self.shelf)
                {
                    (self.shelf, self.survey, self.count) = (shelf, None, None);
                }
                if page.entries.len() < page.capacity {
                    self.count = Some(page.first + page.entries.len() as u64);
                }
                self.page = Some(page);
            }
            Outcome::Page(Err(there)) => {
                let Some((shelf, Goal::Found(_, number))) = self.pending.take() else {
                    return Ok(());
                };
                let Some(board) = there.solution() else {
                    return Err(past_the_end(Target::Solution(number), &there));
                };
                // The board that was asked for outranks the pins that it lacks.
                let pins = shelf.pins.squares().iter().copied().filter(|&pin| board.has(pin));
                let pins = Pins::of(shelf.size(), pins);
                self.pending =
                    Some((Shelf { pins, ..shelf }, Goal::Found(Box::new(there), number)));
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
