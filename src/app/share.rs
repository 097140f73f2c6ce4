//! The command line that opens what is on the screen.

use clap::ValueEnum;

use super::{App, CodePane, Mode, Player, Speed, View};
use crate::board::{Pins, Size};
use crate::listing::CodeStyle;
use crate::listing::LANGUAGES;
use crate::search::{Breakpoint, Strategy};
use crate::text::typed_breakpoint;

/// A command line, with nothing in it that is the default.
struct Words(Vec<String>);

impl Words {
    fn flag(&mut self, flag: &str, is_on: bool) {
        self.0.extend(is_on.then(|| flag.to_owned()));
    }

    fn value<T: PartialEq + ToString>(&mut self, option: &str, value: T, default: T) {
        self.flag(&format!("{option} {}", value.to_string()), value != default);
    }

    fn choice(&mut self, option: &str, value: &impl ValueEnum) {
        self.0.extend(
            value.to_possible_value().map(|value| format!("{option} {}", value.get_name())),
        );
    }

    fn pins(&mut self, pins: &Pins) {
        self.0.extend(pins.squares().iter().map(|pin| format!("--pin {},{}", pin.row, pin.col)));
    }

    fn speed(&mut self, player: &Player) {
        let name =
            |speed: Speed| speed.per_second().map_or("max".to_owned(), |speed| speed.to_string());
        self.value("--speed", name(player.speed), name(Speed::default()));
    }
}

impl App {
    pub fn command_line(&self) -> String {
        let mut words = Words(vec!["queens".to_owned()]);
        words.value("-n", self.size(), Size::default());
        if self.view != View::Search {
            words.choice("--view", &self.view);
        }
        match (self.view, self.practice.mode) {
            (View::Search, _) => self.describe_search(&mut words),
            (View::Gallery, _) => {
                words.value(
                    "--solution",
                    self.gallery.shown().and_then(|entry| entry.number()).unwrap_or(0),
                    0,
                );
                words.flag("--families", self.gallery.filter.is_folded);
                words.flag("--heat", self.gallery.shows_heat);
                words.pins(&self.gallery.filter.pins);
            }
            (View::Practice, Mode::Solver) => {
                words.value("--step", self.practice.drill.solver.step(), 0)
            }
            (View::Practice, Mode::Free) => {
                words.choice("--mode", &Mode::Free);
                words.pins(&self.practice.free.queens);
            }
            (View::Compare, _) => {
                words.value("--step", self.compare.step(), 0);
                words.speed(&self.compare.player);
            }
        }
        words.0.join(" ")
    }

    fn describe_search(&self, words: &mut Words) {
        let (search, panes) = (&self.search, &self.search.panes);
        words.value("--strategy", search.solver.strategy().name(), Strategy::Plain.name());
        words.value("--step", search.solver.step(), 0);
        words.flag("--attacked", panes.shade_attacked);
        words.flag("--doomed", panes.shows_doom);
        words.flag("--tree", panes.shows_tree);
        if panes.code == CodePane::Off {
            words.flag("--no-code", true);
        } else {
            if panes.code == CodePane::On || panes.code_style != CodeStyle::default() {
                words.choice("--code", &panes.code_style);
            }
            words.value("--code-lang", LANGUAGES[panes.code_lang].name, LANGUAGES[0].name);
        }
        words.flag("--no-pause", !search.breakpoints.set.contains(&Breakpoint::Solution));
        for &breakpoint in &search.breakpoints.set {
            words.value(
                "--break",
                typed_breakpoint(breakpoint, Default::default()).as_str(),
                "solution",
            );
        }
        words.speed(&search.player);
    }
}
