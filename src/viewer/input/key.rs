//! A key press, with the quirks of keyboards and terminals taken out.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::text::narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::Plain(code)
    }
}

impl From<char> for Key {
    fn from(c: char) -> Self {
        Self::Plain(KeyCode::Char(c))
    }
}

impl Key {
    pub fn from_event(event: KeyEvent) -> Option<Self> {
        // Windows reports the release as well as the press.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            // This is what Backspace sends on some terminals.
            KeyCode::Char('h') if ctrl && !alt => Self::Plain(KeyCode::Backspace),
            // Ctrl with Alt is AltGr, which many keyboards need for `[`.
            KeyCode::Char(c) if ctrl && !alt => Self::Ctrl(c.to_ascii_lowercase()),
            KeyCode::Char(c) => Self::Plain(KeyCode::Char(narrow(c))),
            code => Self::Plain(code),
        })
    }

    /// What is printed on the key.
    pub fn name(self) -> String {
        let name = match self {
            Self::Ctrl(c) => return format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Plain(KeyCode::Left) => "←",
            Self::Plain(KeyCode::Right) => "→",
            Self::Plain(KeyCode::Up) => "↑",
            Self::Plain(KeyCode::Down) => "↓",
            Self::Plain(KeyCode::PageUp) => "PgUp",
            Self::Plain(KeyCode::PageDown) => "PgDn",
            Self::Plain(KeyCode::BackTab) => "Shift-Tab",
            // crossterm names these three differently on macOS.
            Self::Plain(KeyCode::Enter) => "Enter",
            Self::Plain(KeyCode::Backspace) => "Backspace",
            Self::Plain(KeyCode::Delete) => "Del",
            Self::Plain(code) => return code.to_string(),
        };
        name.to_owned()
    }
}
