//! One pass over all the boards on the wall, keeping only totals and a few bookmarks.

use rayon::prelude::*;

use super::Filter;
use crate::board::{Bits, Solution};
use crate::count::{Budget, Engine, Stopped, families_among, total};
use crate::search::{Seekable, Solver, Target};

/// The most bookmarks kept for the boards that start in one column.
const BOOKMARKS: usize = 256;

/// A board, and its place on the wall from 0.
pub type Bookmark = (u64, Solution);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    pub count: u64,
    /// How many of the boards use each square, row by row. Empty if nobody asked.
    pub heat: Vec<u64>,
    /// On a folded wall, how many families there are of each size.
    pub families: [u64; 9],
    /// On a folded wall, the first board that is its own half-turn.
    pub first_symmetric: Option<Solution>,
    pub(super) bookmarks: Vec<Bookmark>,
}

impl Filter {
    pub fn survey(&self, wants_heat: bool, budget: &Budget) -> Result<Survey, Stopped> {
        if self.passes_all() && !wants_heat {
            let end = Solver::new(self.size()).seek(Target::End, budget)?;
            return Ok(Survey { count: end.counts().solutions, ..Survey::default() });
        }
        let parts =
            (0..self.size().get()).into_par_iter().map(|col| self.survey_column(col, budget));
        parts.try_reduce(Survey::default, |left, right| Ok(left.followed_by(right)))
    }

    /// How many families there are, without going through them.
    pub(super) fn count_families(&self, budget: &Budget) -> Result<u64, Stopped> {
        Ok(families_among(self.size(), total(self.size(), Engine::fastest(), budget, |_| {})?))
    }

    /// Bookmarks for the last of all the `count` families, back as far as the one at `index`. Few
    /// of them begin near the middle, so this is much quicker than to get there from the start.
    pub(super) fn survey_back_to(
        &self,
        index: u64,
        count: u64,
        budget: &Budget,
    ) -> Result<Survey, Stopped> {
        let mut last = Survey::default();
        for col in (0..self.size().get()).rev() {
            if count - last.count > index {
                last = self.survey_column(col, budget)?.followed_by(last);
            }
        }
        Ok(Survey { count: count - last.count, ..Survey::default() }.followed_by(last))
    }

    fn survey_column(&self, top_col: usize, budget: &Budget) -> Result<Survey, Stopped> {
        let n = self.size().get();
        let mut survey = Survey { heat: vec![0; n * n], ..Survey::default() };
        let mut spacing = 1;
        let mut candidates = self.candidates().beginning_in(Bits::of([top_col]));
        while let Some(board) = self.next(&mut candidates, budget)? {
            if survey.bookmarks.len() == BOOKMARKS {
                spacing *= 2;
                survey.bookmarks.retain(|(index, _)| index.is_multiple_of(spacing));
            }
            if survey.count.is_multiple_of(spacing) {
                survey.bookmarks.push((survey.count, board));
            }
            survey.count += 1;
            board.squares().for_each(|queen| survey.heat[queen.row * n + queen.col] += 1);
            if self.is_folded {
                let members = board.family_size();
                survey.families[members] += 1;
                if members < 8 {
                    survey.first_symmetric.get_or_insert(board);
                }
            }
        }
        Ok(survey)
    }
}

impl Survey {
    fn followed_by(mut self, next: Self) -> Self {
        self.bookmarks
            .extend(next.bookmarks.iter().map(|&(index, board)| (self.count + index, board)));
        self.count += next.count;
        self.heat.resize(self.heat.len().max(next.heat.len()), 0);
        self.heat.iter_mut().zip(next.heat).for_each(|(sum, more)| *sum += more);
        self.families.iter_mut().zip(next.families).for_each(|(sum, more)| *sum += more);
        self.first_symmetric = self.first_symmetric.or(next.first_symmetric);
        self
    }
}
