//! The wall of thumbnails.

use ratatui::layout::{Margin, Rect};

use super::numeral;
use crate::text::{grouped, say};
use crate::viewer::WallScale;
use crate::viewer::gallery::Gallery;
use crate::viewer::gallery::actions::Action;
use crate::viewer::gallery::pages::{Entry, Page};
use crate::viewer::widgets::board::{LARGEST_ZOOM, Tiling, Zoom};
use crate::viewer::widgets::{Canvas, Cut, width_of};

/// How many thumbnails there is room for, and how large they are.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub columns: usize,
    rows: usize,
    pub zoom: Zoom,
    /// The largest at which one fits.
    pub largest_zoom: Zoom,
}

impl Default for Wall {
    fn default() -> Self {
        Self { columns: 1, rows: 1, zoom: 1, largest_zoom: LARGEST_ZOOM }
    }
}

impl Wall {
    /// At least one, so that the keys work even when no wall can be drawn.
    pub fn capacity(self) -> usize {
        (self.columns * self.rows).max(1)
    }
}

fn number_width(gallery: &Gallery) -> u16 {
    width_of(&grouped(gallery.total.unwrap_or(99)))
}

/// The width and the height of what stands under a thumbnail.
fn caption_room(gallery: &Gallery) -> (u16, u16) {
    (number_width(gallery) + if gallery.filter.is_folded { 3 } else { 0 }, 1)
}

/// Whether the overview shows every board, and no smaller, with this much less `width`.
pub fn can_spare(canvas: &Canvas<'_>, mut area: Rect, gallery: &Gallery, width: u16) -> bool {
    let (size, count, caption) = (gallery.filter.size(), gallery.count, caption_room(gallery));
    area.cut_top(1);
    let zoom = Tiling::fitting(0, canvas, size, area, count, caption).zoom;
    area.cut_left(width);
    Tiling::at(zoom, canvas, size, area, count, caption).holds(count)
}

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, gallery: &Gallery) -> Wall {
    let (size, count, caption) = (gallery.filter.size(), gallery.count, caption_room(gallery));
    let number_width = number_width(gallery);
    let fitting =
        |smallest: Zoom, area: Rect| Tiling::fitting(smallest, canvas, size, area, count, caption);
    let at = |zoom: Zoom, area: Rect| Tiling::at(zoom, canvas, size, area, count, caption);

    let whole = area;
    let mut heading = area.cut_top(1);
    let largest_zoom = (1..=LARGEST_ZOOM).rfind(|&zoom| at(zoom, area).holds(Some(1))).unwrap_or(1);
    let mut tiling = match gallery.scale {
        WallScale::Chosen(zoom) => at(zoom.min(largest_zoom), area),
        _ if gallery.is_overview() => fitting(0, area.outer(Margin::new(1, 0))),
        WallScale::Fitted | WallScale::Overview => fitting(1, area),
    };
    // The heading gives up its line if that lets every board be seen.
    let without_heading = fitting(0, whole.outer(Margin::new(1, 0)));
    if gallery.is_overview() && !tiling.holds(count) && without_heading.holds(count) {
        tiling = without_heading;
        heading = Rect::ZERO;
    }
    // ASCII has nothing smaller than a list, which also serves where no thumbnail fits.
    let is_list = !tiling.holds(Some(1))
        || gallery.is_overview() && canvas.look.ascii && !tiling.holds(count);
    let entry_width = number_width + 1 + list_width(canvas, gallery);
    let (columns, rows) = match is_list {
        true => (((area.width + 2) / (entry_width + 2)).max(1), area.height),
        false => (tiling.columns, tiling.rows),
    };
    let wall = Wall {
        columns: columns.into(),
        rows: rows.max(1).into(),
        zoom: tiling.zoom.max(1),
        largest_zoom,
    };

    let Some(page) = &gallery.page else { return wall };
    draw_heading(canvas, heading, gallery, page, wall);
    if page.entries.is_empty() {
        canvas.write_centred(area, &canvas.say(&say!("wall-empty")), canvas.theme.muted);
    }
    let selected = page.shown.map(|entry| page.filter.representative(entry.board));
    let first = page.selected - page.selected % wall.capacity() as u64;
    for (place, index) in (0..columns * rows).zip(first..) {
        let Some(entry) = page.get(index) else { continue };
        let is_selected = index == page.selected && selected == Some(entry.board);
        let tile = if is_list {
            let (x, y) = (area.x + place % columns * (entry_width + 2), area.y + place / columns);
            let line = Rect::new(x, y, entry_width, 1).intersection(area);
            draw_list_entry(canvas, line, entry, number_width, is_selected);
            line
        } else {
            let (tile, mut words) = tiling.draw(canvas, place, &entry.board, is_selected);
            let mark = match is_selected {
                true if tiling.zoom == 0 && canvas.theme.board.is_mono => Some(Selection::Pointer),
                true => Some(Selection::Band),
                false => None,
            };
            draw_caption(canvas, words.cut_top(1), entry, gallery.filter.is_folded, mark);
            tile
        };
        canvas.on_click(tile, Action::Select(index));
    }
    wall
}

fn draw_heading(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    gallery: &Gallery,
    page: &Page,
    wall: Wall,
) {
    let capacity = wall.capacity() as u64;
    let number = page.selected / capacity + 1;
    let paging = match gallery.count.map(|count| count.div_ceil(capacity)) {
        Some(..=1) => String::new(),
        Some(pages) => canvas.say(&say!("wall-page-of", page = number, pages = pages)),
        None => canvas.say(&say!("wall-page", page = number)),
    };
    let count = gallery.count.map_or(say!("wall-many"), |count| say!("wall-count", count = count));
    let id = if gallery.filter.is_folded { "wall-families" } else { "wall-boards" };
    let title = say!(id, count = count, one = u64::from(gallery.count == Some(1)));
    canvas.heading(&mut line, &title, &paging);
}

/// How a caption shows that its board is selected.
enum Selection {
    Band,
    /// For boards that are drawn in reverse, where a band would join the one below.
    Pointer,
}

/// A board's number, and on a folded wall how many boards it stands for.
fn draw_caption(
    canvas: &mut Canvas<'_>,
    line: Rect,
    entry: &Entry,
    is_folded: bool,
    selection: Option<Selection>,
) {
    let mut caption = numeral(entry.number());
    let mut style = canvas.theme.text;
    if is_folded {
        let members = entry.board.family_size();
        if width_of(&caption) + 3 <= line.width {
            caption += &format!(" ×{members}");
        }
        if members < 8 {
            style = canvas.theme.retreat;
        }
    }
    match selection {
        Some(Selection::Band) => {
            style = canvas.theme.selected;
            canvas.fill(line, ' ', style);
        }
        Some(Selection::Pointer) => {
            style = canvas.theme.strong;
            if width_of(&caption) < line.width {
                caption.insert(0, '▲');
            }
        }
        None => {}
    }
    canvas.write_centred(line, &caption, style);
}

/// Labels of one character go together, as `g` takes them.
fn list_width(canvas: &Canvas<'_>, gallery: &Gallery) -> u16 {
    let n = gallery.filter.size().get();
    let labels = (0..n).map(|col| width_of(&canvas.look.notation.col_name(col)));
    match labels.sum::<u16>() {
        width if usize::from(width) == n => width,
        width => width + n as u16 - 1,
    }
}

fn draw_list_entry(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    entry: &Entry,
    number_width: u16,
    is_selected: bool,
) {
    let theme = canvas.theme;
    let labels: Vec<String> =
        entry.board.columns().map(|col| canvas.look.notation.col_name(col)).collect();
    let queens = labels.join(if labels.iter().all(|label| label.len() == 1) { "" } else { " " });
    let number = format!("{:>1$} ", numeral(entry.number()), number_width.into());
    canvas.write(&mut line, &number, if is_selected { theme.selected } else { theme.muted });
    canvas.write(&mut line, &queens, if is_selected { theme.selected } else { theme.text });
}
