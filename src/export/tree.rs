//! The search tree up to a step. A node is a queen, named by her square.

use super::drawing::{GOLD, INK, PAPER, Point, RED, Shape};
use super::svg::Svg;
use crate::board::Notation;
use crate::search::{Node, Standing};

/// The distance between two levels, where that between two leaves is 1.
const LEVEL: f32 = 1.4;
const RADIUS: f32 = 0.4;

fn label(node: &Node, notation: Notation) -> String {
    node.queen.map_or(String::new(), |queen| notation.square_name(queen))
}

fn leaves(node: &Node) -> usize {
    node.children.iter().map(leaves).sum::<usize>().max(1)
}

fn depth(node: &Node) -> usize {
    node.children.iter().map(|child| 1 + depth(child)).max().unwrap_or(0)
}

/// A dead end has a cross under it, a solution a double ring, and the stack heavy lines.
pub fn tree_svg(root: &Node, title: &str, notation: Notation) -> Vec<u8> {
    let mut svg =
        Svg::new(title, (leaves(root) as f32 + 0.6, depth(root) as f32 * LEVEL + 1.9), 64.0);
    draw(&mut svg, root, (0.3, 0.7), notation);
    svg.finish()
}

/// Draws a branch whose leaves start at `left`.
fn draw(svg: &mut Svg, node: &Node, (left, y): Point, notation: Notation) {
    let middle = |node: &Node, left: f32| left + leaves(node) as f32 / 2.0;
    let thickness = |node: &Node| if node.standing == Standing::Open { 0.11 } else { 0.035 };
    let (x, mut child_left) = (middle(node, left), left);
    for child in &node.children {
        svg.shapes([Shape::Stroke(
            (x, y),
            (middle(child, child_left), y + LEVEL),
            thickness(child),
            INK,
        )]);
        draw(svg, child, (child_left, y + LEVEL), notation);
        child_left += leaves(child) as f32;
    }
    svg.disc((x, y), RADIUS, if node.standing == Standing::Solution { GOLD } else { PAPER });
    svg.shapes([Shape::Ring((x, y), RADIUS, thickness(node).min(0.08), INK)]);
    svg.text(
        (x, y),
        if label(node, notation).len() > 3 { 0.24 } else { 0.34 },
        &label(node, notation),
    );
    match node.standing {
        Standing::Solution => svg.shapes([Shape::Ring((x, y), RADIUS + 0.08, 0.035, INK)]),
        Standing::DeadEnd => {
            svg.shapes([0.14, -0.14].map(|arm: f32| {
                Shape::Stroke((x - arm, y + 0.56), (x + arm, y + 0.84), 0.07, RED)
            }));
        }
        Standing::Open | Standing::Done => {}
    }
}

pub fn tree_dot(root: &Node, notation: Notation) -> Vec<u8> {
    let mut lines = vec!["digraph queens {".to_owned(), "  ordering=out;".to_owned()];
    lines.push(r#"  node [shape=circle, fontname="sans-serif", margin=0.03];"#.to_owned());
    lines.push("  edge [arrowhead=none];".to_owned());
    describe(root, notation, &mut lines);
    (lines.join("\n") + "\n}\n").into_bytes()
}

/// Adds the lines for a branch, and returns the name of its root.
fn describe(node: &Node, notation: Notation, lines: &mut Vec<String>) -> String {
    let name = node.path.columns().iter().fold("q".to_owned(), |name, col| format!("{name}_{col}"));
    let style = match node.standing {
        Standing::Open => ", penwidth=3",
        Standing::Done => "",
        Standing::DeadEnd => r#", shape=box, style=dashed, color="firebrick""#,
        Standing::Solution => r#", shape=doublecircle, style=filled, fillcolor="gold""#,
    };
    lines.push(format!(r#"  {name} [label="{}"{style}];"#, label(node, notation)));
    for child in &node.children {
        let child_name = describe(child, notation, lines);
        lines.push(format!(
            "  {name} -> {child_name}{};",
            if child.standing == Standing::Open { " [penwidth=3]" } else { "" }
        ));
    }
    name
}
