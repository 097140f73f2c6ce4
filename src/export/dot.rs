//! Writes the search tree in DOT, the language of Graphviz. A node is labelled with its square, and
//! the nodes are written in the order visited.

use super::tree::{Outcome, TreeNode};
use crate::board::Notation;

pub fn tree_dot(root: &TreeNode, notation: Notation) -> Vec<u8> {
    let mut lines = vec!["digraph queens {".to_owned(), "  ordering=out;".to_owned()];
    lines.push(r#"  node [shape=circle, fontname="sans-serif", margin=0.03];"#.to_owned());
    lines.push("  edge [arrowhead=none];".to_owned());
    write_subtree(root, "q", notation, &mut lines);
    (lines.join("\n") + "\n}\n").into_bytes()
}

/// Adds the lines for `node` and all that is below it. A child's `name` is its parent's, with its
/// own column added: `q_1_3` is below `q_1`.
fn write_subtree(node: &TreeNode, name: &str, notation: Notation, lines: &mut Vec<String>) {
    let style = match node.outcome {
        Outcome::Placed if node.is_on_stack => ", penwidth=3",
        Outcome::Placed => "",
        Outcome::DeadEnd => r#", shape=box, style=dashed, color="firebrick""#,
        Outcome::Solution => r#", shape=doublecircle, style=filled, fillcolor="gold""#,
        Outcome::WrongBoard => r#", shape=doublecircle, color="firebrick""#,
        Outcome::Refused => r#", shape=plaintext, fontcolor="firebrick""#,
    };
    let mut label = node.square.map(|square| notation.square_name(square)).unwrap_or_default();
    // The cross is a second line of the label. Graphviz would put an `xlabel` wherever it finds
    // room, which may be beside another node or on its edge.
    if matches!(node.outcome, Outcome::Refused | Outcome::WrongBoard) {
        label += r"\n×";
    }
    lines.push(format!(r#"  {name} [label="{label}"{style}];"#));
    for child in &node.children {
        let child_name = format!("{name}_{}", child.square.unwrap_or_default().col);
        write_subtree(child, &child_name, notation, lines);
        let style = if child.is_on_stack { " [penwidth=3]" } else { "" };
        lines.push(format!("  {name} -> {child_name}{style};"));
    }
}
