//! What the viewer shows as it opens.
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
    /// The view that is in front.
    pub view: ViewName,
    pub size: Size,
    pub strategy: Strategy,
    /// Where in the search the view opens, if not at its start.
    pub position: Option<Destination>,
    /// Whether the view opens running, and not paused.
    pub is_running: bool,
    pub speed: Speed,
    /// Whether a run goes on past a solution, where it would usually pause.
    pub runs_past_solutions: bool,
    pub shades_attacked: bool,
    /// The queens that are put down in the Gallery and on the free board.
    pub pins: Vec<Square>,
    /// The only panes to show. With `None`, the view chooses.
    pub panes: Option<Vec<Pane>>,
    pub search: SearchScene,
    pub gallery: GalleryScene,
    pub practice: PracticeMode,
    pub compare: CompareScene,
}

impl Scene {
    /// The right search of this size and strategy, at step 0.
    pub fn start(&self) -> Solver {
        Solver::with_strategy(self.size, self.strategy)
    }

    pub fn pins(&self) -> Pins {
        Pins::of(self.size, self.pins.iter().copied())
    }

    /// The position at which `view` opens. Only the view in front has to go there.
    pub fn position_in(&self, view: ViewName) -> Option<Destination> {
        self.position.clone().filter(|_| self.view == view)
    }

    /// The player with which `view` opens. Only the view in front may be running.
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
    /// A classic mistake to run in place of the right search.
    pub bug: Option<Bug>,
    /// A student's log to play in place of the right search.
    pub log: Option<Arc<Log>>,
    /// Where a run pauses, and how far a lesson's clicker steps before it turns the slide.
    pub end: Option<Destination>,
    /// Whether a step goes on past the rejections, to the next queen that is placed or lifted.
    pub skips_rejects: bool,
    pub breakpoints: Vec<Breakpoint>,
    pub shows_doom: bool,
    pub shows_tree: bool,
    pub shows_map: bool,
    pub code: CodePane,
    pub code_style: CodeStyle,
    /// The language of the listing. With `None`, it follows from the notation.
    pub code_lang: Option<&'static Language>,
    pub own_listing: Option<Arc<OwnListing>>,
}

/// Whether the Search view shows its listing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CodePane {
    /// The listing is shown only if that leaves room for the whole stack.
    #[default]
    WhereItFits,
    On,
    Off,
}

/// The part of a scene that only the Gallery reads.
#[derive(Clone, Copy, Debug, Default)]
pub struct GalleryScene {
    /// Whether each family is shown by one of its boards.
    pub is_folded: bool,
    pub shows_heat: bool,
    pub scale: WallScale,
}

/// How large the boards on the Gallery's wall are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WallScale {
    /// The largest size at which all the boards fit on one page, if any size does.
    #[default]
    Fitted,
    Chosen(Zoom),
    /// As many boards as can be told apart. The selected one is also shown large if they leave room.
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
    /// Whether the chart of growth takes the place of the race.
    pub shows_growth: bool,
    /// Whether the race stays at its start although the scene has a position. `--solution` names
    /// no place in a race, but the Search view behind it still goes there.
    pub ignores_position: bool,
}
