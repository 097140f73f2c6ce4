//! The search tree as books draw it: nodes numbered in the order visited, and a choice on each edge.

use super::drawing::{GOLD, INK, PAPER, Point, RED, Shape};
use super::svg::Svg;
use crate::board::Square;
use crate::search::{Direction, Event, Execution, Seekable};
use crate::text::{Arg, Wording, say};

/// The distance between two levels, where that between two leaves is 1.
const LEVEL: f32 = 1.7;
const RADIUS: f32 = 0.36;
/// For the names of the rows.
const MARGIN: f32 = 1.8;
/// For the key under the tree.
const KEY_WIDTH: f32 = 7.5;
const KEY_LINE: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Queen,
    DeadEnd,
    Solution,
    /// A broken search reports it, and it is no solution.
    WrongBoard,
    Refused,
}

pub struct Tree {
    /// `None` for the root, which is the empty board.
    pub square: Option<Square>,
    number: usize,
    pub kind: Kind,
    pub is_on_stack: bool,
    pub children: Vec<Tree>,
}

impl Tree {
    /// All that a search visits up to `last_step`.
    pub fn of(mut search: Execution, last_step: u64, has_rejects: bool) -> Self {
        let mut numbers = 1..;
        let mut node = |square: Option<Square>, kind: Kind| {
            let number = numbers.next().unwrap_or(0);
            Self { square, number, kind, is_on_stack: kind == Kind::Queen, children: Vec::new() }
        };
        let (mut top, mut under) = (node(None, Kind::Queen), Vec::new());
        while search.step() < last_step
            && let Some(event) = search.step_in(Direction::Forward)
        {
            match event {
                Event::Place(queen) => {
                    under.push(std::mem::replace(&mut top, node(Some(queen), Kind::Queen)))
                }
                Event::Reject { square, .. } if has_rejects => {
                    top.children.push(node(Some(square), Kind::Refused))
                }
                Event::Reject { .. } => {}
                Event::Solution { .. } if search.snapshot().is_board_solved() => {
                    top.kind = Kind::Solution
                }
                Event::Solution { .. } => top.kind = Kind::WrongBoard,
                Event::DeadEnd { .. } => top.kind = Kind::DeadEnd,
                Event::Backtrack(_) => {
                    top.is_on_stack = false;
                    if top.kind == Kind::Queen && top.children.is_empty() {
                        top.kind = Kind::DeadEnd;
                    }
                    top = top.adopted_by(under.pop().expect("her parent"));
                }
            }
        }
        under.into_iter().rev().fold(top, Self::adopted_by)
    }

    fn adopted_by(self, mut parent: Self) -> Self {
        parent.children.push(self);
        parent
    }

    fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    fn has(&self, kind: Kind) -> bool {
        self.kind == kind || self.children.iter().any(|child| child.has(kind))
    }

    fn depth(&self) -> usize {
        self.children.iter().map(|child| 1 + child.depth()).max().unwrap_or(0)
    }
}

/// A refused square and a dead end have a cross, a solution a double ring, and the stack heavy lines.
/// If the levels are not the rows in order, an edge names its whole square.
pub fn tree_svg(root: &Tree, title: &str, levels_are_rows: bool, wording: Wording) -> Svg {
    let left = if levels_are_rows { MARGIN } else { 0.3 };
    let crosses =
        if root.has(Kind::Refused) { "sheet-tree-rejects" } else { "sheet-tree-dead-ends" };
    let mut key = vec!["sheet-tree-order", crosses];
    if levels_are_rows {
        key.insert(1, "sheet-tree-edges");
    }
    key.extend(root.has(Kind::WrongBoard).then_some("sheet-tree-wrong"));
    let width = (left + root.leaves() as f32 + 0.3).max(KEY_WIDTH);
    let bottom = root.depth() as f32 * LEVEL + 2.1;
    let mut svg = Svg::new(title, (width, bottom + key.len() as f32 * KEY_LINE), 64.0);
    for (line, id) in key.into_iter().enumerate() {
        svg.text((width / 2.0, bottom + line as f32 * KEY_LINE), 0.28, &say!(id).text(wording));
    }
    for row in (0..root.depth()).filter(|_| levels_are_rows) {
        let name = say!("verbatim", text = Arg::Row(row)).text(wording);
        svg.text((MARGIN / 2.0, 0.7 + (row + 1) as f32 * LEVEL - 0.75), 0.32, &name);
    }
    let notation = wording.notation;
    let choice = |square: Square| {
        if levels_are_rows { notation.col_name(square.col) } else { notation.square_name(square) }
    };
    draw(&mut svg, root, (left, 0.7), &choice);
    svg
}

/// Draws a branch whose leaves start at `left`.
fn draw(svg: &mut Svg, node: &Tree, (left, y): Point, choice: &impl Fn(Square) -> String) {
    let middle = |node: &Tree, left: f32| left + node.leaves() as f32 / 2.0;
    let thickness = |node: &Tree| if node.is_on_stack { 0.11 } else { 0.03 };
    let (x, mut child_left) = (middle(node, left), left);
    for child in &node.children {
        // An edge ends upright, so that its label stands clear of the others.
        let bend = (middle(child, child_left), y + LEVEL - 0.95);
        let edge = [((x, y), bend), (bend, (bend.0, y + LEVEL))];
        svg.shapes(edge.map(|(from, to)| Shape::Stroke(from, to, thickness(child), INK)));
        let label = child.square.map(choice).unwrap_or_default();
        svg.text((bend.0 + 0.13 + 0.08 * label.len() as f32, bend.1 + 0.3), 0.28, &label);
        draw(svg, child, (child_left, y + LEVEL), choice);
        child_left += child.leaves() as f32;
    }
    let radius = if node.kind == Kind::Refused { RADIUS * 0.8 } else { RADIUS };
    svg.disc((x, y), radius, if node.kind == Kind::Solution { GOLD } else { PAPER });
    svg.shapes([Shape::Ring((x, y), radius, thickness(node).min(0.07), INK)]);
    svg.text(
        (x, y),
        radius * if node.number < 100 { 0.95 } else { 0.75 },
        &node.number.to_string(),
    );
    if matches!(node.kind, Kind::Solution | Kind::WrongBoard) {
        svg.shapes([Shape::Ring((x, y), radius + 0.09, 0.035, INK)]);
    }
    if matches!(node.kind, Kind::DeadEnd | Kind::Refused | Kind::WrongBoard) {
        let arms = [0.14, -0.14].map(|arm: f32| ((x - arm, y + 0.5), (x + arm, y + 0.78)));
        svg.shapes(arms.map(|(from, to)| Shape::Stroke(from, to, 0.07, RED)));
    }
}
