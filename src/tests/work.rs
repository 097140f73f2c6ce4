//! Holds the count of nodes and checks against programs that really make the checks.

use crate::board::Size;
use crate::count::Budget;
use crate::search::{Strategy, Work};

type Queen = (usize, usize);

/// A textbook's program, which notes its nodes and checks at each solution and at its end.
#[derive(Default)]
struct Textbook {
    n: usize,
    nodes: u64,
    checks: u64,
    notes: Vec<Work>,
}

impl Textbook {
    fn note(&mut self) {
        self.notes.push(Work { nodes: self.nodes, checks: Some(self.checks) });
    }

    fn clash(&mut self, a: Queen, b: Queen) -> bool {
        self.checks += 1;
        a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
    }

    fn is_safe(&mut self, square: Queen, queens: &[Queen]) -> bool {
        queens.iter().all(|&queen| !self.clash(queen, square))
    }

    fn plain(&mut self, queens: &[Queen]) {
        if queens.len() == self.n {
            return self.note();
        }
        for col in 0..self.n {
            if self.is_safe((queens.len(), col), queens) {
                self.nodes += 1;
                self.plain(&[queens, &[(queens.len(), col)]].concat());
            }
        }
    }

    fn brute(&mut self, queens: &[Queen]) {
        if queens.len() == self.n && (0..self.n).all(|i| self.is_safe(queens[i], &queens[..i])) {
            self.note();
        }
        for col in (0..self.n).filter(|&col| queens.iter().all(|queen| queen.1 != col)) {
            self.nodes += 1;
            self.brute(&[queens, &[(queens.len(), col)]].concat());
        }
    }

    /// `open` has the open squares of each unfilled row.
    fn look_ahead(&mut self, mut open: Vec<Vec<Queen>>, takes_tightest: bool) {
        let tightest = (0..open.len()).min_by_key(|&index| open[index].len());
        let Some(tightest) = tightest else { return self.note() };
        for queen in open.remove(if takes_tightest { tightest } else { 0 }) {
            self.nodes += 1;
            let narrowed = open.iter().map(|row| {
                let left = Vec::from_iter(row.iter().copied().filter(|&at| !self.clash(queen, at)));
                (!left.is_empty()).then_some(left)
            });
            if let Some(narrowed) = narrowed.collect() {
                self.look_ahead(narrowed, takes_tightest);
            }
        }
    }
}

#[test]
fn nodes_and_checks_are_those_of_a_textbooks_programs() {
    for (n, strategy) in (1..=8).flat_map(|n| Strategy::ALL.map(|strategy| (n, strategy))) {
        let mut textbook = Textbook { n, ..Textbook::default() };
        let board = (0..n).map(|row| (0..n).map(|col| (row, col)).collect()).collect();
        match strategy {
            Strategy::Plain => textbook.plain(&[]),
            Strategy::Brute => textbook.brute(&[]),
            _ => textbook.look_ahead(board, strategy == Strategy::Mrv),
        }
        textbook.note();

        let (size, budget) = (Size::new(n).unwrap(), Budget::unlimited());
        let work = |counts| Work::up_to(counts, strategy, size, &budget).unwrap();
        let whole = strategy.whole_search(size, &budget).unwrap().unwrap();
        assert_eq!(Some(work(whole.counts)), textbook.notes.pop(), "{n} {strategy:?}");
        let first = strategy.first_solution(size, &budget).unwrap().counts();
        assert_eq!(first.map(work), textbook.notes.first().copied(), "{n} {strategy:?}");
    }
}
