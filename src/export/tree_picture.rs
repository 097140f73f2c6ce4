//! Lays out the search tree as books draw it: the nodes are numbered in the order visited, and each
//! edge is labelled with the choice that it stands for. Neighbouring leaves are one unit apart.

use super::picture::Picture;
use super::shape::{Colour, Point, Shape};
use super::tree::{Outcome, TreeNode};
use crate::board::Square;
use crate::text::{Arg, Wording, say};

const ROOT_Y: f32 = 0.7;
const LEVEL_HEIGHT: f32 = 1.7;
const NODE_RADIUS: f32 = 0.36;
/// The room to the left of the tree for the names of the rows.
const ROW_NAMES_WIDTH: f32 = 1.8;
/// The room for the legend under the tree, which is wider than a small tree.
const LEGEND_WIDTH: f32 = 7.5;
const LEGEND_LINE_HEIGHT: f32 = 0.45;

/// A picture of the tree, with a legend. The `title` is for screen readers.
///
/// If `levels_are_rows`, each level is labelled with its row and each edge with its column.
/// Otherwise the search chooses its rows as it goes, and each edge names a whole square.
pub fn tree_picture(
    root: &TreeNode,
    title: &str,
    levels_are_rows: bool,
    wording: Wording,
) -> Picture {
    let legend = legend(root, levels_are_rows);
    let left = if levels_are_rows { ROW_NAMES_WIDTH } else { 0.3 };
    let width = (left + root.leaf_count() as f32 + 0.3).max(LEGEND_WIDTH);
    let legend_top = root.height() as f32 * LEVEL_HEIGHT + 2.1;
    let height = legend_top + legend.len() as f32 * LEGEND_LINE_HEIGHT;
    let mut picture = Picture::blank(title, width, height, 64.0);
    for (line, id) in legend.into_iter().enumerate() {
        let y = legend_top + line as f32 * LEGEND_LINE_HEIGHT;
        picture.shapes.push(Shape::text((width / 2.0, y), 0.28, say!(id).text(wording)));
    }
    if levels_are_rows {
        for row in 0..root.height() {
            let name = say!("verbatim", text = Arg::Row(row)).text(wording);
            let y = ROOT_Y + (row + 1) as f32 * LEVEL_HEIGHT - 0.75;
            picture.shapes.push(Shape::text((ROW_NAMES_WIDTH / 2.0, y), 0.32, name));
        }
    }
    let notation = wording.notation;
    let edge_label = |square: Square| {
        if levels_are_rows { notation.col_name(square.col) } else { notation.square_name(square) }
    };
    draw_subtree(&mut picture.shapes, root, (left, ROOT_Y), &edge_label);
    picture
}

/// The ids of the messages that explain this tree, one for each line of the legend.
fn legend(root: &TreeNode, levels_are_rows: bool) -> Vec<&'static str> {
    let mut ids = vec!["sheet-tree-order"];
    if levels_are_rows {
        ids.push("sheet-tree-edges");
    }
    let has_rejects = root.contains(Outcome::Refused);
    ids.push(if has_rejects { "sheet-tree-rejects" } else { "sheet-tree-dead-ends" });
    if root.contains(Outcome::WrongBoard) {
        ids.push("sheet-tree-wrong");
    }
    ids
}

/// Draws `node` at height `y` and all that is below it, with the leaves starting at `left`.
fn draw_subtree(
    shapes: &mut Vec<Shape>,
    node: &TreeNode,
    (left, y): Point,
    edge_label: &impl Fn(Square) -> String,
) {
    let centre = (left + node.leaf_count() as f32 / 2.0, y);
    let mut child_left = left;
    for child in &node.children {
        let child_width = child.leaf_count() as f32;
        let (child_x, child_y) = (child_left + child_width / 2.0, y + LEVEL_HEIGHT);
        // An edge bends and ends upright, so that its label stands clear of the other edges.
        let bend = (child_x, child_y - 0.95);
        for (from, to) in [(centre, bend), (bend, (child_x, child_y))] {
            shapes.push(Shape::Line { from, to, width: line_width(child), colour: Colour::Ink });
        }
        let label = child.square.map(edge_label).unwrap_or_default();
        let label_x = child_x + 0.13 + 0.08 * label.len() as f32;
        shapes.push(Shape::text((label_x, bend.1 + 0.3), 0.28, label));
        draw_subtree(shapes, child, (child_left, child_y), edge_label);
        child_left += child_width;
    }
    // The node comes last, so that it hides the ends of its edges.
    draw_node(shapes, node, centre);
}

/// Draws a numbered circle. A reported board has a second ring, and a failure has a cross under it.
fn draw_node(shapes: &mut Vec<Shape>, node: &TreeNode, centre: Point) {
    let ring = |radius: f32, width: f32| Shape::Ring { centre, radius, width, colour: Colour::Ink };
    let radius = if node.outcome == Outcome::Refused { NODE_RADIUS * 0.8 } else { NODE_RADIUS };
    let colour = if node.outcome == Outcome::Solution { Colour::Highlight } else { Colour::Paper };
    shapes.push(Shape::Disc { centre, radius, colour });
    shapes.push(ring(radius, line_width(node).min(0.07)));
    let font_size = radius * if node.number < 100 { 0.95 } else { 0.75 };
    shapes.push(Shape::text(centre, font_size, node.number.to_string()));
    if matches!(node.outcome, Outcome::Solution | Outcome::WrongBoard) {
        shapes.push(ring(radius + 0.09, 0.035));
    }
    if matches!(node.outcome, Outcome::DeadEnd | Outcome::Refused | Outcome::WrongBoard) {
        let (x, y) = centre;
        for reach in [0.14, -0.14] {
            let (from, to) = ((x - reach, y + 0.5), (x + reach, y + 0.78));
            shapes.push(Shape::Line { from, to, width: 0.07, colour: Colour::Attack });
        }
    }
}

/// The path to the queens that are still on the board is drawn in heavy lines.
fn line_width(node: &TreeNode) -> f32 {
    if node.is_on_stack { 0.11 } else { 0.03 }
}
