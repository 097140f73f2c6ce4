//! The rules of Practice: judging a person's moves, and what can come of queens put anywhere.

mod mistake;
mod outlook;

pub use mistake::{Mistake, MistakeKind, make_move, notice_solution};
pub use outlook::{Advice, Outlook};
