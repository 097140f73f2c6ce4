//! The prompt: a line on which the user types the answer to a question, such as where to go.

use crate::text::Message;

/// A question that a prompt can ask, identified by the message id of its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question(pub &'static str);

impl Question {
    /// The question of where to go. Whichever view asks it, the app parses the answer as a
    /// destination, such as a step or a solution.
    pub const GO_TO: Self = Self("label-go");
}

/// An open prompt, with what has been typed so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    pub typed: String,
    /// Why the answer was refused the last time that Enter was pressed, if it was.
    pub complaint: Option<Message>,
}

impl Prompt {
    /// The most characters that an answer can have, enough to list the queens of the largest board.
    const LONGEST: usize = 160;

    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), complaint: None }
    }

    /// Adds a typed character, unless it is a control character or the answer is already full.
    pub fn push(&mut self, c: char) {
        if !c.is_control() && self.typed.chars().count() < Self::LONGEST {
            self.typed.push(c);
        }
    }
}
