//! How the viewer opens: what it shows, and how that looks.

use super::{Breakpoints, Mode, Panes, Speed, View};
use crate::board::{Notation, Pins, Size, Square};
use crate::gallery::Filter;
use crate::search::{Strategy, Target};
use crate::text::{Lang, Wording};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub view: View,
    pub strategy: Strategy,
    pub position: Option<Target>,
    pub run: bool,
    pub speed: Speed,
    pub breakpoints: Breakpoints,
    pub panes: Panes,
    pub pins: Vec<Square>,
    pub families: bool,
    pub heat: bool,
    pub mode: Mode,
}

impl Scene {
    pub(super) fn filter(&self) -> Filter {
        let pins = Pins::of(self.size, self.pins.iter().copied());
        Filter { pins, is_folded: self.families }
    }
}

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
