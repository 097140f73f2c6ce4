//! What earlier releases promised. A test here is added to, and never changed to suit new code.
//!
//! The keys, the lessons and the listings need a screen, so their tests are in
//! `src/tests/promises.rs`.

#[path = "../common/mod.rs"]
mod common;
mod library;
mod options;
mod outputs;
