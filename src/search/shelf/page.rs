//! Finding a place on the shelf, and the page of boards around it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::survey::Bookmark;
use super::{Shelf, Survey};
use crate::board::{Bits, Size, Solution};
use crate::count::{Stopped, Watch};
use crate::search::{Counts, LARGEST_COUNTED_UNASKED, Solver, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub board: Solution,
    /// The plain search's counters as it finds the board, unless they would take too long to know.
    pub found: Option<Counts>,
}

impl Entry {
    /// The entry for `board`. `near` is the plain search, anywhere; it is left at the board.
    pub fn look_up(board: Solution, near: &mut Solver, watch: &Watch) -> Result<Self, Stopped> {
        /// On a huge board, the first few solutions can be numbered and the rest cannot.
        const HUGE_BOARD_BUDGET: u64 = 1_000_000;
        let there = match board.size().get() {
            ..=LARGEST_COUNTED_UNASKED => Some(near.seek(Target::Board(board), watch)?),
            _ => {
                watch.spend(HUGE_BOARD_BUDGET)?;
                near.seek(Target::Board(board), &Watch::with_budget(HUGE_BOARD_BUDGET)).ok()
            }
        };
        let found = there.as_ref().map(Solver::counts);
        *near = there.unwrap_or_else(|| near.clone());
        Ok(Self { board, found })
    }

    pub fn number(&self) -> Option<u64> {
        self.found.map(|counts| counts.solutions)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The board at this place on the shelf, from 0, or else the last one.
    Index(u64),
    Board(Solution),
    /// The solution of this number in this search, which may follow any strategy.
    Found(Box<Solver>, u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// How many boards a page holds. Only the last page has fewer.
    pub capacity: usize,
    /// The place on the shelf of the first entry.
    pub first: u64,
    pub entries: Vec<Entry>,
    /// The place on the shelf of the selected entry.
    pub selected: u64,
    /// The selected board. On a folded shelf it may be another member of the entry's family.
    pub shown: Option<Entry>,
}

impl Page {
    pub fn get(&self, index: u64) -> Option<&Entry> {
        self.entries.get(usize::try_from(index.checked_sub(self.first)?).ok()?)
    }
}

/// All that is needed to make a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub shelf: Shelf,
    pub goal: Goal,
    pub capacity: usize,
    /// Places to start from, rather than from the first board.
    pub near: Option<Page>,
    pub survey: Option<Arc<Survey>>,
}

impl Request {
    /// The page that holds the goal. The inner error is where the goal's search stopped instead:
    /// at its end, or at a board that lacks the pins.
    pub fn fetch(&self, watch: &Watch) -> Result<Result<Page, Solver>, Stopped> {
        let shown = self.near.as_ref().and_then(|page| page.shown);
        let mut solver = match shown {
            Some(Entry { board, found: Some(counts) }) => Solver::at_solution(board, counts),
            _ => Solver::new(self.shelf.size()),
        };
        let located = match &self.goal {
            Goal::Index(index) => self.board_at(*index, &mut solver, watch)?,
            Goal::Board(board) => Some((self.index_of(*board, &mut solver, watch)?, *board)),
            Goal::Found(search, number) => {
                let there = search.seek(Target::Solution(*number), watch)?;
                let board = there.solution().filter(|board| self.shelf.pins.are_in(board));
                let Some(board) = board else { return Ok(Err(there)) };
                if there.strategy() == solver.strategy() {
                    solver = there;
                }
                Some((self.index_of(board, &mut solver, watch)?, board))
            }
        };
        let selected = located.map_or(0, |(index, _)| index);
        let first = selected - selected % self.capacity as u64;
        let mut page =
            Page { capacity: self.capacity, first, entries: Vec::new(), selected, shown: None };
        if let Some((_, board)) = located {
            page.entries = self.entries_from(first, &mut solver, watch)?;
            page.shown = match page.get(selected) {
                Some(entry) if entry.board == board => Some(*entry),
                _ => Some(Entry::look_up(board, &mut solver, watch)?),
            };
        }
        Ok(Ok(page))
    }

    // With every board on the shelf, a place is a solution's number less one, and the solver can
    // seek it. Otherwise there is only walking from the nearest bookmark.

    fn board_at(
        &self,
        index: u64,
        solver: &mut Solver,
        watch: &Watch,
    ) -> Result<Option<Bookmark>, Stopped> {
        if !self.shelf.has_all() {
            return self.last_where(|&(at, _)| at <= index, watch);
        }
        *solver = solver.seek(Target::Solution(index.saturating_add(1)), watch)?;
        let Some(index) = solver.counts().solutions.checked_sub(1) else { return Ok(None) };
        *solver = solver.seek(Target::Solution(index + 1), watch)?;
        Ok(solver.solution().map(|board| (index, board)))
    }

    fn index_of(
        &self,
        board: Solution,
        solver: &mut Solver,
        watch: &Watch,
    ) -> Result<u64, Stopped> {
        if !self.shelf.has_all() {
            let stand_in = self.shelf.stand_in(board);
            return Ok(self.last_where(|&(_, at)| at <= stand_in, watch)?.map_or(0, |mark| mark.0));
        }
        *solver = solver.seek(Target::Board(board), watch)?;
        Ok(solver.counts().solutions - 1)
    }

    fn entries_from(
        &self,
        first: u64,
        solver: &mut Solver,
        watch: &Watch,
    ) -> Result<Vec<Entry>, Stopped> {
        let mut entries = Vec::new();
        if self.shelf.has_all() {
            for number in (first + 1..).take(self.capacity) {
                *solver = solver.seek(Target::Solution(number), watch)?;
                let Some(board) = solver.solution() else { break };
                entries.push(Entry { board, found: Some(solver.counts()) });
            }
            return Ok(entries);
        }
        let mut boards = Vec::new();
        self.walk_from(
            |&(at, _)| at <= first,
            watch,
            |(at, board)| {
                boards.extend((at >= first).then_some(board));
                boards.len() < self.capacity
            },
        )?;
        boards.into_iter().map(|board| Entry::look_up(board, solver, watch)).collect()
    }

    /// The last board for which `holds` is true. It must be true of all the boards before that.
    fn last_where(
        &self,
        holds: impl Fn(&Bookmark) -> bool,
        watch: &Watch,
    ) -> Result<Option<Bookmark>, Stopped> {
        let mut last = None;
        self.walk_from(&holds, watch, |mark| {
            last = Some(mark).filter(&holds).or(last);
            holds(&mark)
        })?;
        Ok(last)
    }

    /// Visits boards from the last bookmark that `is_early`, for as long as `visit` is true.
    fn walk_from(
        &self,
        is_early: impl Fn(&Bookmark) -> bool,
        watch: &Watch,
        mut visit: impl FnMut(Bookmark) -> bool,
    ) -> Result<(), Stopped> {
        let surveyed = self.survey.iter().flat_map(|survey| survey.bookmarks.iter().copied());
        let on_page = self
            .near
            .iter()
            .flat_map(|page| (page.first..).zip(page.entries.iter().map(|entry| entry.board)));
        let start = surveyed.chain(on_page).filter(is_early).max();
        let mut index = start.map_or(0, |(index, _)| index);
        self.shelf.walk(start.map(|(_, board)| board), Bits::below(Size::MAX), watch, |board| {
            index += 1;
            if visit((index - 1, board)) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}
