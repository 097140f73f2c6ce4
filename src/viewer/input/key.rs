//! The viewer's own type for a key press.
//!
//! The program that hosts the viewer, such as the terminal front end, converts its keyboard events
//! to [`Key`], so the viewer depends on no terminal library.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The character that was typed, with Shift or AltGr already applied.
    Char(char),
    /// Ctrl held with a letter, which is given in lower case.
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
    /// Returns the key's name as the footer and the help show it.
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
