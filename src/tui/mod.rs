//! The viewer on a real terminal: the event loop, and all that touches the outside world.

mod event_loop;
mod inputs;
mod terminal;
mod workers;

pub use event_loop::run;
