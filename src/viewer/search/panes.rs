//! Which panes the Search view shows, and the keys' effect on them.

use std::sync::Arc;

use super::measured::Measured;
use crate::board::Notation;
use crate::search::{Program, Snapshot, Strategy};
use crate::text::listing::{CodeStyle, Language, Listing, OwnListing};
use crate::viewer::input::next_variant;
use crate::viewer::{CodePane, Pane};

#[derive(Clone, Debug)]
pub struct Panes {
    pub shade_attacked: bool,
    pub code: CodePane,
    pub code_style: CodeStyle,
    /// `None` goes by the notation.
    pub code_lang: Option<&'static Language>,
    pub own_listing: Option<Arc<OwnListing>>,
    pub shows_board: bool,
    pub shows_stack: bool,
    /// The sentence, the counters and the timeline.
    pub shows_status: bool,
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
    pub fn toggle(&mut self, toggle: Toggle, program: Program, measured: Measured) {
        // The map covers the other panes, so asking for one of them closes it.
        let was_covered = self.shows_map && !matches!(toggle, Toggle::Attacked | Toggle::Doomed);
        if was_covered {
            self.close_map();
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
                CodePane::WhereItFits if measured.shows_code => self.next_listing(program),
                CodePane::WhereItFits | CodePane::Off => self.code = CodePane::On,
            },
            Toggle::Language => {
                self.code = CodePane::On;
                let listing = Listing::name_of(program, self.code_style);
                self.code_lang = Some(self.language(measured.notation).next_for(listing));
            }
        }
    }

    /// If the map was the only pane, the board takes its place.
    pub fn close_map(&mut self) {
        self.shows_map = false;
        if !self.has_side() {
            self.shows_board = true;
        }
    }

    /// After the last listing comes none.
    fn next_listing(&mut self, program: Program) {
        let has_styles = program == Program::Right(Strategy::Plain) && self.own(program).is_none();
        self.code_style =
            if has_styles { next_variant(self.code_style) } else { CodeStyle::default() };
        self.code =
            if self.code_style == CodeStyle::default() { CodePane::Off } else { CodePane::On };
    }

    /// The style of listing that the board and the stack should go along with.
    pub fn followed_style(&self, program: Program) -> Option<CodeStyle> {
        self.code_style
            .under(program)
            .filter(|_| self.code != CodePane::Off && self.own(program).is_none())
    }

    fn language(&self, notation: Notation) -> &'static Language {
        self.code_lang.unwrap_or(Language::default_for(notation))
    }

    /// The teacher's listing, if it is of this program.
    pub fn own(&self, program: Program) -> Option<&OwnListing> {
        self.own_listing.as_deref().filter(|own| Program::Right(own.strategy) == program)
    }

    pub fn listing(&self, snapshot: &Snapshot, notation: Notation) -> Listing {
        match self.own(snapshot.program) {
            Some(own) => Listing::own(snapshot, own, notation),
            None => Listing::of(snapshot, self.code_style, self.language(notation), notation),
        }
    }

    pub fn show_only(&mut self, panes: &[Pane]) {
        self.shows_board = panes.contains(&Pane::Board);
        self.shows_stack = panes.contains(&Pane::Stack);
        self.shows_status = panes.contains(&Pane::Status);
        self.shows_tree = panes.contains(&Pane::Tree);
        self.shows_map = panes.contains(&Pane::Map);
        self.code = if panes.contains(&Pane::Code) { CodePane::On } else { CodePane::Off };
    }

    /// Those that are shown, if any is left out that only `--panes` can leave out.
    pub fn only(&self) -> Option<Vec<Pane>> {
        let all = [
            (Pane::Board, self.shows_board),
            (Pane::Stack, self.shows_stack),
            (Pane::Code, self.code != CodePane::Off),
            (Pane::Tree, self.shows_tree),
            (Pane::Map, self.shows_map),
            (Pane::Status, self.shows_status),
        ];
        let shown = all.into_iter().filter(|pane| pane.1).map(|pane| pane.0);
        (!(self.shows_board && self.shows_stack && self.shows_status)).then(|| shown.collect())
    }

    /// Whether any goes beside the board.
    pub fn has_side(&self) -> bool {
        self.shows_stack || self.shows_tree || self.code != CodePane::Off
    }
}
