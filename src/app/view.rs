//! The views, and the little that the app needs from each.

use std::time::Duration;

use super::{Action, Direction, Job, Outcome, Screen};
use crate::text::{Message, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    #[default]
    Search,
    Gallery,
    Practice,
    Compare,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Search, Self::Gallery, Self::Practice, Self::Compare];

    pub fn title(self) -> Message {
        match self {
            Self::Search => say!("view-search"),
            Self::Gallery => say!("view-gallery"),
            Self::Practice => say!("view-practice"),
            Self::Compare => say!("view-compare"),
        }
    }

    pub fn neighbour(self, direction: Direction) -> Self {
        let count = Self::ALL.len();
        Self::ALL[direction.shift(self as usize + count, 1) % count]
    }
}

/// An error here is something to tell the user, and no more than that.
pub type Reply = Result<(), Message>;

pub trait ViewState {
    fn update(&mut self, action: Action, screen: &Screen) -> Reply;

    /// The job that the user is waiting for. Its progress is shown, and Esc cancels it.
    fn awaited_job(&self, screen: &Screen) -> Option<Job>;

    /// What is worth working out while the user waits for nothing.
    fn idle_jobs(&self, screen: &Screen) -> Vec<Job>;

    /// Takes in the outcome of a job that the view has asked for.
    fn finish(&mut self, outcome: Outcome) -> Reply;

    /// How long until `tick` has something to do, or `None` while nothing runs.
    fn time_to_next_tick(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _elapsed: Duration) {}
}
