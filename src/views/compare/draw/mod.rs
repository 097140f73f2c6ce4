//! The Compare view: where its panes go, and the race itself.

mod bars;
mod rows;

use ratatui::layout::{Constraint, Layout, Rect};

use super::actions::Action;
use super::{Compare, Racer};
use crate::controls::Playback;
use crate::diagram::Diagram;
use crate::search::{Counts, Snapshot, Strategy};
use crate::text::{Narration, Tone, abbreviated, say};
use crate::ui::Canvas;
use crate::ui::Cut;
use crate::ui::board::{self, Fit};
use crate::ui::figures::{self, Figure};
use crate::ui::{player, sentence};

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    canvas.on_wheel(canvas.area(), Action::Step);
    let mut status = area.cut_bottom(1);
    player::draw(canvas, &mut status, &compare.player, Action::Play(Playback::Run));
    figures::draw(
        canvas,
        status,
        vec![Figure::out_of(say!("count-step"), compare.step(), compare.last_step())],
    );
    let speech = area.cut_bottom(sentence::height(area.width));
    sentence::draw(canvas, speech, &narrate(compare));

    // The race keeps a heading, a small board and a line of figures. The rest go where they fit.
    let (n, gap) = (compare.racers[0].solver.size().get() as u16, u16::from(area.height >= 34));
    let least = 2 + n.min(8);
    let bars_height = bars::HEIGHT + gap;
    let chart_height = match area.height.saturating_sub(least + bars_height) {
        spare if spare >= 2 * n + 4 => n + 1 + gap,
        spare @ 3.. => (spare / 3).clamp(spare.min(4), 9),
        _ => 0,
    };
    if chart_height > 0 {
        let mut chart = area.cut_bottom(chart_height);
        chart.cut_bottom(gap);
        rows::draw(canvas, chart, compare);
    }
    if area.height >= least.min(6) + bars_height {
        bars::draw(canvas, area.cut_bottom(bars_height), compare);
    }
    area.cut_bottom(gap);
    for (lane, racer) in lanes(area).into_iter().zip(&compare.racers) {
        draw_racer(canvas, lane, racer);
    }
}

/// A column for each racer.
fn lanes(area: Rect) -> [Rect; Strategy::ALL.len()] {
    Layout::horizontal([Constraint::Fill(1); Strategy::ALL.len()]).spacing(2).areas(area)
}

/// How much of a scale that goes up to `most` is taken by `value`. Each tenfold takes the same.
fn log_fraction(value: u64, most: u64) -> f64 {
    (value as f64).ln_1p() / (most.max(1) as f64).ln_1p()
}

fn draw_racer(canvas: &mut Canvas<'_>, mut lane: Rect, racer: &Racer) {
    let snapshot = Snapshot::of(&racer.solver);
    let counts = snapshot.counts;
    let standing = match counts.solutions {
        _ if snapshot.is_finished() => canvas.say(&say!("race-finished")),
        0 => String::new(),
        found => format!("★ {}", abbreviated(found)),
    };
    let diagram = Diagram::of(&snapshot);
    let fit =
        Fit::unnumbered(canvas, &diagram, Rect { height: lane.height.saturating_sub(2), ..lane });
    lane = lane.middle(lane.width, fit.height() + 2);
    canvas.heading(&mut lane, &say!("verbatim", text = snapshot.strategy.name()), &standing);
    board::draw(
        canvas,
        lane.cut_top(fit.height()).middle(fit.width(), fit.height()),
        fit,
        &diagram,
    );
    let placed = canvas.say(&say!("race-placed", count = abbreviated(counts.placed)));
    canvas.write_centred(lane, &placed, canvas.theme.text);
}

fn narrate(compare: &Compare) -> Narration {
    let step = compare.step();
    let mut here = compare.racers.iter().map(|racer| Snapshot::of(&racer.solver));
    let news = here.find_map(|snapshot| {
        let Counts { placed, solutions, .. } = snapshot.counts;
        let id = match (snapshot.is_solution() && solutions == 1, snapshot.is_finished()) {
            _ if snapshot.step() < step => return None,
            (true, _) => "race-first",
            (_, true) => "race-done",
            _ => return None,
        };
        let name = snapshot.strategy.name();
        Some(say!(id, name = name, steps = step, placed = placed, solutions = solutions))
    });
    match news {
        Some(news) => Narration::new(Tone::Success, say!("label-race"), news),
        None => Narration::new(Tone::Neutral, say!("label-race"), say!("race-rules")),
    }
}
