//! Backtracking with no branches to mispredict.
//!
//! Recursion spends most of its time on wrong guesses about whether a loop goes on. Here each
//! level of the search keeps a pile of boards, and one pass does the same thing to hundreds of
//! them: it places a queen on the next square that each has to try. Boards with squares left stay
//! on the pile, and the new boards that are worth going on with join the next level's pile. A pile
//! is worked as soon as it holds a full batch, so memory stays as small as recursion's, times a
//! batch.

use std::cell::RefCell;
use std::ops::BitOr;

use super::lanes::Lanes;
use super::plan::Lookahead::{AllRows, FewRows, NextRow};
use super::plan::{Level, Plan, reach};
use crate::board::Size;
use crate::count::{Budget, Stopped};

/// The boards in one pass: enough to hide its set-up, and few enough to stay in the first cache.
const BATCH: usize = 384;
/// A pile is short of a batch before a pass adds at most one more, and stores overhang by a vector.
const CAPACITY: usize = 2 * BATCH + 16;
/// How many of the rows to come are checked for a safe square, while many are left.
const FEW: usize = 3;
/// The largest board of which a row fits in half a word, and all the rows in the window.
const SMALL: usize = 16;
/// Queens placed between two looks at the budget.
const STRIDE: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placements {
    /// The queens placed in each row. Those of the last row to be filled are the solutions.
    pub per_row: [u64; Size::MAX],
    /// Those of them whose board was dropped at once.
    pub dead_ends: u64,
}

/// Boards that wait at one level, a field to an array so that a vector loads many at once.
#[derive(Clone)]
#[repr(C, align(64))]
struct Pile {
    fields: [[u32; CAPACITY]; 4],
    len: usize,
}

/// As many boards as there are lanes.
#[derive(Clone, Copy)]
struct Boards<L> {
    free_columns: L,
    rising: L,
    falling: L,
    /// The squares of the level's row that are safe and not yet tried.
    untried: L,
}

/// Moving boards about is most of the work, so they are kept in as few `WORDS` as they fit in.
impl Pile {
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

    /// Stores the boards whose lane of `worth` is not zero, side by side, and returns how many.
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

/// Where a row lies in the diagonal masks: rising ones from the low bits, falling from the high.
#[derive(Clone, Copy)]
struct Row<L: Lanes> {
    open: L,
    rising_shift: L::Shift,
    falling_shift: L::Shift,
    /// For a row below the window, how far below. It can be looked at, but not yet filled.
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

    #[inline(always)]
    fn safe_squares<const WORDS: usize>(self, boards: Boards<L>) -> L {
        let falling = boards.falling.down(self.falling_shift);
        // A small board has no row below the window.
        let falling = if WORDS < 4 { falling } else { falling.up(self.overhang) };
        (boards.free_columns & self.open).without(boards.rising.down(self.rising_shift) | falling)
    }
}

/// Places one queen on each of the top boards of `pile`, and returns how many that was.
///
/// A new board is kept if each of the next `ROWS` rows has a safe square. With `COLUMNS` those are
/// all the rows that are left, and each free column has to have one too.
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
    // Where it is a constant, the compiler unrolls the loop over them.
    let rows_ahead = if ROWS == SMALL { plan.levels.len() - depth - 1 } else { ROWS };

    let (start, end) = (pile.len.saturating_sub(BATCH), pile.len);
    // The last vector runs past the end. Boards of zeros there come to nothing.
    for field in &mut pile.fields {
        field[end..end + L::WIDTH].fill(0);
    }
    let (mut kept, mut added, mut at) = (start, next_pile.len, start);
    while at < end {
        let parents = pile.load::<L, WORDS>(at);
        let queen = parents.untried.lowest_bit();
        let untried = parents.untried.without(queen);
        kept += pile.store::<L, WORDS>(kept, Boards { untried, ..parents }, untried);

        let mut children = Boards {
            free_columns: parents.free_columns.without(queen),
            rising: (parents.rising | queen.up(row.rising_shift)).down(slide),
            falling: (parents.falling | queen.up(row.falling_shift)).up(slide),
            untried,
        };
        children.untried = ahead[0].safe_squares::<WORDS>(children);
        let (mut worth, mut usable_columns) = (children.untried, children.untried);
        for later in &ahead[1..rows_ahead] {
            let safe = later.safe_squares::<WORDS>(children);
            worth = worth.min(safe);
            usable_columns = usable_columns | safe;
        }
        if COLUMNS {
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
    /// Kept between counts, many of which are over sooner than fresh memory could be cleared.
    static PILES: RefCell<Vec<Pile>> = const { RefCell::new(Vec::new()) };
}

/// Carries out `plan`, which has at least one level.
///
/// It is inlined whole into each kernel, and so compiled for that kernel's instructions. A closure
/// would not be, which is why none here touches a vector.
#[inline(always)]
pub fn search<L: Lanes>(plan: &Plan, budget: &Budget) -> Result<Placements, Stopped> {
    match (plan.size.get(), plan.lookahead) {
        // With one lane, packing would cost more than it saves.
        (size, _) if size > SMALL || L::WIDTH == 1 => work_piles::<L, 4>(plan, budget),
        // Going straight down the board, each diagonal mask keeps to one half of its word.
        (_, NextRow) => work_piles::<L, 2>(plan, budget),
        _ => work_piles::<L, 3>(plan, budget),
    }
}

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
    // The levels above `first` are finished, so its pile will never fill and is worked as it is.
    let mut first = 0;
    let mut depth = 0;
    let mut unreported = 0;
    // The solver tries about a row of squares for each queen that it places.
    let steps_per_queen = plan.size.get() as u64;
    while first <= last {
        if depth == last {
            // One column is free, so each board here has one square to try, which solves it.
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
            // Half of all the queens go in the last six rows, so there it pays to check everything.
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
    // Only a finished search gives its piles back, so they are always found empty.
    PILES.set(piles);
    budget.spend_in_bulk(unreported * steps_per_queen)?;
    Ok(placed)
}
