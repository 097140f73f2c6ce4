//! The Search view as a debugger of its listing: going line by line, and selecting an outer call.

use super::Search;
use crate::search::{Direction, LineCursor, LinePosition, Seekable, Snapshot, Statement, Stop};
use crate::text::say;
use crate::viewer::input::Effect;
use crate::viewer::{CodePane, View};

impl Search {
    /// Returns the current step, with its current line if the search is going line by line.
    pub fn snapshot(&self) -> Snapshot {
        match &self.cursor {
            Some(cursor) => cursor.snapshot(&self.execution),
            None => self.execution.snapshot(),
        }
    }

    /// Returns `snapshot` as the selected call sees it: waiting on its line, with its own
    /// variables.
    pub(super) fn as_seen_by_selected_call(&self, snapshot: &Snapshot) -> Snapshot {
        let waiting =
            self.selected_call.map(|depth| Stop::new(Statement::Wait, snapshot.call_at(depth)));
        Snapshot { stop: waiting.or(snapshot.stop), ..snapshot.clone() }
    }

    pub(super) fn position(&self) -> LinePosition {
        match &self.cursor {
            Some(cursor) => cursor.position(&self.execution),
            None => LinePosition { step: self.execution.step(), line: 0 },
        }
    }

    /// Returns the position nearest to `position` at which the search can be, as it is set now.
    pub(super) fn reachable(&self, position: LinePosition) -> LinePosition {
        if self.cursor.is_some() { position } else { LinePosition { line: 0, ..position } }
    }

    /// Whether the program has run its last line.
    pub(super) fn is_at_end(&self) -> bool {
        let is_last_line = |cursor: &LineCursor| self.position().line == cursor.last_line();
        self.execution.is_finished() && self.cursor.as_ref().is_none_or(is_last_line)
    }

    /// Moves one line or one event, and returns false if there is none left in that direction.
    #[inline]
    pub(super) fn advance(&mut self, direction: Direction) -> bool {
        match &mut self.cursor {
            Some(cursor) => cursor.step_in(&mut self.execution, direction),
            None => self.execution.step_in(direction).is_some(),
        }
    }

    /// Goes to `line` of the current step, after a jump. It does nothing when going by events.
    pub(super) fn move_to_line(&mut self, line: usize) {
        if let Some(cursor) = &mut self.cursor {
            cursor.move_to(&self.execution, line);
        }
    }

    /// Makes the cursor fit the settings and the listing, after either may have changed. It keeps
    /// its line if the listing still has the same stops, as it does in another language.
    pub(super) fn refresh_cursor(&mut self) {
        let is_wanted = self.panes.is_by_lines && self.log.is_none();
        let outline = is_wanted.then(|| self.listing(self.measured.notation).outline());
        if outline.as_ref() != self.cursor.as_ref().map(LineCursor::outline) {
            self.cursor = outline.map(|outline| LineCursor::new(outline, &self.execution));
        }
    }

    /// Switches between going by lines and by events. The step stays the same.
    pub(super) fn toggle_lines(&mut self) -> Effect {
        if self.log.is_some() {
            return Effect::Refusal(say!("lines-need-listing"));
        }
        self.cancel();
        self.panes.is_by_lines = !self.panes.is_by_lines;
        if self.panes.is_by_lines {
            self.panes.close_map();
            if self.panes.code == CodePane::Off {
                self.panes.code = CodePane::WhereItFits;
            }
        }
        self.refresh_cursor();
        Effect::None
    }

    /// Selects the call at `depth` if it is a waiting one, and otherwise goes back to the running
    /// call.
    pub(super) fn select_call(&mut self, depth: usize) -> Effect {
        if self.log.is_some()
            || self.listing(self.measured.notation).line_of(Statement::Wait).is_none()
        {
            return Effect::Refusal(say!("no-calls"));
        }
        self.cancel();
        self.selected_call = Some(depth).filter(|&depth| depth < self.snapshot().waiting_calls());
        Effect::None
    }

    /// Selects the caller of the call that is shown (backward), or the call that it made (forward).
    pub(super) fn select_next_call(&mut self, direction: Direction) -> Effect {
        match self.snapshot().waiting_calls() {
            0 => Effect::Refusal(say!("no-waiting-call")),
            running => self.select_call(direction.shift(self.selected_call.unwrap_or(running), 1)),
        }
    }
}
