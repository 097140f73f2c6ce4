//! The bottom line: as many of the keys that matter now as there is room for.

use ratatui::layout::Rect;

use super::area::Cut;
use super::canvas::{Canvas, width_of};
use crate::app::keymap::{Binding, bindings};
use crate::app::{App, Hotspot};
use crate::text::say;

const GAP: u16 = 2;

struct Hint {
    binding: &'static Binding,
    key_names: Vec<String>,
    word: String,
    rank: u8,
}

impl Hint {
    fn width(&self) -> u16 {
        let keys: u16 = self.key_names.iter().map(|name| width_of(name) + 1).sum();
        keys + width_of(&self.word) + GAP
    }
}

pub fn draw(canvas: &mut Canvas<'_>, mut line: Rect, app: &App) {
    let mut hints = Vec::new();
    let mut taken = Vec::new();
    for binding in app.footer_scopes().into_iter().flat_map(bindings) {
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
        let mut button = None;
        for (name, &(_, action)) in hint.key_names.iter().zip(hint.binding.keys) {
            let area = canvas.write(&mut line, &format!("{name} "), canvas.theme.accent);
            canvas.hotspot(area, *button.insert(Hotspot::Button(action)));
        }
        let area = canvas.write(&mut line, &hint.word, canvas.theme.muted);
        if let Some(button) = button.filter(|_| hint.binding.keys.len() == 1) {
            canvas.hotspot(area, button);
        }
        line.cut_left(GAP);
    }
}
