//! Automatic playback: works out how many steps a running view should take as time passes.
//!
//! The [`Player`] reads no clock and takes no steps itself. It is told how much time has passed,
//! and answers with a number of steps.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::search::Direction;
use crate::text::{Message, sanitize, say};

/// A speed in steps per second. Infinity means as fast as the solver can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    /// The speeds that the keys `+` and `-` move between.
    const NOTCHES: [f64; 16] =
        [0.5, 1., 2., 4., 8., 15., 30., 60., 150., 400., 1e3, 1e4, 1e5, 1e6, 1e7, f64::INFINITY];
    /// The greatest speed that can be given as a number. The only faster one is `max`.
    const FASTEST_NUMBER: f64 = 1e9;

    /// Returns the number of steps per second, or `None` if the speed is unlimited.
    pub fn per_second(self) -> Option<f64> {
        self.0.is_finite().then_some(self.0)
    }

    /// Returns the next notch up (`Forward`) or down, or the same speed if there is no such notch.
    fn changed(self, direction: Direction) -> Self {
        let mut notches = Self::NOTCHES.into_iter();
        let notch = match direction {
            Direction::Forward => notches.find(|&notch| notch > self.0),
            Direction::Backward => notches.rfind(|&notch| notch < self.0),
        };
        notch.map_or(self, Self)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(4.0)
    }
}

impl FromStr for Speed {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        match text.parse() {
            Ok(speed) if (Self::NOTCHES[0]..=Self::FASTEST_NUMBER).contains(&speed) => {
                Ok(Self(speed))
            }
            _ if text == "max" => Ok(Self(f64::INFINITY)),
            _ => Err(say!("bad-speed", value = sanitize(text), most = Self::FASTEST_NUMBER as u64)),
        }
    }
}

/// Writes the speed as `--speed` takes it: a number, or `max`.
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.per_second() {
            Some(speed) => speed.fmt(f),
            None => f.write_str("max"),
        }
    }
}

/// A command to the [`Player`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// Start running if paused, and pause if running.
    Run,
    Reverse,
    /// Go one notch faster (`Forward`) or slower (`Backward`).
    Speed(Direction),
}

/// The playback state of a view: whether it is running, in which direction, and how fast.
#[derive(Clone, Debug)]
pub struct Player {
    pub is_running: bool,
    pub direction: Direction,
    pub speed: Speed,
    /// The steps that are due but not yet taken. The fraction is the progress towards the next.
    steps_owed: f64,
}

impl Player {
    /// The most steps that are taken in one go, so that a key press never waits long to be handled.
    const MOST_STEPS_AT_ONCE: f64 = 20_000.0;
    /// The most lost time that a run makes up after a stall, such as being suspended with Ctrl-Z.
    const CATCH_UP_SECONDS: f64 = 0.1;
    /// The shortest wait for a step, which is about one frame. Waking more often than the screen is
    /// drawn would gain nothing.
    const SHORTEST_SLEEP: Duration = Duration::from_millis(16);

    pub fn new(speed: Speed, is_running: bool) -> Self {
        Self { is_running, direction: Direction::Forward, speed, steps_owed: 0.0 }
    }

    pub fn apply(&mut self, playback: Playback) {
        match playback {
            Playback::Run => {
                self.is_running = !self.is_running;
                // Make the first step due at once, however slow the speed is.
                self.steps_owed = 1.0;
            }
            Playback::Reverse => self.direction = self.direction.reversed(),
            Playback::Speed(direction) => {
                self.speed = self.speed.changed(direction);
                // Drop any backlog from the old speed, so that slowing down takes effect at once.
                self.steps_owed = self.steps_owed.min(1.0);
            }
        }
    }

    /// Returns how many steps to take, given that `elapsed` has passed since the last call. The
    /// steps that are returned count as taken.
    pub fn steps_due(&mut self, elapsed: Duration) -> u64 {
        if !self.is_running {
            return 0;
        }
        let Some(speed) = self.speed.per_second() else { return Self::MOST_STEPS_AT_ONCE as u64 };
        self.steps_owed = (self.steps_owed + speed * elapsed.as_secs_f64())
            .min(1.0 + speed * Self::CATCH_UP_SECONDS);
        let steps = self.steps_owed.floor().min(Self::MOST_STEPS_AT_ONCE);
        self.steps_owed -= steps;
        steps as u64
    }

    /// Returns how long it is until the next step is due, or `None` while paused.
    pub fn time_to_next_step(&self) -> Option<Duration> {
        self.is_running.then(|| match self.speed.per_second() {
            Some(speed) if self.steps_owed < 1.0 => {
                Duration::from_secs_f64((1.0 - self.steps_owed) / speed).max(Self::SHORTEST_SLEEP)
            }
            _ => Duration::ZERO,
        })
    }
}
