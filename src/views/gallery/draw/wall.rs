//! The wall of thumbnails.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::gallery::Entry;
use crate::text::{grouped, say};
use crate::ui::Cut;
use crate::ui::board::Tiling;
use crate::ui::{Canvas, width_of};
use crate::views::gallery::Gallery;
use crate::views::gallery::actions::Action;

/// How many thumbnails there is room for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wall {
    pub columns: usize,
    rows: usize,
}

impl Wall {
    /// At least one, so that the keys work even when no wall can be drawn.
    pub fn capacity(self) -> usize {
        (self.columns * self.rows).max(1)
    }
}

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, gallery: &Gallery) -> Wall {
    let mut heading = area.cut_top(1);
    let filter = &gallery.filter;
    // Captions are never wider than a thumbnail on boards large enough to have long numbers.
    let caption_width = if filter.is_folded { 6 } else { 2 };
    let tiling = Tiling::new(canvas, filter.size(), area, gallery.count, (caption_width, 1));
    // Where not even one thumbnail fits, the boards are listed by their columns.
    let is_list = tiling.capacity() == 0;
    let (columns, rows) = if is_list { (1, area.height) } else { (tiling.columns, tiling.rows) };
    let wall = Wall { columns: columns.into(), rows: rows.max(1).into() };

    let Some(page) = &gallery.page else { return wall };
    let capacity = wall.capacity() as u64;
    let (number, pages) =
        (page.selected / capacity + 1, gallery.count.map(|count| count.div_ceil(capacity)));
    let paging = match pages {
        Some(..=1) => String::new(),
        Some(pages) => canvas.say(&say!("wall-page-of", page = number, pages = pages)),
        None => canvas.say(&say!("wall-page", page = number)),
    };
    let count = gallery.count.map_or(say!("wall-many"), |count| say!("wall-count", count = count));
    let one = u64::from(gallery.count == Some(1));
    let title = say!(
        if filter.is_folded { "wall-families" } else { "wall-boards" },
        count = count,
        one = one
    );
    canvas.heading(&mut heading, &title, &paging);
    if page.entries.is_empty() {
        let remark = canvas.say(&say!("wall-empty"));
        canvas.write_centred(area, &remark, canvas.theme.muted);
    }

    for (place, index) in (0..columns * rows).zip((number - 1) * capacity..) {
        let Some(entry) = page.get(index) else { continue };
        let is_selected = index == page.selected;
        if is_list {
            let (line, style) = (
                area.cut_top(1),
                if is_selected { canvas.theme.selected } else { canvas.theme.text },
            );
            canvas.paragraph(
                line,
                &[Span::styled(
                    format!(
                        "{}: {}",
                        caption(entry, false, 0),
                        canvas.look.notation.queens_name(entry.board.squares())
                    ),
                    style,
                )],
            );
            canvas.on_click(line, Action::Select(index));
            continue;
        }
        let (tile, mut words) = tiling.draw(canvas, place, &entry.board, is_selected);
        let is_symmetric = filter.is_folded && entry.board.family_size() < 8;
        let style = match (is_selected, is_symmetric) {
            (true, _) => canvas.theme.selected,
            (false, true) => canvas.theme.retreat,
            (false, false) => canvas.theme.text,
        };
        let line = words.cut_top(1);
        canvas.fill(line, ' ', style);
        canvas.write_centred(line, &caption(entry, filter.is_folded, line.width), style);
        canvas.on_click(tile, Action::Select(index));
    }
    wall
}

/// A board's number, and on a folded wall how many boards it stands for.
fn caption(entry: &Entry, is_folded: bool, width: u16) -> String {
    let number = entry.number().map_or("?".to_owned(), grouped);
    let with_members = format!("{number} ×{}", entry.board.family_size());
    if is_folded && width_of(&with_members) <= width { with_members } else { number }
}
