//! How a log's numbers name the squares: which is the row, where they count from, and up to what.

use super::moves::{Deed, Form, Move};
use crate::board::{By, Notation, Numbering, Size, Square};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    /// Which of a move's two numbers is the line that a call fills, and which is the place in it.
    order: [usize; 2],
    bases: [u8; 2],
}

impl Layout {
    pub fn of(moves: &[Move], form: Form, given: Option<Size>) -> Self {
        let placings = || moves.iter().filter(|one| one.deed == Deed::Place);
        let values = |part: usize| placings().map(move |one| one.numbers[part]);
        let (least, most) = (
            [0, 1].map(|part| values(part).min()),
            [0, 1].map(|part| values(part).max().unwrap_or(0)),
        );
        let is_list = matches!(form, Form::Lists(_));
        let bases = [0, 1].map(|part| match (least[part], least[1 - part], given) {
            (Some(0), ..) => 0,
            // A short log that starts from the far end may never come to 0.
            (_, Some(1..), Some(size))
                if most.iter().all(|&most| usize::from(most) < size.get()) =>
            {
                u8::from(placings().next().is_some_and(|first| first.numbers.contains(&1)))
            }
            (_, Some(1..), _) => 1,
            (.., None) if is_list => 1,
            _ if is_list && values(part).next() == Some(1) => 1,
            // One counts from 0 and the other from 1, as in `q[0] = 1`, only if it goes that far.
            (.., Some(size)) => u8::from(usize::from(most[part]) == size.get()),
            (.., None) => u8::from(values(part).next() == Some(1)),
        });

        // A search goes one line deeper at a time, and seldom comes back to its first line.
        let oddness = |part: usize| {
            let pairs = || values(part).zip(values(part).skip(1));
            let first = values(part).next();
            let leaps = match first == least[part] {
                true => pairs().any(|(from, to)| to > from + 1),
                false => first != Some(most[part]) || pairs().any(|(from, to)| from > to + 1),
            };
            (leaps, values(part).filter(|&value| Some(value) == first).count())
        };
        let order = if !is_list && oddness(1) < oddness(0) { [1, 0] } else { [0, 1] };

        let reach = |one: &Move| {
            usize::from((one.numbers[0] - bases[0]).max(one.numbers[1] - bases[1])) + 1
        };
        let n = given
            .map_or_else(|| placings().map(reach).max().unwrap_or(1).min(Size::MAX), Size::get);
        Self { size: Size::new(n).expect("a size within the limits"), order, bases }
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
