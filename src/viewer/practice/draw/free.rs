//! Draws the free board, the game in which queens go anywhere: the marks on its board, its
//! sentence, its counters and its side pane. A *clash* is a pair of queens that attack each other.

use ratatui::layout::Rect;

use crate::diagram::{Diagram, Mark};
use crate::text::{Arg, Message, Narration, Tone, clash, say};
use crate::viewer::practice::free::FreeBoard;
use crate::viewer::practice::rules::{Advice, Outlook};
use crate::viewer::widgets::figures::Figure;
use crate::viewer::widgets::{Canvas, Cut};

/// The most clashes that the side pane lists. A few are enough to show what is wrong, and a board
/// full of queens has thousands.
const CLASHES_LISTED: usize = 8;

/// Returns the advice to show, if the student has asked for a hint and the advice is ready.
fn hint(free: &FreeBoard) -> Option<Advice> {
    free.outlook.filter(|_| free.wants_hint).map(|outlook| outlook.advice)
}

/// Returns the picture of the board: the queens, their clashes, and the square that a hint names.
pub fn diagram(free: &FreeBoard) -> Diagram {
    let mut diagram = Diagram::of_pins(&free.queens);
    diagram.solved = free.solution().is_some();
    match hint(free) {
        Some(Advice::Add(square)) => diagram.put(square, Mark::Flag),
        Some(Advice::Remove(queen)) => diagram.put(queen, Mark::Lifted),
        _ => {}
    }
    diagram
}

/// Returns the sentence under the board. A hint comes first, then the latest clash, and then
/// whether the queens are a solution or cannot lead to one.
pub fn narrate(free: &FreeBoard) -> Narration {
    let say_hint = |sentence: Message| Narration::new(Tone::Neutral, say!("label-hint"), sentence);
    let refusal = |sentence: Message| Narration::new(Tone::Refusal, say!("label-none"), sentence);
    match (hint(free), free.queens.clashes().last(), free.outlook) {
        (Some(Advice::Add(square)), ..) => say_hint(say!("free-add", square = square)),
        (Some(Advice::Remove(queen)), ..) => say_hint(say!("free-remove", square = queen)),
        (_, Some((first, second)), _) => Narration::new(
            Tone::Refusal,
            say!("label-clash"),
            say!("free-clash", clash = clash(first, second)),
        ),
        (.., Some(Outlook { advice: Advice::Finished(entry), .. })) => {
            let label = entry
                .number()
                .map_or(say!("label-solved"), |number| say!("label-solution", number = number));
            Narration::new(Tone::Success, label, say!("free-finished"))
        }
        (.., Some(Outlook { advice: Advice::Unsolvable, .. })) => {
            refusal(say!("no-solution", n = free.queens.size().get()))
        }
        (.., Some(Outlook { advice: Advice::Remove(_), .. })) => {
            Narration::new(Tone::Refusal, say!("label-stuck"), say!("free-stuck"))
        }
        _ => Narration::new(Tone::Neutral, say!("label-your-move"), say!("free-advice")),
    }
}

/// Returns the counters for the status line.
pub fn status(free: &FreeBoard) -> Vec<Figure> {
    let (placed, n) = (free.queens.squares().len() as u64, free.queens.size().get() as u64);
    let solutions = free.outlook.and_then(|outlook| outlook.solutions);
    let queens = Figure::out_of(say!("count-queens"), placed, Some(n));
    let clashes = Figure::new(say!("count-clashes"), free.queens.clashes().count() as u64);
    [queens, clashes]
        .into_iter()
        .chain(solutions.map(|count| Figure::new(say!("count-solutions-left"), count)))
        .collect()
}

/// Draws the side pane: how many solutions contain the queens, and then the list of clashes or, if
/// there are none, the rule of the puzzle.
pub fn draw_side(canvas: &mut Canvas<'_>, mut area: Rect, free: &FreeBoard) {
    let theme = canvas.theme;
    let notation = canvas.look.notation;
    canvas.heading(&mut area, &say!("free-outlook"), "");
    let (outlook, style) = match free.outlook.map(|outlook| outlook.solutions) {
        None => (say!("free-unknown"), theme.muted),
        Some(None) => (say!("free-uncounted"), theme.forward),
        Some(Some(count)) => (
            say!("free-count", count = count),
            if count == 0 { theme.refusal } else { theme.forward },
        ),
    };
    canvas.paragraph(area.cut_top(4), &[canvas.span(&outlook, style)]);
    let mut clashes: Vec<_> = free.queens.clashes().collect();
    // The latest clash is listed first, because the sentence under the board describes that one.
    clashes.reverse();
    let title = if clashes.is_empty() { say!("free-rule-title") } else { say!("label-clash") };
    let room = usize::from(area.height.saturating_sub(1)).min(CLASHES_LISTED);
    let remark = match clashes.len() > room {
        true => canvas.say(&say!("free-latest", shown = room, count = clashes.len())),
        false => String::new(),
    };
    clashes.truncate(room);
    canvas.heading(&mut area, &title, &remark);
    if clashes.is_empty() {
        canvas.paragraph(
            area,
            &[canvas.span(&say!("start-plain", n = free.queens.size().get()), theme.text)],
        );
    }
    for (mut line, (a, b)) in area.rows().zip(clashes) {
        canvas.write(
            &mut line,
            &format!("{} × {}  ", notation.square_name(a), notation.square_name(b)),
            theme.refusal,
        );
        canvas.write(
            &mut line,
            &canvas.say(&say!("verbatim", text = Arg::LineBetween(a, b))),
            theme.text,
        );
    }
}
