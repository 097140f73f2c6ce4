//! What the app needs from a view. It routes to the current one, and never asks which that is.

use std::any::Any;
use std::time::Duration;

use ratatui::layout::Rect;

use super::CommandLine;
use crate::board::{Notation, Solution};
use crate::search::{Direction, Execution};
use crate::text::destination::Destination;
use crate::text::{Message, say};
use crate::viewer::input::{Effect, Question, Section};
use crate::viewer::job::Job;
use crate::viewer::widgets::Canvas;
use crate::viewer::widgets::slide::SlideText;

/// What the app has around a view as it is drawn.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// A lesson's text, if it is to go beside the board.
    pub slide: Option<SlideText<'a>>,
    /// What the prompt is asking, if it is open.
    pub question: Option<Question>,
    /// Whether the scene asks for the board and nothing else.
    pub is_board_only: bool,
}

pub trait View: Any {
    /// Draws itself, and notes how much it had room for.
    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, context: Context<'_>);

    /// The keys that work now. Where two sections bind one key, the earlier wins.
    fn keys(&self, notation: Notation) -> Vec<Section>;

    /// Adds the options that would open it as it is now.
    fn describe(&self, line: &mut CommandLine);

    /// Gives up what it is waiting for, or else ends whatever Esc should.
    fn cancel(&mut self);

    /// Closes whatever has taken the place of its usual screen.
    fn close(&mut self) {}

    /// The job that the user is waiting for. Its progress is shown.
    fn awaited_job(&self) -> Option<Job>;

    /// What is worth working out while the user waits for nothing.
    fn idle_jobs(&self) -> Vec<Job> {
        Vec::new()
    }

    // The text around it.

    /// What the header says after the size of the board.
    fn subject(&self) -> Option<&'static str> {
        None
    }

    /// What the help says after the keys.
    fn help_notes(&self) -> Message {
        say!("help-notes")
    }

    fn has_room_for_slide(&self) -> bool {
        false
    }

    // Its prompts.

    /// What can be typed in answer to a question that it has asked.
    fn advice(&self, _question: Question, _notation: Notation) -> Message {
        say!("verbatim", text = "")
    }

    /// Takes the answer to [`Question::GO_TO`].
    fn go_to(&mut self, _destination: Destination) {}

    /// Takes the answer to any other question.
    fn answer(&mut self, _question: Question, _typed: &str, _notation: Notation) -> Effect {
        Effect::None
    }

    // The other views.

    /// Stops running, as another view opens. A search that it returns is passed to all the others.
    fn leave(&mut self) -> Option<Execution> {
        None
    }

    /// Goes to a board that another view has sent.
    fn show(&mut self, _board: Solution) {}

    // A lesson's clicker.

    /// Takes a step of its scene, if that is one to play and has a step left this way.
    fn play(&mut self, _direction: Direction) -> bool {
        false
    }

    fn play_to_end(&mut self) {}

    // Time.

    /// How long until `tick` has something to do, or `None` while nothing runs.
    fn time_to_next_tick(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _elapsed: Duration) {}
}
