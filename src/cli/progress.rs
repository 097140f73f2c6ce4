//! Telling a person at a terminal that long work is going on, and how long it will be.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use super::tell;
use crate::board::Square;
use crate::count::Budget;
use crate::search::{LARGEST_COUNTED_UNASKED, Program, Seekable};
use crate::terminal::environment::{self, Charset};
use crate::text::destination::Destination;
use crate::text::{Lang, Message, say};

pub const HOUR: f64 = 3600.0;
pub const YEAR: f64 = 365.0 * 24.0 * HOUR;

/// Work that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// That of all the work of a subcommand. Only Ctrl-C ends it.
pub static BUDGET: Budget = Budget::unlimited();

/// Does `work`, which prints nothing, with a line that shows it going on.
pub fn during<T>(lang: Lang, work: impl FnOnce() -> T) -> T {
    /// Held while the line is in use. Work inside other work has no line of its own.
    static LINE: Mutex<()> = Mutex::new(());
    let Some(_line) = LINE.try_lock().ok().filter(|_| io::stderr().is_terminal()) else {
        return work();
    };
    let (sender, end) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg}").expect("a valid template");
            let line = ProgressBar::no_length().with_style(style);
            while end.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let (steps, time) = (BUDGET.spent(), span(line.elapsed().as_secs_f64()));
                let id = if steps == 0 { "progress" } else { "progress-steps" };
                line.set_message(say!(id, steps = steps, time = time).text(printable(lang)));
            }
            line.finish_and_clear();
        });
        let _ends_on_return = sender;
        work()
    })
}

/// The same for work that prints, if that goes to a file. A pipe may well lead back to the screen.
pub fn while_printing<T>(lang: Lang, work: impl FnOnce() -> T) -> T {
    if environment::prints_to_file() { during(lang, work) } else { work() }
}

/// Says so if `destination` looks to be hours away from the `start` of its search.
pub fn warn_if_far(start: &impl Seekable, destination: &Destination, lang: Lang) {
    let (n, Program::Right(strategy)) = (start.size().get(), start.program()) else { return };
    // Rough figures from the sizes that have been run, scaled up from 16.
    let larger = LARGEST_COUNTED_UNASKED + 1..=n;
    let whole: f64 = larger.clone().map(|k| 0.45 * k as f64).product::<f64>() * 2e10;
    let steps = match destination {
        Destination::Number(step) | Destination::Step(step) => *step as f64,
        Destination::Solution(number) => {
            *number as f64 * 1300.0 * 1.17_f64.powi(larger.count() as i32)
        }
        Destination::Fraction(_) => whole,
        Destination::Queens(queens) => {
            let share = |(row, queen): (i32, &Square)| queen.col as f64 / (n as f64).powi(row + 1);
            (0..).zip(queens).take(2).map(share).sum::<f64>() * whole
        }
    };
    let speed =
        if strategy.looks_ahead() { 1e9 } else { 2e10 } * rayon::current_num_threads() as f64;
    let seconds = steps.min(whole) / speed;
    if seconds >= HOUR {
        tell(&say!("seek-slow", time = span(seconds)), lang.into());
    }
}

/// The bars write UTF-8 whatever the locale.
fn printable(lang: Lang) -> Lang {
    if environment::charset() == Charset::Utf8 { lang } else { Lang::En }
}

/// A length of time in the largest unit that it has two of.
pub fn span(seconds: f64) -> Message {
    let units = [
        ("time-years", YEAR),
        ("time-days", 24.0 * HOUR),
        ("time-hours", HOUR),
        ("time-minutes", 60.0),
    ];
    let unit = units.into_iter().find(|(_, length)| seconds >= 2.0 * length);
    let (unit, length) = unit.unwrap_or(("time-seconds", 1.0));
    say!(unit, count = (seconds / length).round() as u64)
}

/// For work that has a known number of parts.
pub fn bar(lang: Lang) -> ProgressBar {
    let time_left = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        if state.pos() > 0 {
            let seconds = state.elapsed().as_secs_f64() * (1.0 / f64::from(state.fraction()) - 1.0);
            _ = out.write_str(&say!("time-left", time = span(seconds)).text(printable(lang)));
        }
    };
    let style =
        ProgressStyle::with_template("[{bar:36}] {percent:>3}%  {left}").expect("a valid template");
    let bar =
        ProgressBar::new(1).with_style(style.progress_chars("=> ").with_key("left", time_left));
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
