//! Lays out the pictures of boards: a single one, and a sheet of solutions.

use unicode_width::UnicodeWidthStr;

use super::board_shapes::{LABEL_MARGIN, diagonal_numbers, labels, marks, squares};
use super::picture::{Picture, PlacedBoard};
use super::shape::Shape;
use crate::board::{Notation, Size, Solution};
use crate::diagram::Diagram;
use crate::text::{Wording, say};

/// One board, with its rows and columns labelled. The `title` is for screen readers. With
/// `numbers_diagonals`, each square has the numbers of its two diagonals, and a legend says so.
pub fn board(diagram: &Diagram, title: &str, numbers_diagonals: bool, wording: Wording) -> Picture {
    let (size, notation) = (diagram.size, wording.notation);
    let side = size.get() as f32 + 1.0;
    let mut picture = Picture::blank(title, side, side, 640.0 / side);
    let mut shapes =
        [labels(size, notation), squares(diagram, notation), marks(diagram, notation)].concat();
    if numbers_diagonals {
        shapes.extend(diagonal_numbers(size, notation));
        let font_size = side / 32.0;
        for id in ["sheet-rising-key", "sheet-falling-key"] {
            let centre = (side / 2.0, picture.height + font_size / 2.0);
            picture.shapes.push(Shape::text(centre, font_size, say!(id).text(wording)));
            picture.height += 1.7 * font_size;
        }
    }
    picture.boards.push(PlacedBoard { corner: (LABEL_MARGIN, LABEL_MARGIN), shapes });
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
        boards,
    };
    sheet.lay_out(wording.notation)
}

/// The contents of a page of many boards.
struct Sheet {
    size: Size,
    title: String,
    /// A line under the title that explains the marks on the boards.
    legend: Option<String>,
    /// Each board, with the caption that goes under it.
    boards: Vec<(Diagram, String)>,
}

impl Sheet {
    /// Arranges the boards in a grid, on a page with about the proportions of A4.
    fn lay_out(self, notation: Notation) -> Picture {
        let Self { size, title, legend, boards } = self;
        let n = size.get() as f32;
        let columns = (boards.len() as f32 * 0.8).sqrt().round().max(1.0) as usize;
        let rows = boards.len().div_ceil(columns);
        let column_width = n * 1.15;
        let row_height = n * 1.32;
        let margin = n * 0.25;
        let width = columns as f32 * column_width - (column_width - n) + 2.0 * margin;

        // A heading's font size is a share of the page's width, or less if it would not fit.
        let font_size = |text: &str, share: f32| width * share.min(1.6 / text.width() as f32);
        let title_size = font_size(&title, 0.04);
        let legend_size = legend.as_ref().map_or(0.0, |legend| font_size(legend, 0.024));
        let top = margin + 2.0 * (title_size + legend_size);
        let height = top + rows as f32 * row_height + margin / 2.0;

        let pixels_wide = 800_f32.max(columns as f32 * 100.0);
        let mut picture = Picture::blank(&title, width, height, pixels_wide / width);
        let title_y = margin + title_size / 2.0;
        picture.shapes.push(Shape::text((width / 2.0, title_y), title_size, title));
        if let Some(legend) = legend {
            let y = title_y + title_size + legend_size;
            picture.shapes.push(Shape::text((width / 2.0, y), legend_size, legend));
        }

        picture.empty_board = squares(&Diagram::new(size, []), notation);
        let caption_size = n * if columns > 4 { 0.15 } else { 0.11 };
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
