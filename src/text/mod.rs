//! The words that a person reads, in each language. The sentences are in `assets/messages/`.

mod catalogue;
mod listing;
mod message;
mod narrate;
mod plain;

pub use catalogue::Lang;
pub use listing::{CodeLang, CodeLine, CodeStyle, Listing};
pub(crate) use message::say;
pub use message::{Arg, Message};
pub use narrate::{Narration, Tone, clash, narrate, narrate_event, past_the_end};
pub use plain::{abbreviated, grouped, harmless, narrow, to_ascii};
