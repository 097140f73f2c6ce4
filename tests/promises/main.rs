//! What earlier releases promised. A test here is added to, and never changed to suit new code.
//!
//! The keys and the files in `lessons-v1/` need a screen, and are in `src/tests/promises.rs`.

#[path = "../common/mod.rs"]
mod common;
mod library;
mod options;
mod outputs;
