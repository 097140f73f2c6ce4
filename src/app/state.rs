//! The whole state of the viewer, and the actions that mean the same in every view.

use std::time::Duration;

use super::{Action, Job, Look, Outcome, Prompt, Scene, Screen, Search};
use crate::board::Size;
use crate::count::Watch;
use crate::search::Solver;
use crate::text::{Message, say};

/// Work that may be done before the first frame, so that most bad positions are refused before
/// the screen is taken over.
const OPENING_BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help { scroll: usize },
    Prompt(Prompt),
}

/// Who to tell if the move under way turns out to lead past the end.
#[derive(Clone, Debug)]
enum Asker {
    CommandLine,
    Prompt(Prompt),
}

#[derive(Clone, Debug)]
pub struct App {
    pub look: Look,
    pub search: Search,
    pub overlay: Option<Overlay>,
    /// A remark that stays until the next action.
    pub notice: Option<Message>,
    /// How much work the awaited job has done, once it has taken long enough to mention.
    pub progress: Option<u64>,
    pub screen: Screen,
    /// Set when the viewer should close, with the reason if that is an error.
    pub exit: Option<Result<(), Message>>,
    pub(super) is_scrubbing: bool,
    asker: Option<Asker>,
}

impl App {
    pub fn new(scene: &Scene, look: Look) -> Result<Self, Message> {
        let mut search = Search::new(scene);
        if let Some(target) = scene.position {
            search.go_exactly(target, &Watch::with_budget(OPENING_BUDGET))?;
        }
        Ok(Self {
            look,
            search,
            overlay: None,
            notice: None,
            progress: None,
            screen: Screen::default(),
            exit: None,
            is_scrubbing: false,
            asker: Some(Asker::CommandLine),
        })
    }

    pub fn size(&self) -> Size {
        self.search.solver.size()
    }

    pub fn update(&mut self, action: Action) {
        let awaited = self.awaited_job();
        self.notice = match self.overlay.take() {
            _ if action == Action::Quit => {
                self.exit = Some(Ok(()));
                None
            }
            Some(Overlay::Help { scroll }) => self.update_help(scroll, action).err(),
            Some(Overlay::Prompt(prompt)) => self.update_prompt(prompt, action).err(),
            None => self.update_view(action).err(),
        };
        if self.awaited_job() != awaited {
            self.progress = None;
        }
    }

    fn update_help(&mut self, scroll: usize, action: Action) -> Result<(), Message> {
        let scroll = match action {
            Action::Help | Action::Cancel => return Ok(()),
            Action::Scroll(way) => way.shift(scroll, 3).min(self.screen.hidden_lines),
            Action::NextTheme | Action::OtherLanguage => {
                self.update_view(action)?;
                scroll
            }
            // A key that was just read about closes the help and does its job.
            _ => return self.update_view(action),
        };
        self.overlay = Some(Overlay::Help { scroll });
        Ok(())
    }

    fn update_prompt(&mut self, mut prompt: Prompt, action: Action) -> Result<(), Message> {
        match action {
            Action::Type(c) => prompt.push(c),
            Action::Erase => _ = prompt.typed.pop(),
            Action::Cancel => return Ok(()),
            Action::Confirm if prompt.typed.trim().is_empty() => return Ok(()),
            Action::Confirm => {
                let answer = self.search.go_to_typed(&prompt.typed);
                self.asker = Some(Asker::Prompt(prompt));
                self.report(answer);
                return Ok(());
            }
            _ => return self.update_view(action),
        }
        self.overlay = Some(Overlay::Prompt(prompt));
        Ok(())
    }

    fn update_view(&mut self, action: Action) -> Result<(), Message> {
        match action {
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::GoTo => self.overlay = Some(Overlay::Prompt(Prompt::default())),
            Action::NextTheme => self.look.theme = self.look.theme.next(),
            Action::OtherLanguage => self.look.lang = self.look.lang.other(),
            Action::Resize(way) => {
                let size = Size::new(way.shift(self.size().get(), 1));
                let size = size.map_err(|_| say!("size-limits", most = Size::MAX))?;
                self.search.update(Action::Cancel)?;
                self.search.restart(Solver::new(size));
            }
            _ => self.search.update(action)?,
        }
        Ok(())
    }

    /// Tells whoever asked for a move why it could not be made.
    fn report(&mut self, answer: Result<(), Message>) {
        let Err(complaint) = answer else { return };
        match self.asker.take() {
            Some(Asker::CommandLine) => self.exit = Some(Err(complaint)),
            Some(Asker::Prompt(prompt)) => {
                self.overlay =
                    Some(Overlay::Prompt(Prompt { complaint: Some(complaint), ..prompt }));
            }
            None => self.notice = Some(complaint),
        }
    }

    /// The job that the user is waiting for. Its progress is shown, and Esc cancels it.
    pub fn awaited_job(&self) -> Option<Job> {
        self.search.awaited_job()
    }

    /// Every job that should be running now.
    pub fn jobs(&self) -> Vec<Job> {
        let cells = self.screen.timeline().map_or(0, |track| usize::from(track.width));
        self.awaited_job().or_else(|| self.search.idle_job(cells)).into_iter().collect()
    }

    /// Takes in the outcome of `job`, unless that is no longer wanted.
    pub fn finish(&mut self, job: &Job, outcome: Outcome) {
        if self.jobs().contains(job) {
            let answer = self.search.finish(outcome);
            self.report(answer);
            self.progress = None;
        }
    }

    /// How long until [`App::tick`] has something to do, or `None` while nothing runs.
    pub fn time_to_next_tick(&self) -> Option<Duration> {
        self.search.time_to_next_step()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.search.tick(elapsed);
    }
}
