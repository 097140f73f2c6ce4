//! The inputs that wake the event loop. Other threads send them to it over one channel.

use crossterm::event::Event;

use crate::viewer::job::{Job, Outcome};

pub enum Input {
    /// A key, a mouse event, a paste or a change of size.
    Terminal(Event),
    /// A job, which is slow work done on another thread, has finished with this outcome.
    Finished(Box<(Job, Outcome)>),
    /// The process has been asked to suspend itself (SIGTSTP), as it is by Ctrl-Z.
    #[cfg(unix)]
    Suspended,
    /// The process was suspended, and is running again (SIGCONT).
    #[cfg(unix)]
    Continued,
    /// A signal, or the loss of the terminal, ends the program with this exit status.
    Ended(u8),
}

/// The exit status for when the terminal has closed. Shells report a process ended by a signal as
/// 128 plus the signal's number, and SIGHUP is 1.
pub const HUNG_UP: u8 = 129;
