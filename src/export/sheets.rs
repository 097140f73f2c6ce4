//! One board, and a sheet of many.

use super::drawing::{ground, labels, pieces};
use super::svg::Svg;
use crate::board::{Notation, Size, Solution};
use crate::diagram::Diagram;
use crate::text::{Wording, say};

/// `diagram`, with its rows and columns numbered. The `title` is for screen readers.
pub fn board(diagram: &Diagram, title: &str, notation: Notation) -> Vec<u8> {
    let n = diagram.size.get() as f32;
    let mut svg = Svg::new(title, (n + 1.0, n + 1.0), 640.0 / (n + 1.0));
    svg.at((0.75, 0.75), |svg| {
        for (point, label) in labels(diagram.size, notation) {
            svg.text(point, 0.4, &label);
        }
        svg.shapes(ground(diagram, notation).into_iter().chain(pieces(diagram, notation)));
    });
    svg.finish()
}

/// The `boards`, each under its number, on a page with about the shape of A4.
pub fn gallery(
    size: Size,
    boards: &[(u64, Solution)],
    is_unique: bool,
    wording: Wording,
) -> Vec<u8> {
    let n = size.get() as f32;
    let columns = (boards.len() as f32 * 0.8).sqrt().round().max(1.0) as usize;
    let (pitch_x, pitch_y, margin) = (n * 1.15, n * 1.32, n * 0.25);
    let width = columns as f32 * pitch_x - (pitch_x - n) + 2.0 * margin;
    let title_height = width * 0.04;
    let top = margin + 2.0 * title_height;
    let height = top + boards.len().div_ceil(columns) as f32 * pitch_y + margin / 2.0;

    let title = say!(
        if is_unique { "sheet-families" } else { "sheet-boards" },
        n = size.get(),
        count = boards.len()
    )
    .text(wording);
    let mut svg = Svg::new(&title, (width, height), 800_f32.max(columns as f32 * 100.0) / width);
    svg.text((width / 2.0, margin + title_height / 2.0), title_height, &title);
    svg.define("board", |svg| svg.shapes(ground(&Diagram::new(size, []), wording.notation)));
    for (index, (number, board)) in boards.iter().enumerate() {
        let corner =
            (margin + (index % columns) as f32 * pitch_x, top + (index / columns) as f32 * pitch_y);
        svg.at(corner, |svg| {
            svg.reuse("board");
            svg.shapes(pieces(&Diagram::new(size, board.squares()), wording.notation));
            let caption = if is_unique {
                format!("{number}  (×{})", board.family_size())
            } else {
                number.to_string()
            };
            svg.text((n / 2.0, n * 1.12), n * if columns > 4 { 0.15 } else { 0.09 }, &caption);
        });
    }
    svg.finish()
}
