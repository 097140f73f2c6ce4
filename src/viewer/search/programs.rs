//! Changing the program that is watched, and finding where it first goes wrong.

use std::mem::{replace, take};

use strum::VariantArray;

use super::{Pending, Search};
use crate::search::{Bug, Difference, Direction, Execution, Program, Seekable, Strategy, Target};
use crate::text::say;
use crate::viewer::View;
use crate::viewer::input::Effect;

impl Search {
    /// Each program goes on from where it was left.
    pub(super) fn change_program(&mut self, program: Program) {
        if program == self.execution.program() {
            return self.cancel();
        }
        let mut other_programs = take(&mut self.other_programs);
        let mut next =
            match other_programs.iter().position(|search| search.execution.program() == program) {
                Some(index) => other_programs.swap_remove(index),
                None => self.fresh(self.execution.size(), program),
            };
        next.take_settings(self);
        other_programs.push(replace(self, next));
        self.other_programs = other_programs;
    }

    /// A student's log, if there is one, comes round after the last.
    pub(super) fn next_strategy(&mut self) {
        let round = Strategy::ALL.into_iter().map(Program::Right).chain(self.logged());
        let next = round.skip_while(|&program| program != self.execution.program()).nth(1);
        self.change_program(next.unwrap_or(Program::Right(Strategy::default())));
    }

    fn logged(&self) -> Option<Program> {
        self.other_programs
            .iter()
            .chain([self])
            .any(|search| search.log.is_some())
            .then_some(Program::Logged)
    }

    /// The lines of the menu.
    pub(super) fn programs(&self) -> Vec<Program> {
        let mut programs = vec![Program::Right(self.execution.strategy())];
        programs.extend(self.logged());
        programs.extend(Bug::VARIANTS.iter().copied().map(Program::Broken));
        programs
    }

    /// It opens at the bug that fits a log, or else at the program that is running.
    pub(super) fn toggle_menu(&mut self) {
        let was_open = self.menu.is_some();
        self.cancel();
        if !was_open {
            let likely = self.log.as_ref().and_then(|log| log.bugs.first().copied());
            let chosen = likely.map_or(self.execution.program(), Program::Broken);
            self.menu = self.programs().iter().position(|&program| program == chosen);
        }
    }

    pub(super) fn move_in_menu(&mut self, direction: Direction) {
        let count = self.programs().len();
        self.menu = self.menu.map(|index| direction.shift(index + count, 1) % count);
    }

    /// The first wrong step and the right one, if that is what is on the screen.
    pub(super) fn shown_difference(&self) -> Option<&Difference> {
        self.difference
            .as_ref()
            .filter(|difference| difference.broken.step() == self.execution.step())
    }

    pub(super) fn go_to_first_wrong_step(&mut self) -> Effect {
        let was_shown = self.shown_difference().is_some();
        self.cancel();
        match (&self.execution, &self.log) {
            _ if was_shown => {}
            (_, Some(log)) => match log.finding {
                Some(finding) => self.go(Pending::Toward(Target::Step(finding.step))),
                None => return Effect::Refusal(log.verdict()),
            },
            (Execution::Recorded(replay), None) => {
                let Some(difference) = Difference::of(replay) else {
                    return Effect::Refusal(say!("no-difference"));
                };
                self.execution = Execution::Recorded(difference.broken.clone());
                self.difference = Some(difference);
                self.catch_up();
            }
            (Execution::Live(_), None) => return Effect::Refusal(say!("no-bug")),
        }
        Effect::None
    }
}
