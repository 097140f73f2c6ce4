//! Lays out the search tree as books draw it, with a numbered circle or a small board at each node.
//!
//! Lengths here are in *leaves*: the distance from one leaf of the tree to the next.

use super::board_shapes::{marks, squares};
use super::heading::{A4, Heading};
use super::picture::{Picture, PlacedBoard};
use super::shape::{Colour, Point, Shape};
use super::tree::{Outcome, TreeNode};
use crate::board::Square;
use crate::diagram::Diagram;
use crate::search::{Snapshot, Strategy};
use crate::text::exercise::{Until, question};
use crate::text::{Arg, Message, Wording, say};

const MARGIN: f32 = 0.4;
const LEVEL_HEIGHT: f32 = 1.7;
const NODE_RADIUS: f32 = 0.36;
const BOARD_SIDE: f32 = 0.84;
/// The width of a refused square, which is only a cross.
const CROSS_WIDTH: f32 = 0.5;
/// The room to the left of the tree for the names of the rows.
const ROW_NAMES_WIDTH: f32 = 1.4;
/// A small tree has a page this wide, so that its heading is not set in tiny letters.
const NARROWEST_PAGE: f32 = 9.0;
const PIXELS_PER_LEAF: f32 = 80.0;

pub struct TreeSheet<'a> {
    pub root: &'a TreeNode,
    /// The search at step 0.
    pub start: &'a Snapshot,
    /// The search at the last step that the tree shows.
    pub end: &'a Snapshot,
    pub has_boards: bool,
    pub has_rejects: bool,
    /// Whether only the first move is drawn, with room for a student to draw the rest.
    pub is_blank: bool,
    pub wording: Wording,
}

impl TreeSheet<'_> {
    pub fn picture(&self) -> Picture {
        let (size, leaf) = (self.end.size, self.leaf());
        // A question has a level for every row, so as not to say how deep the answer goes.
        let levels = if self.is_blank { size.get() } else { self.root.height() };
        let tree_height = levels as f32 * LEVEL_HEIGHT + 1.6;
        let left = MARGIN + if self.end.fills_rows_in_order { ROW_NAMES_WIDTH } else { 0.0 };
        let width = (left + breadth(self.root) + MARGIN).max(NARROWEST_PAGE).max(tree_height / A4);
        let heading = self.heading();
        let text_width = (width - 2.0 * MARGIN).min(NARROWEST_PAGE.max(A4 * tree_height));
        let (shapes, bottom) = heading.set((MARGIN * leaf, MARGIN * leaf), text_width * leaf);
        let top = bottom / leaf + 0.7;

        let height = top + tree_height - MARGIN;
        let mut picture =
            Picture::blank(&heading.title, width * leaf, height * leaf, PIXELS_PER_LEAF / leaf);
        picture.shapes = shapes;
        if self.has_boards {
            picture.empty_board = squares(&Diagram::new(size, []), self.wording.notation);
        }
        for row in (0..levels).filter(|_| self.end.fills_rows_in_order) {
            let name = say!("verbatim", text = Arg::Row(row)).text(self.wording);
            let y = top + (row + 1) as f32 * LEVEL_HEIGHT;
            picture.shapes.push(self.text((MARGIN + ROW_NAMES_WIDTH / 2.0 - 0.2, y), 0.28, name));
        }
        let room = width - left - MARGIN;
        match self.root.children.first().filter(|_| self.is_blank) {
            Some(first) => self.draw_example(&mut picture, first, (left, top), room),
            None => {
                let left = left + (room - breadth(self.root)) / 2.0;
                self.draw_subtree(&mut picture, self.root, (left, top), &[]);
            }
        }
        picture
    }

    /// Returns the length of a leaf in the picture's units, which are the squares of a board.
    fn leaf(&self) -> f32 {
        if self.has_boards { self.end.size.get() as f32 / BOARD_SIDE } else { 1.0 }
    }

    fn heading(&self) -> Heading {
        let mut paragraphs = Vec::new();
        if self.is_blank {
            paragraphs = question(self.start, Until::move_of(self.end), self.wording.notation);
        }

        paragraphs
            .extend(self.legend().into_iter().map(|id| say!(id)).reduce(Message::followed_by));
        let title = say!(
            if self.is_blank { "sheet-tree-question" } else { "sheet-tree" },
            n = self.end.size.get()
        );
        Heading {
            title: title.text(self.wording),
            paragraphs: paragraphs.iter().map(|text| text.text(self.wording)).collect(),
        }
    }

    /// Returns the ids of the messages that explain the tree's marks.
    fn legend(&self) -> Vec<&'static str> {
        let mut ids = vec!["sheet-tree-order"];
        if !self.has_boards {
            ids.push(if self.end.fills_rows_in_order {
                "sheet-tree-edges"
            } else {
                "sheet-tree-squares"
            });
        }
        ids.push(match self.end.strategy {
            Strategy::Plain if self.has_rejects => "sheet-tree-rejects",
            Strategy::Plain => "sheet-tree-plain-dead-ends",
            _ => "sheet-tree-dead-ends",
        });
        ids.push(if self.has_boards { "sheet-tree-border" } else { "sheet-tree-ring" });
        if !self.is_blank && !self.end.stack.is_empty() {
            ids.push("sheet-tree-path");
        }
        if self.root.contains(Outcome::WrongBoard) {
            ids.push("sheet-tree-wrong");
        }
        ids
    }

    /// Draws the root and its `first` child, at the left of a tree that may be `room` wide.
    fn draw_example(&self, picture: &mut Picture, first: &TreeNode, (left, y): Point, room: f32) {
        let (root, child) =
            ((left + room / 2.0, y), (left + (room / 4.0).max(0.5), y + LEVEL_HEIGHT));
        let example = TreeNode { children: Vec::new(), is_on_stack: false, ..*first };
        self.draw_edge(picture, root, child, &example);
        self.draw_node(picture, &example, child, example.square.as_slice());
        self.draw_node(
            picture,
            &TreeNode { square: None, number: None, outcome: Outcome::Placed, ..example },
            root,
            &[],
        );
    }

    /// Draws `node` at height `y` and all that is below it, with the leaves starting at `left`. The
    /// node's board has these `queens`.
    fn draw_subtree(
        &self,
        picture: &mut Picture,
        node: &TreeNode,
        (left, y): Point,
        queens: &[Square],
    ) {
        let centre = (left + breadth(node) / 2.0, y);
        let mut child_left = centre.0 - node.children.iter().map(breadth).sum::<f32>() / 2.0;
        for child in &node.children {
            let child_y = y + LEVEL_HEIGHT;
            self.draw_edge(picture, centre, (child_left + breadth(child) / 2.0, child_y), child);
            let queens = [queens, child.square.as_slice()].concat();
            self.draw_subtree(picture, child, (child_left, child_y), &queens);
            child_left += breadth(child);
        }
        // The node comes last, so that it hides the ends of its edges.
        self.draw_node(picture, node, centre, queens);
    }

    /// Draws the edge `from` a parent to its `child`. It bends and ends upright, so that its label
    /// stands clear of the other edges.
    fn draw_edge(&self, picture: &mut Picture, from: Point, (x, y): Point, child: &TreeNode) {
        let bend = (x, y - 0.95);
        let end = (x, if child.outcome == Outcome::Refused { y - 0.25 } else { y });
        for (from, to) in [(from, bend), (bend, end)] {
            picture.shapes.push(self.line(from, to, line_width(child), Colour::Ink));
        }
        let notation = self.wording.notation;
        // A board shows its own queen, and has no room inside for its number.
        let label = match (self.has_boards, child.square) {
            (true, _) | (_, None) => {
                child.number.map(|number| number.to_string()).unwrap_or_default()
            }
            (false, Some(square)) if self.end.fills_rows_in_order => notation.col_name(square.col),
            (false, Some(square)) => notation.square_name(square),
        };
        if !label.is_empty() {
            let label_x = x + 0.1 + 0.08 * label.len() as f32;
            picture.shapes.push(self.text((label_x, bend.1 + 0.3), 0.26, label));
        }
    }

    /// Draws a node, with a cross under it if it is a failure. A refused square is a bare cross.
    fn draw_node(&self, picture: &mut Picture, node: &TreeNode, (x, y): Point, queens: &[Square]) {
        match node.outcome {
            Outcome::Refused => return self.draw_cross(picture, (x, y)),
            Outcome::DeadEnd | Outcome::WrongBoard => self.draw_cross(picture, (x, y + 0.68)),
            Outcome::Placed | Outcome::Solution => {}
        }
        if !self.has_boards {
            return draw_circle(&mut picture.shapes, node, (x, y));
        }
        let mut diagram = Diagram::new(self.end.size, queens.iter().copied());
        diagram.solved = matches!(node.outcome, Outcome::Solution | Outcome::WrongBoard);
        let corner = self.scaled((x - BOARD_SIDE / 2.0, y - BOARD_SIDE / 2.0));
        picture.boards.push(PlacedBoard { corner, shapes: marks(&diagram, self.wording.notation) });
    }

    fn draw_cross(&self, picture: &mut Picture, (x, y): Point) {
        for reach in [0.13, -0.13] {
            picture.shapes.push(self.line(
                (x - reach, y - 0.13),
                (x + reach, y + 0.13),
                0.06,
                Colour::Attack,
            ));
        }
    }

    fn scaled(&self, (x, y): Point) -> Point {
        (x * self.leaf(), y * self.leaf())
    }

    fn line(&self, from: Point, to: Point, width: f32, colour: Colour) -> Shape {
        Shape::Line {
            from: self.scaled(from),
            to: self.scaled(to),
            width: width * self.leaf(),
            colour,
        }
    }

    fn text(&self, centre: Point, font_size: f32, text: String) -> Shape {
        Shape::text(self.scaled(centre), font_size * self.leaf(), text)
    }
}

/// Returns the width of `node` together with all that is below it.
fn breadth(node: &TreeNode) -> f32 {
    let own = if node.outcome == Outcome::Refused { CROSS_WIDTH } else { 1.0 };
    node.children.iter().map(breadth).sum::<f32>().max(own)
}

/// Draws a circle with the node's number in it. A reported board has a second ring.
fn draw_circle(shapes: &mut Vec<Shape>, node: &TreeNode, centre: Point) {
    let ring = |radius: f32, width: f32| Shape::Ring { centre, radius, width, colour: Colour::Ink };
    let colour = if node.outcome == Outcome::Solution { Colour::Highlight } else { Colour::Paper };
    shapes.push(Shape::Disc { centre, radius: NODE_RADIUS, colour });
    shapes.push(ring(NODE_RADIUS, line_width(node).min(0.07)));
    if let Some(number) = node.number {
        let font_size = NODE_RADIUS * if number < 100 { 0.95 } else { 0.68 };
        shapes.push(Shape::text(centre, font_size, number.to_string()));
    }
    if matches!(node.outcome, Outcome::Solution | Outcome::WrongBoard) {
        shapes.push(ring(NODE_RADIUS + 0.09, 0.035));
    }
}

/// The path to the queens that are still on the board is drawn in heavy lines.
fn line_width(node: &TreeNode) -> f32 {
    if node.is_on_stack && node.square.is_some() { 0.11 } else { 0.03 }
}
