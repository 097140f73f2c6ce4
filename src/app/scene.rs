//! How the viewer opens: what it shows, and how that looks.

use super::{Breakpoints, Mode, Panes, Speed, View};
use crate::board::{Pins, Size, Square};
use crate::search::{Shelf, Strategy, Target};
use crate::text::Lang;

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
    pub(super) fn shelf(&self) -> Shelf {
        let pins = Pins::of(self.size, self.pins.iter().copied());
        Shelf { pins, is_folded: self.families }
    }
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
