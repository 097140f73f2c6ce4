//! The words that a person reads, in each language. The sentences are in `assets/messages/`.

mod catalogue;
mod decode;
mod listing;
mod message;
mod narrate;
mod plain;

pub use catalogue::Lang;
pub use decode::decode;
pub use listing::{CodeLang, CodeLine, CodeStyle, Listing};
pub(crate) use message::say;
pub use message::{Arg, Message};
pub use narrate::{
    Narration, Tone, attacked, clash, clash_counting_from, narrate, narrate_event, past_the_end,
    shared_line,
};
pub use plain::{abbreviated, grouped, harmless, narrow, to_ascii};
