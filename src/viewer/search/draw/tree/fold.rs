//! The search tree as labels, folded as far as it must be to fit.

use std::collections::BTreeSet;

use ratatui::style::Style;

use super::tidy::Shape;
use crate::board::Notation;
use crate::search::{Counts, Node, Path, Snapshot, Standing};
use crate::text::abbreviated;
use crate::viewer::search::Search;
use crate::viewer::widgets::{Canvas, Theme};

/// What a node says, and where a click on it leads.
pub struct Label {
    pub text: String,
    pub style: Style,
    pub path: Path,
    pub is_on_stack: bool,
    /// What is written under it: how its branch ended, or a triangle for one that is folded.
    pub foot: &'static str,
}

struct Folding<'a> {
    snapshot: &'a Snapshot,
    search: &'a Search,
    notation: Notation,
    theme: &'a Theme,
    /// Above this depth, the finished children of a node share one label.
    merged_above: usize,
    /// How many of the latest keep their own all the same.
    kept_apart: usize,
}

/// The tree with as much unfolded as fits, the latest branches first.
pub fn to_fit(
    canvas: &Canvas<'_>,
    snapshot: &Snapshot,
    search: &Search,
    width: i32,
) -> Shape<Label> {
    let (notation, theme) = (canvas.look.notation, canvas.theme);
    let folding = Folding { snapshot, search, notation, theme, merged_above: 0, kept_apart: 0 };
    let mut unfolded = BTreeSet::new();
    let mut best = folding.shape(&unfolded, false);
    if best.width() > width {
        return folding.merged_to_fit(width);
    }
    for path in search.execution.finished_branches().iter().rev().map(|branch| Path::of(branch)) {
        let Some(nodes) = search.hindsight.branches.get(&path).map(|counts| counts.placed) else {
            break;
        };
        if nodes == 0 {
            continue;
        }
        unfolded.insert(path);
        let wider = (nodes <= 2 * width as u64).then(|| folding.shape(&unfolded, false));
        let Some(wider) = wider.filter(|wider| wider.width() <= width) else { break };
        best = wider;
    }
    best
}

impl Folding<'_> {
    /// With as few branches merged as must be, the earliest first.
    fn merged_to_fit(mut self, width: i32) -> Shape<Label> {
        let unfolded = BTreeSet::new();
        let mut best = self.shape(&unfolded, true);
        while best.width() > width && self.merged_above <= self.snapshot.stack.len() {
            self.merged_above += 1;
            best = self.shape(&unfolded, true);
        }
        while self.merged_above > 0 && self.kept_apart < self.snapshot.size.get() {
            self.kept_apart += 1;
            let wider = self.shape(&unfolded, true);
            if wider.width() > width {
                break;
            }
            best = wider;
        }
        best
    }

    /// With `is_upright` the stack runs straight down, which takes the least width.
    fn shape(&self, unfolded: &BTreeSet<Path>, is_upright: bool) -> Shape<Label> {
        let tree = self.search.execution.tree(|branch| unfolded.contains(&Path::of(branch)));
        self.outline(&tree).laid_out(is_upright)
    }

    fn outline(&self, node: &Node) -> Shape<Label> {
        let stack = Path::of(&self.snapshot.stack);
        let is_on_stack = |node: &Node| stack.columns().starts_with(node.path.columns());
        let finished = node.children.iter().take_while(|child| !is_on_stack(child)).count();
        let earliest = finished.saturating_sub(self.kept_apart);
        let is_merged = node.path.columns().len() < self.merged_above && earliest > 1;
        let (merged, single) = node.children.split_at(if is_merged { earliest } else { 0 });
        let merged = is_merged.then(|| self.folded(merged));
        let children =
            merged.into_iter().chain(single.iter().map(|child| self.outline(child))).collect();

        let (foot, style) = match node.standing {
            Standing::Done if node.children.is_empty() => {
                return self.folded(std::slice::from_ref(node));
            }
            Standing::Done => ("", self.theme.text),
            Standing::DeadEnd => ("×", self.theme.refusal.not_bold()),
            Standing::Solution => ("★", self.theme.forward),
            Standing::Open => ("", self.theme.accent),
        };
        let style = if node.path == stack { self.theme.selected } else { style };
        let text = self.name(node);
        Shape::new(
            text.chars().count(),
            Label { text, style, path: node.path, is_on_stack: is_on_stack(node), foot },
            children,
        )
    }

    /// One node for finished branches: their columns, and under a triangle how many nodes they hide.
    fn folded(&self, nodes: &[Node]) -> Shape<Label> {
        let branches = &self.search.hindsight.branches;
        let counts: Option<Vec<&Counts>> =
            nodes.iter().map(|node| branches.get(&node.path)).collect();
        let has_solution = counts.iter().flatten().any(|counts| counts.solutions > 0);
        let size = counts.map_or("…".to_owned(), |all| {
            abbreviated(all.iter().map(|counts| counts.placed).sum())
        });
        let span = match nodes {
            [_, .., Node { queen: Some(last), .. }] => {
                format!("–{}", self.notation.col_name(last.col))
            }
            _ => String::new(),
        };
        let style = if has_solution { self.theme.forward } else { self.theme.muted };
        let shape = |text: String, foot: &'static str, children: Vec<Shape<Label>>| {
            let width = text.chars().count();
            Shape::new(
                width,
                Label { text, style, path: nodes[0].path, is_on_stack: false, foot },
                children,
            )
        };
        let count = shape(format!("({size})"), "", Vec::new());
        shape(self.name(&nodes[0]) + &span, if has_solution { "▲★" } else { "▲" }, vec![count])
    }

    fn name(&self, node: &Node) -> String {
        match node.queen {
            None => "●".to_owned(),
            // Under `mrv` a level of the tree is not a row of the board.
            Some(queen) if !self.snapshot.fills_rows_in_order => self.notation.square_name(queen),
            Some(queen) => self.notation.col_name(queen.col),
        }
    }
}
