//! The settings that change how a scene looks, and not what it shows.

use crate::board::Notation;
use crate::text::{Lang, Wording};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: ThemeName,
    pub ascii: bool,
    pub lang: Lang,
    pub notation: Notation,
}

impl Look {
    pub fn wording(self) -> Wording {
        Wording { lang: self.lang, notation: self.notation }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub enum ThemeName {
    #[default]
    Auto,
    Dark,
    Light,
    Projector,
    Mono,
}
