//! Backtracking on hundreds of boards at a time, with almost no jumps for the processor to
//! mispredict.
//!
//! A recursive search spends most of its time on the processor's wrong guesses about whether a loop
//! goes on. Here each *level* of the search (one row to fill) keeps a *pile* of partly filled
//! boards, and one *pass* does the same thing to a whole batch of them: it places a queen on the
//! next square that each board has to try. Boards with squares left to try stay on the pile, and
//! the new boards that are worth going on with join the next level's pile. A pile is worked on as
//! soon as it holds a full batch, so no level ever holds more than two batches.
//!
//! A board is a few 32-bit masks, which `plan.rs` explains, along with the *window* of rows that
//! they cover. The type parameter `L` is a vector that holds one mask of several boards, each in
//! its own *lane*.

use std::cell::RefCell;
use std::ops::BitOr;

use super::lanes::Lanes;
use super::plan::Lookahead::{AllRows, FewRows, NextRow};
use super::plan::{Level, Plan, reach};
use crate::board::Size;
use crate::count::{Budget, Stopped};

/// The number of boards in one pass: enough to make the cost of setting up the pass negligible, and
/// few enough to stay in the processor's fastest cache.
const BATCH: usize = 384;
/// The room in a pile. A pile holds less than a batch before a pass adds at most one more batch,
/// and a store may write up to a whole vector (16 lanes) past the end.
const CAPACITY: usize = 2 * BATCH + 16;
/// How many of the coming rows `Lookahead::FewRows` checks for a safe square while many are left.
const FEW: usize = 3;
/// The largest size at which a row fits in half a word, and the window covers the whole board.
const SMALL: usize = 16;
/// How many queens are placed between two checks of the budget, which can stop the count.
const STRIDE: u64 = 1 << 16;

/// The result of a count: how many queens were placed, and how many of them were dead ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placements {
    /// The number of queens placed in each row. Each queen in the last row to be filled completes a
    /// solution.
    pub per_row: [u64; Size::MAX],
    /// How many of the queens placed left a board that looking ahead showed to be hopeless.
    pub dead_ends: u64,
}

/// The boards that wait at one level. Each word of a board is in a separate array, so that one
/// vector load fetches the same word of several boards.
#[derive(Clone)]
#[repr(C, align(64))]
struct Pile {
    fields: [[u32; CAPACITY]; 4],
    len: usize,
}

/// Several boards, one in each lane of the vector type `L`.
#[derive(Clone, Copy)]
struct Boards<L> {
    free_columns: L,
    /// The `/` diagonals that are taken.
    rising: L,
    /// The `\` diagonals that are taken.
    falling: L,
    /// The squares of the level's row that are safe and not yet tried.
    untried: L,
}

/// Moving boards in and out of piles is most of the work, so their four masks are packed into as
/// few `WORDS` as possible. With 3 words, `free_columns` and `untried` share a word, taking 16 bits
/// each. With 2 words, `rising` and `falling` share one as well.
impl Pile {
    /// Loads and unpacks one vector of boards, starting at index `at`.
    #[inline(always)]
    fn load<L: Lanes, const WORDS: usize>(&self, at: usize) -> Boards<L> {
        let ([a, b, c, d], low) = (&self.fields, L::splat(0xffff));
        let (a, b) = (L::load(&a[at..]), L::load(&b[at..]));
        let (free_columns, untried) =
            if WORDS < 4 { (a & low, a.down(L::shift(16))) } else { (a, L::load(&d[at..])) };
        let (rising, falling) =
            if WORDS < 3 { (b & low, b.without(low)) } else { (b, L::load(&c[at..])) };
        Boards { free_columns, rising, falling, untried }
    }

    /// Stores the boards whose lane of `worth` is not zero, side by side from index `at`, and
    /// returns how many it stored.
    #[inline(always)]
    fn store<L: Lanes, const WORDS: usize>(
        &mut self,
        at: usize,
        boards: Boards<L>,
        worth: L,
    ) -> usize {
        let Boards { free_columns, rising, falling, untried } = boards;
        let words = [
            if WORDS < 4 { free_columns | untried.up(L::shift(16)) } else { free_columns },
            if WORDS < 3 { rising | falling } else { rising },
            falling,
            untried,
        ];
        let (chosen, count) = worth.nonzero();
        for (word, field) in words[..WORDS].iter().zip(&mut self.fields) {
            word.store_chosen(chosen, &mut field[at..]);
        }
        count
    }
}

/// The shifts that line up the diagonal masks with the columns of one row. The window's top row is
/// at the low end of the rising mask, and at the high end of the falling mask.
#[derive(Clone, Copy)]
struct Row<L: Lanes> {
    /// The columns that the queens placed before the count leave open in this row.
    open: L,
    rising_shift: L::Shift,
    falling_shift: L::Shift,
    /// How far this row is below the window, or 0 if it is inside. A row below the window can be
    /// checked for safe squares, but cannot be filled yet.
    overhang: L::Shift,
}

impl<L: Lanes> Row<L> {
    #[inline(always)]
    fn new(size: Size, level: Level, top: usize) -> Self {
        let lag = level.row - top;
        Self {
            open: L::splat(level.open),
            rising_shift: L::shift(lag),
            falling_shift: L::shift(reach(size).saturating_sub(lag)),
            overhang: L::shift(lag.saturating_sub(reach(size))),
        }
    }

    /// Returns, for each of `boards`, the squares of this row that no queen attacks.
    #[inline(always)]
    fn safe_squares<const WORDS: usize>(self, boards: Boards<L>) -> L {
        let falling = boards.falling.down(self.falling_shift);
        // A small board has no row below the window.
        let falling = if WORDS < 4 { falling } else { falling.up(self.overhang) };
        (boards.free_columns & self.open).without(boards.rising.down(self.rising_shift) | falling)
    }
}

/// Places one queen on each board in the top batch of `pile`, and returns how many it placed.
///
/// A new board joins `next_pile` if each of the next `ROWS` rows has a safe square. A `ROWS` of
/// `SMALL` stands for all the remaining rows. If `COLUMNS` is true, the rows checked must be all
/// that remain, and each free column has to have a safe square too.
#[inline(always)]
fn pass<L: Lanes, const WORDS: usize, const ROWS: usize, const COLUMNS: bool>(
    plan: &Plan,
    depth: usize,
    pile: &mut Pile,
    next_pile: &mut Pile,
) -> usize {
    let (level, next) = (plan.levels[depth], plan.levels[depth + 1]);
    let (row, slide) = (Row::<L>::new(plan.size, level, level.top), L::shift(next.top - level.top));
    let mut ahead = [Row::<L>::new(plan.size, next, next.top); ROWS];
    for (row, &later) in ahead.iter_mut().zip(&plan.levels[depth + 1..]) {
        *row = Row::new(plan.size, later, next.top);
    }
    // When `rows_ahead` is the constant `ROWS`, the compiler unrolls the loop over those rows.
    let rows_ahead = if ROWS == SMALL { plan.levels.len() - depth - 1 } else { ROWS };

    let (start, end) = (pile.len.saturating_sub(BATCH), pile.len);
    // The last vector reads past the end of the pile. Boards of zeros there have nothing to try and
    // no free column, so they are dropped.
    for field in &mut pile.fields {
        field[end..end + L::WIDTH].fill(0);
    }
    let (mut kept, mut added, mut at) = (start, next_pile.len, start);
    while at < end {
        // Take each board's next untried square, and keep the boards that have more to try.
        let parents = pile.load::<L, WORDS>(at);
        let queen = parents.untried.lowest_bit();
        let untried = parents.untried.without(queen);
        kept += pile.store::<L, WORDS>(kept, Boards { untried, ..parents }, untried);

        // Place the queen, and slide the window down to where the next level has it.
        let mut children = Boards {
            free_columns: parents.free_columns.without(queen),
            rising: (parents.rising | queen.up(row.rising_shift)).down(slide),
            falling: (parents.falling | queen.up(row.falling_shift)).up(slide),
            untried,
        };
        children.untried = ahead[0].safe_squares::<WORDS>(children);
        // `worth` is the minimum of the rows' masks, so it is zero if any row has no safe square.
        let (mut worth, mut usable_columns) = (children.untried, children.untried);
        for later in &ahead[1..rows_ahead] {
            let safe = later.safe_squares::<WORDS>(children);
            worth = worth.min(safe);
            usable_columns = usable_columns | safe;
        }
        if COLUMNS {
            // A free column with no safe square is stranded. `one.without(stranded.min(one))` is 0
            // for a board that has such a column and 1 for any other, with no need for an `if`.
            let (one, stranded) = (L::splat(1), children.free_columns.without(usable_columns));
            worth = worth.min(one.without(stranded.min(one)));
        }
        added += next_pile.store::<L, WORDS>(added, children, worth);
        at += L::WIDTH;
    }
    pile.len = kept;
    next_pile.len = added;
    end - start
}

thread_local! {
    /// This thread's piles. They are reused, because many counts take less time than clearing fresh
    /// memory would.
    static PILES: RefCell<Vec<Pile>> = const { RefCell::new(Vec::new()) };
}

/// Fills the rows of `plan` in every possible way, and counts the queens placed. The plan must have
/// at least one level.
///
/// This function is inlined whole into each kernel (see `kernels/`), and so is compiled for that
/// kernel's vector instructions. A closure would not be, so no closure in this file uses a vector.
#[inline(always)]
pub fn search<L: Lanes>(plan: &Plan, budget: &Budget) -> Result<Placements, Stopped> {
    match (plan.size.get(), plan.lookahead) {
        // A large board needs all four words. With one lane, packing costs more than it saves.
        (size, _) if size > SMALL || L::WIDTH == 1 => work_piles::<L, 4>(plan, budget),
        // When rows are filled from the top, each diagonal mask stays in one half of its word.
        (_, NextRow) => work_piles::<L, 2>(plan, budget),
        _ => work_piles::<L, 3>(plan, budget),
    }
}

/// Runs passes until every pile is empty. It goes one level down after each pass, and back up when
/// a pile holds less than a batch.
#[inline(always)]
fn work_piles<L: Lanes, const WORDS: usize>(
    plan: &Plan,
    budget: &Budget,
) -> Result<Placements, Stopped> {
    let last = plan.levels.len() - 1;
    let mut piles = PILES.take();
    piles.resize(piles.len().max(last + 1), Pile { fields: [[0; CAPACITY]; 4], len: 0 });
    let free_columns = plan.levels.iter().map(|level| level.open).fold(0, u32::bitor);
    let untried = plan.levels[0].open;
    let root = Boards { free_columns, rising: 0, falling: 0, untried };
    piles[0].len = piles[0].store::<u32, WORDS>(0, root, untried);

    let mut placed = Placements::default();
    // `first` is the first unfinished level. No more boards will join its pile, so that pile is
    // worked on even when it holds less than a batch.
    let mut first = 0;
    let mut depth = 0;
    // The number of queens placed since the budget was last charged.
    let mut unreported = 0;
    // The budget counts the solver's steps, and the solver tries about n squares per queen placed.
    let steps_per_queen = plan.size.get() as u64;
    while first <= last {
        if depth == last {
            // Only one column is free, so each board here has one square to try, which solves it.
            placed.per_row[plan.levels[last].row] += std::mem::take(&mut piles[last].len) as u64;
        }
        if piles[depth].len < if depth == first { 1 } else { BATCH } {
            if depth == first {
                first += 1;
                depth = first;
            } else {
                depth -= 1;
            }
            continue;
        }
        let (above, below) = piles.split_at_mut(depth + 1);
        let (pile, next_pile) = (&mut above[depth], &mut below[0]);
        let waiting = next_pile.len;
        let queens = match (plan.lookahead, last - depth) {
            (NextRow, _) | (_, 1) => pass::<L, WORDS, 1, false>(plan, depth, pile, next_pile),
            // Half of all queens go in the last six rows, so there it pays to check everything.
            (FewRows, 2) => pass::<L, WORDS, 2, true>(plan, depth, pile, next_pile),
            (FewRows, 3) => pass::<L, WORDS, 3, true>(plan, depth, pile, next_pile),
            (FewRows, 4) => pass::<L, WORDS, 4, true>(plan, depth, pile, next_pile),
            (FewRows, 5) => pass::<L, WORDS, 5, true>(plan, depth, pile, next_pile),
            (FewRows, 6) => pass::<L, WORDS, 6, true>(plan, depth, pile, next_pile),
            (FewRows, _) => pass::<L, WORDS, FEW, false>(plan, depth, pile, next_pile),
            (AllRows, _) => pass::<L, WORDS, SMALL, false>(plan, depth, pile, next_pile),
        } as u64;
        placed.per_row[plan.levels[depth].row] += queens;
        placed.dead_ends += queens - (next_pile.len - waiting) as u64;
        depth += 1;
        unreported += queens;
        if unreported >= STRIDE {
            budget.spend_in_bulk(unreported * steps_per_queen)?;
            unreported = 0;
        }
    }
    // A search that is stopped drops its piles, so the saved piles are always empty.
    PILES.set(piles);
    budget.spend_in_bulk(unreported * steps_per_queen)?;
    Ok(placed)
}
