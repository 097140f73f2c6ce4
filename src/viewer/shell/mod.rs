//! The viewer: its views, and what lies around them. There is no I/O here, and no clock.
//!
//! ```text
//! key or click -> action -> the app or its current view -> Effect -> App::draw
//! ```
//!
//! [`App::jobs`] lists the slow work that the view is waiting for. The host runs those jobs, drops
//! the ones no longer listed, and hands the outcomes back. The longest work that a key does by
//! itself is to record a broken search, which is bounded.

mod actions;
mod draw;
mod input;
mod lesson;

use std::collections::HashMap;
use std::mem::replace;
use std::time::Duration;

pub use self::lesson::{Lesson, Settings, SlideScene};
use crate::board::{Notation, Size};
use crate::count::Budget;
use crate::text::Message;
use crate::viewer::input::{AnyAction, Effect, Prompt};
use crate::viewer::job::{Job, Outcome};
use crate::viewer::widgets::{Look, Screen};
use crate::viewer::{CommandLine, Pane, Scene, View, ViewName, Views};

/// Work that may be done before the first frame, so that most bad positions are refused before
/// the screen is taken over.
const OPENING_BUDGET: u64 = 20_000_000;

/// What can lie over a view and take its keys.
enum Overlay {
    Help { scroll: usize },
    Prompt(Prompt),
}

/// Who made the last request, and so is told if it is refused.
enum Requester {
    CommandLine,
    Key,
    Prompt(Prompt),
}

pub struct App {
    /// As it was chosen. [`App::look`] is what is used.
    pub look: Look,
    size: Size,
    pub views: Views,
    /// The views as they were left on other sizes of board.
    views_of_other_sizes: HashMap<Size, Views>,
    current: ViewName,
    /// All that the scene shows of the view that it opens, if it has said.
    panes: Option<Vec<Pane>>,
    lesson: Option<Lesson>,
    overlay: Option<Overlay>,
    requester: Requester,
    /// A remark that stays until the next action.
    pub notice: Option<Message>,
    /// How much work the awaited job has done, once it has taken long enough to mention.
    pub progress: Option<u64>,
    /// The command lines that were asked for, to print where they can be copied after quitting.
    pub commands: Vec<String>,
    /// Set when the viewer should close, with the reason if that is an error.
    pub exit: Option<Result<(), Message>>,
    pub screen: Screen,
    is_dragging: bool,
}

impl App {
    pub fn new(scene: &Scene, look: Look) -> Result<Self, Message> {
        Self::within(scene, look, &Budget::of(OPENING_BUDGET))
    }

    /// What the scene needs beyond `budget` is left to a job.
    pub fn within(scene: &Scene, look: Look, budget: &Budget) -> Result<Self, Message> {
        let mut app = Self {
            look,
            size: scene.size,
            views: Views::open(scene),
            views_of_other_sizes: HashMap::new(),
            current: scene.view,
            panes: scene.panes.clone(),
            lesson: None,
            overlay: None,
            requester: Requester::CommandLine,
            notice: None,
            progress: None,
            commands: Vec::new(),
            exit: None,
            screen: Screen::default(),
            is_dragging: false,
        };
        app.run_awaited_jobs(budget);
        match app.exit.take() {
            Some(Err(reason)) => Err(reason),
            _ => Ok(app),
        }
    }

    /// A board that is too large for chess is counted from 1, for as long as it is.
    fn look(&self) -> Look {
        Look { notation: self.look.notation.fitted(self.size), ..self.look }
    }

    fn view(&self) -> &dyn View {
        self.views.get(self.current)
    }

    fn view_mut(&mut self) -> &mut dyn View {
        self.views.get_mut(self.current)
    }

    pub fn update(&mut self, action: &AnyAction) {
        let awaited = self.awaited_job();
        self.notice = None;
        self.requester = Requester::Key;
        let effect = action.apply(self).or_else(|| {
            // A key that was just read about closes the help and does its job.
            self.overlay = None;
            action.apply(self.view_mut())
        });
        match effect.unwrap_or(Effect::None) {
            Effect::None => {}
            Effect::Notice(remark) => self.notice = Some(remark),
            Effect::Refusal(reason) => self.refuse(reason),
            Effect::Ask(question) => self.overlay = Some(Overlay::Prompt(Prompt::new(question))),
            Effect::Open(view, board) => {
                self.open(view);
                self.view_mut().show(board);
            }
            Effect::Quit => self.exit = Some(Ok(())),
        }
        if self.awaited_job() != awaited {
            self.progress = None;
            // Short work is done now, so that the next key starts from the right place.
            self.run_awaited_jobs(&Budget::brief());
        }
    }

    fn open(&mut self, view: ViewName) {
        if view == self.current {
            return;
        }
        if let Some(search) = self.view_mut().leave() {
            self.views.follow(&search);
        }
        self.panes = None;
        self.current = view;
    }

    fn resize(&mut self, size: Size) {
        self.view_mut().leave();
        let views = self.views.resized(size, self.views_of_other_sizes.remove(&size));
        self.views_of_other_sizes.insert(self.size, replace(&mut self.views, views));
        self.size = size;
    }

    fn refuse(&mut self, reason: Message) {
        match replace(&mut self.requester, Requester::Key) {
            Requester::CommandLine => self.exit = Some(Err(reason)),
            Requester::Key => self.notice = Some(reason),
            Requester::Prompt(prompt) => {
                self.overlay = Some(Overlay::Prompt(Prompt { complaint: Some(reason), ..prompt }));
            }
        }
    }

    /// The command line that opens what is on the screen.
    pub fn command_line(&self) -> String {
        let (notation, default) = (self.look().notation, Notation::default());
        let mut line = CommandLine { text: "queens".to_owned(), notation };
        line.option_unless(Size::default(), "-n", self.size);
        line.option_unless(default.numbering, "--notation", notation.numbering);
        line.option_unless(default.by, "--by", notation.by);
        line.option_unless(ViewName::default(), "--view", self.current);
        self.view().describe(&mut line);
        line.text
    }

    /// The job that the user is waiting for. Its progress is shown, and Esc cancels it.
    pub fn awaited_job(&self) -> Option<Job> {
        self.view().awaited_job()
    }

    /// Every job that should be running now.
    pub fn jobs(&self) -> Vec<Job> {
        self.awaited_job().map_or_else(|| self.view().idle_jobs(), |job| vec![job])
    }

    /// Takes in the outcome of `job`, unless that is no longer wanted.
    pub fn finish(&mut self, job: &Job, outcome: Outcome) {
        if !self.jobs().contains(job) {
            return;
        }
        self.progress = None;
        if let Err(reason) = outcome.deliver(self.view_mut()) {
            self.view_mut().cancel();
            self.refuse(reason);
        }
    }

    /// Does what the view is waiting for here and now, as far as the budget goes.
    pub fn run_awaited_jobs(&mut self, budget: &Budget) {
        while let Some(job) = self.awaited_job()
            && let Ok(outcome) = job.run(budget)
        {
            self.finish(&job, outcome);
        }
    }

    /// How long until [`App::tick`] has something to do, or `None` while nothing runs.
    pub fn time_to_next_tick(&self) -> Option<Duration> {
        self.view().time_to_next_tick()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.time_to_next_tick().is_some() {
            self.view_mut().tick(elapsed);
        }
    }
}
