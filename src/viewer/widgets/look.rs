//! The display settings: the theme, the character set, the language and the notation.

use crate::board::Notation;
use crate::text::{Lang, Wording};

/// The settings that change how the viewer looks, but not what it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: ThemeName,
    /// Whether to draw with ASCII characters alone, as `--ascii` asks.
    pub ascii: bool,
    pub lang: Lang,
    pub notation: Notation,
}

impl Look {
    /// Returns the two settings that are needed to turn a message into text.
    pub fn wording(self) -> Wording {
        Wording { lang: self.lang, notation: self.notation }
    }
}

/// The colour themes that `--theme` can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub enum ThemeName {
    #[default]
    Auto,
    Dark,
    Light,
    Projector,
    Mono,
}
