//! The real binary on a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";

/// Only there to end a test that would otherwise hang.
const GIVE_UP: Duration = Duration::from_secs(60);

struct Terminal {
    pty: Option<Pty>,
    child: Child,
    emulator: vt100::Parser,
    bytes: Vec<u8>,
}

/// Runs a shell line in which `queens` is the binary under test.
fn shell(line: &str) -> Terminal {
    let (pty, pts) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    let folder = std::path::Path::new(QUEENS).parent().unwrap().display();
    let command = Command::new("sh").args(["-c", line]).env_clear();
    let command = command
        .env("PATH", format!("{folder}:/bin:/usr/bin"))
        .env("TERM", "xterm")
        .env("LANG", "C");
    let child = command.spawn(pts).unwrap();
    // Larger than the program is told, so that a resize needs no change here.
    let emulator = vt100::Parser::new(60.try_into().unwrap(), 200.try_into().unwrap(), 0);
    Terminal { pty: Some(pty), child, emulator, bytes: Vec::new() }
}

fn viewer(options: &str) -> Terminal {
    let mut terminal = shell(&format!("exec queens {options}"));
    terminal.expect("q quit");
    terminal
}

impl Terminal {
    /// Takes in what the program writes next, and tells whether there was anything.
    fn read(&mut self, milliseconds: u64) -> bool {
        let Some(pty) = &mut self.pty else { return false };
        let timeout = Timespec::try_from(Duration::from_millis(milliseconds)).unwrap();
        let mut chunk = [0; 4096];
        let is_ready = poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&timeout)) == Ok(1);
        let length = if is_ready { pty.read(&mut chunk).unwrap_or(0) } else { 0 };
        self.emulator.process(&chunk[..length]);
        self.bytes.extend(&chunk[..length]);
        length > 0
    }

    #[track_caller]
    fn until(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < GIVE_UP,
                "no {what:?} in\n{}",
                self.emulator.screen().contents()
            );
            self.read(10);
        }
        self
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.emulator.screen().contents().contains(text))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.pty.as_ref().unwrap().resize(pty_process::Size::new(height, width)).unwrap();
        self
    }

    fn status(&mut self) -> ExitStatus {
        self.until("exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read(0) {}
        self.child.wait().unwrap()
    }

    fn is_restored(&self) -> bool {
        let (screen, modes) =
            (self.emulator.screen(), tcgetattr(self.pty.as_ref().unwrap()).unwrap().local_modes);
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && modes.contains(LocalModes::ECHO | LocalModes::ICANON)
    }

    fn wrote(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn it_steps_runs_jumps_resizes_and_quits() {
    let mut terminal = viewer("--speed max");
    assert!(!terminal.is_restored());
    terminal.press(&RIGHT.repeat(18)).expect("step 18 / 17,868");
    terminal.press(" ").expect("step 982 / 17,868");
    terminal.press("gs40\r").expect("step 8,287 / 17,868");
    terminal.resize(30, 8).expect("Too small");
    terminal.resize(0, 0).press("n").resize(120, 40).expect("Solution 41");
    assert_eq!(terminal.press("q").status().code(), Some(0));
    assert!(terminal.is_restored());
    assert!(!terminal.wrote("38;2;") && !terminal.wrote("48;2;"), "true colour");
    assert!(!terminal.wrote("\x1b[6n") && !terminal.wrote("\x1b[c"), "a query");
}

#[test]
fn signals_restore_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let mut terminal = viewer("--run");
        kill_process(Pid::from_child(&terminal.child), signal).unwrap();
        assert_eq!(terminal.status().code(), Some(128 + signal.as_raw()));
        assert!(terminal.is_restored());
    }
}

#[test]
fn it_ends_when_the_terminal_closes() {
    for options in ["", "-n 20 --run --speed max --no-pause"] {
        // The shell ignores the hang-up, so no signal is passed on to the viewer.
        let mut terminal = shell(&format!("trap '' HUP; queens {options}; exit $?"));
        terminal.expect("q quit").pty = None;
        assert_eq!(terminal.status().code(), Some(129));
    }
}

#[test]
fn control_z_gives_the_shell_back_and_fg_repaints() {
    let mut terminal = shell("set -m; queens --step 18; echo stopped; read line; fg");
    terminal.expect("q quit").press("\x1a").expect("stopped");
    assert!(terminal.is_restored());
    terminal.press("\n").expect("step 18 / 17,868").expect("q quit");
    assert_eq!(terminal.press(RIGHT).expect("step 19").press("q").status().code(), Some(0));
    assert!(terminal.is_restored());
}

#[test]
fn a_long_move_shows_progress_and_escape_cancels_it() {
    let mut terminal = viewer("-n 30 --step 5");
    terminal.press(END).expect("Esc cancels").press("\x1b").expect("Reject").expect("step 5 ");
    assert_eq!(terminal.press(END).expect("Esc cancels").press("q").status().code(), Some(0));
}

#[test]
fn a_position_found_late_to_be_past_the_end_is_still_an_error() {
    let mut terminal = shell("exec queens -n 15 --solution 2279185");
    assert_eq!(terminal.status().code(), Some(2));
    assert!(terminal.expect("from 1 to 2,279,184").is_restored());
}

#[test]
fn a_long_count_shows_the_time_left_and_control_c_ends_it() {
    let mut terminal = shell("exec queens count -n 20");
    assert!(!terminal.expect(" left").press("\x03").status().success());
    assert!(terminal.is_restored());
}

#[test]
fn a_clicker_turns_the_slides_and_a_shared_scene_is_printed_on_leaving() {
    let mut terminal = viewer("lesson");
    terminal
        .press(&"\x1b[6~".repeat(5))
        .expect("The first backtrack")
        .press("y")
        .expect("queens -n 4 --step 9");
    terminal.press("q").status();
    assert!(terminal.expect("queens -n 4 --step 9 --no-code").is_restored());
}

#[test]
fn fifty_changes_in_a_burst_leave_the_right_totals() {
    let mut terminal = viewer("-n 16");
    terminal
        .press(&"][s".repeat(16))
        .press("[[[[")
        .expect("12 queens · plain")
        .expect("step 0 / 10,974,256");
}

#[test]
fn paused_it_writes_nothing_even_as_the_mouse_moves() {
    let (mut terminal, motion) = (viewer("-n 4"), "\x1b[<35;10;10M");
    // The marks on the timeline are the last thing to arrive.
    terminal.expect("┴");
    while terminal.read(300) {}
    assert!(!terminal.press(&motion.repeat(50)).read(200));
    // More than the terminal can buffer, so it has to keep reading to get to the key.
    terminal.press(&motion.repeat(5000));
    assert_eq!(terminal.press("q").status().code(), Some(0));
}

#[test]
fn no_color_ascii_and_no_mouse_are_kept_to() {
    let mut terminal = shell("NO_COLOR=1 exec queens --ascii --no-mouse --step 18");
    terminal.expect("q quit").press("?").expect("Everywhere").press("q").status();
    assert!(terminal.bytes.is_ascii());
    assert!(!terminal.wrote("8;5;") && !terminal.wrote("?1000h"));
    assert!(terminal.wrote("\x1b[7m"), "reverse video marks what is selected");
}
