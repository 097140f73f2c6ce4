//! One sentence for each stop of a search that is followed line by line. A stop is the moment just
//! after a line of the listing has run.

use super::Listing;
use crate::board::Square;
use crate::search::{Call, Event, ReturnReason, Snapshot, Statement, Stop};
use crate::text::{Arg, Message, Narration, Tone, narrate, narrate_event, say, shares};

impl Listing {
    /// Returns what to say of `snapshot`: the sentence for its stop, or else that for its step.
    pub fn narrate(&self, snapshot: &Snapshot) -> Narration {
        match snapshot.stop {
            Some(stop) => Narrator { listing: self, snapshot, stop }.narration(),
            None => narrate(snapshot),
        }
    }
}

struct Narrator<'a> {
    listing: &'a Listing,
    snapshot: &'a Snapshot,
    stop: Stop,
}

impl Narrator<'_> {
    fn narration(&self) -> Narration {
        use Statement::{
            Ahead, Backtrack, Base, Begin, Choose, FirstCol, Free, Leave, Look, Loop, Mask,
            NextCol, Pick, Place, Record, Return, RowEnd, Solution, Start, Test, Wait,
        };
        let Self { snapshot, stop, .. } = *self;
        let is_recursive = self.is_recursive();
        let neutral =
            |label: Message, sentence: Message| Narration::new(Tone::Neutral, label, sentence);
        let assignment = |sentence: Message| neutral(say!("label-assign"), sentence);
        match (stop.statement, snapshot.fresh_event()) {
            (Start, _) if stop.call.depth == 0 => {
                // The function of the `stack` listing takes no row.
                let call = Call { row: stop.call.row.filter(|_| is_recursive), ..stop.call };
                neutral(say!("label-start"), say!("line-first-call", call = self.name(call)))
            }
            (Start, _) => Narration::new(Tone::Forward, say!("label-new-call"), self.start()),
            (Base, _) if is_recursive => neutral(say!("label-base"), self.base()),
            (Base, _) if self.is_board_full() => {
                neutral(say!("label-test"), say!("line-stack-full"))
            }
            (Base, _) => neutral(say!("label-test"), say!("line-stack-not-full")),
            (Loop, _) if is_recursive => neutral(say!("label-loop"), self.loop_turn()),
            (Loop, _) if snapshot.is_finished() => {
                neutral(say!("label-loop"), say!("line-while-done"))
            }
            (Loop, _) => neutral(say!("label-loop"), say!("line-while")),
            (Test, None) => self.test(),
            (Place, Some(Event::Place(queen))) if !self.is_misplaced(queen) => {
                Narration::new(Tone::Forward, say!("label-place"), self.placing(queen))
            }
            (Statement::Call, _) => Narration::new(Tone::Forward, say!("label-call"), self.call()),
            (Return, _) => self.returning(),
            (Wait, _) => neutral(say!("label-waiting"), self.waiting()),
            (Backtrack, Some(Event::Backtrack(queen)))
                if is_recursive && snapshot.left_behind.is_empty() =>
            {
                Narration::new(Tone::Retreat, say!("label-backtrack"), self.undoing(queen))
            }
            // The other lines that make an event have the sentence of that event.
            (_, Some(event)) => narrate_event(snapshot, event),
            (Ahead | Look | Choose, _) => neutral(say!("label-look"), self.looking()),
            (Record, _) => assignment(say!("line-record", square = self.square())),
            (Mask, _) => assignment(say!("line-mask", row = self.row())),
            (Free, _) => assignment(say!(
                "line-free",
                row = self.row(),
                count = self.safe_count(stop.call.depth)
            )),
            (Pick, _) => assignment(say!("line-pick", square = self.square())),
            (Begin, _) => assignment(say!("line-begin")),
            (RowEnd, _) => neutral(say!("label-test"), self.row_end()),
            (NextCol, _) => assignment(say!("line-next-col", value = self.raw_col())),
            (FirstCol, _) => assignment(say!("line-first-col")),
            (Leave, _) => assignment(say!("line-leave", value = self.raw_col())),
            (Solution | Place | Backtrack, None) => unreachable!("these lines make an event"),
        }
    }

    fn is_recursive(&self) -> bool {
        self.listing.tagged(Statement::RowEnd.name()).is_none()
    }

    /// Whether the listing's loop goes over the bits of `free`, and so has no variable `col`.
    fn loops_over_bits(&self) -> bool {
        self.listing.tagged(Statement::Pick.name()).is_some()
    }

    /// Returns the name of `call`, such as `solve(2)`.
    fn name(&self, call: Call) -> Message {
        let Listing { names, notation, .. } = self.listing;
        names.call_in_words(call.row, self.snapshot.fills_rows_in_order, *notation)
    }

    /// Returns the name of the call that `caller` makes.
    fn name_of_callee(&self, caller: Call) -> Message {
        let row = self.snapshot.fills_rows_in_order.then_some(caller.depth + 1);
        self.name(Call { row, ..caller })
    }

    /// Returns the loop's variable in `call` with its value, such as `col = 2`.
    fn loop_variable(&self, call: Call) -> String {
        let Listing { names, notation, .. } = self.listing;
        let col = call.col.unwrap_or(0);
        if self.loops_over_bits() {
            return format!("bit = {:01$b}", 1_u64 << col, self.snapshot.size.get());
        }
        format!("{} = {}", names.col, notation.col_name(col))
    }

    fn row(&self) -> Arg {
        Arg::Row(self.stop.call.row.unwrap_or(self.stop.call.depth))
    }

    /// Returns the square that the call's loop is at.
    fn square(&self) -> Square {
        Square::new(self.stop.call.row.unwrap_or(0), self.stop.call.col.unwrap_or(0))
    }

    /// Returns `col` as the `stack` listing holds it, which counts from 0 in every notation.
    fn raw_col(&self) -> usize {
        self.square().col
    }

    fn safe_count(&self, row: usize) -> usize {
        self.snapshot.pins().open_columns(row).len()
    }

    fn is_board_full(&self) -> bool {
        self.snapshot.stack.len() == self.snapshot.size.get()
    }

    /// Whether a buggy program has put `queen` on an attacked square.
    fn is_misplaced(&self, queen: Square) -> bool {
        self.snapshot.is_recorded() && !self.snapshot.attackers(queen).is_empty()
    }

    fn start(&self) -> Message {
        let caller = self.snapshot.call_at(self.stop.call.depth - 1);
        say!(
            "line-start",
            call = self.name(self.stop.call),
            row = self.listing.names.row.as_str(),
            col = if self.loops_over_bits() { "bit" } else { &self.listing.names.col },
            caller = self.name(caller),
            variable = self.loop_variable(caller),
        )
    }

    fn base(&self) -> Message {
        let call = self.name(self.stop.call);
        match self.snapshot.next_event {
            _ if self.is_board_full() => say!("line-base-case", call = call),
            Some(Event::Solution { .. }) => say!("line-base-too-soon", row = self.row()),
            _ => say!("line-not-base-case", call = call),
        }
    }

    fn loop_turn(&self) -> Message {
        let call = self.stop.call;
        let (Some(col), Some(frame)) = (call.col, call.frame) else {
            return say!("line-loop-done", call = self.name(call));
        };
        // A loop with a test takes every column. One without takes only those that get a queen.
        let previous = match self.listing.line_of(Statement::Test) {
            Some(_) => col.checked_sub(1),
            None => frame.searched.last_before(col),
        };
        let (name, variable) = (self.name(call), self.loop_variable(call));
        match previous {
            _ if self.loops_over_bits() => say!("line-loop-bits", call = name),
            None => say!("line-loop-first", call = name, variable = variable),
            Some(previous) if frame.searched.contains(previous) => {
                let before = self.loop_variable(Call { col: Some(previous), ..call });
                say!("line-loop-resumed", call = name, before = before, variable = variable)
            }
            Some(_) => say!("line-loop-next", call = name, variable = variable),
        }
    }

    /// Describes a test that makes no event: one that passes, or one in which `brute` finds a
    /// column to be used.
    fn test(&self) -> Narration {
        let square = self.square();
        let (tone, sentence) = match shares(self.snapshot, square, self.snapshot.attackers(square))
        {
            _ if self.stop.is_refused => {
                (Tone::Refusal, say!("line-used", col = Arg::Col(square.col)))
            }
            _ if !self.snapshot.strategy.rejects() => {
                (Tone::Neutral, say!("line-unused", col = Arg::Col(square.col)))
            }
            Some(shares) => {
                (Tone::Refusal, say!("line-wrongly-safe", square = square, shares = shares))
            }
            None => (Tone::Neutral, say!("line-safe", square = square)),
        };
        Narration::new(tone, say!("label-test"), sentence)
    }

    fn placing(&self, queen: Square) -> Message {
        if !self.is_recursive() {
            say!("line-push", square = queen)
        } else if self.listing.stores_before_test() {
            say!("line-keep", square = queen)
        } else {
            say!("line-place", call = self.name(self.stop.call), square = queen)
        }
    }

    fn undoing(&self, queen: Square) -> Message {
        let is_after_solution =
            self.snapshot.returned == Some(ReturnReason::Solved) && !self.snapshot.is_recorded();
        let id = if self.loops_over_bits() {
            "line-undo-bits"
        } else if is_after_solution {
            // A beginner expects a queen to be lifted only after a failure, so this is pointed out.
            "line-undo-solved"
        } else {
            "line-undo"
        };
        say!(id, call = self.name(self.stop.call), square = queen)
    }

    fn call(&self) -> Message {
        let call = self.stop.call;
        say!(
            if self.is_board_full() { "line-call-last" } else { "line-call" },
            call = self.name(call),
            callee = self.name_of_callee(call)
        )
    }

    fn waiting(&self) -> Message {
        let call = self.stop.call;
        say!(
            "line-waiting",
            call = self.name(call),
            callee = self.name_of_callee(call),
            variable = self.loop_variable(call),
        )
    }

    fn returning(&self) -> Narration {
        let callee = self.name(self.stop.call);
        let Some(caller) = self.snapshot.running_call() else {
            // The first call has returned, so the search is over, and has a summary if
            // it took a step.
            return match self.snapshot.event {
                Some(_) => narrate(self.snapshot),
                None => Narration::new(
                    Tone::Neutral,
                    say!("label-end"),
                    say!("line-did-nothing", call = callee),
                ),
            };
        };
        let sentence = say!(
            if self.stop.is_event { "line-return-no-undo" } else { "line-return" },
            callee = callee,
            call = self.name(caller),
            variable = self.loop_variable(caller),
        );
        Narration::new(Tone::Retreat, say!("label-return"), sentence)
    }

    /// Describes a line with which `brute`, `forward` or `mrv` looks for a dead end and finds none.
    fn looking(&self) -> Message {
        let own_row = self.stop.call.row.unwrap_or(self.stop.call.depth);
        match (self.stop.statement, self.stop.looks_at) {
            (Statement::Look, _) if self.is_board_full() => say!("line-no-clash"),
            (Statement::Look, Some(row)) => {
                say!("line-row-alive", row = Arg::Row(row), count = self.safe_count(row))
            }
            (Statement::Ahead, Some(row)) => say!("line-look-at", row = Arg::Row(row)),
            (Statement::Choose, _) => {
                say!("line-choose", row = self.row(), count = self.safe_count(own_row))
            }
            _ => say!("line-all-alive"),
        }
    }

    fn row_end(&self) -> Message {
        let is_past_end = self.raw_col() == self.snapshot.size.get();
        say!(
            if is_past_end { "line-row-ended" } else { "line-row-goes-on" },
            value = self.raw_col()
        )
    }
}
