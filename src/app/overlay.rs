//! What can lie over a view and take its keys: the help, and a prompt.

use super::state::Asker;
use super::view::Reply;
use super::{Action, App, Prompt, Question, View};
use crate::text::{Message, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help { scroll: usize },
    Prompt(Prompt),
}

impl App {
    pub(super) fn update_help(&mut self, scroll: usize, action: Action) -> Reply {
        let scroll = match action {
            Action::Help | Action::Cancel => return Ok(()),
            Action::Scroll(direction) => direction.shift(scroll, 3).min(self.screen.hidden_lines),
            Action::NextTheme | Action::OtherLanguage | Action::Open(_) | Action::NextView(_) => {
                self.update_view(action)?;
                0
            }
            // A key that was just read about closes the help and does its job.
            _ => return self.update_view(action),
        };
        self.overlay = Some(Overlay::Help { scroll });
        Ok(())
    }

    pub(super) fn update_prompt(&mut self, mut prompt: Prompt, action: Action) -> Reply {
        match action {
            Action::Type(c) => prompt.push(c),
            Action::Erase => _ = prompt.typed.pop(),
            Action::Cancel => return Ok(()),
            Action::Confirm if prompt.typed.trim().is_empty() => return Ok(()),
            Action::Confirm => {
                let reply = match self.view {
                    _ if prompt.question == Question::Break => {
                        let size = self.size();
                        self.search.breakpoints.edit(&prompt.typed, size, self.look.notation)
                    }
                    View::Compare => self.compare.go_to_typed(&prompt.typed),
                    View::Gallery => self.gallery.go_to_typed(&prompt.typed),
                    _ => self.search.go_to_typed(&prompt.typed),
                };
                self.asker = Some(Asker::Prompt(prompt));
                return reply;
            }
            _ => return self.update_view(action),
        }
        self.overlay = Some(Overlay::Prompt(prompt));
        Ok(())
    }

    /// What can be typed at the prompt.
    pub fn advice(&self, question: Question) -> Message {
        match self.view {
            _ if question == Question::Break => say!("break-advice", row = "row=5", square = "3,4"),
            View::Compare => self.compare.go_advice(),
            View::Gallery => self.gallery.go_advice(),
            _ => self.search.go_advice(),
        }
    }
}
