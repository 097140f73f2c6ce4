//! The search tree so far, worked out from the stack: all that lies left of it has been searched.

use super::frames::frames;
use super::strategy::Verdict;
use super::{Event, Solver, Strategy};
use crate::board::{Queens, Size, Square};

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

    pub fn depth(self) -> usize {
        self.len.into()
    }

    /// Its ancestor at `depth`, or itself if it is not so deep.
    pub fn up_to(mut self, depth: usize) -> Self {
        self.len = self.len.min(depth as u8);
        self.columns[self.len.into()..].fill(0);
        self
    }

    /// Its queens, in a search by `strategy`.
    pub fn queens(self, strategy: Strategy, size: Size) -> Queens {
        let mut queens = Queens::new(size);
        for &col in self.columns() {
            queens.push(Square::new(strategy.next_row(&queens), col.into()));
        }
        queens
    }

    /// Whether it lies in the branch under `ancestor`.
    pub fn is_under(self, ancestor: Self) -> bool {
        self != ancestor && self.columns().starts_with(ancestor.columns())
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

impl Node {
    pub(super) fn leaf(stack: &[Square], standing: Standing) -> Self {
        Self { path: Path::of(stack), queen: stack.last().copied(), standing, children: Vec::new() }
    }

    /// The tree that has come to `stack` by `event`, with the `finished` branches that hang off it.
    pub(super) fn root(
        stack: &[Square],
        event: Option<Event>,
        finished: impl Iterator<Item = Self>,
    ) -> Self {
        let depth = stack.len();
        let mut open: Vec<Self> =
            (0..=depth).map(|depth| Self::leaf(&stack[..depth], Standing::Open)).collect();
        match event {
            Some(Event::Solution { .. }) => open[depth].standing = Standing::Solution,
            Some(Event::DeadEnd { .. }) => open[depth].standing = Standing::DeadEnd,
            _ => {}
        }
        for branch in finished {
            open[branch.path.depth() - 1].children.push(branch);
        }
        let adopt = |child: Self, mut parent: Self| {
            parent.children.push(child);
            parent
        };
        open.into_iter().rev().reduce(adopt).expect("the empty board is a node")
    }

    /// The node of `queens` once `strategy` has searched under them, with none of its children.
    pub(super) fn folded(strategy: Strategy, queens: &Queens) -> Self {
        let standing = match strategy.verdict(queens) {
            Verdict::Solved => Standing::Solution,
            _ if strategy.children(queens).next().is_none() => Standing::DeadEnd,
            _ => Standing::Done,
        };
        Self::leaf(queens.stack(), standing)
    }

    /// The same with all that lies under it.
    pub(super) fn unfolded(strategy: Strategy, queens: &mut Queens) -> Self {
        let mut node = Self::folded(strategy, queens);
        for child in strategy.children(queens) {
            queens.push(child);
            node.children.push(Self::unfolded(strategy, queens));
            queens.pop();
        }
        node
    }
}

/// The finished branches that hang off the stack, each as its queens, the latest last.
pub(super) fn finished_branches(solver: &Solver) -> Vec<Vec<Square>> {
    let (stack, mut branches) = (solver.stack(), Vec::new());
    for (depth, mut frame) in frames(solver).into_iter().enumerate() {
        if solver.event() == Some(Event::Backtrack(Square::new(frame.row, frame.col))) {
            frame.searched.insert(frame.col);
        }
        for col in frame.searched.iter() {
            branches.push([&stack[..depth], &[Square::new(frame.row, col)]].concat());
        }
    }
    branches
}
