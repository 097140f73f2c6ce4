//! A broken search's first wrong step, beside the step that the right search takes.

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
        // Where it would be cut, the sentence under both boards is enough.
        let sentence = [canvas.span(&narration.sentence, canvas.theme.muted)];
        if wrap(&sentence, half.inset(1).width).len() < half.height.into() {
            canvas.paragraph(half.inset(1), &sentence);
        }
    }
}
