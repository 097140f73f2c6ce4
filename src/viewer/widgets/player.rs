//! Draws the playback indicator, which shows whether the view is running by itself, in which
//! direction, and how fast.

use ratatui::layout::Rect;

use super::area::Cut;
use super::canvas::Canvas;
use crate::search::Direction;
use crate::text::{abbreviated, say};
use crate::viewer::input::{Action, Player};

/// The width of the indicator. It is fixed so that the text beside it does not shift when the speed
/// changes.
const WIDTH: u16 = 14;

/// Draws the indicator at the right of `line`, and cuts that part off `line`. A click on the
/// indicator performs the action `run`.
pub fn draw(canvas: &mut Canvas<'_>, line: &mut Rect, player: &Player, run: impl Action) {
    let speed = match player.speed.per_second() {
        None => say!("speed-max"),
        Some(speed @ 100.0..) => say!("speed", steps = abbreviated(speed as u64)),
        Some(speed) => say!("speed", steps = ((speed * 10.0).round() / 10.0).to_string()),
    };
    let (symbol, style) = match (player.is_running, player.direction) {
        (true, Direction::Forward) => ("▶", canvas.theme.accent),
        (true, Direction::Backward) => ("◀", canvas.theme.accent),
        (false, Direction::Forward) => ("||", canvas.theme.muted),
        (false, Direction::Backward) => ("◀||", canvas.theme.muted),
    };
    let mut area = line.cut_right(WIDTH);
    canvas.on_click(area, run);
    canvas.write_right(&mut area, &format!("{symbol} {}", canvas.say(&speed)), style);
}
