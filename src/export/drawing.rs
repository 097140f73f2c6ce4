//! A diagram as plain shapes, for any file format to draw. A square of the board is one unit.

use crate::board::{Notation, Size, Square};
use crate::diagram::{Diagram, Mark};

pub type Rgb = [u8; 3];
pub type Point = (f32, f32);

pub const PAPER: Rgb = [255, 255, 255];
pub const INK: Rgb = [20, 24, 48];
pub const RED: Rgb = [170, 20, 20];
pub const GOLD: Rgb = [255, 214, 80];
const BLUE: Rgb = [20, 70, 180];
const VIOLET: Rgb = [100, 30, 150];
/// For light squares and dark ones.
const WOOD: [Rgb; 2] = [[252, 244, 228], [222, 200, 164]];
const SHADE: [Rgb; 2] = [[190; 3], [164; 3]];
pub const COLOURS: [Rgb; 10] =
    [PAPER, INK, RED, GOLD, BLUE, VIOLET, WOOD[0], WOOD[1], SHADE[0], SHADE[1]];

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A unit square, by its top left corner.
    Tile(Point, Rgb),
    /// With its thickness.
    Stroke(Point, Point, f32, Rgb),
    /// A circle around a centre, with its radius and thickness.
    Ring(Point, f32, f32, Rgb),
    /// A crown in the unit square at this corner, with its filling and its outline.
    Crown(Point, Rgb, Rgb),
    /// Centred on a point, with its height.
    Text(Point, f32, String),
    /// The same in a font of one width.
    Letter(Point, f32, char),
}

impl Shape {
    /// Where it is, and the same shape at the origin.
    pub fn moved_to_origin(&self) -> (Point, Self) {
        let mut shape = self.clone();
        if let Self::Stroke(from, to, ..) = &mut shape {
            *to = (to.0 - from.0, to.1 - from.1);
        }
        let (Self::Tile(point, _)
        | Self::Stroke(point, ..)
        | Self::Ring(point, ..)
        | Self::Crown(point, ..)
        | Self::Text(point, ..)
        | Self::Letter(point, ..)) = &mut shape;
        (std::mem::take(point), shape)
    }
}

fn corner(square: Square) -> Point {
    (square.col as f32, square.row as f32)
}

fn centre(square: Square) -> Point {
    (square.col as f32 + 0.5, square.row as f32 + 0.5)
}

/// The label of each row and column.
pub fn labels(size: Size, notation: Notation) -> Vec<Shape> {
    let mut labels = Vec::new();
    for index in 0..size.get() {
        let middle = index as f32 + 0.5;
        labels.push(Shape::Text((middle, -0.36), 0.4, notation.top_label(index)));
        labels.push(Shape::Text((-0.38, middle), 0.4, notation.side_label(size, index)));
    }
    labels
}

/// The empty board.
pub fn ground(diagram: &Diagram, notation: Notation) -> Vec<Shape> {
    let diagram = diagram.as_drawn(notation);
    let tile = |square: Square| {
        let colours = if diagram.is_shaded(square) { SHADE } else { WOOD };
        Shape::Tile(corner(square), colours[usize::from(notation.is_dark(diagram.size, square))])
    };
    let mut shapes: Vec<Shape> = diagram.squares().map(tile).collect();
    // In black and white, grey alone would not tell a shaded square from a dark one.
    let bare = diagram
        .squares()
        .filter(|&square| diagram.is_shaded(square) && diagram.mark(square).is_none());
    shapes.extend(bare.map(|square| Shape::Ring(centre(square), 0.03, 0.06, INK)));
    shapes.extend(frame((0.0, 0.0), diagram.size.get() as f32, 0.04, INK));
    shapes
}

/// All that stands on it.
pub fn pieces(diagram: &Diagram, notation: Notation) -> Vec<Shape> {
    let diagram = diagram.as_drawn(notation);
    let marked = || diagram.squares().filter_map(|square| Some((square, diagram.mark(square)?)));
    let mut shapes = Vec::new();
    if diagram.solved {
        shapes.extend(marked().map(|(square, _)| Shape::Tile(corner(square), GOLD)));
        shapes.extend(frame((0.0, 0.0), diagram.size.get() as f32, 0.12, INK));
    }
    shapes.extend(
        diagram.rays.iter().map(|ray| Shape::Stroke(centre(ray.from), centre(ray.to), 0.09, RED)),
    );
    for (square, mark) in marked() {
        let (at, (x, y)) = (corner(square), centre(square));
        let cross = |arm: f32, thickness: f32, colour: Rgb| {
            [1.0, -1.0].map(|slant: f32| {
                Shape::Stroke(
                    (x - arm, y - arm * slant),
                    (x + arm, y + arm * slant),
                    thickness,
                    colour,
                )
            })
        };
        match mark {
            Mark::Queen | Mark::Doomed => shapes.push(Shape::Crown(at, INK, INK)),
            Mark::Attacker => shapes.push(Shape::Crown(at, RED, RED)),
            Mark::Placed => shapes.extend(
                frame(at, 1.0, 0.07, BLUE).into_iter().chain([Shape::Crown(at, BLUE, BLUE)]),
            ),
            Mark::LeftBehind => shapes.push(Shape::Crown(at, PAPER, INK)),
            Mark::Lifted => shapes.push(Shape::Crown(at, PAPER, VIOLET)),
            Mark::Rejected => {
                shapes.extend([Shape::Tile(at, RED)].into_iter().chain(cross(0.26, 0.13, PAPER)))
            }
            Mark::Refused => shapes.extend(cross(0.14, 0.06, INK)),
            Mark::Exhausted | Mark::Flag => shapes.push(Shape::Ring((x, y), 0.17, 0.06, INK)),
            Mark::Next => {
                let (down, right) = notation.heading();
                let (down, right) = (f32::from(down), f32::from(right));
                let point = |along: f32, across: f32| {
                    (x + along * right + across * down, y + along * down + across * right)
                };
                let tails = [point(-0.25, 0.0), point(0.05, -0.2), point(0.05, 0.2)];
                shapes
                    .extend(tails.map(|tail| Shape::Stroke(tail, point(0.25, 0.0), 0.08, VIOLET)));
            }
        }
    }
    shapes
}

fn frame((x, y): Point, side: f32, thickness: f32, colour: Rgb) -> [Shape; 4] {
    let corners = [(x, y), (x + side, y), (x + side, y + side), (x, y + side)];
    std::array::from_fn(|index| {
        Shape::Stroke(corners[index], corners[(index + 1) % 4], thickness, colour)
    })
}
