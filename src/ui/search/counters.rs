//! The line of counters.

use ratatui::layout::Rect;

use crate::app::Search;
use crate::search::Solver;
use crate::text::{Message, grouped, say};
use crate::ui::area::Cut;
use crate::ui::canvas::{Canvas, width_of};

pub fn draw(canvas: &mut Canvas<'_>, mut line: Rect, search: &Search) {
    let (now, all) = (search.solver.counts(), search.end.as_ref().map(Solver::counts));
    let counter = |name: Message, value: u64, total: Option<u64>| {
        let total = total.map_or(String::new(), |total| format!(" / {}", grouped(total)));
        (format!("{} ", canvas.say(&name)), grouped(value) + &total)
    };
    let mut counters = vec![
        counter(say!("count-step"), now.steps(), all.map(|all| all.steps())),
        counter(say!("count-tried"), now.tried(), None),
        counter(say!("count-placed"), now.placed, None),
        counter(say!("count-backtracks"), now.backtracks, None),
        counter(say!("count-solutions"), now.solutions, all.map(|all| all.solutions)),
    ];
    let gap = if line.width >= 100 { 4 } else { 2 };
    let width = |(name, value): &(String, String)| width_of(name) + width_of(value) + gap;
    // The step always stays, and the solutions go last.
    while counters.len() > 1 && counters.iter().map(width).sum::<u16>() > line.width + gap {
        counters.remove((counters.len() - 2).max(1));
    }
    let theme = canvas.theme;
    for (index, (name, value)) in counters.iter().enumerate() {
        canvas.write(&mut line, name, if index == 0 { theme.strong } else { theme.muted });
        canvas.write(&mut line, value, if index == 0 { theme.strong } else { theme.text });
        line.cut_left(gap);
    }
}
