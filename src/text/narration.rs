//! What is said under the board: a label, a sentence, and the tone in which to show them.

use super::Message;

/// The kind of news that a sentence brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Forward,
    Refusal,
    Retreat,
    Success,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub tone: Tone,
    pub label: Message,
    pub sentence: Message,
}

impl Narration {
    pub fn new(tone: Tone, label: Message, sentence: Message) -> Self {
        Self { tone, label, sentence }
    }
}
