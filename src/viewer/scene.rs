//! What the viewer shows as it opens.

use std::sync::Arc;

use clap::{ArgMatches, FromArgMatches};

use crate::board::{Notation, Pins, Size};
use crate::homework::debug::Log;
use crate::search::{Program, Solver};
use crate::text::destination::Destination;
use crate::text::listing::OwnListing;
use crate::viewer::input::{Player, Speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Pane {
    Board,
    Stack,
    Code,
    Tree,
    Map,
    Status,
    None,
}

/// The options that several views read, and the rest for each view to find its own in.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The name of the view that is open.
    pub view: &'static str,
    /// The right search, at step 0.
    pub start: Solver,
    /// What the Search view runs.
    pub program: Program,
    pub log: Option<Arc<Log>>,
    pub position: Option<Destination>,
    /// Where a run ends.
    pub end: Option<Destination>,
    pub run: bool,
    /// Whether a step goes on to the next move.
    pub skips_rejects: bool,
    /// All that is to be shown, if that has been said.
    pub panes: Option<Vec<Pane>>,
    pub own_listing: Option<Arc<OwnListing>>,
    pub speed: Speed,
    pub pauses_at_solutions: bool,
    pub shades_attacked: bool,
    pub pins: Pins,
    /// The notation that the options are written in.
    pub notation: Notation,
    pub matches: ArgMatches,
}

impl Scene {
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The options that a view has added.
    pub fn options<Options: FromArgMatches>(&self) -> Options {
        Options::from_arg_matches(&self.matches).expect("the parser has checked them")
    }

    /// The position, if `view` is the one that opens.
    pub fn position_in(&self, view: &str) -> Option<Destination> {
        self.position.clone().filter(|_| self.view == view)
    }

    pub fn player_in(&self, view: &str) -> Player {
        Player::new(self.speed, self.run && self.view == view)
    }
}
