//! A key press. Each host turns its own keyboard events into these.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The character that was typed, with Shift or AltGr already applied.
    Char(char),
    /// Ctrl with this lowercase letter.
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Esc,
    Tab,
    ShiftTab,
    Backspace,
}

impl From<char> for Key {
    fn from(c: char) -> Self {
        Self::Char(c)
    }
}

impl Key {
    /// The key's name in the footer and the help.
    pub fn name(self) -> String {
        let name = match self {
            Self::Char(' ') => "Space",
            Self::Char(c) => return c.to_string(),
            Self::Ctrl(c) => return format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::ShiftTab => "Shift-Tab",
            Self::Backspace => "Backspace",
        };
        name.to_owned()
    }
}
