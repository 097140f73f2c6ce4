//! What can be done in the Gallery, and the keys for it.

use super::Gallery;
use crate::board::{Notation, Pins, Square, Symmetry};
use crate::search::Direction::{self, Backward, Forward};
use crate::text::say;
use crate::viewer::input::Key::{Backspace, End, Enter, Esc, Home, PageDown, PageUp};
use crate::viewer::input::{self, Arrow, Effect, Question, Section, bind, bind_arrows};
use crate::viewer::{View, ViewName};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// To a neighbour on the wall.
    Move(Arrow),
    Page(Direction),
    /// To the board at this place on the wall, or else the last.
    Select(u64),
    GoTo,
    /// Opens the search as it finds the board.
    Watch,
    Families,
    Turn(Symmetry),
    Heat,
    Zoom(Direction),
    MoveCursor(Arrow, Notation),
    Point(Square),
    PinAtCursor,
    Pin(Square),
    ClearPins,
    Cancel,
}

#[rustfmt::skip]
pub fn keys(notation: Notation) -> Section {
    use Action::*;
    let turn = |seen: Symmetry| Turn(notation.symmetry(seen));
    let next = |direction: Direction| Move(Arrow::Across(direction));
    let bindings = vec![
        bind_arrows("key-select", Move).footer("hint-select", 4),
        bind("key-solution", [('n', next(Forward)), ('p', next(Backward))]),
        bind("key-page", [(PageUp, Page(Backward)), (PageDown, Page(Forward))])
            .footer("hint-page", 6),
        bind("key-first-last", [(Home, Select(0)), (End, Select(u64::MAX))]),
        bind("key-go-solution", [('g', GoTo)]).footer("hint-go", 5),
        bind("key-zoom", [('+', Zoom(Forward)), ('-', Zoom(Backward))])
            .or(['}', '{']).or(['=']).footer("hint-zoom", 1),
        bind("key-watch", [(Enter, Watch)]).footer("hint-watch", 2),
        bind("key-families", [('f', Families)]).footer("hint-families", 1),
        bind("key-turn", [('<', turn(Symmetry::ThreeQuarterTurn)), ('>', turn(Symmetry::QuarterTurn))])
            .or([',', '.']).footer("hint-turn", 1),
        bind("key-mirror", [('m', turn(Symmetry::Mirror)), ('M', turn(Symmetry::Flip))])
            .footer("hint-mirror", 3),
        bind("key-pin", [('x', Point(Square::default()))]).footer("hint-pin", 1),
        bind("key-unpin", [(Backspace, ClearPins)]).footer("hint-unpin", 7),
        bind("key-heat", [('H', Heat)]).footer("hint-heat", 2),
    ];
    Section { title: say!("view-gallery"), bindings }
}

/// While the cursor is on the large board.
pub fn pinning_keys(notation: Notation) -> Section {
    use Action::*;
    let bindings = vec![
        bind_arrows("key-cursor", |arrow| MoveCursor(arrow, notation)).footer("hint-cursor", 0),
        bind("key-pin-here", [(' ', PinAtCursor)]).or(['x']).or([Enter]).footer("hint-pin", 0),
        bind("key-unpin", [(Backspace, ClearPins)]).footer("hint-unpin", 0),
        bind("key-done", [(Esc, Cancel)]).footer("key-done", 0),
    ];
    Section { title: say!("label-pins"), bindings }
}

impl input::Action for Action {
    type Target = Gallery;

    fn apply(self, gallery: &mut Gallery) -> Effect {
        let size = gallery.filter.size();
        match self {
            Self::Move(Arrow::Across(direction)) => gallery.advance(direction, 1),
            Self::Move(Arrow::Down(direction)) => gallery.advance(direction, gallery.wall.columns),
            Self::Page(direction) => gallery.advance(direction, gallery.wall.capacity()),
            Self::Select(index) => gallery.select(index),
            Self::GoTo => return Effect::Ask(Question::GO_TO),
            Self::Watch => {
                if let Some(entry) = gallery.shown() {
                    return Effect::Open(ViewName::Search, entry.board);
                }
            }
            Self::Families => gallery.change_filter(|filter| filter.is_folded = !filter.is_folded),
            Self::Turn(symmetry) => gallery.turn(symmetry),
            Self::Zoom(direction) => gallery.zoom(direction),
            Self::Heat => gallery.shows_heat = !gallery.shows_heat,

            Self::MoveCursor(arrow, notation) => {
                gallery.cursor = gallery.cursor.map(|at| arrow.next_to(at, size, notation));
            }
            Self::Point(square) => gallery.cursor = Some(square),
            Self::PinAtCursor => gallery.pin(gallery.cursor.unwrap_or_default()),
            Self::Pin(square) => {
                gallery.cursor = gallery.cursor.and(Some(square));
                gallery.pin(square);
            }
            Self::ClearPins => gallery.change_filter(|filter| filter.pins = Pins::none(size)),
            Self::Cancel => gallery.cancel(),
        }
        Effect::None
    }
}
