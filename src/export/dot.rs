//! The search tree for Graphviz. A node is named by its square, and they come in the order visited.

use super::tree::{Kind, Tree};
use crate::board::Notation;

pub fn tree_dot(root: &Tree, notation: Notation) -> Vec<u8> {
    let mut lines = vec!["digraph queens {".to_owned(), "  ordering=out;".to_owned()];
    lines.push(r#"  node [shape=circle, fontname="sans-serif", margin=0.03];"#.to_owned());
    lines.push("  edge [arrowhead=none];".to_owned());
    describe(root, "q", notation, &mut lines);
    (lines.join("\n") + "\n}\n").into_bytes()
}

fn describe(node: &Tree, name: &str, notation: Notation, lines: &mut Vec<String>) {
    let style = match node.kind {
        Kind::Queen if node.is_on_stack => ", penwidth=3",
        Kind::Queen => "",
        Kind::DeadEnd => r#", shape=box, style=dashed, color="firebrick""#,
        Kind::Solution => r#", shape=doublecircle, style=filled, fillcolor="gold""#,
        Kind::WrongBoard => r#", shape=doublecircle, color="firebrick""#,
        Kind::Refused => r#", shape=plaintext, fontcolor="firebrick""#,
    };
    let mut label = node.square.map(|square| notation.square_name(square)).unwrap_or_default();
    // The cross is a second line of the label. Graphviz would put an `xlabel` wherever it finds
    // room, which may be beside another node or on its edge.
    if matches!(node.kind, Kind::Refused | Kind::WrongBoard) {
        label += r"\n×";
    }
    lines.push(format!(r#"  {name} [label="{label}"{style}];"#));
    for child in &node.children {
        let child_name = format!("{name}_{}", child.square.unwrap_or_default().col);
        describe(child, &child_name, notation, lines);
        let style = if child.is_on_stack { " [penwidth=3]" } else { "" };
        lines.push(format!("  {name} -> {child_name}{style};"));
    }
}
