//! A command line with nothing in it that is the default.

use std::fmt::Display;

use crate::board::{Notation, Pins};

pub struct CommandLine {
    pub text: String,
    /// The notation that its squares are written in.
    pub notation: Notation,
}

impl CommandLine {
    pub fn flag(&mut self, flag: &str, is_on: bool) {
        if is_on {
            self.text = format!("{} {flag}", self.text);
        }
    }

    pub fn option(&mut self, option: &str, value: impl Display) {
        self.flag(&format!("{option} {value}"), true);
    }

    pub fn option_unless<T: PartialEq + Display>(&mut self, default: T, option: &str, value: T) {
        if value != default {
            self.option(option, value);
        }
    }

    pub fn pins(&mut self, pins: &Pins) {
        for &pin in pins.squares() {
            self.option("--pin", self.notation.square_name(pin));
        }
    }
}
