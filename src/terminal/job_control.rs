//! Shares the terminal with a Unix shell, so that Ctrl-Z, `bg` and `fg` work.
//!
//! In this file a *job* is the shell's word for the group of processes that one command starts. If
//! a background job reads the terminal or sets its modes, the system suspends it, and does so again
//! each time it is continued, so it could never act on a request to end. The viewer therefore
//! checks that it is in the foreground before it touches the terminal.

use std::io;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;

/// Returns true if this process may use the terminal without being suspended.
pub fn is_in_foreground() -> bool {
    // The call fails if this is not the process's controlling terminal, and job control does not
    // apply then.
    tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

/// Asks every process of this job to suspend itself, including a parent such as `cargo run`. The
/// terminal does this on Ctrl-Z, but not in raw mode, where Ctrl-Z is an ordinary key.
pub fn ask_job_to_stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Suspends this process, and returns when it is continued. Returns at once if there is no shell
/// that could continue it.
pub fn stop() -> io::Result<()> {
    // A shell with job control would have put this process in a group other than the session's own.
    if getsid(None)? == getpgrp() {
        return Ok(());
    }
    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)
}
