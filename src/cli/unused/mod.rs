//! Options that are accepted, but that do nothing with the others that were given.
//!
//! Each gets a remark that names what it would work with. None is an error, since scripts and
//! lessons that have such options must keep working.

mod in_subcommand;
mod in_view;

pub use in_subcommand::in_subcommand;
pub use in_view::in_view;

use crate::text::{Message, one_of, say};

/// The remark that `option` does nothing here, and would with any one of the `remedies`.
fn unused(option: &str, remedies: &[impl AsRef<str>]) -> Message {
    say!("unused-option", option = option, remedy = one_of(remedies))
}
