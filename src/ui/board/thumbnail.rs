//! A small board with no numbers, and how to fill an area with many of them.

use ratatui::layout::Rect;

use super::fit::{Fit, Scale};
use crate::board::{Size, Solution};
use crate::diagram::Diagram;
use crate::ui::canvas::Canvas;

/// Equal places for thumbnails, each with lines for a caption under it.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    fit: Fit,
    area: Rect,
    /// The width of a thumbnail or of its caption, whichever is more.
    tile_width: u16,
    pub columns: u16,
    pub rows: u16,
}

impl Tiling {
    /// The largest thumbnails of which `count` fit `area`, or else as many of the smallest as do.
    /// `caption` is the room that each needs for words, as width and height.
    pub fn new(
        canvas: &Canvas<'_>,
        size: Size,
        area: Rect,
        count: Option<u64>,
        caption: (u16, u16),
    ) -> Self {
        let tile = |scale: Scale| {
            let fit = Fit::bare(size, scale);
            let tile_width = fit.width().max(caption.0);
            let gap = if tile_width > caption.0 || fit.width() == caption.0 { 2 } else { 1 };
            let (columns, rows) =
                ((area.width + gap) / (tile_width + gap), area.height / (fit.height() + caption.1));
            Self { fit, area, tile_width, columns, rows }
        };
        let smallest =
            if canvas.look.ascii { Scale::Cells { width: 1, height: 1 } } else { Scale::Pixels };
        let scales = (1..=4).rev().map(|height| Scale::Cells { width: 2 * height, height });
        let count = count.map_or(u16::MAX, |count| count.try_into().unwrap_or(u16::MAX)).max(1);
        match scales.chain([smallest]).map(tile).find(|tiling| tiling.capacity() >= count) {
            // All of them fit, so they are spread over the room in even rows.
            Some(tiling) => {
                let rows = count.div_ceil(tiling.columns);
                Self { rows, columns: count.div_ceil(rows), ..tiling }
            }
            None => tile(smallest),
        }
    }

    pub fn capacity(self) -> u16 {
        self.columns.saturating_mul(self.rows)
    }

    /// Draws the thumbnail at `place`. Returns all of its tile, and the part that is for words.
    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        place: u16,
        board: &Solution,
        is_lit: bool,
    ) -> (Rect, Rect) {
        let pitch = (self.area.width - self.tile_width) / (self.columns - 1).max(1);
        let pitch = pitch.min(self.tile_width * 3 / 2 + 1);
        let left = (self.area.width - self.tile_width - pitch * (self.columns - 1)) / 2;
        let height = (self.area.height / self.rows).min(self.fit.height() * 5 / 4 + 2);
        let (x, y) = (left + place % self.columns * pitch, place / self.columns * height);
        let tile = Rect::new(self.area.x + x, self.area.y + y, self.tile_width, height);

        let mut diagram = Diagram::new(board.size(), board.squares());
        diagram.solved = is_lit;
        let picture = Rect { x: tile.x + (tile.width - self.fit.width()) / 2, ..tile };
        super::draw(canvas, picture, self.fit, &diagram);
        (tile, Rect { y: tile.y + self.fit.height(), height: height - self.fit.height(), ..tile })
    }
}
