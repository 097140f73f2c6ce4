//! The viewer on a real terminal: the event loop, and all that touches the outside world.

#[cfg(any(windows, test))]
mod bursts;
pub mod environment;
mod event_loop;
mod input;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod keyboard;
mod listeners;
mod output;
mod screen;
#[cfg(unix)]
mod sequences;
mod translate;
mod workers;

pub use event_loop::run;
pub use listeners::read_keys_from_screen;
pub use output::Output;
