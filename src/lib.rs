//! The eight queens puzzle, solved by backtracking one step at a time.
//!
//! [`Solver`] is the search: a state machine that emits an [`Event`] for each step, forwards or
//! backwards. [`run`] is the `queens` program, which puts that search on the screen.
//!
//! The source is in layers, and each uses only the ones above it:
//!
//! | Module | Its job |
//! | --- | --- |
//! | `board` | sizes, squares, attacks, solutions, symmetry |
//! | `count` | how big a branch is, fast |
//! | `search` | the state machine, its events, strategies, seeking |
//! | `text` | the words that a person reads, in each language |
//! | `check` | reading and marking homework |
//! | `export` | pictures as files |
//! | `lesson` | slides from Markdown |
//! | `app` | the viewer's state, actions and keys |
//! | `ui` | from that state to cells |
//! | `tui` | the event loop, the terminal, signals, background jobs |
//! | `cli` | arguments and subcommands |

#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]
#![deny(unsafe_code)]

mod app;
mod board;
mod check;
mod cli;
mod count;
mod export;
mod lesson;
mod search;
#[cfg(test)]
mod tests;
mod text;
mod tui;
mod ui;

pub use board::{Bits, Size, SizeError, Solution, Square};
pub use cli::run;
pub use count::{count_families, count_solutions};
pub use search::{Counts, Event, Solver, Strategy};
