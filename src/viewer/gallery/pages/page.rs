//! Finding a place on the wall, and the page of boards around it.

use std::sync::Arc;

use super::survey::Bookmark;
use super::{Filter, Survey};
use crate::board::{Pins, Queens, Solution, Square};
use crate::count::{Budget, Stopped};
use crate::search::{
    Counts, LARGEST_COUNTED_UNASKED, Seekable, Solutions, Solver, Target, any_completion,
};
use crate::text::destination::{Failure, fraction_of, reach};
use crate::text::{clash, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub board: Solution,
    /// The plain search's counters as it finds the board, unless they would take too long to know.
    pub found: Option<Counts>,
}

impl Entry {
    /// The entry for `board`. `near` is the plain search, anywhere; it is left at the board.
    pub fn look_up(board: Solution, near: &mut Solver, budget: &Budget) -> Result<Self, Stopped> {
        /// On a huge board, the first few solutions can be numbered and the rest cannot.
        const HUGE_BOARD_BUDGET: u64 = 1_000_000;
        let there = match board.size().get() {
            ..=LARGEST_COUNTED_UNASKED => Some(near.seek(Target::Board(board), budget)?),
            _ => {
                budget.spend(HUGE_BOARD_BUDGET)?;
                near.seek(Target::Board(board), &Budget::of(HUGE_BOARD_BUDGET)).ok()
            }
        };
        let found = there.as_ref().map(Solver::counts);
        if let Some(there) = there {
            *near = there;
        }
        Ok(Self { board, found })
    }

    pub fn number(&self) -> Option<u64> {
        self.found.map(|counts| counts.solutions)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// The board at this place on the wall, from 0, or else the last one.
    Index(u64),
    /// The board this far through those on the wall.
    Fraction(f64),
    Board(Solution),
    /// The page at this place, with a board shown whose own place would take too long to find.
    Beside(u64, Solution),
    /// The last solution that this search, of any strategy, has found at this place.
    Found(Box<Solver>, Target),
    /// The first solution that has these queens.
    Having(Vec<Square>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The one asked for, less any pins that the goal lacks.
    pub filter: Filter,
    /// How many boards a page holds. Only the last page has fewer.
    pub capacity: usize,
    /// The place on the wall of the first entry.
    pub first: u64,
    pub entries: Vec<Entry>,
    /// The place on the wall of the selected entry.
    pub selected: u64,
    /// The selected board. On a folded wall it may be another member of the entry's family.
    pub shown: Option<Entry>,
}

impl Page {
    /// How many boards are on the wall, if this page is the last and so tells.
    pub fn count(&self) -> Option<u64> {
        (self.entries.len() < self.capacity).then(|| self.first + self.entries.len() as u64)
    }

    /// With `board` as the selected one, which has a place and a number only if it is on this page.
    pub fn showing(self, board: Solution) -> Self {
        let on_page = (self.first..).zip(&self.entries).find(|(_, entry)| entry.board == board);
        let unnumbered = Entry { board, found: None };
        let (selected, &entry) = on_page.unwrap_or((self.selected, &unnumbered));
        Self { selected, shown: Some(entry), ..self }
    }

    pub fn get(&self, index: u64) -> Option<&Entry> {
        self.entries.get(usize::try_from(index.checked_sub(self.first)?).ok()?)
    }
}

/// All that is needed to make a page.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub filter: Filter,
    pub goal: Goal,
    pub capacity: usize,
    /// Places to start from, rather than from the first board.
    pub near: Option<Page>,
    pub survey: Option<Arc<Survey>>,
}

impl Request {
    /// The page that holds the goal.
    pub fn fetch(&self, budget: &Budget) -> Result<Page, Failure> {
        let shown = self.near.as_ref().and_then(|page| page.shown);
        let mut solver = match shown {
            Some(Entry { board, found: Some(counts) }) => Solver::at_solution(board, counts),
            _ => Solver::new(self.filter.size()),
        };
        let board = match &self.goal {
            Goal::Index(index) => return Ok(self.page_at(*index, &mut solver, budget)?),
            Goal::Fraction(fraction) => {
                let index = fraction_of(self.count(budget)?, *fraction).saturating_sub(1);
                return Ok(self.page_at(index, &mut solver, budget)?);
            }
            &Goal::Beside(index, board) => {
                let page = self.page_at(index, &mut solver, budget)?;
                return Ok(page.showing(board));
            }
            Goal::Board(board) => *board,
            Goal::Having(queens) => first_having(Pins::of(solver.size(), queens.clone()), budget)?,
            Goal::Found(_, Target::Solution(0)) => return Err(say!("no-solution-zero").into()),
            Goal::Found(search, target) => {
                let there = reach(&**search, *target, budget)?;
                let number = there.counts().solutions;
                if number == 0 {
                    return Ok(self.page_at(0, &mut solver, budget)?);
                }
                let there = there.seek(Target::Solution(number), budget)?;
                let board = there.solution().expect("the search has been there");
                if there.strategy() == solver.strategy() {
                    solver = there;
                }
                board
            }
        };
        let request = self.admitting(board);
        let index = request.index_of(board, &mut solver, budget)?;
        Ok(request.page_around(Some((index, board)), &mut solver, budget)?)
    }

    fn count(&self, budget: &Budget) -> Result<u64, Failure> {
        match (&self.survey, self.near.as_ref().and_then(Page::count)) {
            (Some(survey), _) => Ok(survey.count),
            (_, Some(count)) => Ok(count),
            _ if self.filter.size().get() > LARGEST_COUNTED_UNASKED => {
                Err(say!("gallery-uncounted").into())
            }
            _ if self.filter.passes_all_families() => Ok(self.filter.count_families(budget)?),
            _ => Ok(self.filter.survey(false, budget)?.count),
        }
    }

    /// The board that was asked for outranks the pins that it lacks.
    fn admitting(&self, board: Solution) -> Self {
        if self.filter.pins.are_in(&board) {
            return self.clone();
        }
        let kept = self.filter.pins.squares().iter().copied().filter(|&pin| board.has(pin));
        let filter = Filter { pins: Pins::of(board.size(), kept), ..self.filter };
        Self { filter, near: None, survey: None, ..self.clone() }
    }

    fn page_at(&self, index: u64, solver: &mut Solver, budget: &Budget) -> Result<Page, Stopped> {
        const FAR: u64 = 1000;
        let is_countable =
            self.filter.passes_all_families() && solver.size().get() <= LARGEST_COUNTED_UNASKED;
        let is_far = self.near.as_ref().map_or(0, |page| page.first).abs_diff(index) > FAR;
        if is_countable && is_far && self.survey.is_none() {
            let count = self.filter.count_families(budget)?;
            if index > count / 2 {
                let first = index.min(count).saturating_sub(self.capacity as u64);
                let survey = Some(Arc::new(self.filter.survey_back_to(first, count, budget)?));
                return Self { survey, ..self.clone() }.page_at(index, solver, budget);
            }
        }
        let located = self.board_at(index, solver, budget)?;
        self.page_around(located, solver, budget)
    }

    fn page_around(
        &self,
        located: Option<Bookmark>,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<Page, Stopped> {
        let selected = located.map_or(0, |(index, _)| index);
        let first = selected - selected % self.capacity as u64;
        let mut page = Page {
            filter: self.filter.clone(),
            capacity: self.capacity,
            first,
            entries: Vec::new(),
            selected,
            shown: None,
        };
        if let Some((_, board)) = located {
            page.entries = self.entries_from(first, solver, budget)?;
            page.shown = match page.get(selected) {
                Some(entry) if entry.board == board => Some(*entry),
                _ => Some(Entry::look_up(board, solver, budget)?),
            };
        }
        Ok(page)
    }

    // With every board on the wall, a place is a solution's number less one, and the solver can
    // seek it. Otherwise there is only walking from the nearest bookmark.

    fn board_at(
        &self,
        index: u64,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<Option<Bookmark>, Stopped> {
        if !self.filter.passes_all() {
            return self.last_where(|&(at, _)| at <= index, budget);
        }
        *solver = solver.seek(Target::Solution(index.saturating_add(1)), budget)?;
        let Some(index) = solver.counts().solutions.checked_sub(1) else { return Ok(None) };
        *solver = solver.seek(Target::Solution(index + 1), budget)?;
        Ok(solver.solution().map(|board| (index, board)))
    }

    fn index_of(
        &self,
        board: Solution,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<u64, Stopped> {
        if !self.filter.passes_all() {
            let representative = self.filter.representative(board);
            return Ok(self
                .last_where(|&(_, at)| at <= representative, budget)?
                .map_or(0, |mark| mark.0));
        }
        *solver = solver.seek(Target::Board(board), budget)?;
        Ok(solver.counts().solutions - 1)
    }

    fn entries_from(
        &self,
        first: u64,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<Vec<Entry>, Stopped> {
        let mut entries = Vec::new();
        if self.filter.passes_all() {
            for number in (first + 1..).take(self.capacity) {
                *solver = solver.seek(Target::Solution(number), budget)?;
                let Some(board) = solver.solution() else { break };
                entries.push(Entry { board, found: Some(solver.counts()) });
            }
            return Ok(entries);
        }
        let mut boards = Vec::new();
        self.walk_from(
            |&(at, _)| at <= first,
            budget,
            |(at, board)| {
                if at >= first {
                    boards.push(board);
                }
                boards.len() < self.capacity
            },
        )?;
        boards.into_iter().map(|board| Entry::look_up(board, solver, budget)).collect()
    }

    /// The last board for which `holds` is true. It must be true of all the boards before that.
    fn last_where(
        &self,
        holds: impl Fn(&Bookmark) -> bool,
        budget: &Budget,
    ) -> Result<Option<Bookmark>, Stopped> {
        let mut last = None;
        self.walk_from(&holds, budget, |mark| {
            last = Some(mark).filter(&holds).or(last);
            holds(&mark)
        })?;
        Ok(last)
    }

    /// Visits boards from the last bookmark that `is_early`, for as long as `visit` is true.
    fn walk_from(
        &self,
        is_early: impl Fn(&Bookmark) -> bool,
        budget: &Budget,
        mut visit: impl FnMut(Bookmark) -> bool,
    ) -> Result<(), Stopped> {
        let surveyed = self.survey.iter().flat_map(|survey| survey.bookmarks.iter().copied());
        let on_page = self
            .near
            .iter()
            .flat_map(|page| (page.first..).zip(page.entries.iter().map(|entry| entry.board)));
        let mut candidates = self.filter.candidates();
        let mut index = 0;
        if let Some((start, board)) = surveyed.chain(on_page).filter(is_early).max() {
            candidates = candidates.starting_at(board);
            index = start;
        }
        while let Some(board) = self.filter.next(&mut candidates, budget)?
            && visit((index, board))
        {
            index += 1;
        }
        Ok(())
    }
}

fn first_having(queens: Pins, budget: &Budget) -> Result<Solution, Failure> {
    if let Some((first, second)) = queens.clashes().next() {
        return Err(say!("queens-in-no-solution-clash", clash = clash(first, second)).into());
    }
    // The plain order could take years to find that there is none.
    let on_board = Queens::of(queens.size(), queens.squares().iter().copied());
    if any_completion(&on_board, budget)?.is_none() {
        return Err(say!("queens-in-no-solution").into());
    }
    Ok(Solutions::containing(&queens).try_next(budget)?.expect("there is one"))
}
