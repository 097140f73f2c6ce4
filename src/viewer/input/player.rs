//! Running by itself: turning time that has passed into steps to take.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::search::Direction;
use crate::text::{Message, sanitize, say};

/// Steps a second. Infinity means as fast as the solver goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    /// Where `+` and `-` stop.
    const NOTCHES: [f64; 16] =
        [0.5, 1., 2., 4., 8., 15., 30., 60., 150., 400., 1e3, 1e4, 1e5, 1e6, 1e7, f64::INFINITY];
    const FASTEST_NUMBER: f64 = 1e9;

    /// `None` at full speed.
    pub fn per_second(self) -> Option<f64> {
        self.0.is_finite().then_some(self.0)
    }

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

/// As it is typed.
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.per_second() {
            Some(speed) => speed.fmt(f),
            None => f.write_str("max"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// Runs, or pauses.
    Run,
    Reverse,
    Speed(Direction),
}

#[derive(Clone, Debug)]
pub struct Player {
    pub is_running: bool,
    pub direction: Direction,
    pub speed: Speed,
    /// Steps that are due and not yet taken, with the fraction of the next.
    owed: f64,
}

impl Player {
    /// The most steps taken in one go, so that a key never waits long for its turn.
    const SLICE: f64 = 20_000.0;
    /// After a stall, such as Ctrl-Z, the run makes up no more than this many seconds.
    const CATCH_UP: f64 = 0.1;
    /// Waking more often than the screen is drawn would gain nothing.
    const SHORTEST_SLEEP: Duration = Duration::from_millis(16);

    pub fn new(speed: Speed, is_running: bool) -> Self {
        Self { is_running, direction: Direction::Forward, speed, owed: 0.0 }
    }

    pub fn apply(&mut self, playback: Playback) {
        match playback {
            Playback::Run => {
                self.is_running = !self.is_running;
                // The first step comes at once, however slow the run.
                self.owed = 1.0;
            }
            Playback::Reverse => self.direction = self.direction.reversed(),
            Playback::Speed(direction) => {
                self.speed = self.speed.changed(direction);
                self.owed = self.owed.min(1.0);
            }
        }
    }

    /// How many steps to take, now that `elapsed` more has passed.
    pub fn steps_due(&mut self, elapsed: Duration) -> u64 {
        if !self.is_running {
            return 0;
        }
        let Some(speed) = self.speed.per_second() else { return Self::SLICE as u64 };
        self.owed = (self.owed + speed * elapsed.as_secs_f64()).min(1.0 + speed * Self::CATCH_UP);
        let steps = self.owed.floor().min(Self::SLICE);
        self.owed -= steps;
        steps as u64
    }

    /// How long until a step is due, or `None` while paused.
    pub fn time_to_next_step(&self) -> Option<Duration> {
        self.is_running.then(|| match self.speed.per_second() {
            Some(speed) if self.owed < 1.0 => {
                Duration::from_secs_f64((1.0 - self.owed) / speed).max(Self::SHORTEST_SLEEP)
            }
            _ => Duration::ZERO,
        })
    }
}
