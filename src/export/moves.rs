//! Lays out the sheet that has a small numbered board for each *move*: a placing or a lifting.

use super::board_shapes::{labels, marks, squares};
use super::heading::{A4, A4_PIXELS, Heading};
use super::picture::{Picture, PlacedBoard};
use super::shape::Shape;
use crate::diagram::{Diagram, Mark};
use crate::search::{Event, Snapshot, Strategy};
use crate::text::exercise::{Until, question};
use crate::text::{Message, Wording, say};

/// The room to the left of a board for its labels.
const GAP: f32 = 0.9;
/// The room above a board for its labels.
const LABEL_HEIGHT: f32 = 0.6;

pub struct MovesSheet<'a> {
    /// The search before the first move.
    pub start: &'a Snapshot,
    /// The search after each move. There is at least one.
    pub moves: &'a [Snapshot],
    /// Whether the boards after the first are left for a student to fill in.
    pub is_blank: bool,
    pub shades_attacked: bool,
    pub wording: Wording,
}

/// A board, and the lines of the caption under it.
type Figure = (Diagram, Vec<Message>);

impl MovesSheet<'_> {
    /// Returns the sheet as pages of A4 if it `is_paged`, and otherwise as one page of any length.
    pub fn pages(&self, is_paged: bool) -> Vec<Picture> {
        let (size, notation) = (self.start.size, self.wording.notation);
        let n = size.get() as f32;
        let columns = match size.get() {
            ..=10 => 4,
            11..=16 => 3,
            _ => 2,
        };
        // A strategy that sees dead ends names many of them, in a second line of the caption.
        let caption_height = n * if self.start.strategy == Strategy::Plain { 0.3 } else { 0.4 };
        let (cell_width, cell_height) = (1.15 * n + GAP, LABEL_HEIGHT + n + caption_height);
        let text_width = columns as f32 * cell_width;
        let margin = 0.06 * text_width;
        let width = text_width + 2.0 * margin;

        let mut figures = self.figures().into_iter().peekable();
        let mut pages = Vec::new();
        while figures.peek().is_some() {
            let heading = self.heading(pages.len() + 1);
            let (shapes, top) = heading.set((margin, margin), text_width);
            let rows = ((A4 * width - margin - top) / cell_height).max(1.0) as usize;
            let most = if is_paged { rows * columns } else { usize::MAX };
            let mut page = Picture::blank(&heading.title, width, 0.0, A4_PIXELS / width);
            page.shapes = shapes;
            page.empty_board =
                [squares(&Diagram::new(size, []), notation), labels(size, notation)].concat();
            for (index, figure) in figures.by_ref().take(most).enumerate() {
                let (row, column) = ((index / columns) as f32, (index % columns) as f32);
                let corner =
                    (margin + GAP + column * cell_width, top + LABEL_HEIGHT + row * cell_height);
                page.boards.push(PlacedBoard { corner, shapes: self.shapes_of(figure) });
                page.height = top + (row + 1.0) * cell_height + margin;
            }
            pages.push(page);
        }
        // Pages of one size print at one scale.
        if pages.len() > 1 {
            pages.iter_mut().for_each(|page| page.height = A4 * width);
        }
        pages
    }

    /// Returns the heading of the page with this number. Only the first has more than the title.
    fn heading(&self, page: usize) -> Heading {
        let Self { start, moves, wording, .. } = *self;
        let id = if self.is_blank { "sheet-question" } else { "sheet-moves" };
        let title = say!(id, n = start.size.get(), count = moves.len());
        if page > 1 {
            let title = say!("sheet-page", title = title, page = page).text(wording);
            return Heading { title, paragraphs: Vec::new() };
        }
        let mut paragraphs = Vec::new();
        if self.is_blank {
            paragraphs = question(start, Until::move_of(&moves[moves.len() - 1]), wording.notation);
        }
        let mut notes =
            vec![say!(if self.is_blank { "sheet-question-key" } else { "sheet-moves-key" })];
        if start.strategy != Strategy::Plain {
            notes.push(say!(if self.is_blank {
                "question-dead-ends"
            } else {
                "sheet-dead-ends-key"
            }));
        }
        if self.shades_attacked {
            notes.push(say!(if self.is_blank { "question-shade" } else { "sheet-shade-key" }));
        }
        paragraphs.extend(notes.into_iter().reduce(Message::followed_by));
        Heading {
            title: title.text(wording),
            paragraphs: paragraphs.iter().map(|text| text.text(wording)).collect(),
        }
    }

    /// Returns a figure for each move, after one for the start if that has queens on the board.
    fn figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        if !self.start.stack.is_empty() {
            figures.push((self.queens_of(self.start), vec![say!("label-start")]));
        }
        for (index, snapshot) in self.moves.iter().enumerate() {
            // The first move of a question is done for the student, as an example.
            figures.push(if self.is_blank && index > 0 {
                (
                    Diagram::new(snapshot.size, []),
                    vec![say!("verbatim", text = snapshot.counts.moves())],
                )
            } else {
                self.after_move(snapshot)
            });
        }
        figures
    }

    fn queens_of(&self, snapshot: &Snapshot) -> Diagram {
        let mut diagram = Diagram::new(snapshot.size, snapshot.stack.iter().copied());
        if self.shades_attacked {
            diagram.shade_attacked(&snapshot.stack);
        }
        diagram
    }

    /// Returns the board with the queen just placed or lifted marked on it, and a caption that
    /// names the move and whatever the search makes of it.
    fn after_move(&self, snapshot: &Snapshot) -> Figure {
        let (id, queen, mark) = match snapshot.event {
            Some(Event::Backtrack(queen)) => ("sheet-lift", queen, Mark::Lifted),
            _ => (
                "sheet-place",
                *snapshot.stack.last().expect("the queen just placed"),
                Mark::Placed,
            ),
        };
        let square = self.wording.notation.square_name(queen);
        let mut caption = vec![say!(id, number = snapshot.counts.moves(), square = square)];
        let mut diagram = self.queens_of(snapshot);
        match snapshot.next_event {
            Some(Event::DeadEnd { row }) => {
                diagram.show_dead_end(snapshot, row);
                caption.push(say!("label-dead-end"));
            }
            Some(Event::Solution { number }) if snapshot.is_board_solved() => {
                diagram.solved = true;
                caption.push(say!("label-solution", number = number));
            }
            _ => {}
        }
        diagram.put(queen, mark);
        (diagram, caption)
    }

    fn shapes_of(&self, (diagram, caption): Figure) -> Vec<Shape> {
        let (n, notation) = (diagram.size.get() as f32, self.wording.notation);
        // The page's empty board is drawn first, and only shading has to be drawn over it.
        let mut shapes =
            if self.shades_attacked { squares(&diagram, notation) } else { Vec::new() };
        shapes.extend(marks(&diagram, notation));
        for (line, text) in (0_u8..).map(f32::from).zip(caption) {
            shapes.push(Shape::text(
                (n / 2.0, n * (1.12 + 0.13 * line)),
                0.11 * n,
                text.text(self.wording),
            ));
        }
        shapes
    }
}
