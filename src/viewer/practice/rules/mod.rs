//! The rules of the two Practice games: judging a student's moves in the drill, and working out
//! whether the queens on the free board can still lead to a solution.

mod mistake;
mod outlook;

pub use mistake::{Mistake, MistakeKind, make_move, notice_solution};
pub use outlook::{Advice, Outlook};
