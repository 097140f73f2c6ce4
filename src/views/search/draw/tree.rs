//! The tree pane: the search tree as a textbook draws it, folded as far as it must be to fit.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tidy::Shape;
use crate::board::{Notation, Size};
use crate::search::{Counts, Node, Path, Snapshot, Standing};
use crate::text::{abbreviated, say};
use crate::ui::Theme;
use crate::ui::{Canvas, Cut};
use crate::views::search::Search;
use crate::views::search::actions::Action;

/// What a node says, and where a click on it leads.
struct Label {
    text: String,
    style: Style,
    path: Path,
    is_on_stack: bool,
    /// What is written under it: how its branch ended, or a triangle for one that is folded.
    foot: &'static str,
}

struct Folding<'a> {
    snapshot: &'a Snapshot,
    search: &'a Search,
    notation: Notation,
    theme: &'a Theme,
    /// Above this depth, the finished children of a node share one label.
    merged_above: usize,
}

/// With its heading, and the marks under the last level.
pub fn height(size: Size) -> u16 {
    2 * size.get() as u16 + 3
}

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, snapshot: &Snapshot, search: &Search) {
    let has_legend_line = area.height > height(snapshot.size) && area.width >= 42;
    let legend = if has_legend_line { String::new() } else { canvas.say(&say!("tree-legend")) };
    if has_legend_line {
        let id = if snapshot.program.bug().is_some() {
            "tree-legend-reported"
        } else {
            "tree-legend-long"
        };
        canvas.write_centred(area.cut_bottom(1), &canvas.say(&say!(id)), canvas.theme.muted);
    }
    canvas.heading(&mut area, &say!("pane-tree"), &legend);
    let folding = Folding {
        snapshot,
        search,
        notation: canvas.look.notation,
        theme: canvas.theme,
        merged_above: 0,
    };
    let shape = best_fit(folding, area.width.into());
    let levels = snapshot.size.get() + 1;
    // A deep tree scrolls, to keep the top of the stack and its children in view.
    let shown = usize::from(area.height / 2).max(1);
    let first = (snapshot.stack.len() + 2).min(levels).saturating_sub(shown);
    let left = i32::from(area.x) + (i32::from(area.width) - shape.width()) / 2;
    let mut painter =
        TreePainter { canvas, area, left: left.min(i32::from(area.right()) - shape.width()) };
    painter.draw(&shape, -2 * first as i32);
}

/// The tree with as much unfolded as fits, the latest branches first.
fn best_fit(mut folding: Folding<'_>, width: i32) -> Shape<Label> {
    let Folding { snapshot, search, .. } = folding;
    let mut unfolded = BTreeSet::new();
    let mut best = folding.shape(&unfolded, false);
    if best.width() > width {
        for merged_above in 0..=snapshot.stack.len() + 1 {
            folding.merged_above = merged_above;
            best = folding.shape(&unfolded, true);
            if best.width() <= width {
                break;
            }
        }
        return best;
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
    /// With `is_upright` the stack runs straight down, which takes the least width.
    fn shape(&self, unfolded: &BTreeSet<Path>, is_upright: bool) -> Shape<Label> {
        let tree = self.search.execution.tree(|branch| unfolded.contains(&Path::of(branch)));
        self.outline(&tree).laid_out(is_upright)
    }

    fn outline(&self, node: &Node) -> Shape<Label> {
        let stack = Path::of(&self.snapshot.stack);
        let is_on_stack = |node: &Node| stack.columns().starts_with(node.path.columns());
        let finished = node.children.iter().take_while(|child| !is_on_stack(child)).count();
        let is_merged = node.path.columns().len() < self.merged_above && finished > 1;
        let (merged, single) = node.children.split_at(if is_merged { finished } else { 0 });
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

struct TreePainter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    left: i32,
}

impl TreePainter<'_, '_> {
    fn draw(&mut self, shape: &Shape<Label>, y: i32) {
        let Label { text, style, path, foot, .. } = &shape.item;
        for (x, symbol) in (shape.left()..).zip(text.chars()) {
            if let Some(cell) = self.put(x, y, symbol, *style) {
                self.canvas.on_click(cell, Action::Visit(*path));
            }
        }
        if !foot.is_empty() {
            let style = if *style == self.canvas.theme.selected {
                self.canvas.theme.accent
            } else {
                *style
            };
            for (x, symbol) in (shape.x..).zip(foot.chars()) {
                self.put(x, y + 1, symbol, style);
            }
            return shape.children.iter().for_each(|count| self.draw(count, y + 2));
        }
        let (Some(first), Some(last)) = (shape.children.first(), shape.children.last()) else {
            return;
        };
        let next = shape.children.iter().find(|child| child.item.is_on_stack);
        for x in first.x..=last.x {
            let is_child = shape.children.iter().any(|child| child.x == x);
            let symbol = match (x == shape.x, is_child, x > first.x, x < last.x) {
                (true, true, false, false) => '│',
                (true, true, false, true) => '├',
                (true, true, true, false) => '┤',
                (true, true, true, true) => '┼',
                (true, false, ..) => '┴',
                (false, true, false, _) => '┌',
                (false, true, _, false) => '┐',
                (false, true, ..) => '┬',
                (false, false, ..) => '─',
            };
            let is_lit = next.is_some_and(|next| (shape.x..=next.x).contains(&x));
            self.put(
                x,
                y + 1,
                symbol,
                if is_lit { self.canvas.theme.accent } else { self.canvas.theme.rule },
            );
        }
        shape.children.iter().for_each(|child| self.draw(child, y + 2));
    }

    fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) -> Option<Rect> {
        let (x, y) = (u16::try_from(self.left + x).ok()?, self.area.y + u16::try_from(y).ok()?);
        let cell = Rect::new(x, y, 1, 1).intersection(self.area);
        self.canvas.fill(cell, symbol, style);
        (!cell.is_empty()).then_some(cell)
    }
}
