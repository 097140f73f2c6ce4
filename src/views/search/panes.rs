//! The extras of the Search view, each off until asked for.

use crate::controls::next_variant;
use crate::listing::{CodeStyle, LANGUAGES};
use crate::search::{Program, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePane {
    /// Shown where it leaves room for the whole stack.
    WhereItFits,
    On,
    Off,
}

#[derive(Clone, Debug)]
pub struct Panes {
    pub shade_attacked: bool,
    pub code: CodePane,
    pub code_style: CodeStyle,
    /// Its place in [`LANGUAGES`].
    pub code_lang: usize,
    pub shows_tree: bool,
    pub shows_map: bool,
    pub shows_doom: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Toggle {
    Attacked,
    Doomed,
    Tree,
    Map,
    Code,
    Language,
}

impl Panes {
    pub fn toggle(&mut self, toggle: Toggle, program: Program, has_room_for_code: bool) {
        // The map covers the other panes, so asking for one of them closes it.
        let was_covered = self.shows_map && !matches!(toggle, Toggle::Attacked | Toggle::Doomed);
        if was_covered {
            self.shows_map = false;
        }
        match toggle {
            Toggle::Map => self.shows_map = !was_covered,
            Toggle::Attacked => self.shade_attacked = !self.shade_attacked,
            Toggle::Doomed => self.shows_doom = !self.shows_doom,
            Toggle::Tree => {
                self.shows_tree = was_covered || !self.shows_tree;
                // Where there is room for only one of them, the one asked for last gets it.
                if self.code == CodePane::On && self.shows_tree {
                    self.code = CodePane::WhereItFits;
                }
            }
            Toggle::Code => match self.code {
                CodePane::On => self.next_listing(program),
                CodePane::WhereItFits if has_room_for_code => self.next_listing(program),
                CodePane::WhereItFits | CodePane::Off => self.code = CodePane::On,
            },
            Toggle::Language => {
                self.code = CodePane::On;
                self.code_lang = (self.code_lang + 1) % LANGUAGES.len();
            }
        }
    }

    /// After the last listing comes none.
    fn next_listing(&mut self, program: Program) {
        let has_styles = program == Program::Right(Strategy::Plain);
        self.code_style =
            if has_styles { next_variant(self.code_style) } else { CodeStyle::default() };
        self.code =
            if self.code_style == CodeStyle::default() { CodePane::Off } else { CodePane::On };
    }

    /// The style of listing that the board and the stack should go along with.
    pub fn followed_style(&self, program: Program) -> Option<CodeStyle> {
        self.code_style.under(program).filter(|_| self.code != CodePane::Off)
    }
}
