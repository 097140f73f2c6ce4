//! Dividing the room beside the board among the stack, the code, the tree and a slide's text.
//!
//! ```text
//!   wide                      narrow               with the tree
//! │ stack  │ slide │        │ slide │            │ slide │
//! │        │ code  │        │ stack │            │ tree  │
//! │        │       │        │ code  │            │       │
//! ```

use ratatui::layout::Rect;

use super::{code, log, tree};
use crate::search::Snapshot;
use crate::text::listing::{CodeStyle, Listing};
use crate::viewer::CodePane;
use crate::viewer::search::Search;
use crate::viewer::widgets::board::Grid;
use crate::viewer::widgets::slide::{self, SlideText};
use crate::viewer::widgets::{Canvas, Cut, Stack};

/// The width between the stack and the column to its right.
const GAP: u16 = 2;
/// With fewer lines than this, a stack that has to be cut short is not drawn at all.
const SHORTEST_STACK: u16 = 4;
const NARROWEST_SLIDE: u16 = 38;

/// The contents of the panes beside the board.
struct Side<'a> {
    search: &'a Search,
    snapshot: &'a Snapshot,
    stack: Stack<'a>,
    listing: Listing,
}

/// Draws the panes beside the board, and returns whether the code pane is among them. `grid` says
/// where the board's squares are on the screen, and is `None` if the board is hidden.
pub fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    search: &Search,
    snapshot: &Snapshot,
    grid: Option<Grid>,
    slide: Option<SlideText<'_>>,
) -> bool {
    let panes = &search.panes;
    let has_cells = panes.followed_style(snapshot.program) == Some(CodeStyle::Stack);
    let listing = panes.listing(snapshot, canvas.look.notation);
    let side = Side { search, snapshot, stack: Stack::new(canvas, snapshot, has_cells), listing };
    if panes.shows_tree {
        slide::draw_beside(canvas, &mut area, slide);
        return side.draw_with_tree(canvas, area);
    }

    let wants_code = panes.code != CodePane::Off;
    if !panes.shows_stack {
        side.draw_slide_and_code(canvas, area, slide);
        return wants_code;
    }
    let code_width = if wants_code { code::width(&side.listing, 2) } else { 0 };
    let rest_width = code_width.max(if slide.is_some() { NARROWEST_SLIDE } else { 0 });
    let stack_width = side.stack.width(grid.map_or(1, Grid::square_height));
    if rest_width == 0 {
        side.draw_stack_alone(canvas, area.cut_left(side.stack.width(1) + 2), grid);
        return false;
    }
    if stack_width + GAP + rest_width > area.width {
        slide::draw_beside(canvas, &mut area, slide);
        return side.draw_one_under_another(canvas, area);
    }
    side.draw_stack_alone(canvas, area.cut_left(stack_width), grid);
    area.cut_left(GAP + u16::from(area.width > rest_width + 12));
    side.draw_slide_and_code(canvas, area, slide);
    wants_code
}

impl Side<'_> {
    fn draw_slide_and_code(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        slide: Option<SlideText<'_>>,
    ) {
        if self.search.panes.code == CodePane::Off {
            slide::draw_in_column(canvas, &mut area, slide, 0);
        } else {
            slide::draw_in_column(canvas, &mut area, slide, self.least_code_height());
            self.draw_code(canvas, area);
        }
    }

    /// Draws the code pane, or the student's log in its place if there is one.
    fn draw_code(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match &self.search.log {
            Some(log) => log::draw(canvas, area, log, self.snapshot),
            None => code::draw(canvas, area, &self.listing, self.snapshot),
        }
    }

    fn code_height(&self) -> u16 {
        if self.search.log.is_some() { log::HEIGHT } else { code::whole_height(&self.listing) }
    }

    fn least_code_height(&self) -> u16 {
        code::least_height(&self.listing)
    }

    /// Draws the stack in a column of its own, with each call level with its row of the board where
    /// that is possible.
    fn draw_stack_alone(&self, canvas: &mut Canvas<'_>, area: Rect, grid: Option<Grid>) {
        let is_in_order = self.snapshot.fills_rows_in_order;
        let fits = |rows: &Vec<Rect>| rows.iter().all(|row| row.bottom() <= area.bottom());
        match grid.and_then(Grid::row_starts).filter(|rows| is_in_order && fits(rows)) {
            Some(rows) => self.stack.draw_beside_rows(canvas, area, &rows),
            None => self.stack.draw(canvas, area),
        }
    }

    /// Draws the stack above the code, and returns whether the code was drawn.
    fn draw_one_under_another(&self, canvas: &mut Canvas<'_>, mut area: Rect) -> bool {
        // On the smallest screens the stack gives up the line for its last call.
        let is_tight = area.height <= self.stack.height() + self.least_code_height();
        let beside_stack = area.height.saturating_sub(self.stack.height() - u16::from(is_tight));
        let height = match self.search.panes.code {
            // In a recording (which is what has an `ending`), the code or the log is where the bug
            // shows, so the stack gives way.
            CodePane::WhereItFits if self.snapshot.is_recorded() => {
                beside_stack.max(self.least_code_height())
            }
            CodePane::On => beside_stack.max(self.least_code_height()),
            CodePane::WhereItFits if beside_stack >= self.least_code_height() => beside_stack,
            CodePane::WhereItFits | CodePane::Off => 0,
        };
        let code_area = area.cut_bottom(height.min(self.code_height() + 2));
        if area.height >= SHORTEST_STACK.min(self.stack.height() - 1) {
            self.stack.draw(canvas, area);
        }
        if height > 0 {
            self.draw_code(canvas, code_area);
        }
        height > 0
    }

    /// Draws the tree, and returns whether the code was drawn under it. Code that the user has
    /// asked for always gets room, but the stack is drawn only in lines that the tree can spare.
    fn draw_with_tree(&self, canvas: &mut Canvas<'_>, mut area: Rect) -> bool {
        let spare = area.height.saturating_sub(tree::height(self.snapshot.size));
        let shows_code = self.search.panes.code == CodePane::On;
        if shows_code {
            let height = spare.min(self.code_height()).max(self.least_code_height());
            self.draw_code(canvas, area.cut_bottom(height));
        } else if self.search.panes.shows_stack && spare >= self.stack.height() {
            self.stack.draw(canvas, area.cut_bottom(self.stack.height()));
        }
        if !area.is_empty() {
            tree::draw(canvas, area, self.snapshot, self.search);
        }
        shows_code
    }
}
