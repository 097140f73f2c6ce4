//! A grid whose empty squares are blank, or drawn in any way: only the queens' places are read.
//!
//! ```text
//! |   | Q |   |   |      .Q. .       *
//! +---+---+---+---+       . .Q         *
//! ```

use std::rc::Rc;

use unicode_width::UnicodeWidthChar;

use super::rows::{Row, Rows};
use super::{Form, FormName, Proposal, commonest, sizes};
use crate::homework::check::read::{Boards, Hints};
use crate::homework::tokens::{Kind, Line, TAKEN, is_stroke, lines};
use crate::text::{Message, sanitize, say};

/// No row is drawn in more bytes.
const LONGEST: usize = 1000;

struct Drawing {
    queen: char,
    /// Where the first column is on the screen, and how far each is from the next.
    left: usize,
    pitch: usize,
}

pub fn proposals(sample: &str, hints: Hints) -> Vec<Proposal> {
    let alone = lines(sample).filter(|&line| is_drawn(line)).flat_map(|line| {
        line.text.chars().filter(move |&c| may_be_queen(c) && line.text.matches(c).count() == 1)
    });
    let queens = hints.queen.map_or_else(|| commonest(3, alone), |queen| vec![queen]);
    let mut proposals: Vec<Proposal> = Vec::new();
    for queen in queens {
        let all: Vec<usize> = lines(sample).flat_map(|line| places(line, queen)).collect();
        let (Some(&left), Some(right)) = (all.iter().min(), all.iter().max()) else { continue };
        let fits = |pitch: &usize| all.iter().all(|place| (place - left).is_multiple_of(*pitch));
        let Some(pitch) = (1..=right - left).rev().find(fits) else { continue };
        let width = (right - left) / pitch + 1;
        for size in sizes([width], hints).into_iter().filter(|size| size.get() >= width) {
            proposals.push((size, Rc::new(Drawing { queen, left, pitch })));
        }
    }
    proposals
}

fn may_be_queen(c: char) -> bool {
    !is_stroke(c) && !c.is_whitespace() && !"[](){},;:'\"023456789".contains(c)
}

/// Whether a line has no more words and numbers than a row with its labels has.
fn is_drawn(line: Line<'_>) -> bool {
    let is_word = |text: &str| text.len() > 1 && !text.eq_ignore_ascii_case("row");
    line.text.len() <= LONGEST
        && !line.text.contains(TAKEN)
        && !line.tokens().any(|token| token.kind == Kind::Word && is_word(token.text))
        && line.tokens().filter(|token| token.number().is_some()).count() <= 2
        && line.tokens().filter(|token| token.is_wording()).count() <= 2
}

/// The columns of the screen in which a line has a queen.
fn places(line: Line<'_>, queen: char) -> Vec<usize> {
    if !line.text.contains(queen) || !is_drawn(line) {
        return Vec::new();
    }
    let width = |text: &str| text.chars().map(|c| c.width().unwrap_or(1)).sum();
    let queens = line.tokens().filter(|token| token.text.chars().eq([queen]));
    queens.map(|token| width(line.around(token.span()).0)).collect()
}

impl Form for Drawing {
    fn name(&self) -> FormName {
        FormName::Grid
    }

    fn description(&self) -> Message {
        say!("form-drawing", queen = sanitize(&self.queen.to_string()))
    }

    fn read(&self, text: &str, boards: &mut Boards) {
        let (n, mut rows) = (boards.size.get(), Rows::default());
        let mut glued = None;
        for line in lines(text) {
            let places = places(line, self.queen);
            let offset = places.first().and_then(|place| place.checked_sub(self.left));
            match offset.filter(|offset| offset.is_multiple_of(self.pitch)) {
                Some(offset) => {
                    boards.half_read = boards.half_read.or(glued.take());
                    let (col, queens) = (offset / self.pitch, places.len());
                    let (span, width) = (line.span(), n.max(col + 1));
                    rows.push(
                        Row { line: line.number, span, width, queens, col, is_glued: true },
                        boards,
                    );
                }
                None => {
                    // Text beside a row has shifted its queen, and nothing says how far.
                    let queens = line.tokens().filter(|token| token.text.chars().eq([self.queen]));
                    glued = (queens.count() == 1).then_some(line.number);
                    boards.half_read = boards.half_read.or(glued.filter(|_| !rows.is_empty()));
                    rows.pass(line, boards);
                    boards.context.add_heading(line.wording());
                }
            }
        }
        rows.end(boards);
        // It reads less of each row than a grid of symbols does, so it yields to one that fits.
        boards.score = boards.score * 2 / 3;
    }
}
