//! The viewer on a real terminal: the event loop, and all that touches the outside world.

#[cfg(any(windows, test))]
mod bursts;
pub mod environment;
mod event_loop;
mod inputs;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod keyboard;
mod output;
mod screen;
#[cfg(unix)]
mod sequences;
mod workers;

pub use event_loop::run;
pub use inputs::read_keys_from_screen;
pub use output::Output;
