//! Drawing an icicle chart of the search, which is the main part of the map.
//!
//! The steps run from left to right, and each depth of the stack has a row. Each queen is a block,
//! as wide as the number of steps for which that queen stays on the stack. The last queens of a
//! solution stay too briefly to fill a column, so a thin line, a *thread*, stands for them.
//!
//! ```text
//! 0 [        0        ][          1          ]
//! 1  [  2  ][    3    ]   [        3        ]
//! 2           [  1  ]      [       0       ]
//! 3                                │
//! 4                                ★
//!              ▲ the current step
//! ```

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::board::Square;
use crate::search::{Chart, Direction, Path, Snapshot};
use crate::text::{Arg, abbreviated, say};
use crate::viewer::input::Gesture;
use crate::viewer::search::actions::Action;
use crate::viewer::widgets::{Canvas, Cut, Theme, width_of};

/// The width at the left of the chart for the labels of the rows.
pub const MARGIN: u16 = 3;
/// The width that each branch needs, on average, for labels in words such as `col 3 ★18`.
const WORDY_LABEL_WIDTH: usize = 13;

/// Returns the height of a chart, including its heading and the line that marks the current step.
pub fn height(rows: u16, row_height: u16) -> u16 {
    rows * row_height + 2
}

/// What a block's colour says about its queen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlockStatus {
    /// The queen is on the stack at the current step.
    OnStack,
    /// The queen leads to a solution.
    Fruitful,
    /// The queen leads to no solution.
    Fruitless,
}

impl BlockStatus {
    /// Returns the character and the style that fill a block. `index` counts blocks from the left,
    /// so that neighbours alternate between two shades. A monochrome theme uses textures instead.
    pub fn fill(self, theme: &Theme, index: usize) -> (char, Style) {
        let (texture, style) = match self {
            Self::OnStack => ('█', theme.map.on_stack),
            Self::Fruitful => ('▒', theme.map.fruitful[index % 2]),
            Self::Fruitless => ('░', theme.map.barren[index % 2]),
        };
        if theme.board.is_mono { (texture, Style::new()) } else { (' ', style) }
    }
}

/// A chart, with what is needed to draw it at the current step.
pub struct Icicle<'a> {
    pub chart: &'a Chart,
    pub snapshot: &'a Snapshot,
    /// The branch that the map is zoomed into.
    pub zoom: Path,
    /// Whether to underline the zoomed branch, to show which part the map's other chart enlarges.
    pub marks_zoom: bool,
}

/// One column of cells in the chart.
#[derive(Clone, Copy)]
struct Column<'a> {
    /// The queens on the stack at the step that stands for this column.
    stack: &'a [Square],
    /// How many of those queens, from the first, lead to a solution.
    viable: usize,
    /// Whether a solution is to be drawn under the column.
    has_arrival: bool,
}

impl<'a> Icicle<'a> {
    /// Draws the chart, and makes it answer to clicks and to the mouse wheel.
    pub fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let n = self.snapshot.size.get();
        let columns = self.columns();
        let room = area.height.saturating_sub(1).max(1);
        // The queens that lead to the chart's branch all span its whole width, so only the last of
        // them gets a row.
        let root_row = self.chart.window.root.depth().saturating_sub(1);
        let row_height = (room / (n - root_row) as u16).clamp(1, 3);
        let shown = usize::from(room / row_height).min(n - root_row);
        let first = self.rows_to_scroll_past(&columns, shown).clamp(root_row, n - shown);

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
        if first + shown < n {
            Self::draw_stars(canvas, line, &columns);
        }
        let paths: Vec<Path> = columns.iter().map(|column| Path::of(column.stack)).collect();
        self.draw_position(canvas, line, &paths);
        let chart = Rect { x: line.x, width: line.width, ..top };
        self.add_wheel_hotspots(canvas, chart, &paths);
        let blocks = Rect { height: line.y - chart.y, ..chart };
        // A click on a block jumps to the step that places the block's queen.
        canvas.report.hotspots.add_by_cell(blocks, Gesture::Click, move |cell| {
            let depth = first + usize::from(cell.y / row_height) + 1;
            let path = paths.get(usize::from(cell.x)).filter(|path| path.depth() >= depth)?;
            Some(Action::Visit(path.up_to(depth)).into())
        });
    }

    /// Returns the columns to draw. The current stack takes over the column of the current step, so
    /// that the stack can be seen however narrow its branch is.
    fn columns(&self) -> Vec<Column<'a>> {
        let mut columns: Vec<Column<'a>> = self
            .chart
            .columns
            .iter()
            .map(|column| Column {
                stack: &column.stack,
                viable: column.viable,
                has_arrival: !column.arrivals.is_empty(),
            })
            .collect();
        if let Some(here) = self.chart.column_of(self.snapshot.step()) {
            // If the search's end is not known, the chart stops at `limit`, a little past the
            // current step. Hide the columns after the current one.
            if self.chart.window.limit.is_some() {
                columns.truncate(here + 1);
            }
            if let Some(column) = columns
                .get_mut(here)
                .filter(|column| !column.stack.starts_with(&self.snapshot.stack))
            {
                let viable = if self.snapshot.reports_board() { usize::MAX } else { 0 };
                *column = Column { stack: &self.snapshot.stack, viable, ..*column };
            }
        }
        columns
    }

    /// Returns how many rows to leave out at the top, when only `shown` rows fit. Rows that are one
    /// wide block say little and can go, and the top of the stack must stay in view.
    fn rows_to_scroll_past(&self, columns: &[Column<'_>], shown: usize) -> usize {
        let deepest = columns.iter().map(|column| column.stack.len()).max().unwrap_or(0);
        let spanning =
            self.spanning_rows(columns).saturating_sub(1).min(deepest.saturating_sub(shown));
        spanning.max(self.snapshot.stack.len().saturating_sub(shown))
    }

    /// Returns how many rows, from the top, have the same queen across the chart.
    fn spanning_rows(&self, columns: &[Column<'_>]) -> usize {
        // Ignore the first quarter, where a search that has just begun is still on its way down.
        let rest = &columns[columns.len() / 4..];
        let is_shared = |&depth: &usize| {
            rest.windows(2).all(|pair| pair[0].stack.get(depth) == pair[1].stack.get(depth))
        };
        (0..self.snapshot.stack.len()).take_while(is_shared).count()
    }

    /// Draws the row for one depth. Neighbouring columns that have the same queens down to that
    /// depth form one block.
    fn draw_row(
        &self,
        canvas: &mut Canvas<'_>,
        mut row: Rect,
        columns: &[Column<'_>],
        depth: usize,
    ) {
        let n = self.snapshot.size.get();
        let blocks =
            columns.chunk_by(|left, right| left.stack.get(..=depth) == right.stack.get(..=depth));
        for (index, block) in blocks.enumerate() {
            let area = row.cut_left(block.len() as u16);
            let Some(queens) = block[0].stack.get(..=depth) else {
                self.draw_threads(canvas, area, block, depth);
                continue;
            };
            let is_fruitful = block.iter().any(|column| column.viable > depth);
            let status = match is_fruitful {
                _ if self.snapshot.stack.starts_with(queens) => BlockStatus::OnStack,
                true => BlockStatus::Fruitful,
                false => BlockStatus::Fruitless,
            };
            // A monochrome theme has no shades to alternate, so a gap separates the blocks.
            let mut cells = area;
            cells.cut_right((canvas.theme.board.is_mono && cells.width > 3).into());
            // Thin blocks all get the same shade, since alternating would look like flicker.
            let (symbol, style) =
                status.fill(canvas.theme, if block.len() > 2 { index } else { 0 });
            canvas.fill(cells, symbol, style);
            let is_solution = is_fruitful && queens.len() == n;
            let label = if is_solution {
                Some("★".to_owned())
            } else {
                self.label(canvas, queens, cells.width)
            };
            if let Some(label) = label {
                let style =
                    if status == BlockStatus::OnStack { canvas.theme.map.on_stack } else { style };
                canvas.write_centred(cells, &label, style);
            }
            // In a monochrome theme a thread would overwrite the texture that marks a queen with no
            // solution. So on every other row it is not drawn over such blocks.
            let hides_threads = canvas.theme.board.is_mono && (n - depth).is_multiple_of(2);
            if status == BlockStatus::Fruitless && !hides_threads {
                self.draw_threads(canvas, area, block, depth);
            }
        }
    }

    /// Draws one row's part of the thread in each of `columns` that has a solution. A thread ends
    /// in a star on the last row. It leaves the background alone, so the wasted steps still show.
    fn draw_threads(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        columns: &[Column<'_>],
        depth: usize,
    ) {
        let style = canvas.theme.map.thread;
        for (mut cells, _) in area.columns().zip(columns).filter(|(_, column)| column.has_arrival) {
            if depth + 1 == self.snapshot.size.get() {
                canvas.fill(cells.cut_top((cells.height - 1) / 2), '│', style);
                canvas.fill(cells.cut_top(1), '★', style);
            } else {
                canvas.fill(cells, '│', style);
            }
        }
    }

    /// Draws a star under each column that has a solution, for a chart whose last row is cut off.
    fn draw_stars(canvas: &mut Canvas<'_>, line: Rect, columns: &[Column<'_>]) {
        for (cell, _) in line.columns().zip(columns).filter(|(_, column)| column.has_arrival) {
            canvas.fill(cell, '★', canvas.theme.forward);
        }
    }

    /// Returns the most detailed label for a block that leaves a cell free on each side, or `None`
    /// if no label fits. The choices are like `col 3 ★18`, `3 ★18` and `3`, for a queen in column 3
    /// that leads to 18 solutions.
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
                self.chart.window.width >= WORDY_LABEL_WIDTH * (self.chart.solutions.len() - 1);
            if self.snapshot.fills_rows_in_order && has_room_for_words {
                labels.push(canvas.say(&say!("verbatim", text = Arg::Col(queen.col))) + &stars);
            }
            labels.push(short.clone() + &stars);
        }
        labels.push(short);
        labels.into_iter().map(|label| format!(" {label} ")).find(|label| width_of(label) <= width)
    }

    /// Draws the line under the chart: `▲` at the current step, and a bar under the zoomed branch.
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

    /// Makes the mouse wheel zoom by one level for each notch: into the branch under the pointer,
    /// or back out.
    fn add_wheel_hotspots(&self, canvas: &mut Canvas<'_>, mut area: Rect, paths: &[Path]) {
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
