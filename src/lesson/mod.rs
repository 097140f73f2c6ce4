//! Lessons: slides of text, each with a scene for the viewer, written in Markdown.
//!
//! This layer only finds the words of each scene's command line. What they mean is not its business.

mod built_in;
mod markdown;

pub use built_in::{built_in, built_in_file};
pub use markdown::read;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub title: String,
    pub body: Vec<Paragraph>,
    /// The line number and the words of its command line, if it has one.
    pub command: Option<(usize, Vec<String>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paragraph {
    /// A list item's bullet or number, with its indentation.
    pub marker: String,
    pub runs: Vec<(Emphasis, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Strong,
    Code,
}
