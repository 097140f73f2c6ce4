//! What has to be known of a listing in order to follow it line by line.

use crate::search::Statement;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The statements for which the listing has a line. The others get no stop.
    pub statements: Vec<Statement>,
    /// Whether the call that places the last queen also reports the board. Most programs leave that
    /// to one more call, which finds the board full.
    pub reports_in_loop: bool,
    /// Whether the program stores each column in its array first, and tests it afterwards. The
    /// queen then counts as placed when the test passes.
    pub stores_before_test: bool,
}

impl Outline {
    pub fn has(&self, statement: Statement) -> bool {
        self.statements.contains(&statement)
    }

    /// Whether the program keeps a stack of its own, and never calls itself.
    pub fn has_explicit_stack(&self) -> bool {
        self.has(Statement::RowEnd)
    }
}
