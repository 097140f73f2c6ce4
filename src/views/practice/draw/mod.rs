//! The Practice view: where its panes go.

mod drill;
mod free;

use ratatui::layout::Rect;

use super::actions::{Action, Play};
use super::{Mode, Practice};
use crate::search::Snapshot;
use crate::text::say;
use crate::ui::Canvas;
use crate::ui::Cut;
use crate::ui::board::{self, Fit};
use crate::ui::{figures, sentence, slide};
use crate::views::Context;

const NARROWEST_SIDE: u16 = 34;
const WIDEST_SIDE: u16 = 60;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, practice: &Practice, context: Context<'_>) {
    let snapshot = &Snapshot::of(&practice.drill.solver);
    let (mut diagram, narration, status) = match practice.mode {
        Mode::Solver => (
            drill::diagram(&practice.drill, snapshot),
            drill::narrate(&practice.drill, snapshot),
            drill::status(&practice.drill, snapshot),
        ),
        Mode::Free => (
            free::diagram(&practice.free),
            free::narrate(&practice.free),
            free::status(&practice.free),
        ),
    };
    if practice.mode == Mode::Free && practice.shades_attacked {
        diagram.shade_attacked(practice.free.queens.squares());
    }
    if !context.is_board_only {
        diagram.point_at(Some(practice.cursor));
        figures::draw(canvas, area.cut_bottom(1), status);
        sentence::draw(canvas, area.cut_bottom(sentence::height(area.width)), &narration);
    }

    let gutter = if area.width >= 100 { 2 } else { 1 };
    let side_width = if area.width >= 60 && (context.slide.is_some() || !context.is_board_only) {
        gutter + NARROWEST_SIDE
    } else {
        0
    };
    let fit = Fit::new(canvas, &diagram, Rect { width: area.width - side_width, ..area });
    let mut stage = area
        .middle(fit.width() + if side_width > 0 { gutter + WIDEST_SIDE } else { 0 }, area.height);
    stage.cut_top((stage.height > fit.height() + 3).into());
    let place = stage.cut_left(fit.width());
    board::draw(canvas, place, fit, &diagram).make_clickable(
        canvas,
        |square| Action::Play(Play::Put(square)),
        Action::Point,
    );
    stage.cut_left(gutter);
    if context.is_board_only {
        slide::draw_whole(canvas, &mut stage, context.slide, 0);
    } else if side_width > 0 {
        slide::draw_beside(canvas, &mut stage, context.slide);
        draw_modes(canvas, stage.cut_top(1), practice.mode);
        stage.cut_top((stage.height > 17).into());
        match practice.mode {
            Mode::Solver => drill::draw_side(canvas, stage, &practice.drill, snapshot),
            Mode::Free => free::draw_side(canvas, stage, &practice.free),
        }
    }
}

fn draw_modes(canvas: &mut Canvas<'_>, mut line: Rect, current: Mode) {
    for (mode, name) in [(Mode::Solver, say!("mode-solver")), (Mode::Free, say!("mode-free"))] {
        let style = if mode == current { canvas.theme.selected } else { canvas.theme.muted };
        let area = canvas.write(&mut line, &format!(" {} ", canvas.say(&name)), style);
        if mode != current {
            canvas.on_click(area, Action::OtherMode);
        }
    }
}
