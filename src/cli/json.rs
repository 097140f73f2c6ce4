//! Prints JSON, for output that another program is to read.

use std::io::{self, Write};

use serde::Serialize;

/// Prints `value` as one line of JSON.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
