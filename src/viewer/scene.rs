//! The *scene*: a description of what the viewer shows when it opens.
//!
//! A scene is plain data. The command line makes one, so does each slide of a lesson, and
//! `Scene::default()` is what plain `queens` opens. All four views open from the same scene, since
//! the user can switch to any of them.

use std::sync::Arc;

use super::ViewName;
use super::input::{Player, Speed};
use super::widgets::board::Zoom;
use crate::board::{Pins, Size, Square};
use crate::homework::debug::Log;
use crate::search::{Breakpoint, Bug, Solver, Strategy};
use crate::text::destination::Destination;
use crate::text::listing::{CodeStyle, Language, OwnListing};

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The view that is shown first.
    pub view: ViewName,
    pub size: Size,
    pub strategy: Strategy,
    /// The point in the search at which the view opens. With `None`, it opens at the start.
    pub position: Option<Destination>,
    /// Whether the view opens running, and not paused.
    pub is_running: bool,
    pub speed: Speed,
    /// Whether a run goes on past a solution, where it would usually pause.
    pub runs_past_solutions: bool,
    /// Whether the squares that a queen attacks are shaded.
    pub shades_attacked: bool,
    /// The *pins*: queens that the user has fixed on the board. The Gallery shows only the
    /// solutions that contain them, and free practice starts with them.
    pub pins: Vec<Square>,
    /// The only panes to show. With `None`, the view chooses its own.
    pub panes: Option<Vec<Pane>>,
    pub search: SearchScene,
    pub gallery: GalleryScene,
    pub practice: PracticeMode,
    pub compare: CompareScene,
}

impl Scene {
    /// Returns a solver for the scene's size and strategy, at step 0. It ignores any bug or log.
    pub fn start(&self) -> Solver {
        Solver::with_strategy(self.size, self.strategy)
    }

    pub fn pins(&self) -> Pins {
        Pins::of(self.size, self.pins.iter().copied())
    }

    /// Returns the position at which `view` opens. Only the view that is shown first has one.
    pub fn position_in(&self, view: ViewName) -> Option<Destination> {
        self.position.clone().filter(|_| self.view == view)
    }

    /// Returns the playback state with which `view` opens. Only the view that is shown first can
    /// start out running.
    pub fn player_in(&self, view: ViewName) -> Player {
        Player::new(self.speed, self.is_running && self.view == view)
    }
}

/// A part of the Search view, as `--panes` names it.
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

/// The part of a scene that only the Search view reads.
#[derive(Clone, Debug, Default)]
pub struct SearchScene {
    /// A classic mistake to run in place of the correct search.
    pub bug: Option<Bug>,
    /// The log of a student's program, to play in place of the correct search.
    pub log: Option<Arc<Log>>,
    /// The point at which a run pauses. In a lesson, the presenter's clicker steps as far as this
    /// point, and then turns the slide.
    pub end: Option<Destination>,
    /// Whether a step goes on past the rejections, to the next queen that is placed or lifted.
    pub skips_rejects: bool,
    /// Whether a step is one line of the listing, and not one event.
    pub is_by_lines: bool,
    pub breakpoints: Vec<Breakpoint>,
    /// Whether to mark a *doomed* queen: one from which the search will reach no solution.
    pub shows_doom: bool,
    pub shows_tree: bool,
    pub shows_map: bool,
    pub code: CodePane,
    pub code_style: CodeStyle,
    /// The programming language of the code pane. With `None`, it follows from the notation.
    pub code_lang: Option<&'static Language>,
    /// The user's own code, to show in place of the built-in listing.
    pub own_listing: Option<Arc<OwnListing>>,
}

/// Whether the Search view shows the code pane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CodePane {
    /// The code is shown only if that leaves room for nearly all of the stack.
    #[default]
    WhereItFits,
    On,
    Off,
}

/// The part of a scene that only the Gallery reads.
#[derive(Clone, Copy, Debug, Default)]
pub struct GalleryScene {
    /// Whether each *family* is shown by just one of its boards. A family is a solution together
    /// with its rotations and reflections.
    pub is_folded: bool,
    /// Whether to show a heat map of how many solutions have a queen on each square.
    pub shows_heat: bool,
    pub scale: WallScale,
}

/// How large the boards are on the Gallery's *wall*, its grid of small boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WallScale {
    /// The largest size at which all the boards fit on one page, if any size does.
    #[default]
    Fitted,
    /// The size that the user has zoomed to.
    Chosen(Zoom),
    /// Like `Fitted`, but the boards may shrink to one dot for each square, so that more of them
    /// fit. The selected board is also shown large if there is room.
    Overview,
}

/// The game that the Practice view plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub enum PracticeMode {
    /// Make each move of the plain search.
    #[default]
    Solver,
    /// Put queens anywhere.
    Free,
}

/// The part of a scene that only the Compare view reads.
#[derive(Clone, Copy, Debug, Default)]
pub struct CompareScene {
    /// Whether to show the chart of how the work grows with the size of the board, in place of the
    /// race between the strategies.
    pub shows_growth: bool,
    /// Whether the race stays at its start although the scene has a position. This is for
    /// `--solution`, which means nothing in a race, but still applies to the Search view.
    pub ignores_position: bool,
}
