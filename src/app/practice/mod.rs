//! The Practice view: a cursor on a board, and two games to play on it.

mod drill;
mod free;

pub use self::drill::{Drill, Feedback};
pub use self::free::FreeBoard;
use super::view::{Reply, ViewState};
use super::{Action, Job, Outcome, Screen};
use crate::board::{Pins, Size, Solution, Square};
use crate::search::{Solver, Strategy};
use crate::text::say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// Make each move of the plain search.
    #[default]
    Solver,
    /// Put queens anywhere.
    Free,
}

#[derive(Clone, Debug)]
pub struct Practice {
    pub mode: Mode,
    pub cursor: Square,
    pub drill: Drill,
    pub free: FreeBoard,
}

impl Practice {
    pub fn new(mode: Mode, pins: Pins) -> Self {
        Self {
            mode,
            cursor: Square::default(),
            drill: Drill::new(Solver::new(pins.size())),
            free: FreeBoard::new(pins),
        }
    }

    fn size(&self) -> Size {
        self.drill.solver.size()
    }

    /// Carries on from the position of the Search view.
    pub fn adopt(&mut self, search: &Solver) -> Reply {
        match self.mode {
            Mode::Solver if search.strategy() != Strategy::Plain => {
                return Err(say!("practice-plain-only"));
            }
            Mode::Solver => self.drill = Drill::new(search.clone()),
            Mode::Free => {
                self.free.change_to(Pins::of(search.size(), search.stack().iter().copied()))
            }
        }
        self.cursor = Square::new(search.stack().len().min(search.size().get() - 1), 0);
        Ok(())
    }

    /// The board, if it is a free one and solved.
    pub fn finished_board(&self) -> Option<Solution> {
        self.free.solution().filter(|_| self.mode == Mode::Free)
    }
}

impl ViewState for Practice {
    fn update(&mut self, action: Action, _screen: &Screen) -> Reply {
        let action = if action == Action::Put { Action::PutAt(self.cursor) } else { action };
        match action {
            Action::Arrow(arrow) => self.cursor = arrow.move_on(self.size(), self.cursor),
            Action::PutAt(square) | Action::Point(square) => self.cursor = square,
            Action::OtherMode => {
                self.mode = if self.mode == Mode::Free { Mode::Solver } else { Mode::Free }
            }
            _ => {}
        }
        let shown = match self.mode {
            Mode::Solver => self.drill.update(action)?,
            Mode::Free => self.free.update(action)?,
        };
        self.cursor = shown.unwrap_or(self.cursor);
        Ok(())
    }

    fn awaited_job(&self, _screen: &Screen) -> Option<Job> {
        self.free.job().filter(|_| self.mode == Mode::Free)
    }

    fn idle_jobs(&self, _screen: &Screen) -> Vec<Job> {
        Vec::new()
    }

    fn finish(&mut self, outcome: Outcome) -> Reply {
        if let Outcome::Outlook(outlook) = outcome {
            self.free.outlook = Some(outlook);
        }
        Ok(())
    }
}
