//! The selected board's family: what each turn and flip makes of its smallest member.

use ratatui::layout::Rect;
use ratatui::style::Style;
use strum::VariantArray;

use super::numeral;
use crate::board::{Solution, Symmetry};
use crate::text::{Message, say};
use crate::viewer::gallery::Gallery;
use crate::viewer::gallery::actions::Action;
use crate::viewer::widgets::board::Tiling;
use crate::viewer::widgets::{Canvas, Cut, width_of};

/// Room for the name of a symmetry, and under it a number.
const CAPTION: (u16, u16) = (8, 2);
const MEMBERS: Option<u64> = Some(Symmetry::VARIANTS.len() as u64);

/// A heading, and the members in words, two to a line.
const SHORTEST: u16 = 5;

struct Member {
    board: Solution,
    name: Message,
    /// With `=` before it if an earlier symmetry gave the same board.
    number: String,
    style: Style,
    /// What takes the selected board to this one.
    turn: Symmetry,
}

fn tiling(canvas: &Canvas<'_>, gallery: &Gallery, mut area: Rect) -> Tiling {
    area.cut_top(1);
    Tiling::fitting(1, canvas, gallery.filter.size(), area, MEMBERS, CAPTION)
}

pub fn has_pictures(canvas: &Canvas<'_>, gallery: &Gallery, area: Rect) -> bool {
    tiling(canvas, gallery, area).holds(MEMBERS)
}

/// The height of the pane as a strip across `area`: with pictures if they fit, or else words only.
pub fn strip_height(canvas: &Canvas<'_>, gallery: &Gallery, area: Rect) -> u16 {
    let fits = |&height: &u16| has_pictures(canvas, gallery, Rect { height, ..area });
    (3..=area.height * 2 / 5).find(fits).map_or(3, |least| least + u16::from(area.height >= 24))
}

fn members(canvas: &Canvas<'_>, gallery: &Gallery, shown: Solution) -> Vec<Member> {
    let canonical = shown.canonical();
    let mut members: Vec<Member> = Vec::new();
    for &seen in Symmetry::VARIANTS {
        let board = canonical.image(canvas.look.notation.symmetry(seen));
        let is_repeat = members.iter().any(|earlier| earlier.board == board);
        let style = match (is_repeat, board == shown) {
            (true, _) => canvas.theme.retreat,
            (false, true) => canvas.theme.selected,
            (false, false) => canvas.theme.strong,
        };
        let number =
            format!("{}{}", if is_repeat { "= " } else { "" }, numeral(gallery.number_of(board)));
        let turn = Symmetry::VARIANTS.iter().copied().find(|&turn| shown.image(turn) == board);
        members.push(Member {
            board,
            name: name_of(seen),
            number,
            style,
            turn: turn.unwrap_or(seen),
        });
    }
    members
}

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, gallery: &Gallery) {
    let Some(shown) = gallery.shown().map(|entry| entry.board) else { return };
    let tiling = tiling(canvas, gallery, area);
    let count = canvas.say(&say!("family-members", count = shown.family_size()));
    canvas.heading(
        &mut area,
        &say!("family-title", number = numeral(gallery.number_of(shown.canonical()))),
        &count,
    );
    // In words, the turns stand before the flips: above them if wide, and else at their left.
    let is_wide = area.height < SHORTEST - 1;
    for (place, member) in (0..).zip(members(canvas, gallery, shown)) {
        let name = canvas.say(&member.name);
        let tile = if tiling.holds(MEMBERS) {
            let (tile, mut words) =
                tiling.draw(canvas, place, &member.board, member.board == shown);
            canvas.write_centred(words.cut_top(1), &name, canvas.theme.muted);
            canvas.write_centred(words.cut_top(1), &member.number, member.style);
            tile
        } else {
            let (x, y, width) = if is_wide {
                (place % 4, place / 4, area.width / 4)
            } else {
                (place / 4, place % 4, area.width / 2)
            };
            let tile = Rect::new(area.x + x * width, area.y + y, width, 1).intersection(area);
            let mut line = tile;
            canvas.write(&mut line.cut_left(CAPTION.0 + 1), &name, canvas.theme.muted);
            if width_of(&member.number) <= line.width {
                canvas.write(&mut line, &member.number, member.style);
            }
            tile
        };
        canvas.on_click(tile, Action::Turn(member.turn));
    }
}

/// In pictures, in a table or as bare numbers: the first that there is room for.
pub fn draw_under_board(canvas: &mut Canvas<'_>, mut area: Rect, gallery: &Gallery) {
    area.cut_top((area.height > SHORTEST).into());
    if has_pictures(canvas, gallery, area) || has_table(canvas, gallery, area) {
        draw(canvas, area, gallery);
    } else {
        draw_numbers(canvas, area, gallery);
    }
}

/// Whether the table in words has room in `area` for every number.
fn has_table(canvas: &Canvas<'_>, gallery: &Gallery, area: Rect) -> bool {
    let members = gallery.shown().map(|entry| members(canvas, gallery, entry.board));
    let fits = |member: &Member| CAPTION.0 + 1 + width_of(&member.number) <= area.width / 2;
    area.height >= SHORTEST && members.iter().flatten().all(fits)
}

/// Only the numbers of the different members, where there is room for no more.
fn draw_numbers(canvas: &mut Canvas<'_>, mut area: Rect, gallery: &Gallery) {
    let Some(shown) = gallery.shown().map(|entry| entry.board) else { return };
    let mut members = members(canvas, gallery, shown);
    members.retain(|member| !member.number.starts_with('='));
    members.sort_by_key(|member| member.board);
    let label = canvas.say(&say!("family-line"));
    let widths = members.iter().map(|member| width_of(&member.number) + 1);
    let room = area.width.saturating_sub(width_of(&label));
    let to_a_line = usize::from(room / widths.max().unwrap_or(1));
    if to_a_line * usize::from(area.height) < members.len() {
        return;
    }
    area.cut_top((usize::from(area.height) > members.len().div_ceil(to_a_line)).into());
    canvas.write(&mut area, &label, canvas.theme.muted);
    for (mut line, members) in area.rows().zip(members.chunks(to_a_line)) {
        for member in members {
            line.cut_left(1);
            let place = canvas.write(&mut line, &member.number, member.style);
            canvas.on_click(place, Action::Turn(member.turn));
        }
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
