//! What the Gallery says: a sentence, and a line of figures about the selected board.

use ratatui::layout::Rect;

use super::numeral;
use crate::text::{Arg, Message, Narration, Tone, clash, grouped, say};
use crate::viewer::gallery::Gallery;
use crate::viewer::gallery::pages::Survey;
use crate::viewer::widgets::Canvas;
use crate::viewer::widgets::figures::{self, Figure};

pub fn narrate(gallery: &Gallery) -> Narration {
    let (pins, n) = (&gallery.filter.pins, gallery.filter.size().get());
    let neutral =
        |label: Message, sentence: Message| Narration::new(Tone::Neutral, label, sentence);
    let refusal = |sentence: Message| Narration::new(Tone::Refusal, say!("label-none"), sentence);
    let Some(page) = &gallery.page else {
        return neutral(say!("view-gallery"), say!("gallery-unloaded"));
    };
    let Some(shown) = page.shown else {
        return refusal(match pins.clashes().next() {
            _ if pins.is_empty() || gallery.total == Some(0) => say!("gallery-unsolvable", n = n),
            Some((first, second)) => say!("pins-clash", clash = clash(first, second)),
            None => say!("pins-leave-none"),
        });
    };
    if let Some(heat) = gallery.heat() {
        let (least, most) = (heat.iter().min().copied(), heat.iter().max().copied());
        let sentence = say!(
            if most > Some(99) { "heat-sentence-scaled" } else { "heat-sentence" },
            least = least.unwrap_or(0),
            most = most.unwrap_or(0)
        );
        return neutral(say!("label-heat"), sentence);
    }
    match gallery.survey.as_deref() {
        _ if gallery.cursor.is_some() && pins.is_empty() => {
            neutral(say!("label-pins"), say!("pins-advice"))
        }
        Some(survey) if gallery.filter.is_folded && pins.is_empty() && n > 1 => {
            neutral(say!("label-families"), why_so_many_families(gallery, survey))
        }
        _ => {
            let columns = Arg::Queens(shown.board.squares().collect());
            match pins.squares().len() {
                0 => neutral(say!("label-columns"), say!("gallery-columns", columns = columns)),
                count => neutral(
                    say!("label-pins"),
                    say!("pins-columns", count = count, columns = columns),
                ),
            }
        }
    }
}

/// The sum that turns the number of families into the number of boards.
fn why_so_many_families(gallery: &Gallery, survey: &Survey) -> Message {
    let sizes = [8, 4, 2].into_iter().filter(|&size| survey.families[size] > 0);
    let terms: Vec<String> =
        sizes.clone().map(|size| format!("{} × {size}", grouped(survey.families[size]))).collect();
    let total: u64 = sizes.map(|size| survey.families[size] * size as u64).sum();
    let exception = match survey.first_symmetric {
        None => say!("families-no-exception"),
        Some(board) => say!(
            "families-exception",
            number = numeral(gallery.number_of(board)),
            others = survey.count - survey.families[8] - 1,
            members = board.family_size(),
        ),
    };
    say!("families-sum", total = total, sum = terms.join(" + "), exception = exception)
}

pub fn draw_status(canvas: &mut Canvas<'_>, line: Rect, gallery: &Gallery) {
    let Some(shown) = gallery.shown() else { return };
    let name = say!("gallery-solution");
    let mut figures = vec![match shown.found {
        Some(found) => Figure::out_of(name, found.solutions, gallery.total),
        None => Figure { name, value: "?".to_owned() },
    }];
    let explains_families =
        gallery.filter.is_folded && gallery.filter.pins.is_empty() && gallery.survey.is_some();
    if explains_families || gallery.heat().is_some() {
        figures.push(Figure {
            name: say!("gallery-at"),
            value: canvas.look.notation.queens_name(shown.board.squares()),
        });
    }
    let family = gallery.number_of(shown.board.canonical());
    figures.extend(family.map(|number| Figure::new(say!("gallery-family"), number)));
    figures.extend(shown.found.map(|found| Figure::new(say!("gallery-step"), found.steps())));
    figures::draw(canvas, line, figures);
}
