//! Lessons: slides of text, each with a scene for the viewer, written in Markdown.
//!
//! This layer only finds the words of each scene's command line. What they mean is not its business.

mod built_in;
mod command;
mod markdown;
mod prepare;

pub use built_in::{built_in, built_in_file};
pub use markdown::read;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub title: String,
    pub body: Vec<Block>,
    pub command: Option<Command>,
}

/// The command line of a scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub line: usize,
    pub words: Vec<String>,
    /// What to show if it is no valid scene. A lesson may have `./queens` as mere text.
    pub as_text: Option<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// A list item's bullet or number with its indentation, or as many spaces for the rest of it.
    pub marker: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Text(Runs),
    Code(String),
    /// The first row is the heading.
    Table(Vec<Vec<Runs>>),
}

pub type Runs = Vec<(Emphasis, String)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Strong,
    Code,
}
