//! Listening for keys and signals. Each listener blocks on a thread of its own, so a paused viewer
//! uses no CPU at all.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::Event;

#[cfg(windows)]
use super::input::HUNG_UP;
use super::input::Input;

#[cfg(unix)]
pub fn listen(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    let caught = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH];
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    super::keyboard::listen(sender.clone());
    thread::spawn(move || {
        for signal in signals.forever() {
            _ = sender.send(match signal {
                SIGTSTP => Input::Suspended,
                SIGCONT => Input::Continued,
                // Each frame measures the terminal for itself.
                SIGWINCH => Input::Terminal(Event::Resize(0, 0)),
                _ => Input::Ended(128 + signal as u8),
            });
        }
    });
    Ok(())
}

#[cfg(windows)]
pub fn listen(sender: Sender<Input>) -> io::Result<()> {
    thread::spawn(move || {
        while let Ok(burst) = read_burst() {
            for event in super::bursts::as_paste(burst) {
                _ = sender.send(Input::Terminal(event));
            }
        }
        _ = sender.send(Input::Ended(HUNG_UP));
    });
    Ok(())
}

/// The next event, with the keys that follow it faster than a hand could type them.
#[cfg(windows)]
fn read_burst() -> io::Result<Vec<Event>> {
    use crossterm::event::{poll, read};

    let mut burst = vec![read()?];
    while burst.last().is_some_and(Event::is_key) && poll(std::time::Duration::from_millis(3))? {
        burst.push(read()?);
    }
    Ok(burst)
}

/// Makes the keys work although standard input was a pipe. The Windows console needs nothing.
pub fn read_keys_from_screen() -> io::Result<()> {
    #[cfg(unix)]
    if !io::IsTerminal::is_terminal(&io::stdin()) {
        // If the pipe closed, a program that is still writing would complain all over the screen.
        std::mem::forget(rustix::io::dup(io::stdin())?);
        rustix::stdio::dup2_stdin(io::stdout())?;
    }
    Ok(())
}
