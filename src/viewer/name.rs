//! The names of the four views.

use crate::text::{Message, say};

/// The variants are in the order of the tabs, and are spelled as `--view` takes them.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum ViewName {
    #[default]
    Search,
    Gallery,
    Practice,
    Compare,
}

impl ViewName {
    /// The word on the view's tab.
    pub fn title(self) -> Message {
        match self {
            Self::Search => say!("view-search"),
            Self::Gallery => say!("view-gallery"),
            Self::Practice => say!("view-practice"),
            Self::Compare => say!("view-compare"),
        }
    }
}
