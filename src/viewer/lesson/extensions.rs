//! Chooses which extensions of Markdown a lesson is parsed with.

use pulldown_cmark::Options;

/// How many more table cells than bytes a lesson may have. No table that fits a slide comes near.
const SPARE_CELLS: usize = 100_000;

/// Returns the parser's options for `text`: formulas, and tables unless they would fill the memory.
///
/// The parser pads each short row with empty cells, so a small file with a very wide heading row
/// could make millions of them. The tables of such a file are shown as they were typed.
pub fn extensions_for(text: &str) -> Options {
    let mut options = Options::ENABLE_MATH;
    options.set(Options::ENABLE_TABLES, most_cells(text) <= text.len() + SPARE_CELLS);
    options
}

/// Returns roughly how many table cells `text` could make. Each line counts as a row as wide as the
/// widest one since the last blank line, which ends any table.
fn most_cells(text: &str) -> usize {
    let (mut cells, mut width) = (0_usize, 0);
    for line in text.lines() {
        let is_blank = line.trim_matches([' ', '\t']).is_empty();
        width = if is_blank { 0 } else { line.matches('|').count().max(width) };
        cells = cells.saturating_add(width);
    }
    cells
}
