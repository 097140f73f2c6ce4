//! The whole search as a line, with its solutions marked, and how the run is set.

use ratatui::layout::Rect;

use crate::app::{Action, Hotspot, Player, Search, Way};
use crate::text::say;
use crate::ui::area::Cut;
use crate::ui::canvas::Canvas;

/// The run's state has a fixed width, so that the timeline keeps still when it changes.
const PLAYER_WIDTH: u16 = 13;

pub fn draw(canvas: &mut Canvas<'_>, mut line: Rect, search: &Search) {
    let theme = canvas.theme;
    draw_player(canvas, line.cut_right(PLAYER_WIDTH), &search.player);
    canvas.hotspot(line, Hotspot::Timeline);
    let Some(end) = &search.end else {
        canvas.fill(line, '·', theme.rule);
        return;
    };
    let cells = u128::from(line.width);
    let here = (u128::from(search.solver.step()) * cells / (u128::from(end.step()) + 1)) as usize;
    let here = if search.solver.is_finished() { usize::from(line.width) - 1 } else { here };
    // After a resize the marks are for another width, until the new ones arrive.
    let marks = if search.marks.len() == usize::from(line.width) { &search.marks[..] } else { &[] };
    for (cell, at) in line.positions().enumerate() {
        let has_solution = marks.get(cell).is_some_and(|&count| count > 0);
        let (symbol, style) = match (cell.cmp(&here), has_solution) {
            (std::cmp::Ordering::Equal, _) => ('●', theme.accent),
            (std::cmp::Ordering::Less, true) => ('┷', theme.accent),
            (std::cmp::Ordering::Less, false) => ('━', theme.accent),
            (std::cmp::Ordering::Greater, true) => ('┴', theme.forward.not_bold()),
            (std::cmp::Ordering::Greater, false) => ('─', theme.rule),
        };
        canvas.cell(at.x, at.y, symbol, style);
    }
}

/// Whether it runs, which way, and how fast.
pub fn draw_player(canvas: &mut Canvas<'_>, mut area: Rect, player: &Player) {
    let speed = match player.speed.per_second() {
        None => say!("speed-max"),
        Some(speed @ 1e6..) => say!("speed", steps = format!("{}M", (speed / 1e6).round())),
        Some(speed @ 1e3..) => say!("speed", steps = format!("{}k", (speed / 1e3).round())),
        Some(speed) => say!("speed", steps = ((speed * 10.0).round() / 10.0).to_string()),
    };
    let (symbol, style) = match (player.is_running, player.way) {
        (true, Way::On) => ("▶", canvas.theme.accent),
        (true, Way::Back) => ("◀", canvas.theme.accent),
        (false, Way::On) => ("||", canvas.theme.muted),
        (false, Way::Back) => ("◀||", canvas.theme.muted),
    };
    canvas.hotspot(area, Hotspot::Button(Action::Run));
    canvas.write_right(&mut area, &format!("{symbol} {}", canvas.say(&speed)), style);
}
