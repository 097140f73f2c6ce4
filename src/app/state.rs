//! The whole state of the viewer, and the actions that mean the same in every view.

use std::time::Duration;

use super::view::{Reply, ViewState};
use super::{
    Action, Compare, Gallery, Job, Lesson, Look, Outcome, Overlay, Player, Practice, Prompt,
    Question, Scene, Screen, Search, View,
};
use crate::board::{Pins, Size};
use crate::budget::Budget;
use crate::search::{Breakpoint, Target};
use crate::text::{Message, say};

/// Work that may be done before the first frame, so that most bad positions are refused before
/// the screen is taken over.
const OPENING_BUDGET: u64 = 20_000_000;

/// Who asked for the move that is under way.
#[derive(Clone, Debug)]
pub(super) enum Asker {
    /// The scene, which opens this view once the search is at its position.
    Scene(View),
    Prompt(Prompt),
}

#[derive(Clone, Debug)]
pub struct App {
    pub look: Look,
    pub view: View,
    pub search: Search,
    pub gallery: Gallery,
    pub practice: Practice,
    pub compare: Compare,
    pub lesson: Option<Lesson>,
    /// The command lines that were asked for, to print where they can be copied after quitting.
    pub shared: Vec<String>,
    pub overlay: Option<Overlay>,
    /// A remark that stays until the next action.
    pub notice: Option<Message>,
    /// How much work the awaited job has done, once it has taken long enough to mention.
    pub progress: Option<u64>,
    pub screen: Screen,
    /// Set when the viewer should close, with the reason if that is an error.
    pub exit: Option<Reply>,
    pub(super) is_scrubbing: bool,
    pub(super) asker: Option<Asker>,
}

impl App {
    pub fn new(scene: &Scene, look: Look) -> Result<Self, Message> {
        Self::opening(scene, look, Screen::default())
    }

    /// The same, on a screen that has been measured already.
    pub(super) fn opening(scene: &Scene, look: Look, screen: Screen) -> Result<Self, Message> {
        let pauses = scene.breakpoints.set.contains(&Breakpoint::Solution);
        let mut compare = Compare::new(
            scene.size,
            Player::new(scene.speed, scene.run && scene.view == View::Compare),
            pauses,
        );
        // A step of the race need not be a step of the search, which may be over by then.
        let (view, position) = match (scene.view, scene.position) {
            (View::Compare, Some(Target::Step(step))) => {
                compare.aim_at(step);
                (View::Compare, None)
            }
            (_, position) => (View::Search, position),
        };
        let mut app = Self {
            look,
            view,
            compare,
            practice: Practice::new(scene.mode, scene.filter().pins),
            search: Search::new(&Scene {
                position,
                run: scene.run && scene.view == View::Search,
                ..scene.clone()
            }),
            gallery: Gallery::new(scene.filter(), scene.heat),
            overlay: None,
            notice: None,
            progress: None,
            screen,
            lesson: None,
            shared: Vec::new(),
            exit: None,
            is_scrubbing: false,
            asker: Some(Asker::Scene(scene.view)),
        };
        app.hurry(&Budget::of(OPENING_BUDGET));
        app.exit.take().transpose().map(|_| app)
    }

    pub fn size(&self) -> Size {
        self.search.solver.size()
    }

    fn current(&self) -> &dyn ViewState {
        match self.view {
            View::Search => &self.search,
            View::Gallery => &self.gallery,
            View::Practice => &self.practice,
            View::Compare => &self.compare,
        }
    }

    fn current_mut(&mut self) -> (&mut dyn ViewState, &Screen) {
        let view: &mut dyn ViewState = match self.view {
            View::Search => &mut self.search,
            View::Gallery => &mut self.gallery,
            View::Practice => &mut self.practice,
            View::Compare => &mut self.compare,
        };
        (view, &self.screen)
    }

    pub fn update(&mut self, action: Action) {
        if let Action::Slide(direction) = action {
            self.notice = self.turn_slide(direction).err();
            return;
        }
        let (awaited, asker) = (self.awaited_job(), self.asker.take());
        let reply = match self.overlay.take() {
            _ if action == Action::Quit => {
                self.exit = Some(Ok(()));
                return;
            }
            Some(Overlay::Help { scroll }) => self.update_help(scroll, action),
            Some(Overlay::Prompt(prompt)) => self.update_prompt(prompt, action),
            None => self.update_view(action),
        };
        self.notice = None;
        self.report(reply);
        if self.awaited_job() == awaited {
            self.asker = asker;
        } else {
            self.progress = None;
            self.hurry(&Budget::brief());
        }
    }

    pub(super) fn update_view(&mut self, action: Action) -> Reply {
        match action {
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::GoTo => self.overlay = Some(Overlay::Prompt(Prompt::new(Question::GoTo))),
            Action::EditBreakpoints => {
                self.overlay = Some(Overlay::Prompt(Prompt::new(Question::Break)))
            }
            Action::NextTheme => self.look.theme = self.look.theme.next(),
            Action::OtherLanguage => {
                self.look.lang = if self.look.lang == crate::text::Lang::En {
                    crate::text::Lang::Zh
                } else {
                    crate::text::Lang::En
                }
            }
            Action::Open(view) => self.open(view),
            Action::NextView(direction) => self.open(self.view.neighbour(direction)),
            Action::Resize(direction) => {
                let size = Size::new(direction.shift(self.size().get(), 1));
                self.resize(size.map_err(|_| say!("size-limits", most = Size::MAX))?);
            }
            Action::ScrollSlide(direction) => {
                if let Some(lesson) = &mut self.lesson {
                    lesson.scroll =
                        direction.shift(lesson.scroll, 2).min(self.screen.hidden_slide_lines);
                }
            }
            Action::Share => {
                let line = self.command_line();
                self.shared.retain(|shared| *shared != line);
                self.shared.push(line.clone());
                return Err(say!("verbatim", text = line));
            }
            Action::Adopt => self.practice.adopt(&self.search.solver)?,
            Action::Confirm if self.view == View::Practice => {
                match self.practice.finished_board() {
                    Some(board) => {
                        self.open(View::Gallery);
                        self.gallery.show(board);
                    }
                    None => self.practice.update(Action::Put, &self.screen)?,
                }
            }
            Action::Confirm if self.view == View::Gallery => {
                if let Some(entry) = self.gallery.shown() {
                    self.open(View::Search);
                    self.search.go_toward(Target::Board(entry.board));
                }
            }
            _ => {
                let (view, screen) = self.current_mut();
                return view.update(action, screen);
            }
        }
        Ok(())
    }

    fn open(&mut self, view: View) {
        if (self.view, view) == (View::Search, View::Gallery) {
            self.gallery.follow(&self.search.solver);
        }
        match self.view {
            View::Search if view != View::Search => self.search.halt(),
            View::Compare if view != View::Compare => self.compare.halt(),
            _ => {}
        }
        self.view = view;
    }

    fn resize(&mut self, size: Size) {
        self.search.restart(size, self.search.solver.strategy());
        self.compare = self.compare.resized(size);
        self.practice = Practice::new(self.practice.mode, Pins::none(size));
        self.gallery = self.gallery.resized(size);
    }

    /// Does the awaited work now if it is short, so that the next key starts from the right place.
    fn hurry(&mut self, budget: &Budget) {
        loop {
            self.open_scene_when_ready();
            let Some(Ok(outcome)) = self.awaited_job().map(|job| job.run(budget)) else { return };
            self.take_in(outcome);
        }
    }

    fn open_scene_when_ready(&mut self) {
        if let (Some(Asker::Scene(view)), None) = (&self.asker, self.awaited_job()) {
            self.open(*view);
            if self.view == View::Practice && self.search.solver.step() > 0 {
                let reply = self.practice.adopt(&self.search.solver);
                self.report(reply);
            }
            self.asker = None;
        }
    }

    /// Tells whoever asked for a move why it could not be made.
    fn report(&mut self, reply: Reply) {
        let Err(complaint) = reply else { return };
        match self.asker.take() {
            Some(Asker::Scene(_)) if self.lesson.is_none() => self.exit = Some(Err(complaint)),
            Some(Asker::Prompt(prompt)) => {
                self.overlay =
                    Some(Overlay::Prompt(Prompt { complaint: Some(complaint), ..prompt }));
            }
            _ => self.notice = Some(complaint),
        }
    }

    /// The job that the user is waiting for. Its progress is shown, and Esc cancels it.
    pub fn awaited_job(&self) -> Option<Job> {
        self.current().awaited_job(&self.screen)
    }

    /// Every job that should be running now.
    pub fn jobs(&self) -> Vec<Job> {
        self.awaited_job().map_or_else(|| self.current().idle_jobs(&self.screen), |job| vec![job])
    }

    /// Takes in the outcome of `job`, unless that is no longer wanted.
    pub fn finish(&mut self, job: &Job, outcome: Outcome) {
        if self.jobs().contains(job) {
            self.take_in(outcome);
            self.open_scene_when_ready();
        }
    }

    fn take_in(&mut self, outcome: Outcome) {
        let reply = self.current_mut().0.finish(outcome);
        self.report(reply);
        self.progress = None;
    }

    /// How long until [`App::tick`] has something to do, or `None` while nothing runs.
    pub fn time_to_next_tick(&self) -> Option<Duration> {
        self.current().time_to_next_tick()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.current_mut().0.tick(elapsed);
    }
}
