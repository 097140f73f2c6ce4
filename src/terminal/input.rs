//! What can wake the event loop.

use crossterm::event::Event;

use crate::viewer::job::{Job, Outcome};

pub enum Input {
    Terminal(Event),
    Finished(Box<(Job, Outcome)>),
    /// The process is asked to stop for now.
    #[cfg(unix)]
    Suspended,
    /// The process was stopped, and has been continued.
    #[cfg(unix)]
    Continued,
    /// A signal, or the loss of the terminal, ends the program with this exit status.
    Ended(u8),
}

/// The status of a process ended by SIGHUP, as a shell reports it.
pub const HUNG_UP: u8 = 129;
