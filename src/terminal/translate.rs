//! Translates crossterm's key and mouse events into the viewer's own, simpler types.

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::search::Direction;
use crate::viewer::input::{Key, Mouse};

/// Returns the key that was pressed, or `None` for a release or a key that the viewer never uses.
pub fn key(event: KeyEvent) -> Option<Key> {
    // Windows reports the release of a key as well as its press.
    if event.kind == KeyEventKind::Release {
        return None;
    }
    // Ctrl with Alt is AltGr, which many keyboards need in order to type `[`.
    let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        // Some terminals send Ctrl-H for Backspace.
        KeyCode::Char('h') if is_ctrl => Key::Backspace,
        KeyCode::Char(c) if is_ctrl => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::ShiftTab,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    })
}

/// Returns what the mouse did and on which cell, or `None` if the viewer has no use for the event.
pub fn mouse(event: MouseEvent) -> Option<(Mouse, Position)> {
    let mouse = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
        MouseEventKind::ScrollUp => Mouse::Wheel(Direction::Backward),
        MouseEventKind::ScrollDown => Mouse::Wheel(Direction::Forward),
        _ => return None,
    };
    Some((mouse, Position::new(event.column, event.row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, kind);
        assert_eq!(key(event(KeyEventKind::Press)), Some(Key::Right));
        assert_eq!(key(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn shift_and_altgr_do_not_hide_a_character_and_ctrl_does() {
        let typed = |c, modifiers| key(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(typed('[', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('[')));
        assert_eq!(typed('?', KeyModifiers::SHIFT), Some(Key::Char('?')));
        assert_eq!(typed('C', KeyModifiers::CONTROL), Some(Key::Ctrl('c')));
        assert_eq!(typed('h', KeyModifiers::CONTROL), Some(Key::Backspace));
    }
}
