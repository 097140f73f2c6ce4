//! Builds the `queens` command line that would reopen what is on the screen.
//!
//! The app and the current view each add their options. Options that have their default value are
//! left out, to keep the line short.

use std::fmt::Display;

use crate::board::{Notation, Pins};

pub struct CommandLine {
    pub text: String,
    /// The notation in which squares are written on this command line.
    pub notation: Notation,
}

impl CommandLine {
    /// Appends `flag` if `is_on` is true.
    pub fn flag(&mut self, flag: &str, is_on: bool) {
        if is_on {
            self.text = format!("{} {flag}", self.text);
        }
    }

    pub fn option(&mut self, option: &str, value: impl Display) {
        self.flag(&format!("{option} {value}"), true);
    }

    /// Appends `option` and its `value`, unless the value is the default.
    pub fn option_unless<T: PartialEq + Display>(&mut self, default: T, option: &str, value: T) {
        if value != default {
            self.option(option, value);
        }
    }

    /// Appends a `--pin` option for each pin, which is a queen that the user has put on the board.
    pub fn pins(&mut self, pins: &Pins) {
        for &pin in pins.squares() {
            self.option("--pin", self.notation.square_name(pin));
        }
    }
}
