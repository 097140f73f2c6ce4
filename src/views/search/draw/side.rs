//! Sharing the column beside the board among the stack, the code and the tree.

use ratatui::layout::Rect;

use super::{code, tree};
use crate::listing::{CodeStyle, LANGUAGES, Listing};
use crate::search::Snapshot;
use crate::ui::Canvas;
use crate::ui::Cut;
use crate::ui::stack;
use crate::views::search::Search;
use crate::views::search::panes::CodePane;

/// A heading, seven lines of code, and a line of values.
const SHORTEST_CODE: u16 = 9;
const SHORTEST_STACK: u16 = 5;
const SHORTEST_TREE: u16 = 8;

#[derive(Clone, Copy)]
enum Pane {
    Stack,
    Code,
    Tree,
}

/// The lines that each pane has been given, and those that are left.
struct Heights {
    of_pane: [u16; 3],
    spare: u16,
}

impl Heights {
    fn of(&self, pane: Pane) -> u16 {
        self.of_pane[pane as usize]
    }

    /// Brings `pane` up to `height`, if there are lines enough for all of that.
    fn claim(&mut self, pane: Pane, height: u16) {
        if let Some(spare) = self.spare.checked_sub(height.saturating_sub(self.of(pane))) {
            self.of_pane[pane as usize] = height.max(self.of(pane));
            self.spare = spare;
        }
    }

    /// Brings `pane` as near to `height` as it can, if it is shown at all.
    fn grow(&mut self, pane: Pane, height: u16) {
        if self.of(pane) > 0 {
            self.claim(pane, height.min(self.of(pane) + self.spare));
        }
    }
}

/// What was asked for comes first, then the stack, and then comfort.
fn allot(canvas: &Canvas<'_>, area: Rect, search: &Search, listing: &Listing) -> Heights {
    let (panes, n) = (&search.panes, search.solver.size().get() as u16);
    let (whole_stack, whole_tree) = (n + 1, 2 * n + 2);
    let mut heights = Heights { of_pane: [0; 3], spare: area.height };
    if panes.code == CodePane::On {
        heights.claim(Pane::Code, SHORTEST_CODE.min(area.height));
    }
    if panes.shows_tree {
        heights.claim(Pane::Tree, whole_tree);
        heights.claim(
            Pane::Tree,
            (heights.spare * 3 / 5).max(SHORTEST_TREE).min(whole_tree).min(heights.spare),
        );
    }
    // Unasked, the code may cost the stack one line: its last is seldom in use.
    if panes.code == CodePane::WhereItFits && n + SHORTEST_CODE <= heights.spare {
        heights.claim(Pane::Code, SHORTEST_CODE);
    }
    heights.claim(Pane::Stack, SHORTEST_STACK.min(whole_stack));
    heights.grow(Pane::Stack, whole_stack);
    heights.grow(Pane::Code, SHORTEST_CODE + 1);

    let with_legend = whole_stack + stack::legend_height(canvas, area.width);
    heights.claim(Pane::Stack, with_legend);
    heights.grow(Pane::Code, listing.lines.len() as u16 + 2);
    heights.grow(Pane::Stack, with_legend + 1);
    heights.claim(Pane::Stack, with_legend + n + 1);
    [Pane::Tree, Pane::Code, Pane::Stack]
        .into_iter()
        .for_each(|pane| heights.grow(pane, area.height));
    heights
}

/// Returns whether the code is shown.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, search: &Search, snapshot: &Snapshot) -> bool {
    let listing =
        Listing::of(snapshot, search.panes.code_style, &LANGUAGES[search.panes.code_lang]);
    let [stack, code, tree] =
        allot(canvas, area, search, &listing).of_pane.map(|height| area.cut_top(height));
    if !stack.is_empty() {
        let has_cells = search.panes.followed_style(snapshot.strategy) == Some(CodeStyle::Stack);
        stack::draw(canvas, stack, snapshot, has_cells);
    }
    if !code.is_empty() {
        code::draw(canvas, code, &listing);
    }
    if !tree.is_empty() {
        tree::draw(canvas, tree, snapshot, &search.hindsight);
    }
    !code.is_empty()
}
