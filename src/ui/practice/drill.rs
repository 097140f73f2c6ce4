//! What "Be the solver" shows and says. Unasked, it never gives the next move away.

use ratatui::layout::Rect;

use crate::app::{Drill, Feedback};
use crate::board::{Diagram, Mark, Square};
use crate::search::{Event, Mistake};
use crate::text::{self, Message, Narration, Tone, say};
use crate::ui::area::Cut;
use crate::ui::canvas::Canvas;
use crate::ui::figures::Figure;
use crate::ui::stack;

/// The name of each kind of mistake, in the order of `Mistake::kind`.
const KINDS: [&str; Mistake::KINDS] = [
    "kind-attacked",
    "kind-skipped",
    "kind-wrong-row",
    "kind-gave-up",
    "kind-not-top",
    "kind-restarted",
    "kind-did-not-lift",
];

pub fn diagram(drill: &Drill) -> Diagram {
    let solver = &drill.solver;
    let mut diagram = Diagram::new(solver.size(), solver.stack().iter().copied());
    match solver.event() {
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
        Feedback::Wrong(square, mistake) => show_mistake(&mut diagram, drill, square, mistake),
        Feedback::Hint => diagram.shade_attacked(solver.stack()),
        _ => diagram.solved = solver.solution().is_some(),
    }
    diagram
}

fn show_mistake(diagram: &mut Diagram, drill: &Drill, square: Square, mistake: Mistake) {
    let stack = drill.solver.stack();
    match mistake {
        Mistake::Attacked(by) => by.iter().for_each(|row| diagram.attack(stack[row], square)),
        Mistake::Skipped(safe) | Mistake::GaveUpEarly(safe) => diagram.put(safe, Mark::Flag),
        Mistake::WrongRow(row) => diagram.put(Square::new(row, 0), Mark::Next),
        Mistake::NotTop(top) | Mistake::DidNotLift(top) => diagram.put(top, Mark::Lifted),
        Mistake::Restarted(tried) => {
            (0..=tried.col)
                .for_each(|col| diagram.put(Square::new(tried.row, col), Mark::Exhausted));
        }
    }
    diagram.put(square, if stack.contains(&square) { Mark::Attacker } else { Mark::Rejected });
}

pub fn narrate(drill: &Drill) -> Narration {
    let solver = &drill.solver;
    let right = |sentence: Message| Narration::new(Tone::Forward, say!("label-right"), sentence);
    match (drill.feedback, solver.event()) {
        (Feedback::Wrong(square, mistake), _) => {
            Narration::new(Tone::Refusal, say!("label-wrong"), explain(drill, square, mistake))
        }
        (Feedback::Hint, _) => Narration::new(Tone::Neutral, say!("label-hint"), hint(drill)),
        (_, Some(Event::Solution { number })) => Narration::new(
            Tone::Success,
            say!("label-solution", number = number),
            say!(
                "drill-solved",
                mistakes = drill.mistakes.iter().sum::<u64>(),
                helps = drill.helps
            ),
        ),
        _ if solver.is_finished() || drill.feedback == Feedback::Shown => text::narrate(solver),
        (Feedback::Right, Some(Event::Place(queen))) => {
            right(say!("drill-placed", row = queen.row, col = queen.col))
        }
        (Feedback::Right, Some(Event::Backtrack(queen))) => {
            right(say!("drill-lifted", row = queen.row, col = queen.col))
        }
        _ => Narration::new(Tone::Neutral, say!("label-your-move"), say!("drill-advice")),
    }
}

fn explain(drill: &Drill, square: Square, mistake: Mistake) -> Message {
    match mistake {
        Mistake::Attacked(by) => text::attacked(drill.solver.queens(), square, by),
        Mistake::Skipped(safe) => say!("mistake-skipped", col = safe.col),
        Mistake::WrongRow(row) => say!("mistake-wrong-row", row = row),
        Mistake::GaveUpEarly(safe) => say!("mistake-gave-up", row = safe.row, col = safe.col),
        Mistake::NotTop(top) => say!("mistake-not-top", row = top.row),
        Mistake::Restarted(tried) => say!("mistake-restarted", row = tried.row, col = tried.col),
        Mistake::DidNotLift(top) if drill.solver.solution().is_some() => {
            say!("mistake-kept-solution", row = top.row)
        }
        Mistake::DidNotLift(top) => say!("mistake-did-not-lift", row = top.row, dead = top.row + 1),
    }
}

fn hint(drill: &Drill) -> Message {
    let row = drill.solver.stack().len();
    match drill.solver.event() {
        Some(Event::Solution { .. }) => say!("drill-hint-solved"),
        Some(Event::Backtrack(tried) | Event::Reject { square: tried, .. }) => {
            say!("drill-hint-resume", row = row, col = tried.col)
        }
        _ => say!("drill-hint-start", row = row),
    }
}

pub fn status(drill: &Drill) -> Vec<Figure> {
    vec![
        Figure::new(say!("count-step"), drill.solver.step()),
        Figure::new(say!("count-solutions"), drill.solver.counts().solutions),
        Figure::new(say!("count-helps"), drill.helps),
        Figure::new(say!("count-mistakes"), drill.mistakes.iter().sum()),
    ]
}

pub fn draw_side(canvas: &mut Canvas<'_>, mut area: Rect, drill: &Drill) {
    let (n, table_height) = (drill.solver.size().get() as u16, 1 + KINDS.len() as u16);
    let has_room_for_both = area.height > n + 1 + table_height;
    if has_room_for_both || drill.solver.solution().is_none() {
        let height = if has_room_for_both {
            (area.height - table_height).min(2 * n + 6)
        } else {
            area.height
        };
        stack::draw(canvas, area.cut_top(height), &drill.solver, false);
    }
    if area.is_empty() {
        return;
    }
    canvas.heading(&mut area, &say!("drill-summary"), "");
    for (mut line, (kind, count)) in area.rows().zip(KINDS.into_iter().zip(drill.mistakes)) {
        let style = if count > 0 { canvas.theme.refusal } else { canvas.theme.muted };
        canvas.write(&mut line, &format!("{count:>3}  {}", canvas.say(&say!(kind))), style);
    }
}
