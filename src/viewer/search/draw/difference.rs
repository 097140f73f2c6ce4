//! Drawing two boards side by side: a broken search's first wrong step, and the step that the
//! correct search takes instead.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::diagram::Diagram;
use crate::search::Difference;
use crate::text::{narrate, say};
use crate::viewer::widgets::board::{self, Fit};
use crate::viewer::widgets::{Canvas, Cut, wrap};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, broken: &Diagram, difference: &Difference) {
    let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(area);
    let sides = [
        (say!("pane-broken"), broken, narrate(&difference.broken.snapshot())),
        (say!("pane-right"), &Diagram::of(&difference.right), narrate(&difference.right)),
    ];
    for (mut half, (title, diagram, narration)) in halves.into_iter().zip(sides) {
        let remark = canvas.say(&narration.label);
        canvas.heading(&mut half, &title, &remark);
        let fit = Fit::new(canvas, diagram, half);
        let place = half.cut_top(fit.height()).middle(fit.width(), u16::MAX);
        board::draw(canvas, place, fit, diagram);
        half.cut_top(1);
        // A board's own sentence is drawn only if all of it fits. The sentence in the status lines
        // explains the difference anyway.
        let sentence = [canvas.span(&narration.sentence, canvas.theme.muted)];
        if wrap(&sentence, half.inset(1).width).len() < half.height.into() {
            canvas.paragraph(half.inset(1), &sentence);
        }
    }
}
