//! Lessons: slides of text, each with a scene for the viewer, written in Markdown.
//!
//! What a scene is, this layer does not know. Whoever reads a lesson says how to make one from the
//! words of a command line.

mod markdown;

pub use markdown::read;

use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct Slide<Scene> {
    pub title: String,
    pub body: Vec<Paragraph>,
    pub scene: Scene,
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

pub fn built_in(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("../../assets/lessons/en.md"),
        Lang::Zh => include_str!("../../assets/lessons/zh.md"),
    }
}
