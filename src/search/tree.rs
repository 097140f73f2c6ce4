//! The search tree so far, worked out from the stack: all that lies left of it has been searched.

use super::strategy::Verdict;
use super::{Event, Solver, Strategy};
use crate::board::{Bits, Queens, Size, Square};

/// A node of the search tree, named by the columns of its queens in the order they were placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    columns: [u8; Size::MAX],
    len: u8,
}

impl Path {
    pub fn of(stack: &[Square]) -> Self {
        let mut path = Self { len: stack.len() as u8, ..Self::default() };
        path.columns.iter_mut().zip(stack).for_each(|(col, queen)| *col = queen.col as u8);
        path
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.len.into()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// On the stack.
    Open,
    /// Searched, with children.
    Done,
    DeadEnd,
    Solution,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub path: Path,
    /// `None` for the root, which is the empty board.
    pub queen: Option<Square>,
    pub standing: Standing,
    /// Empty for a `Done` node that is left folded.
    pub children: Vec<Node>,
}

impl Solver {
    /// The finished branches that hang off the stack, the deepest last.
    pub(crate) fn finished_branches(&self) -> Vec<Vec<Square>> {
        let mut branches = Vec::new();
        for (depth, finished) in self.finished_columns().into_iter().enumerate() {
            let (row, columns) = finished;
            branches.extend(
                columns
                    .iter()
                    .map(|col| [&self.stack()[..depth], &[Square::new(row, col)]].concat()),
            );
        }
        branches
    }

    /// For each frame, its row and the columns whose branches are finished.
    fn finished_columns(&self) -> Vec<(usize, Bits)> {
        let is_lifted = |depth: usize| {
            depth == self.stack().len() && matches!(self.last, Some(Event::Backtrack(_)))
        };
        let frames = self.frames().into_iter().enumerate();
        frames
            .map(|(depth, frame)| {
                (frame.row, frame.allowed & Bits::below(frame.col + usize::from(is_lifted(depth))))
            })
            .collect()
    }

    /// The tree. Of the finished branches, only those that `unfolds` picks have their nodes.
    pub(crate) fn tree(&self, unfolds: &impl Fn(Path) -> bool) -> Node {
        let mut queens = Queens::new(self.size());
        self.open_node(&mut queens, &self.finished_columns(), unfolds)
    }

    fn open_node(
        &self,
        queens: &mut Queens,
        finished: &[(usize, Bits)],
        unfolds: &impl Fn(Path) -> bool,
    ) -> Node {
        let depth = queens.depth();
        let mut node = leaf(
            queens,
            match self.last {
                Some(Event::Solution { .. }) if depth == self.stack().len() => Standing::Solution,
                Some(Event::DeadEnd { .. }) if depth == self.stack().len() => Standing::DeadEnd,
                _ => Standing::Open,
            },
        );
        if let Some(&(row, columns)) = finished.get(depth) {
            for col in columns.iter() {
                queens.push(Square::new(row, col));
                node.children.push(finished_node(
                    self.strategy,
                    queens,
                    unfolds(Path::of(queens.stack())),
                ));
                queens.pop();
            }
        }
        if let Some(&queen) = self.stack().get(depth) {
            queens.push(queen);
            node.children.push(self.open_node(queens, finished, unfolds));
        }
        node
    }
}

fn leaf(queens: &Queens, standing: Standing) -> Node {
    Node { path: Path::of(queens.stack()), queen: queens.top(), standing, children: Vec::new() }
}

fn finished_node(strategy: Strategy, queens: &mut Queens, is_unfolded: bool) -> Node {
    match strategy.verdict(queens) {
        Verdict::Solved => return leaf(queens, Standing::Solution),
        Verdict::Hopeless(_) => return leaf(queens, Standing::DeadEnd),
        Verdict::Open => {}
    }
    let row = strategy.next_row(queens);
    let columns = strategy.allowed(queens, row);
    let mut node =
        leaf(queens, if columns.is_empty() { Standing::DeadEnd } else { Standing::Done });
    for col in columns.iter().filter(|_| is_unfolded) {
        queens.push(Square::new(row, col));
        node.children.push(finished_node(strategy, queens, true));
        queens.pop();
    }
    node
}
