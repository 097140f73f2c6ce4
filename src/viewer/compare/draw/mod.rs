//! Draws the Compare view: lays out its panes, draws a lane (a column of the screen) for each
//! strategy in the race, and chooses the sentence that comments on the race.

mod bars;
mod growth;

use ratatui::layout::{Constraint, Layout, Rect};

use super::Compare;
use super::actions::Action;
use super::racer::{Racer, WholeSearch};
use crate::diagram::Diagram;
use crate::search::{Snapshot, Strategy};
use crate::text::{Message, Narration, Tone, abbreviated, grouped, say};
use crate::viewer::input::Playback;
use crate::viewer::widgets::board::{self, Fit};
use crate::viewer::widgets::figures::{self, Figure};
use crate::viewer::widgets::{Canvas, Cut, player, sentence, width_of, wrap};

/// The lines for the description of a strategy's method, above its board.
const METHOD_LINES: u16 = 2;
/// The lines for the counters under a racer's board, one counter to a line.
const FIGURE_LINES: u16 = 4;
/// The counters are given at least this width, even under a narrower board.
const NARROWEST_FIGURES: u16 = 18;
/// The most lines that are set aside for a board before the other panes get any.
const RESERVED_BOARD_LINES: usize = 8;
/// The lanes of a large board may shrink to this height to make room for the bar charts.
const SQUEEZED_LANE_HEIGHT: u16 = 7;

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
    let sentence_area = area.cut_bottom(sentence::height(area.width));
    sentence::draw(canvas, sentence_area, &narrate(compare));

    // Each lane needs a heading, the strategy's method and a board. The note and the bar charts are
    // drawn only if there is room for them as well.
    let size = compare.racers[0].solver.size();
    let lane_height = 1 + size.get().min(RESERVED_BOARD_LINES) as u16 + METHOD_LINES;
    let note = [canvas.span(&say!("race-counted"), canvas.theme.muted)];
    let note_height = wrap(&note, area.width).len() as u16 + 1;
    if area.height > lane_height + FIGURE_LINES + bars::HEIGHT + note_height {
        canvas.paragraph(area.cut_bottom(note_height), &note);
    }
    if area.height >= lane_height.min(SQUEEZED_LANE_HEIGHT) + bars::HEIGHT {
        let diagram = Diagram::new(size, []);
        let board = Fit::unnumbered(canvas, &diagram, lanes(area)[0]).height();
        let is_tall = area.height > 1 + METHOD_LINES + board + 1 + FIGURE_LINES + bars::TALL_HEIGHT;
        let height = if is_tall { bars::TALL_HEIGHT } else { bars::HEIGHT };
        bars::draw(canvas, area.cut_bottom(height), compare);
        area.cut_bottom((area.height > lane_height + 1).into());
    }
    for (lane, racer) in lanes(area).into_iter().zip(&compare.racers) {
        draw_racer(canvas, lane, &Snapshot::of(&racer.solver));
    }
}

/// Splits `area` into equal columns, one for each racer.
fn lanes(area: Rect) -> [Rect; Strategy::ALL.len()] {
    Layout::horizontal([Constraint::Fill(1); Strategy::ALL.len()]).spacing(2).areas(area)
}

/// Returns a few words that describe how `strategy` searches.
fn method(strategy: Strategy) -> Message {
    say!(match strategy {
        Strategy::Plain => "method-plain",
        Strategy::Brute => "method-brute",
        Strategy::Forward => "method-forward",
        Strategy::Mrv => "method-mrv",
    })
}

/// Draws one racer's lane: its name, its method, its board and, if they fit, its counters.
fn draw_racer(canvas: &mut Canvas<'_>, mut lane: Rect, snapshot: &Snapshot) {
    let (theme, counts) = (canvas.theme, snapshot.counts);
    let solutions_badge = match counts.solutions {
        0 => String::new(),
        found => format!("★ {}", abbreviated(found)),
    };
    canvas.heading(&mut lane, &say!("verbatim", text = snapshot.strategy.name()), &solutions_badge);
    let method = canvas.span(&method(snapshot.strategy), theme.muted);
    canvas.paragraph(lane.cut_top(if lane.height > 4 { METHOD_LINES } else { 0 }), &[method]);
    // A finished search gets an empty board, because the marks of its last backtrack would make it
    // look busy.
    let diagram = if snapshot.is_finished() {
        Diagram::new(snapshot.size, [])
    } else {
        Diagram::of(snapshot)
    };
    let fit = Fit::unnumbered(canvas, &diagram, lane);
    let place = lane.cut_top(fit.height()).cut_left(fit.width());
    board::draw(canvas, place, fit, &diagram);
    if snapshot.is_finished() {
        let done = format!(" {} ", canvas.say(&say!("race-finished")));
        let room = Rect { width: place.width.max(width_of(&done)).min(lane.width), ..place };
        canvas.write_centred(room, &done, theme.selected);
    }
    if lane.height >= FIGURE_LINES {
        lane.cut_top((lane.height > FIGURE_LINES).into());
        draw_figures(canvas, lane.cut_left(fit.width().max(NARROWEST_FIGURES)), snapshot);
    }
}

/// Draws a racer's counters. A counter that does not apply to the strategy shows a dash, because a
/// 0 would look like a good score.
fn draw_figures(canvas: &mut Canvas<'_>, area: Rect, snapshot: &Snapshot) {
    let (counts, rejects) = (snapshot.counts, snapshot.strategy.rejects());
    let figures: [(&str, Option<u64>); FIGURE_LINES as usize] = [
        ("race-tried", Some(counts.tried())),
        ("race-rejected", rejects.then_some(counts.rejected)),
        ("count-dead-ends", (!rejects).then_some(counts.dead_ends)),
        ("count-solutions", Some(counts.solutions)),
    ];
    for (mut line, (name, count)) in area.rows().zip(figures) {
        let name = canvas.say(&say!(name));
        let figure = match count {
            None => "–".to_owned(),
            Some(count) if width_of(&name) + width_of(&grouped(count)) < line.width => {
                grouped(count)
            }
            Some(count) => abbreviated(count),
        };
        canvas.write_right(&mut line, &figure, canvas.theme.text);
        canvas.write(&mut line, &name, canvas.theme.muted);
    }
}

/// Returns a sentence that says which strategy needs the fewest steps, how that compares with the
/// plain search, and why. The steps are those of the whole search, or those to the first solution
/// if the whole search is too long to count.
///
/// Returns `None` if the steps are not known, or unless the winners are strategies that look ahead:
/// only their wins have an explanation.
fn verdict(compare: &Compare) -> Option<Message> {
    let is_counted = compare
        .racers
        .iter()
        .all(|racer| racer.whole != WholeSearch::BeingCounted && racer.first_solution.is_some());
    let (id, steps): (&str, fn(&Racer) -> Option<u64>) = match compare.last_step() {
        Some(_) => ("race-verdict", Racer::last_step),
        None if is_counted => ("race-verdict-first", Racer::first_solution_step),
        None => return None,
    };
    let fewest = compare.racers.iter().filter_map(steps).min()?;
    let winners = compare.racers.iter().filter(|racer| steps(racer) == Some(fewest));
    let winners: Vec<Strategy> = winners.map(|racer| racer.solver.strategy()).collect();
    let plain = &compare.racers[0];
    let (other, other_steps) = (plain.solver.strategy().name(), steps(plain)?);
    let margin = say!("race-margin", steps = fewest, other = other, other_steps = other_steps);
    let win = |winner: Strategy, reason: Message| {
        say!(id, name = winner.name(), margin = margin.clone(), reason = reason)
    };
    match winners[..] {
        [winner @ Strategy::Forward] => Some(win(winner, say!("reason-forward"))),
        [winner @ Strategy::Mrv] => Some(win(winner, say!("reason-mrv"))),
        [first, second] if first.looks_ahead() && second.looks_ahead() => {
            let id = if compare.last_step().is_some() { "race-tie" } else { "race-tie-first" };
            Some(say!(id, first = first.name(), second = second.name(), margin = margin))
        }
        _ => None,
    }
}

/// Returns the sentence under the race. It names the racers that have found their first solution or
/// finished at this very step. If there are none, or the race is over, it gives the verdict, or
/// failing that the rules.
fn narrate(compare: &Compare) -> Narration {
    let step = compare.step();
    let here = compare.racers.iter().map(|racer| Snapshot::of(&racer.solver));
    let news = here.filter_map(|snapshot| {
        let solutions = snapshot.counts.solutions;
        let id = match (snapshot.reports_board() && solutions == 1, snapshot.is_finished()) {
            // A racer that finished at an earlier step is not news.
            _ if snapshot.step() < step => return None,
            (true, _) => "race-first",
            (_, true) => "race-done",
            _ => return None,
        };
        let name = snapshot.strategy.name();
        Some(say!(id, name = name, steps = step, solutions = solutions))
    });
    let news = news.reduce(|first, second| say!("sentences", first = first, second = second));
    match news.filter(|_| compare.last_step() != Some(step)) {
        Some(news) => Narration::new(Tone::Success, say!("label-race"), news),
        None => Narration::new(
            Tone::Neutral,
            say!("label-race"),
            verdict(compare).unwrap_or(say!("race-rules")),
        ),
    }
}
