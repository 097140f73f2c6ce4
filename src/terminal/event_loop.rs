//! Draw, wait, take in all that has happened; and again.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::Event;

use super::environment::Charset;
use super::input::{HUNG_UP, Input};
use super::screen::{BACKGROUND_NAP, Terminal};
use super::workers::{PATIENCE, Workers};
use super::{Output, listeners, translate};
#[cfg(unix)]
use super::{job_control, screen::give_back};
use crate::viewer::input::{AnyAction, Key};
use crate::viewer::shell::App;

/// The shortest time between two frames.
const FRAME: Duration = Duration::from_millis(16);

struct Viewer {
    app: App,
    terminal: Terminal,
    workers: Workers,
    needs_frame: bool,
    next_frame: Instant,
    last_tick: Instant,
}

/// Shows `app` until the user or a signal ends it.
pub fn run(app: App, wants_mouse: bool, charset: Charset) -> Result<ExitCode> {
    let (sender, receiver) = mpsc::channel();
    // Signals are caught first: one that came in between would leave the terminal raw.
    listeners::listen(sender.clone())?;
    let mut viewer = Viewer {
        app,
        terminal: Terminal::new(wants_mouse, charset)?,
        workers: Workers::new(sender),
        needs_frame: true,
        next_frame: Instant::now(),
        last_tick: Instant::now(),
    };
    loop {
        match viewer.draw_if_due() {
            // A terminal that has closed is no longer one, and there is nobody to tell.
            Err(_) if !io::stdout().is_terminal() => return Ok(HUNG_UP.into()),
            result => result?,
        }
        viewer.workers.keep_to(viewer.app.jobs());
        let first = match viewer.longest_sleep() {
            Some(sleep) => receiver.recv_timeout(sleep).ok(),
            None => receiver.recv().ok(),
        };
        viewer.pass_time();
        // All that is waiting goes before the next frame, so a held key never builds up a backlog.
        for input in first.into_iter().chain(receiver.try_iter()) {
            if let Some(status) = viewer.take_in(input)? {
                let Viewer { app, terminal, .. } = viewer;
                drop(terminal);
                let mut out = Output::new(io::stdout());
                _ = app.commands.iter().try_for_each(|line| writeln!(out, "{line}"));
                return Ok(status);
            }
        }
    }
}

impl Viewer {
    fn draw_if_due(&mut self) -> io::Result<()> {
        if self.needs_frame && Instant::now() >= self.next_frame {
            self.next_frame = Instant::now() + FRAME;
            if self.terminal.draw(|buffer| self.app.draw(buffer))? {
                self.needs_frame = false;
            } else {
                self.next_frame += BACKGROUND_NAP;
            }
        }
        Ok(())
    }

    /// How long nothing needs doing if no input comes. `None` is for ever.
    fn longest_sleep(&self) -> Option<Duration> {
        let frame = self.next_frame.saturating_duration_since(Instant::now());
        let progress = self.app.awaited_job().map(|_| PATIENCE);
        let reasons = [self.needs_frame.then_some(frame), progress, self.app.time_to_next_tick()];
        reasons.into_iter().flatten().min()
    }

    fn pass_time(&mut self) {
        let elapsed = std::mem::replace(&mut self.last_tick, Instant::now()).elapsed();
        if self.app.time_to_next_tick().is_some() {
            self.app.tick(elapsed);
            self.needs_frame = true;
        }
        let progress = self.app.awaited_job().and_then(|job| self.workers.progress(&job));
        self.needs_frame |= progress != self.app.progress;
        self.app.progress = progress;
    }

    /// Returns the exit status, if `input` ends the program.
    fn take_in(&mut self, input: Input) -> Result<Option<ExitCode>> {
        match input {
            Input::Ended(status) => return Ok(Some(status.into())),
            #[cfg(unix)]
            Input::Suspended => {
                give_back();
                job_control::stop()?;
            }
            #[cfg(unix)]
            Input::Continued => self.terminal.forget(),
            Input::Finished(result) => {
                let (job, outcome) = *result;
                self.workers.retire(&job);
                self.app.finish(&job, outcome);
            }
            Input::Terminal(Event::Resize(..)) => {}
            Input::Terminal(Event::Paste(text)) => self.app.paste(&text),
            Input::Terminal(Event::Key(event)) => match translate::key(event) {
                #[cfg(unix)]
                Some(Key::Ctrl('z')) => {
                    // The shell prompts as soon as the first of the job's processes has stopped.
                    give_back();
                    job_control::ask_job_to_stop()?;
                    // A frame now would take the terminal again, before the signal has come.
                    self.next_frame = Instant::now() + BACKGROUND_NAP;
                }
                Some(Key::Ctrl('l')) => self.terminal.forget(),
                key => match key.and_then(|key| self.app.action_for_key(key)) {
                    Some(action) => self.apply(&action),
                    None => return Ok(None),
                },
            },
            Input::Terminal(Event::Mouse(event)) => {
                let mouse = translate::mouse(event);
                match mouse.and_then(|(mouse, cell)| self.app.action_for_mouse(mouse, cell)) {
                    Some(action) => self.apply(&action),
                    None => return Ok(None),
                }
            }
            Input::Terminal(Event::FocusGained | Event::FocusLost) => return Ok(None),
        }
        self.needs_frame = true;
        Ok(self.app.exit.take().transpose()?.map(|()| ExitCode::SUCCESS))
    }

    fn apply(&mut self, action: &AnyAction) {
        let was_ascii = self.app.look.ascii;
        self.app.update(action);
        // People switch to ASCII when characters that were wider than expected have scrambled the
        // screen, so every cell has to be painted again.
        if self.app.look.ascii != was_ascii {
            self.terminal.forget();
        }
    }
}
