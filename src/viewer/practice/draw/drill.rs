//! What "Be the solver" shows and says. Unasked, it never gives the next move away.

use ratatui::layout::Rect;
use ratatui::text::Span;
use strum::VariantArray;

use crate::board::Square;
use crate::diagram::{Diagram, Mark};
use crate::search::{Event, Snapshot};
use crate::text::{self, Arg, Message, Narration, Tone, say};
use crate::viewer::practice::drill::{Drill, Feedback};
use crate::viewer::practice::rules::{Mistake, MistakeKind};
use crate::viewer::widgets::figures::Figure;
use crate::viewer::widgets::{Canvas, Cut, Stack, wrap};

fn name_of(kind: MistakeKind) -> Message {
    say!(match kind {
        MistakeKind::Attacked => "kind-attacked",
        MistakeKind::Skipped => "kind-skipped",
        MistakeKind::WrongRow => "kind-wrong-row",
        MistakeKind::GaveUpEarly => "kind-gave-up",
        MistakeKind::NotTop => "kind-not-top",
        MistakeKind::Restarted => "kind-restarted",
        MistakeKind::DidNotLift => "kind-did-not-lift",
    })
}

pub fn diagram(drill: &Drill, snapshot: &Snapshot) -> Diagram {
    let mut diagram = Diagram::new(snapshot.size, snapshot.stack.iter().copied());
    match snapshot.event {
        // The faded crown of the Search view would pass for a queen that is still to be lifted.
        Some(Event::Backtrack(queen)) => diagram.put(queen, Mark::Exhausted),
        Some(Event::Place(queen))
            if matches!(drill.feedback, Feedback::Right | Feedback::Shown) =>
        {
            diagram.put(queen, Mark::Placed)
        }
        _ => {}
    }
    match drill.feedback {
        Feedback::Wrong(square, mistake) => show_mistake(&mut diagram, snapshot, square, mistake),
        Feedback::Hint => diagram.shade_attacked(&snapshot.stack),
        _ => diagram.solved = snapshot.reports_board(),
    }
    diagram
}

fn show_mistake(diagram: &mut Diagram, snapshot: &Snapshot, square: Square, mistake: Mistake) {
    let stack = &snapshot.stack;
    match mistake {
        Mistake::Attacked(by) => by.iter().for_each(|row| diagram.attack(stack[row], square)),
        Mistake::Skipped(safe) | Mistake::GaveUpEarly(safe) => diagram.put(safe, Mark::Flag),
        Mistake::WrongRow(row) => diagram.put(Square::new(row, 0), Mark::Next),
        Mistake::NotTop(top) | Mistake::DidNotLift(top) => diagram.put(top, Mark::Lifted),
        Mistake::Restarted(tried) => {
            for earlier in (0..=tried.col).map(|col| Square::new(tried.row, col)) {
                let is_safe = snapshot.attackers(earlier).is_empty();
                diagram.put(earlier, if is_safe { Mark::Exhausted } else { Mark::Refused });
            }
        }
    }
    diagram.put(square, if stack.contains(&square) { Mark::Attacker } else { Mark::Rejected });
}

pub fn narrate(drill: &Drill, snapshot: &Snapshot) -> Narration {
    let right = |sentence: Message| Narration::new(Tone::Forward, say!("label-right"), sentence);
    match (drill.feedback, snapshot.event) {
        (Feedback::Wrong(square, mistake), _) => {
            Narration::new(Tone::Refusal, say!("label-wrong"), explain(snapshot, square, mistake))
        }
        (Feedback::Hint, _) => Narration::new(Tone::Neutral, say!("label-hint"), hint(snapshot)),
        (_, Some(Event::Solution { number })) => Narration::new(
            Tone::Success,
            say!("label-solution", number = number),
            say!(
                "drill-solved",
                mistakes = drill.mistakes.iter().sum::<u64>(),
                helps = drill.helps
            ),
        ),
        _ if snapshot.is_finished() || drill.feedback == Feedback::Shown => text::narrate(snapshot),
        (Feedback::Right, Some(Event::Place(queen))) => right(say!("drill-placed", square = queen)),
        (Feedback::Right, Some(Event::Backtrack(queen))) => {
            right(say!("drill-lifted", square = queen))
        }
        _ => Narration::new(Tone::Neutral, say!("label-your-move"), say!("drill-rule")),
    }
}

fn explain(snapshot: &Snapshot, square: Square, mistake: Mistake) -> Message {
    match mistake {
        Mistake::Attacked(by) => text::attacked(snapshot, square, by),
        Mistake::Skipped(safe) => say!("mistake-skipped", col = Arg::Col(safe.col)),
        Mistake::WrongRow(row) => say!("mistake-wrong-row", row = Arg::Row(row)),
        Mistake::GaveUpEarly(safe) => {
            say!("mistake-gave-up", row = Arg::Row(safe.row), col = Arg::Col(safe.col))
        }
        Mistake::NotTop(top) => say!("mistake-not-top", row = Arg::Row(top.row)),
        Mistake::Restarted(tried) => {
            say!("mistake-restarted", row = Arg::Row(tried.row), col = Arg::Col(tried.col))
        }
        Mistake::DidNotLift(top) if snapshot.reports_board() => {
            say!("mistake-kept-solution", row = Arg::Row(top.row))
        }
        Mistake::DidNotLift(top) => {
            say!("mistake-did-not-lift", row = Arg::Row(top.row), dead = Arg::Row(top.row + 1))
        }
    }
}

fn hint(snapshot: &Snapshot) -> Message {
    let row = snapshot.stack.len();
    match snapshot.event {
        Some(Event::Solution { .. }) => say!("drill-hint-solved"),
        Some(Event::Backtrack(tried) | Event::Reject { square: tried, .. }) => {
            say!("drill-hint-resume", row = Arg::Row(row), col = Arg::Col(tried.col))
        }
        _ => say!("drill-hint-start", row = Arg::Row(row)),
    }
}

pub fn status(drill: &Drill, snapshot: &Snapshot) -> Vec<Figure> {
    vec![
        Figure::new(say!("count-step"), snapshot.step()),
        Figure::new(say!("count-solutions"), snapshot.counts.solutions),
        Figure::new(say!("count-helps"), drill.helps),
        Figure::new(say!("count-mistakes"), drill.mistakes.iter().sum()),
    ]
}

/// Each kind of mistake that has been made, and how often.
fn mistakes(drill: &Drill) -> Vec<(MistakeKind, u64)> {
    let counts = MistakeKind::VARIANTS.iter().copied().zip(drill.mistakes);
    counts.filter(|&(_, count)| count > 0).collect()
}

fn how_to_play(canvas: &Canvas<'_>) -> [Span<'static>; 1] {
    [canvas.span(&say!("drill-steps"), canvas.theme.text)]
}

/// Mistakes may take room from the stack. How to play may not.
pub fn draw_stack_and_notes(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    drill: &Drill,
    stack: &Stack<'_>,
) {
    let spare = area.height.saturating_sub(stack.height() - 1);
    let advice = 1 + wrap(&how_to_play(canvas), area.width).len() as u16;
    let height = match mistakes(drill).len() as u16 {
        0 if advice <= spare => advice,
        0 => 0,
        kinds => (1 + kinds).min(area.height / 2),
    };
    stack.draw(canvas, area.cut_top((area.height - height).min(2 * stack.height())));
    if !mistakes(drill).is_empty() {
        draw_mistakes(canvas, area, drill);
    } else if height > 0 {
        draw_how_to_play(canvas, &mut area);
    }
}

/// Cuts its lines, and one to follow them, off the top of `area`.
pub fn draw_how_to_play(canvas: &mut Canvas<'_>, area: &mut Rect) {
    canvas.heading(area, &say!("drill-how"), "");
    let lines = canvas.paragraph(*area, &how_to_play(canvas));
    area.cut_top(lines + 1);
}

/// Nothing, until there is one.
pub fn draw_mistakes(canvas: &mut Canvas<'_>, mut area: Rect, drill: &Drill) {
    let mistakes = mistakes(drill);
    if !mistakes.is_empty() {
        canvas.heading(&mut area, &say!("drill-summary"), "");
    }
    for (mut line, (kind, count)) in area.rows().zip(mistakes) {
        let text = format!("{count:>3}  {}", canvas.say(&name_of(kind)));
        canvas.write(&mut line, &text, canvas.theme.refusal);
    }
}
