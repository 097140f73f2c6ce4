//! The map's zoom, and the charts that it needs.

use super::Search;
use crate::count::Budget;
use crate::search::{Chart, Direction, Path, Seekable, Solver, Target, Window};
use crate::viewer::job::Job;

#[derive(Clone, Debug, Default)]
pub struct Map {
    /// The branch that is zoomed into. It follows the search as that moves.
    zoom: Path,
    /// How deep a branch it follows. The stack may be less deep for a while.
    depth: usize,
    followed_step: u64,
    /// Those that are on the screen, as far as they have been filled.
    charts: Vec<Chart>,
}

impl Map {
    pub fn chart(&self, window: &Window) -> Option<&Chart> {
        self.charts.iter().find(|chart| chart.window == *window)
    }
}

impl Search {
    /// The branch that is zoomed into. A zoomed chart with a place of its own always has one.
    pub(super) fn zoom(&self) -> Path {
        if self.map.zoom.depth() > 0 || self.measured.zoomed_cells.is_none() {
            return self.map.zoom;
        }
        self.child_to_zoom_into(Path::default()).unwrap_or_default()
    }

    pub(super) fn zoom_to(&mut self, path: Path) {
        self.map.zoom = path;
        self.map.depth = path.depth();
    }

    pub(super) fn zoom_in(&mut self) {
        if let Some(child) = self.child_to_zoom_into(self.zoom()) {
            self.zoom_to(child);
        }
    }

    pub(super) fn zoom_out(&mut self) {
        let zoom = self.zoom();
        self.zoom_to(zoom.up_to(zoom.depth().saturating_sub(1)));
    }

    /// Moves the zoom to the branch beside it.
    pub(super) fn zoom_along(&mut self, direction: Direction) {
        let zoom = self.zoom();
        let Some(parent_depth) = zoom.depth().checked_sub(1) else { return self.zoom_in() };
        let siblings = self.children(zoom.up_to(parent_depth));
        let index = siblings.iter().position(|&sibling| sibling == zoom).unwrap_or(0);
        if let Some(&neighbour) = siblings.get(direction.shift(index, 1)) {
            self.zoom_to(neighbour);
        }
    }

    /// The latest child that the search has come to, or else the first.
    fn child_to_zoom_into(&self, parent: Path) -> Option<Path> {
        let children = self.children(parent);
        children.iter().rfind(|&&child| !self.is_ahead(child)).or(children.first()).copied()
    }

    /// Those that are on the map.
    fn children(&self, parent: Path) -> Vec<Path> {
        let strategy = self.execution.strategy();
        let queens = parent.queens(strategy, self.execution.size());
        let children =
            strategy.children(&queens).map(|child| Path::of(&[queens.stack(), &[child]].concat()));
        children.filter(|&child| self.is_on_map(child)).collect()
    }

    fn is_on_map(&self, path: Path) -> bool {
        self.end.is_some() || !self.is_ahead(path)
    }

    fn is_ahead(&self, path: Path) -> bool {
        self.execution.solver().is_some_and(|solver| Target::Node(path).is_ahead_of(solver))
    }

    pub(super) fn window(&self, root: Path, width: usize) -> Window {
        // The limit moves in jumps of an eighth to a quarter, so that a run seldom needs a new chart.
        let step = self.execution.step().max(32);
        let jump = 1 << (step.ilog2() - 2);
        let limit = self.end.is_none().then(|| (step / jump * jump).saturating_add(jump));
        let start = Solver::with_strategy(self.execution.size(), self.execution.strategy());
        Window { start, root, limit, width }
    }

    fn windows(&self) -> Vec<Window> {
        let whole_width = self.measured.map_cells;
        match self.measured.zoomed_cells {
            _ if !self.shows_map() || whole_width == 0 => Vec::new(),
            Some(width) => {
                vec![self.window(Path::default(), whole_width), self.window(self.zoom(), width)]
            }
            None => vec![self.window(self.zoom(), whole_width)],
        }
    }
}

pub fn jobs(search: &Search) -> Vec<Job> {
    let mut jobs = Vec::new();
    for window in search.windows() {
        let so_far = search.map.chart(&window);
        if so_far.is_some_and(Chart::is_complete) {
            continue;
        }
        jobs.push(Job::new(
            "chart",
            (window, so_far.cloned()),
            |(window, so_far), budget| {
                let chart = so_far.clone().map_or_else(|| Chart::outline(window, budget), Ok)?;
                Ok(chart.filled_further(budget)?)
            },
            |search: &mut Search, chart| {
                let wanted = search.windows();
                let charts = &mut search.map.charts;
                charts.retain(|old| old.window != chart.window && wanted.contains(&old.window));
                charts.push(chart);
            },
        ));
    }
    jobs
}

/// Moves the zoom after the search, and draws up at once any chart that is quick.
pub fn catch_up(search: &mut Search) {
    if search.map.followed_step != search.execution.step() {
        search.map.followed_step = search.execution.step();
        let (here, zoom) = (Path::of(search.execution.stack()), search.map.zoom);
        // Between two branches it stays with the one that it has.
        let is_between =
            here.depth() < search.map.depth && zoom.is_under(here) && search.is_on_map(zoom);
        if !is_between {
            search.map.zoom = here.up_to(search.map.depth);
        }
    }
    for job in jobs(search) {
        job.run_now(search, &Budget::brief());
    }
}
