//! The selected board's family: what each turn and flip makes of its smallest member.

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::board::Symmetry;
use crate::text::{Message, grouped, say};
use crate::ui::Cut;
use crate::ui::board::Tiling;
use crate::ui::{Canvas, width_of};
use crate::views::gallery::Gallery;
use crate::views::gallery::actions::Action;

/// Room for the name of a symmetry, and under it a number.
const CAPTION: (u16, u16) = (8, 2);

/// The height of the pane as a strip across `area`: with pictures if they fit, or else words only.
pub fn strip_height(canvas: &Canvas<'_>, n: u16, area: Rect) -> u16 {
    let with_pictures = 1 + if canvas.look.ascii { n } else { n.div_ceil(2) } + CAPTION.1;
    let fits = 8 * (n.max(CAPTION.0) + 2) <= area.width + 2 && 5 * with_pictures <= 2 * area.height;
    if fits { with_pictures.max(area.height / 3) } else { 3 }
}

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, gallery: &Gallery) {
    let Some(shown) = gallery.shown().map(|entry| entry.board) else { return };
    let canonical = shown.canonical();
    let number = |board| gallery.number_of(board).map_or("?".to_owned(), grouped);
    let members = canvas.say(&say!("family-members", count = canonical.family_size()));
    canvas.heading(&mut area, &say!("family-title", number = number(canonical)), &members);

    let tiling = Tiling::new(canvas, shown.size(), area, Some(8), CAPTION);
    let notation = canvas.look.notation;
    let image = |&seen: &Symmetry| canonical.image(notation.symmetry(seen));
    let images: Vec<_> = Symmetry::VARIANTS.iter().map(image).collect();
    for (place, (&symmetry, image)) in Symmetry::VARIANTS.iter().zip(&images).enumerate() {
        let is_repeat = images[..place].contains(image);
        let name = canvas.say(&name_of(symmetry));
        let number = format!("{}{}", if is_repeat { "= " } else { "" }, number(*image));
        let style = match (is_repeat, *image == shown) {
            (true, _) => canvas.theme.retreat,
            (false, true) => canvas.theme.selected,
            (false, false) => canvas.theme.strong,
        };
        let tile = if tiling.capacity() >= 8 {
            let (tile, mut words) = tiling.draw(canvas, place as u16, image, *image == shown);
            canvas.write_centred(words.cut_top(1), &name, canvas.theme.muted);
            canvas.write_centred(words.cut_top(1), &number, style);
            tile
        } else {
            let (width, place) = (area.width / 4, place as u16);
            let tile = Rect::new(area.x + place % 4 * width, area.y + place / 4, width, 1)
                .intersection(area);
            let mut line = tile;
            canvas.write(&mut line, &format!("{name} "), canvas.theme.muted);
            if width_of(&number) <= line.width {
                canvas.write(&mut line, &number, style);
            }
            tile
        };
        let turn = Symmetry::VARIANTS.iter().copied().find(|&turn| shown.image(turn) == *image);
        canvas.on_click(tile, Action::Turn(turn.unwrap_or(symmetry)));
    }
}

fn name_of(symmetry: Symmetry) -> Message {
    match symmetry {
        Symmetry::Identity => say!("symmetry-identity"),
        Symmetry::QuarterTurn => say!("symmetry-turn", degrees = 90_u64),
        Symmetry::HalfTurn => say!("symmetry-turn", degrees = 180_u64),
        Symmetry::ThreeQuarterTurn => say!("symmetry-turn", degrees = 270_u64),
        Symmetry::Mirror => say!("symmetry-mirror"),
        Symmetry::Flip => say!("symmetry-flip"),
        Symmetry::FlipFalling => say!("symmetry-flip-about", diagonal = "╲"),
        Symmetry::FlipRising => say!("symmetry-flip-about", diagonal = "╱"),
    }
}
