//! Everything that can wake the event loop. Each source blocks on a thread of its own, so a paused
//! viewer uses no CPU at all.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crate::controls::{Job, Outcome};

pub enum Input {
    Terminal(crossterm::event::Event),
    Finished(Box<(Job, Outcome)>),
    /// The process was stopped, and has been continued.
    #[cfg(unix)]
    Continued,
    /// A signal, or the loss of the terminal, ends the program with this exit status.
    Ended(u8),
}

/// The status of a process ended by SIGHUP, as a shell reports it.
pub const HUNG_UP: u8 = 129;

pub fn listen(sender: &Sender<Input>) -> io::Result<()> {
    #[cfg(unix)]
    {
        listen_for_signals(sender.clone())?;
        listen_for_hang_up(sender.clone());
    }
    // This sets up crossterm's handler for resizes before the first frame measures the terminal.
    crossterm::event::poll(std::time::Duration::ZERO)?;
    let sender = sender.clone();
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            _ = sender.send(Input::Terminal(event));
        }
        _ = sender.send(Input::Ended(HUNG_UP));
    });
    Ok(())
}

#[cfg(unix)]
fn listen_for_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let input =
                if signal == SIGCONT { Input::Continued } else { Input::Ended(128 + signal as u8) };
            _ = sender.send(input);
        }
    });
    Ok(())
}

/// crossterm keeps reading from a closed terminal for ever, and SIGHUP may never be sent.
#[cfg(unix)]
fn listen_for_hang_up(sender: Sender<Input>) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = sender.send(Input::Ended(HUNG_UP));
        }
    });
}
