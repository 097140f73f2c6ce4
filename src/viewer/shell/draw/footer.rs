//! The bottom line: as many of the keys that matter now as there is room for.

use ratatui::layout::Rect;

use crate::text::say;
use crate::viewer::input::Binding;
use crate::viewer::shell::{App, Overlay, actions};
use crate::viewer::widgets::{Canvas, Cut, width_of};

const GAP: u16 = 2;

struct Hint<'a> {
    binding: &'a Binding,
    key_names: Vec<String>,
    word: String,
    rank: u8,
}

impl Hint<'_> {
    fn width(&self) -> u16 {
        let keys: u16 = self.key_names.iter().map(|name| width_of(name) + 1).sum();
        keys + width_of(&self.word) + GAP
    }
}

pub fn draw(canvas: &mut Canvas<'_>, mut line: Rect, app: &App) {
    let mut hints = Vec::new();
    let mut taken = Vec::new();
    let sections = match app.overlay {
        Some(Overlay::Help { .. }) => vec![actions::help_keys(), actions::keys()],
        None if app.lesson.is_some() && app.shows_text_alone() => {
            // Of the other keys, only those that are never left out have anything to act on.
            let mut others = actions::keys();
            others.bindings.retain(|binding| matches!(binding.footer, Some((_, 0))));
            vec![actions::lesson_keys(), others]
        }
        _ => app.keys(),
    };
    for binding in sections.iter().flat_map(|section| &section.bindings) {
        let is_shadowed = binding.keys.iter().any(|(key, _)| taken.contains(key));
        taken.extend(binding.all_keys().map(|&(key, _)| key));
        if let Some((word, rank)) = binding.footer.filter(|_| !is_shadowed) {
            let key_names =
                binding.keys.iter().map(|(key, _)| canvas.spelled(key.name())).collect();
            hints.push(Hint { binding, key_names, word: canvas.say(&say!(word)), rank });
        }
    }
    while hints.iter().map(Hint::width).sum::<u16>() > line.width + GAP {
        let least_needed = (0..hints.len()).max_by_key(|&index| hints[index].rank);
        hints.remove(least_needed.unwrap_or_default());
    }
    for hint in hints {
        for (name, (_, action)) in hint.key_names.iter().zip(&hint.binding.keys) {
            let area = canvas.write(&mut line, &format!("{name} "), canvas.theme.accent);
            canvas.on_click(area, action.clone());
        }
        let area = canvas.write(&mut line, &hint.word, canvas.theme.muted);
        if let [(_, only)] = &hint.binding.keys[..] {
            canvas.on_click(area, only.clone());
        }
        line.cut_left(GAP);
    }
}
