//! Judging a student's own program: `check` marks the boards that it printed, and `debug` finds the
//! first wrong move in its log. Both read their text through `tokens`.

pub mod check;
pub mod debug;
pub mod tokens;
