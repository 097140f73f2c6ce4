//! The line on which a view's question is answered.

use crate::text::Message;

/// Something that a view asks, by the id of its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question(pub &'static str);

impl Question {
    /// Its answer is a destination, whichever view asks it.
    pub const GO_TO: Self = Self("label-go");
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    pub typed: String,
    /// What was wrong with it, the last time that Enter was pressed.
    pub complaint: Option<Message>,
}

impl Prompt {
    /// Enough for the queens of the largest board.
    const LONGEST: usize = 160;

    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), complaint: None }
    }

    pub fn push(&mut self, c: char) {
        if !c.is_control() && self.typed.chars().count() < Self::LONGEST {
            self.typed.push(c);
        }
    }
}
