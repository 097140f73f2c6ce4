//! How a log's numbers name the squares: which is the row, where they count from, and up to what.

use super::form::Form;
use super::moves::{Deed, Move};
use crate::board::{By, Notation, Numbering, Size, Square};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    /// Which of a move's two numbers is the line that a call fills, and which is the place in it.
    order: [usize; 2],
    bases: [u8; 2],
}

/// One of the two numbers of every placing.
#[derive(Clone, Copy)]
struct Part<'a> {
    moves: &'a [Move],
    index: usize,
    least: u8,
    most: u8,
}

impl<'a> Part<'a> {
    fn of(moves: &'a [Move], index: usize) -> Self {
        let part = Self { moves, index, least: 0, most: 0 };
        Self {
            least: part.values().min().unwrap_or(0),
            most: part.values().max().unwrap_or(0),
            ..part
        }
    }

    fn values(self) -> impl Iterator<Item = u8> {
        let placings = self.moves.iter().filter(|one| one.deed == Deed::Place);
        placings.map(move |one| one.numbers[self.index])
    }

    fn starts_with(self, value: u8) -> bool {
        self.values().next() == Some(value)
    }

    /// Whether it counts from 1.
    fn is_from_one(self, other: Self, is_list: bool, given: Option<Size>) -> bool {
        let n = given.map(Size::get);
        if self.least == 0 {
            false
        } else if other.least > 0 {
            // A short log that starts from the far end may never come to 0.
            let stays_short = n.is_some_and(|n| usize::from(self.most.max(other.most)) < n);
            !stays_short || self.starts_with(1) || other.starts_with(1)
        } else if let Some(n) = n {
            // One counts from 0 and the other from 1, as in `q[0] = 1`, only if it goes that far.
            usize::from(self.most) == n || is_list && self.starts_with(1)
        } else {
            is_list || self.starts_with(1)
        }
    }

    /// How unlike a depth it is. A search goes one line deeper at a time, and seldom comes back to
    /// its first line.
    fn oddness(self) -> (bool, usize) {
        let mut pairs = self.values().zip(self.values().skip(1));
        let first = self.values().next().unwrap_or(0);
        let leaps = match first == self.least {
            true => pairs.any(|(from, to)| to > from + 1),
            false => first != self.most || pairs.any(|(from, to)| from > to + 1),
        };
        (leaps, self.values().filter(|&value| value == first).count())
    }
}

impl Layout {
    pub fn of(moves: &[Move], form: Form, given: Option<Size>) -> Self {
        let (left, right) = (Part::of(moves, 0), Part::of(moves, 1));
        let is_list = matches!(form, Form::Lists(_));
        let bases = [(left, right), (right, left)]
            .map(|(part, other)| u8::from(part.is_from_one(other, is_list, given)));
        let order = if !is_list && right.oddness() < left.oddness() { [1, 0] } else { [0, 1] };
        let reached = usize::from((left.most - bases[0]).max(right.most - bases[1])) + 1;
        let size = given.unwrap_or(Size::new(reached.min(Size::MAX)).expect("within the limits"));
        Self { size, order, bases }
    }

    /// `None` if it is off the board.
    pub fn square(self, one: &Move) -> Option<Square> {
        let [row, col] = self.order.map(|part| one.numbers[part].checked_sub(self.bases[part]));
        Some(Square::new(row?.into(), col?.into())).filter(|&square| self.size.contains(square))
    }

    /// The one that names the squares as the log does.
    pub fn notation(self) -> Notation {
        Notation {
            numbering: if self.bases[self.order[1]] == 0 {
                Numbering::Zero
            } else {
                Numbering::One
            },
            by: if self.order[0] == 0 { By::Row } else { By::Column },
        }
    }
}
