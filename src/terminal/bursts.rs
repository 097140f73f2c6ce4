//! Tells a paste from typing on the Windows console, which sends both as key presses.
//!
//! A *burst* is a run of events that arrived faster than anyone could type them.

use crossterm::event::{Event, KeyCode, KeyEvent};

/// Replaces the keys of `burst` with one paste event, if they are all characters and not all the
/// same. A key that is held down also makes a burst, but it repeats a single character.
pub fn as_paste(burst: Vec<Event>) -> Vec<Event> {
    let presses = burst.iter().filter_map(Event::as_key_press_event);
    match presses.map(character).collect::<Option<String>>() {
        Some(text) if text.chars().any(|c| !text.starts_with(c)) => {
            let others = burst.into_iter().filter(|event| !event.is_key());
            [Event::Paste(text)].into_iter().chain(others).collect()
        }
        _ => burst,
    }
}

/// Returns the character that `key` would be in pasted text, if it has one.
fn character(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;

    /// The console reports each key going down and coming up.
    fn burst(codes: impl IntoIterator<Item = KeyCode>) -> Vec<Event> {
        let event =
            |code, kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
        let both = |code| [event(code, KeyEventKind::Press), event(code, KeyEventKind::Release)];
        codes.into_iter().flat_map(both).collect()
    }

    #[test]
    fn text_is_a_paste_and_held_keys_are_not() {
        let line = "queens -n 4".chars().map(KeyCode::Char).chain([KeyCode::Enter]);
        assert_eq!(as_paste(burst(line)), [Event::Paste("queens -n 4\n".into())]);
        for codes in [[KeyCode::Char('n'); 3], [KeyCode::Right, KeyCode::Char('n'), KeyCode::Left]]
        {
            assert_eq!(as_paste(burst(codes)), burst(codes));
        }
    }
}
