//! Lays out the pictures of boards: a single one, and sheets of many.

use unicode_width::UnicodeWidthStr;

use super::board_shapes::{LABEL_MARGIN, labels, marks, squares};
use super::picture::{Picture, PlacedBoard};
use super::shape::Shape;
use crate::board::{Notation, Size, Solution};
use crate::diagram::{Diagram, Mark};
use crate::search::{Event, Snapshot};
use crate::text::{Wording, say};

/// One board, with its rows and columns labelled. The `title` is for screen readers.
pub fn board(diagram: &Diagram, title: &str, notation: Notation) -> Picture {
    let side = diagram.size.get() as f32 + 1.0;
    let mut picture = Picture::blank(title, side, side, 640.0 / side);
    let shapes =
        [labels(diagram.size, notation), squares(diagram, notation), marks(diagram, notation)];
    picture
        .boards
        .push(PlacedBoard { corner: (LABEL_MARGIN, LABEL_MARGIN), shapes: shapes.concat() });
    picture
}

/// A sheet of solutions, each with its number. With `is_unique`, each stands for its family, and
/// the caption also says how large that is. With `is_part`, the title does not give the number of
/// boards as the total.
pub fn gallery(
    size: Size,
    solutions: &[(u64, Solution)],
    is_unique: bool,
    is_part: bool,
    wording: Wording,
) -> Picture {
    let title = match (is_unique, is_part) {
        (false, false) => "sheet-boards",
        (false, true) => "sheet-some-boards",
        (true, false) => "sheet-families",
        (true, true) => "sheet-some-families",
    };
    let mut boards = Vec::new();
    for (number, solution) in solutions {
        let caption = if is_unique {
            format!("{number}  (×{})", solution.family_size())
        } else {
            number.to_string()
        };
        boards.push((Diagram::new(size, solution.squares()), caption));
    }
    let sheet = Sheet {
        size,
        title: say!(title, n = size.get(), count = solutions.len()).text(wording),
        legend: is_unique.then(|| say!("sheet-families-key").text(wording)),
        has_labels: false,
        boards,
    };
    sheet.lay_out(wording.notation)
}

/// A sheet with a numbered board for each of the `moves`, after the board at the `start` if that
/// has queens on it. With `is_blank`, the numbered boards are left for a student to fill in.
pub fn steps(start: &Snapshot, moves: &[Snapshot], is_blank: bool, wording: Wording) -> Picture {
    let size = start.size;
    let mut boards = Vec::new();
    if !start.stack.is_empty() {
        let diagram = Diagram::new(size, start.stack.iter().copied());
        boards.push((diagram, say!("label-start").text(wording)));
    }
    for (snapshot, number) in moves.iter().zip(1_usize..) {
        boards.push(if is_blank {
            (Diagram::new(size, []), number.to_string())
        } else {
            board_after_move(snapshot, number, wording)
        });
    }
    let (title, legend) = if is_blank {
        ("sheet-question", "sheet-question-key")
    } else {
        ("sheet-moves", "sheet-moves-key")
    };
    let sheet = Sheet {
        size,
        title: say!(title, n = size.get(), count = moves.len()).text(wording),
        legend: Some(say!(legend).text(wording)),
        has_labels: true,
        boards,
    };
    sheet.lay_out(wording.notation)
}

/// The board with the queen just placed or lifted marked on it, and a caption that names the move.
fn board_after_move(snapshot: &Snapshot, number: usize, wording: Wording) -> (Diagram, String) {
    let (caption, queen, mark) = match snapshot.event {
        Some(Event::Backtrack(queen)) => ("sheet-lift", queen, Mark::Lifted),
        _ => ("sheet-place", *snapshot.stack.last().expect("the queen just placed"), Mark::Placed),
    };
    let mut diagram = Diagram::new(snapshot.size, snapshot.stack.iter().copied());
    diagram.put(queen, mark);
    diagram.solved =
        matches!(snapshot.next_event, Some(Event::Solution { .. })) && snapshot.is_board_solved();
    let square = wording.notation.square_name(queen);
    (diagram, say!(caption, number = number, square = square).text(wording))
}

/// The contents of a page of many boards.
struct Sheet {
    size: Size,
    title: String,
    /// A line under the title that explains the marks on the boards.
    legend: Option<String>,
    /// Whether each board has its rows and columns labelled.
    has_labels: bool,
    /// Each board, with the caption that goes under it.
    boards: Vec<(Diagram, String)>,
}

impl Sheet {
    /// Arranges the boards in a grid, on a page with about the proportions of A4.
    fn lay_out(self, notation: Notation) -> Picture {
        let Self { size, title, legend, has_labels, boards } = self;
        let n = size.get() as f32;
        let columns = (boards.len() as f32 * 0.8).sqrt().round().max(1.0) as usize;
        let rows = boards.len().div_ceil(columns);
        let label_room = if has_labels { 0.7 } else { 0.0 };
        let column_width = n * 1.15 + label_room;
        let row_height = n * 1.32 + label_room;
        let margin = n * 0.25 + label_room;
        let width = columns as f32 * column_width - (column_width - n) + 2.0 * margin;

        // A heading's font size is a share of the page's width, or less if it would not fit.
        let font_size = |text: &str, share: f32| width * share.min(1.6 / text.width() as f32);
        let title_size = font_size(&title, 0.04);
        let legend_size = legend.as_ref().map_or(0.0, |legend| font_size(legend, 0.024));
        let top = margin + 2.0 * (title_size + legend_size);
        let height = top + rows as f32 * row_height + margin / 2.0;

        let pixels_wide = 800_f32.max(columns as f32 * 100.0);
        let mut picture = Picture::blank(&title, width, height, pixels_wide / width);
        let title_y = margin - label_room + title_size / 2.0;
        picture.shapes.push(Shape::text((width / 2.0, title_y), title_size, title));
        if let Some(legend) = legend {
            let y = title_y + title_size + legend_size;
            picture.shapes.push(Shape::text((width / 2.0, y), legend_size, legend));
        }

        picture.empty_board = squares(&Diagram::new(size, []), notation);
        if has_labels {
            picture.empty_board.extend(labels(size, notation));
        }
        let caption_size = n * if columns > 4 && !has_labels { 0.15 } else { 0.11 };
        for (index, (diagram, caption)) in boards.into_iter().enumerate() {
            let (row, column) = (index / columns, index % columns);
            let corner = (margin + column as f32 * column_width, top + row as f32 * row_height);
            let mut shapes = marks(&diagram, notation);
            shapes.push(Shape::text((n / 2.0, n * 1.12), caption_size, caption));
            picture.boards.push(PlacedBoard { corner, shapes });
        }
        picture
    }
}
