//! A chart of the search: a row for each depth, and in it a block for each queen, as wide as the
//! steps that are spent under her.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::board::Square;
use crate::search::{Chart, Direction, Path, Snapshot};
use crate::text::{Arg, abbreviated, say};
use crate::viewer::input::Gesture;
use crate::viewer::search::actions::Action;
use crate::viewer::widgets::{Canvas, Cut, Theme, width_of};

/// The room for the labels of the rows.
pub const MARGIN: u16 = 3;

/// With a heading, and a line for the position.
pub fn height(rows: u16, row_height: u16) -> u16 {
    rows * row_height + 2
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    OnStack,
    Fruitful,
    Barren,
}

impl Kind {
    /// What fills the block that is so many from the left.
    pub fn paint(self, theme: &Theme, index: usize) -> (char, Style) {
        let (texture, style) = match self {
            Self::OnStack => ('█', theme.map.on_stack),
            Self::Fruitful => ('▒', theme.map.fruitful[index % 2]),
            Self::Barren => ('░', theme.map.barren[index % 2]),
        };
        if theme.board.is_mono { (texture, Style::new()) } else { (' ', style) }
    }
}

pub struct Icicle<'a> {
    pub chart: &'a Chart,
    pub snapshot: &'a Snapshot,
    pub zoom: Path,
    /// Whether to underline the zoomed branch, which has a chart of its own.
    pub marks_zoom: bool,
}

/// A column's queens, and how many of them lead to a solution.
type Column<'a> = (&'a [Square], usize);

impl<'a> Icicle<'a> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let n = self.snapshot.size.get();
        let columns = self.columns();
        let room = area.height.saturating_sub(1).max(1);
        // Of the queens that span the chart, the last is enough.
        let root_row = self.chart.window.root.depth().saturating_sub(1);
        let row_height = (room / (n - root_row) as u16).clamp(1, 3);
        let shown = usize::from(room / row_height).min(n - root_row);
        let deepest = columns.iter().map(|column| column.0.len()).max().unwrap_or(0);
        let spanning =
            self.spanning_rows(&columns).saturating_sub(1).min(deepest.saturating_sub(shown));
        let first = spanning
            .max(self.snapshot.stack.len().saturating_sub(shown))
            .clamp(root_row, n - shown);

        let top = area;
        for depth in first..first + shown {
            let mut row = area.cut_top(row_height);
            let mut margin = row.cut_left(MARGIN).middle(MARGIN, 1);
            if self.snapshot.fills_rows_in_order {
                let label = format!("{:>2}", canvas.look.notation.row_name(depth));
                canvas.write(&mut margin, &label, canvas.theme.muted);
            }
            self.draw_row(canvas, row, &columns, depth);
        }
        let mut line = area.cut_top(1);
        line.cut_left(MARGIN);
        if first + shown < n || !self.chart.follows_solutions {
            self.draw_stars(canvas, line, columns.len());
        }
        let paths: Vec<Path> = columns.iter().map(|column| Path::of(column.0)).collect();
        self.draw_position(canvas, line, &paths);
        let chart = Rect { x: line.x, width: line.width, ..top };
        self.let_wheel_zoom(canvas, chart, &paths);
        let blocks = Rect { height: line.y - chart.y, ..chart };
        canvas.screen.hotspots.add_by_cell(blocks, Gesture::Click, move |cell| {
            let depth = first + usize::from(cell.y / row_height) + 1;
            let path = paths.get(usize::from(cell.x)).filter(|path| path.depth() >= depth)?;
            Some(Action::Visit(path.up_to(depth)).into())
        });
    }

    /// The current stack takes over its column, so that it is seen however narrow its branch is.
    fn columns(&self) -> Vec<Column<'a>> {
        let mut columns: Vec<Column<'a>> =
            self.chart.columns.iter().map(|column| (&column.stack[..], column.viable)).collect();
        if let Some(here) = self.chart.column_of(self.snapshot.step()) {
            if self.chart.window.limit.is_some() {
                columns.truncate(here + 1);
            }
            if let Some(column) =
                columns.get_mut(here).filter(|column| !column.0.starts_with(&self.snapshot.stack))
            {
                *column = (
                    &self.snapshot.stack,
                    if self.snapshot.reports_board() { usize::MAX } else { 0 },
                );
            }
        }
        columns
    }

    fn spanning_rows(&self, columns: &[Column<'_>]) -> usize {
        // The first columns of a search that has just begun are still on their way down.
        let rest = &columns[columns.len() / 4..];
        let is_shared = |&depth: &usize| {
            rest.windows(2).all(|pair| pair[0].0.get(depth) == pair[1].0.get(depth))
        };
        (0..self.snapshot.stack.len()).take_while(is_shared).count()
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas<'_>,
        mut row: Rect,
        columns: &[Column<'_>],
        depth: usize,
    ) {
        let blocks = columns.chunk_by(|left, right| left.0.get(..=depth) == right.0.get(..=depth));
        for (index, block) in blocks.enumerate() {
            let mut cells = row.cut_left(block.len() as u16);
            let Some(queens) = block[0].0.get(..=depth) else { continue };
            let is_fruitful = block.iter().any(|&(_, viable)| viable > depth);
            let kind = match is_fruitful {
                _ if self.snapshot.stack.starts_with(queens) => Kind::OnStack,
                true => Kind::Fruitful,
                false => Kind::Barren,
            };
            // With no colours to take turns, a gap tells one block from the next.
            cells.cut_right((canvas.theme.board.is_mono && cells.width > 3).into());
            // Thin blocks that took turns would only flicker.
            let (symbol, style) = kind.paint(canvas.theme, if block.len() > 2 { index } else { 0 });
            canvas.fill(cells, symbol, style);
            let is_solution = is_fruitful && queens.len() == self.snapshot.size.get();
            let label = if is_solution {
                Some("★".to_owned())
            } else {
                self.label(canvas, queens, cells.width)
            };
            if let Some(label) = label {
                let style = if kind == Kind::OnStack { canvas.theme.map.on_stack } else { style };
                canvas.write_centred(cells, &label, style);
            }
        }
    }

    /// Under the chart, for the solutions that no block leads down to.
    fn draw_stars(&self, canvas: &mut Canvas<'_>, line: Rect, shown: usize) {
        for (at, column) in line.positions().zip(&self.chart.columns).take(shown) {
            if column.has_solution {
                canvas.cell(at.x, at.y, '★', canvas.theme.forward);
            }
        }
    }

    /// The fullest that leaves a cell free at each side.
    fn label(&self, canvas: &Canvas<'_>, queens: &[Square], width: u16) -> Option<String> {
        let (&queen, notation) = (queens.last().filter(|_| width >= 3)?, canvas.look.notation);
        let short = match self.snapshot.fills_rows_in_order {
            true => notation.col_name(queen.col),
            false => notation.square_name(queen),
        };
        let (branch, mut labels) = (Path::of(queens), Vec::new());
        if let Some(&(_, solutions)) = self.chart.solutions.iter().find(|(path, _)| *path == branch)
        {
            let stars = if solutions > 0 {
                format!(" ★{}", abbreviated(solutions))
            } else {
                String::new()
            };
            let has_room_for_words =
                self.chart.window.width >= 13 * (self.chart.solutions.len() - 1);
            if self.snapshot.fills_rows_in_order && has_room_for_words {
                labels.push(canvas.say(&say!("verbatim", text = Arg::Col(queen.col))) + &stars);
            }
            labels.push(short.clone() + &stars);
        }
        labels.push(short);
        labels.into_iter().map(|label| format!(" {label} ")).find(|label| width_of(label) <= width)
    }

    fn draw_position(&self, canvas: &mut Canvas<'_>, line: Rect, paths: &[Path]) {
        let theme = canvas.theme;
        if self.marks_zoom {
            for (cell, path) in line.columns().zip(paths) {
                if path.up_to(self.zoom.depth()) == self.zoom && self.zoom.depth() > 0 {
                    let symbol =
                        if canvas.read(cell.as_position()).0 == '★' { '★' } else { '━' };
                    canvas.fill(cell, symbol, theme.strong);
                }
            }
        }
        if let Some(here) = self.chart.column_of(self.snapshot.step()) {
            let mut rest = line;
            rest.cut_left(here as u16);
            canvas.fill(rest.cut_left(1), '▲', theme.accent);
        }
    }

    /// One notch goes one level, into the branch that is under the pointer.
    fn let_wheel_zoom(&self, canvas: &mut Canvas<'_>, mut area: Rect, paths: &[Path]) {
        let inward = |path: &Path| {
            let depth = self.zoom.depth() + usize::from(path.is_under(self.zoom));
            if path.depth() < depth { self.zoom } else { path.up_to(depth) }
        };
        let branches: Vec<Path> = paths.iter().map(inward).collect();
        for branch in branches.chunk_by(Path::eq) {
            canvas.on_wheel(area.cut_left(branch.len() as u16), |direction| match direction {
                Direction::Backward => Action::ZoomTo(branch[0]),
                Direction::Forward => Action::ZoomOut,
            });
        }
    }
}
