//! Finds options that are accepted but do nothing, given the other options on the command line.
//!
//! Each gets a remark that names what it would work with. None is an error, since scripts and
//! lessons that have such options must keep working.

mod in_subcommand;
mod in_view;

pub use in_subcommand::in_subcommand;
pub use in_view::in_view;

use super::help::in_words;
use crate::text::{Message, say};

/// Returns the remark that `option` does nothing here, but would work with any of the `remedies`.
fn unused(option: &str, remedies: &[impl AsRef<str>]) -> Message {
    say!("unused-option", option = option, remedy = in_words(remedies))
}
