//! One board, and sheets of many.

use unicode_width::UnicodeWidthStr;

use super::drawing::{Shape, ground, labels, pieces};
use super::svg::Svg;
use crate::board::{Notation, Size, Solution};
use crate::diagram::{Diagram, Mark};
use crate::search::{Event, Snapshot};
use crate::text::{Wording, say};

/// `diagram`, with its rows and columns numbered. The `title` is for screen readers.
pub fn board(diagram: &Diagram, title: &str, notation: Notation) -> Svg {
    let n = diagram.size.get() as f32;
    let mut svg = Svg::new(title, (n + 1.0, n + 1.0), 640.0 / (n + 1.0));
    svg.at((0.75, 0.75), |svg| {
        svg.shapes(labels(diagram.size, notation));
        svg.shapes(ground(diagram, notation).into_iter().chain(pieces(diagram, notation)));
    });
    svg
}

pub fn gallery(size: Size, boards: &[(u64, Solution)], is_unique: bool, wording: Wording) -> Svg {
    let id = if is_unique { "sheet-families" } else { "sheet-boards" };
    let title = say!(id, n = size.get(), count = boards.len()).text(wording);
    let entry = |(number, board): &(u64, Solution)| {
        let caption = if is_unique {
            format!("{number}  (×{})", board.family_size())
        } else {
            number.to_string()
        };
        (Diagram::new(size, board.squares()), caption)
    };
    let key = is_unique.then(|| say!("sheet-families-key").text(wording));
    sheet(size, (title, key), boards.iter().map(entry), Vec::new(), wording.notation)
}

/// A numbered board for each of the `moves`. The `start` comes first, unless it is the empty board.
pub fn steps(start: &Snapshot, moves: &[Snapshot], is_blank: bool, wording: Wording) -> Svg {
    let (size, notation) = (start.size, wording.notation);
    let entry = |(snapshot, number): (&Snapshot, usize)| {
        let mut diagram = Diagram::new(size, snapshot.stack.iter().copied());
        let (id, queen, mark) = match snapshot.event {
            _ if is_blank => return (Diagram::new(size, []), number.to_string()),
            Some(Event::Backtrack(queen)) => ("sheet-lift", queen, Mark::Lifted),
            _ => (
                "sheet-place",
                *snapshot.stack.last().expect("the queen just placed"),
                Mark::Placed,
            ),
        };
        diagram.put(queen, mark);
        diagram.solved = matches!(snapshot.next_event, Some(Event::Solution { .. }))
            && snapshot.is_board_solved();
        (diagram, say!(id, number = number, square = notation.square_name(queen)).text(wording))
    };
    let given = (!start.stack.is_empty()).then(|| {
        (Diagram::new(size, start.stack.iter().copied()), say!("label-start").text(wording))
    });
    let entries: Vec<(Diagram, String)> =
        given.into_iter().chain(moves.iter().zip(1..).map(entry)).collect();
    let (title, key) = if is_blank {
        ("sheet-question", "sheet-question-key")
    } else {
        ("sheet-moves", "sheet-moves-key")
    };
    let title = say!(title, n = size.get(), count = moves.len()).text(wording);
    let heading = (title, Some(say!(key).text(wording)));
    sheet(size, heading, entries.into_iter(), labels(size, notation), notation)
}

/// Boards with a caption under each, on a page with about the shape of A4. The `key` explains them.
fn sheet(
    size: Size,
    (title, key): (String, Option<String>),
    entries: impl ExactSizeIterator<Item = (Diagram, String)>,
    labels: Vec<Shape>,
    notation: Notation,
) -> Svg {
    let (n, count) = (size.get() as f32, entries.len());
    let columns = (count as f32 * 0.8).sqrt().round().max(1.0) as usize;
    let label_room = if labels.is_empty() { 0.0 } else { 0.7 };
    let (pitch_x, pitch_y, margin) =
        (n * 1.15 + label_room, n * 1.32 + label_room, n * 0.25 + label_room);
    let width = columns as f32 * pitch_x - (pitch_x - n) + 2.0 * margin;
    let fitted = |text: &str, share: f32| width * share.min(1.6 / text.width() as f32);
    let title_height = fitted(&title, 0.04);
    let key_height = key.as_ref().map_or(0.0, |key| fitted(key, 0.024));
    let top = margin + 2.0 * (title_height + key_height);
    let height = top + count.div_ceil(columns) as f32 * pitch_y + margin / 2.0;

    let mut svg = Svg::new(&title, (width, height), 800_f32.max(columns as f32 * 100.0) / width);
    let title_y = margin - label_room + title_height / 2.0;
    svg.text((width / 2.0, title_y), title_height, &title);
    if let Some(key) = key {
        svg.text((width / 2.0, title_y + title_height + key_height), key_height, &key);
    }
    let caption_height = n * if columns > 4 && labels.is_empty() { 0.15 } else { 0.11 };
    svg.define("board", |svg| {
        svg.shapes(ground(&Diagram::new(size, []), notation).into_iter().chain(labels))
    });
    for (index, (diagram, caption)) in entries.enumerate() {
        let corner =
            (margin + (index % columns) as f32 * pitch_x, top + (index / columns) as f32 * pitch_y);
        svg.at(corner, |svg| {
            svg.reuse("board");
            svg.shapes(pieces(&diagram, notation));
            svg.text((n / 2.0, n * 1.12), caption_height, &caption);
        });
    }
    svg
}
