//! The narration that the viewer shows under the board: a label, a sentence and their tone.

use super::Message;

/// The kind of news that a sentence brings, from which the viewer chooses its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    /// Progress, such as placing a queen.
    Forward,
    /// A failure, such as a rejected square or a dead end.
    Refusal,
    /// A move back, such as lifting a queen.
    Retreat,
    Success,
}

/// A short label that names an event, and a sentence that explains it.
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
