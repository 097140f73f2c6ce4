//! The Compare view: where its panes go, and the race itself.

mod bars;
mod growth;

use ratatui::layout::{Constraint, Layout, Rect};

use super::actions::Action;
use super::{Compare, Racer};
use crate::controls::Playback;
use crate::diagram::Diagram;
use crate::search::{Snapshot, Strategy};
use crate::text::{Message, Narration, Tone, abbreviated, grouped, say};
use crate::ui::Cut;
use crate::ui::board::{self, Fit};
use crate::ui::figures::{self, Figure};
use crate::ui::{Canvas, width_of, wrap};
use crate::ui::{player, sentence};

const METHOD_LINES: u16 = 2;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    if compare.shows_growth {
        return growth::draw(canvas, area, compare.growth.as_ref());
    }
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

    // The race keeps a heading, a board and its method. The rest go where they fit.
    let n = compare.racers[0].solver.size().get() as u16;
    let least = 1 + n.min(8) + METHOD_LINES;
    if area.height >= least.min(7) + bars::HEIGHT {
        area.cut_bottom((area.height > least + bars::HEIGHT + 6).into());
        bars::draw(canvas, area.cut_bottom(bars::HEIGHT), compare);
        area.cut_bottom((area.height > least + 1).into());
    }
    if area.height >= least + 6 {
        let note = canvas.span(&say!("race-counted"), canvas.theme.muted);
        let lines = wrap(std::slice::from_ref(&note), area.width).len() as u16;
        canvas.paragraph(area.cut_bottom(lines), &[note]);
    }
    for (lane, racer) in lanes(area).into_iter().zip(&compare.racers) {
        draw_racer(canvas, lane, &Snapshot::of(&racer.solver));
    }
}

/// A column for each racer.
fn lanes(area: Rect) -> [Rect; Strategy::ALL.len()] {
    Layout::horizontal([Constraint::Fill(1); Strategy::ALL.len()]).spacing(2).areas(area)
}

fn method(strategy: Strategy) -> Message {
    say!(match strategy {
        Strategy::Plain => "method-plain",
        Strategy::Brute => "method-brute",
        Strategy::Forward => "method-forward",
        Strategy::Mrv => "method-mrv",
    })
}

fn draw_racer(canvas: &mut Canvas<'_>, mut lane: Rect, snapshot: &Snapshot) {
    let (theme, counts) = (canvas.theme, snapshot.counts);
    let standing = match counts.solutions {
        _ if snapshot.is_finished() => canvas.say(&say!("race-finished")),
        0 => String::new(),
        found => format!("★ {}", abbreviated(found)),
    };
    canvas.heading(&mut lane, &say!("verbatim", text = snapshot.strategy.name()), &standing);
    let method = canvas.span(&method(snapshot.strategy), theme.muted);
    canvas.paragraph(lane.cut_top(if lane.height > 4 { METHOD_LINES } else { 0 }), &[method]);
    let diagram = Diagram::of(snapshot);
    let fit = Fit::unnumbered(canvas, &diagram, lane);
    board::draw(canvas, lane.cut_top(fit.height()), fit, &diagram);
    let figures = [
        ("race-tried", counts.tried()),
        ("race-rejected", counts.rejected),
        ("count-dead-ends", counts.dead_ends),
        ("count-solutions", counts.solutions),
    ];
    if usize::from(lane.height) < figures.len() {
        return;
    }
    lane.cut_top((usize::from(lane.height) > figures.len() + 1).into());
    for (mut line, (name, count)) in
        (Rect { width: lane.width.min(fit.width().max(18)), ..lane }).rows().zip(figures)
    {
        let name = canvas.say(&say!(name));
        let is_short = width_of(&name) + width_of(&grouped(count)) < line.width;
        canvas.write_right(
            &mut line,
            &if is_short { grouped(count) } else { abbreviated(count) },
            theme.text,
        );
        canvas.write(&mut line, &name, theme.muted);
    }
}

/// Who needs the fewest steps, against the plain search, and why. `None` if nobody is known to.
fn verdict(compare: &Compare) -> Option<Message> {
    let is_counted =
        compare.racers.iter().all(|racer| racer.whole.is_some() && racer.first.is_some());
    let (id, steps): (&str, fn(&Racer) -> Option<u64>) = match compare.last_step() {
        Some(_) => ("race-verdict", Racer::last_step),
        None if is_counted => ("race-verdict-first", Racer::first_step),
        None => return None,
    };
    let fewest = compare.racers.iter().filter_map(steps).min()?;
    // Of two that tie, the earlier gets there more simply.
    let winner =
        compare.racers.iter().find(|racer| steps(racer) == Some(fewest))?.solver.strategy();
    let usual = &compare.racers[0];
    let reason = match winner {
        Strategy::Forward => say!("reason-forward"),
        Strategy::Mrv => say!("reason-mrv"),
        Strategy::Plain | Strategy::Brute => return None,
    };
    let other = usual.solver.strategy().name();
    Some(say!(
        id,
        name = winner.name(),
        steps = fewest,
        other = other,
        other_steps = steps(usual)?,
        reason = reason
    ))
}

fn narrate(compare: &Compare) -> Narration {
    let step = compare.step();
    let mut here = compare.racers.iter().map(|racer| Snapshot::of(&racer.solver));
    let news = here.find_map(|snapshot| {
        let solutions = snapshot.counts.solutions;
        let id = match (snapshot.is_solution() && solutions == 1, snapshot.is_finished()) {
            _ if snapshot.step() < step => return None,
            (true, _) => "race-first",
            (_, true) => "race-done",
            _ => return None,
        };
        let name = snapshot.strategy.name();
        Some(say!(id, name = name, steps = step, solutions = solutions))
    });
    match news.filter(|_| compare.last_step() != Some(step)) {
        Some(news) => Narration::new(Tone::Success, say!("label-race"), news),
        None => Narration::new(
            Tone::Neutral,
            say!("label-race"),
            verdict(compare).unwrap_or(say!("race-rules")),
        ),
    }
}
