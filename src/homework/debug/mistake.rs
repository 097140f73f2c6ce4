//! The ways in which a search can break the rules of backtracking.

use super::moves::Origin;
use crate::board::Square;
use crate::search::Snapshot;
use crate::text::{Arg, Message, say, shares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// The search goes on under this queen.
    Attacked(Square),
    /// A row is left with this safe square untried.
    GaveUp(Square),
    /// This branch has been searched already.
    Restarted(Square),
    /// This is lifted, and is not the top queen.
    NotTop(Square),
    /// A call that was filling this row puts a queen in another.
    WrongRow(usize),
    /// The log ends with this safe square untried.
    StoppedShort(Square),
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub mistake: Mistake,
    /// The step of the recording that shows it.
    pub step: u64,
    pub origin: Origin,
}

impl Mistake {
    /// The name that Practice has for it.
    pub fn label(self) -> Message {
        say!(match self {
            Self::Attacked(_) => "kind-attacked",
            Self::GaveUp(_) => "kind-gave-up",
            Self::Restarted(_) => "kind-restarted",
            Self::NotTop(_) => "kind-not-top",
            Self::WrongRow(_) => "kind-wrong-row",
            Self::StoppedShort(_) => "kind-stopped-short",
        })
    }

    /// `snapshot` is of the step that shows it.
    pub fn sentence(self, snapshot: &Snapshot) -> Message {
        match self {
            Self::Attacked(queen) => {
                let shares =
                    shares(snapshot, queen, snapshot.attackers(queen)).expect("an attacker");
                say!("logged-attacked", square = queen, shares = shares)
            }
            Self::GaveUp(safe) => {
                say!("logged-gave-up", square = safe)
            }
            Self::Restarted(queen) => say!("logged-restarted", square = queen),
            Self::NotTop(square) => match snapshot.stack.last() {
                Some(&top) => say!("logged-not-top", square = square, top = top),
                None => say!("logged-no-queen", square = square),
            },
            Self::WrongRow(row) => say!("logged-wrong-row", row = Arg::Row(row)),
            Self::StoppedShort(safe) => say!("logged-stopped-short", square = safe),
        }
    }
}
