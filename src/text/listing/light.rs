//! Which line of a listing is *lit*: highlighted, as the line that has just run.

use strum::VariantArray;

use super::{Edit, Listing, tags};
use crate::search::{Bug, Outline, Snapshot, Statement};

/// The tags of the separate tests for an attack, in the order in which programs make them.
pub const ATTACK_TAGS: [&str; 8] =
    ["reject", "column", "diagonal", "rising", "falling", "up", "up-left", "up-right"];

impl Listing {
    /// Returns the index of the line that has just run. It is `None` once the program has ended,
    /// and at step 0 of a listing that has no `@start`.
    pub fn lit_line(&self, snapshot: &Snapshot) -> Option<usize> {
        let Some(stop) = snapshot.stop else { return self.line_of_event(snapshot) };
        match stop.statement {
            Statement::Return if stop.call.depth == 0 => None,
            // A listing with no `@test` has only its separate tests, so the one that failed is lit.
            Statement::Test if stop.is_event => {
                self.tagged("test").or(self.line_of_event(snapshot))
            }
            statement => self.line_of(statement),
        }
    }

    /// Returns the code of the line that has just run, which is empty if no line is lit.
    pub fn lit_code(&self, snapshot: &Snapshot) -> &str {
        self.lit_line(snapshot).map_or("", |index| &self.lines[index].code)
    }

    fn line_of_event(&self, snapshot: &Snapshot) -> Option<usize> {
        match tags::tag_of_event(snapshot, self.style) {
            // A program that never reaches an undo line gives up its queen as the call returns.
            "backtrack" if self.program.bug() == Some(Bug::NeverResumes) => self.tagged("call"),
            "backtrack" => self.tagged("backtrack").or(self.tagged("call")),
            tag => self.tagged(tag),
        }
    }

    /// Returns the index of the line that stands for `statement`, if the listing has one.
    pub fn line_of(&self, statement: Statement) -> Option<usize> {
        let tagged = self.tagged(statement.name());
        match statement {
            Statement::Start => tagged.or(Some(self.search_function().start)),
            // A call comes back to the line on which its caller has been waiting.
            Statement::Return | Statement::Wait => self.tagged("call"),
            // A square that passes has been through all the separate tests, so the last one is lit.
            Statement::Test if self.language.is_none() && self.style.is_some() => {
                tagged.or(ATTACK_TAGS.into_iter().filter_map(|tag| self.tagged(tag)).max())
            }
            Statement::Record if self.stores_before_test() => self.tagged("place"),
            Statement::Place if self.stores_before_test() => self.line_of(Statement::Test),
            Statement::Look => tagged.or(self.tagged("dead-end")),
            _ => tagged,
        }
    }

    /// Returns what is needed to follow the listing line by line.
    pub fn outline(&self) -> Outline {
        let runs = |statement: &Statement| match statement {
            // Calls are shown to start and return only if the listing says where they are made.
            Statement::Start | Statement::Return => {
                self.tagged("call").is_some() || self.tagged("row-end").is_some()
            }
            Statement::Backtrack if self.program.bug() == Some(Bug::NeverResumes) => false,
            _ => self
                .line_of(*statement)
                .is_some_and(|line| self.lines[line].edit != Some(Edit::StruckOut)),
        };
        let statements = Statement::VARIANTS.iter().copied().filter(runs).collect();
        Outline {
            statements,
            reports_in_loop: self.reports_in_loop(),
            stores_before_test: self.stores_before_test(),
        }
    }

    /// Whether the test for an attack stands between the `@place` line and the `@call` line.
    pub(super) fn stores_before_test(&self) -> bool {
        let lines = [self.tagged("place"), self.line_of(Statement::Test), self.tagged("call")];
        self.style.is_some()
            && matches!(lines, [Some(place), Some(test), Some(call)] if place < test && test <= call)
    }

    /// Whether the `@solution` line is inside the loop over the columns, going by its indentation.
    fn reports_in_loop(&self) -> bool {
        let (Some(first), Some(solution)) = (self.tagged("loop"), self.tagged("solution")) else {
            return false;
        };
        let is_inside = |index: usize| {
            let line = &self.lines[index];
            line.code.is_empty() || line.code == "{" || line.depth > self.lines[first].depth
        };
        first < solution && (first + 1..=solution).all(is_inside)
    }
}
