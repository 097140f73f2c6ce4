//! The words that a person reads and types. The sentences are in `assets/messages/`.

pub mod bugs;
mod catalogue;
pub mod decode;
pub mod destination;
mod lines;
pub mod listing;
mod message;
mod narrate;
mod plain;
mod recorded;
mod typed;

pub use catalogue::Lang;
pub use lines::line_ranges;
pub(crate) use message::say;
pub use message::{Arg, Message, Wording, one_of};
pub use narrate::{Narration, Tone, attacked, clash, narrate, narrate_event, shares};
pub use plain::{abbreviated, grouped, large, narrow, sanitize, to_ascii};
pub use typed::{parse_breakpoint, parse_number, parse_number_in, parse_square, typed_breakpoint};
