//! Tests that drive the viewer by its keys and read its screen, with no terminal.

mod driver;
mod keys;
mod messages;
mod monkey;
mod search_view;
mod seeking;
