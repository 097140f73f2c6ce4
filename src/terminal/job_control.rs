//! Sharing the terminal with a Unix shell.
//!
//! A background job that reads the terminal or sets its modes is stopped, and again each time that
//! it is continued, so it can never act on a request to end. The viewer looks first.

use std::io;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;

pub fn is_in_foreground() -> bool {
    // There is no group on a terminal that controls nothing, and then nothing is in the way.
    tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

/// What Ctrl-Z does outside raw mode. Whatever started the viewer, such as `cargo run`, stops too.
pub fn ask_job_to_stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Returns when the job is continued; or at once, if there is no shell to continue it.
pub fn stop() -> io::Result<()> {
    if getsid(None)? == getpgrp() {
        return Ok(());
    }
    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)
}
