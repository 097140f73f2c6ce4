//! How the viewer opens: what it shows, and how that looks.

use super::Speed;
use crate::board::Size;
use crate::search::Target;
use crate::text::Lang;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub position: Option<Target>,
    pub run: bool,
    pub speed: Speed,
    pub run_past_solutions: bool,
    pub shade_attacked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: ThemeName,
    pub ascii: bool,
    pub lang: Lang,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ThemeName {
    #[default]
    Auto,
    Dark,
    Light,
    Projector,
    Mono,
}

impl ThemeName {
    pub fn next(self) -> Self {
        match self {
            Self::Auto => Self::Dark,
            Self::Dark => Self::Light,
            Self::Light => Self::Projector,
            Self::Projector => Self::Mono,
            Self::Mono => Self::Auto,
        }
    }
}
