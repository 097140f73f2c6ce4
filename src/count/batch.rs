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
use super::plan::{Level, Lookahead, Plan, reach};
use crate::board::Size;
use crate::budget::{Budget, Stopped};

/// The boards in one pass: enough to hide its set-up, and few enough to stay in the first cache.
const BATCH: usize = 384;
/// A pile is short of a batch before a pass adds at most one more, and stores overhang by a vector.
const CAPACITY: usize = 2 * BATCH + 16;
/// How many of the rows to come are checked for a safe square, when the plan allows it.
const LOOKAHEAD: usize = 3;
/// Half of all the queens go in the last rows, so there it pays to check every row and column.
const LAST_ROWS: usize = 6;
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

/// Moving boards about is most of the work, so where they fit in two words they are `PACKED`.
impl Pile {
    #[inline(always)]
    fn load<L: Lanes, const PACKED: bool>(&self, at: usize) -> Boards<L> {
        let [a, b, c, d] = &self.fields;
        let (free_columns, rising) = (L::load(&a[at..]), L::load(&b[at..]));
        if PACKED {
            let (low, untried) = (L::splat(0xffff), free_columns.down(L::shift(16)));
            Boards {
                free_columns: free_columns & low,
                rising: rising & low,
                falling: rising.without(low),
                untried,
            }
        } else {
            Boards { free_columns, rising, falling: L::load(&c[at..]), untried: L::load(&d[at..]) }
        }
    }

    /// Stores the boards whose lane of `worth` is not zero, side by side, and returns how many.
    #[inline(always)]
    fn store<L: Lanes, const PACKED: bool>(
        &mut self,
        at: usize,
        boards: Boards<L>,
        worth: L,
    ) -> usize {
        let ([a, b, c, d], (chosen, count)) = (&mut self.fields, worth.nonzero());
        if PACKED {
            (boards.free_columns | boards.untried.up(L::shift(16)))
                .store_chosen(chosen, &mut a[at..]);
            (boards.rising | boards.falling).store_chosen(chosen, &mut b[at..]);
        } else {
            boards.free_columns.store_chosen(chosen, &mut a[at..]);
            boards.rising.store_chosen(chosen, &mut b[at..]);
            boards.falling.store_chosen(chosen, &mut c[at..]);
            boards.untried.store_chosen(chosen, &mut d[at..]);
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
}

impl<L: Lanes> Row<L> {
    #[inline(always)]
    fn new(size: Size, level: Level, top: usize) -> Self {
        let lag = level.row - top;
        Self {
            open: L::splat(level.open),
            rising_shift: L::shift(lag),
            falling_shift: L::shift(reach(size) - lag),
        }
    }

    #[inline(always)]
    fn safe_squares(self, boards: Boards<L>) -> L {
        let attacked =
            boards.rising.down(self.rising_shift) | boards.falling.down(self.falling_shift);
        (boards.free_columns & self.open).without(attacked)
    }
}

/// Places one queen on each of the top boards of `pile`, and returns how many that was.
#[inline(always)]
fn pass<L: Lanes, const AHEAD: usize, const PACKED: bool>(
    plan: &Plan,
    depth: usize,
    pile: &mut Pile,
    next_pile: &mut Pile,
) -> usize {
    let (level, next) = (plan.levels[depth], plan.levels[depth + 1]);
    let (row, slide) = (Row::<L>::new(plan.size, level, level.top), L::shift(next.top - level.top));
    let mut ahead = [Row::<L>::new(plan.size, next, next.top); AHEAD];
    for (row, &later) in ahead.iter_mut().zip(&plan.levels[depth + 1..]) {
        if later.row - next.top <= reach(plan.size) {
            *row = Row::new(plan.size, later, next.top);
        }
    }

    let rows_ahead =
        if AHEAD > LOOKAHEAD { AHEAD.min(plan.levels.len() - depth - 1) } else { AHEAD };

    let (start, end) = (pile.len.saturating_sub(BATCH), pile.len);
    // The last vector runs past the end. Boards of zeros there come to nothing.
    for field in &mut pile.fields {
        field[end..end + L::WIDTH].fill(0);
    }
    let (mut kept, mut added, mut at) = (start, next_pile.len, start);
    while at < end {
        let parents = pile.load::<L, PACKED>(at);
        let queen = parents.untried.lowest_bit();
        let untried = parents.untried.without(queen);
        kept += pile.store::<L, PACKED>(kept, Boards { untried, ..parents }, untried);

        let mut children = Boards {
            free_columns: parents.free_columns.without(queen),
            rising: (parents.rising | queen.up(row.rising_shift)).down(slide),
            falling: (parents.falling | queen.up(row.falling_shift)).up(slide),
            untried,
        };
        children.untried = ahead[0].safe_squares(children);
        let (mut worth, mut usable_columns) = (children.untried, children.untried);
        for later in &ahead[1..rows_ahead] {
            let safe = later.safe_squares(children);
            worth = worth.min(safe);
            usable_columns = usable_columns | safe;
        }
        if AHEAD == LAST_ROWS {
            let (one, stranded) = (L::splat(1), children.free_columns.without(usable_columns));
            worth = worth.min(one.without(stranded.min(one)));
        }
        added += next_pile.store::<L, PACKED>(added, children, worth);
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
    let last = plan.levels.len() - 1;
    let mut piles = PILES.take();
    piles.resize(piles.len().max(last + 1), Pile { fields: [[0; CAPACITY]; 4], len: 0 });
    // Going straight down a board of up to 16 columns, each mask keeps to one half of its word.
    let is_packed = plan.lookahead == Lookahead::NextRow && plan.size.get() <= 16 && L::WIDTH > 1;
    let free_columns = plan.levels.iter().map(|level| level.open).fold(0, u32::bitor);
    let untried = plan.levels[0].open;
    let root = Boards { free_columns, rising: 0, falling: 0, untried };
    piles[0].len = match is_packed {
        true => piles[0].store::<u32, true>(0, root, untried),
        false => piles[0].store::<u32, false>(0, root, untried),
    };

    let all_in_reach = plan.first_level_that_sees_all();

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
        let queens = match plan.lookahead {
            Lookahead::NextRow if is_packed => pass::<L, 1, true>(plan, depth, pile, next_pile),
            Lookahead::NextRow => pass::<L, 1, false>(plan, depth, pile, next_pile),
            Lookahead::FewRows if last - depth <= LAST_ROWS && depth + 1 >= all_in_reach => {
                pass::<L, LAST_ROWS, false>(plan, depth, pile, next_pile)
            }
            Lookahead::FewRows => pass::<L, LOOKAHEAD, false>(plan, depth, pile, next_pile),
            Lookahead::AllRows => pass::<L, 16, false>(plan, depth, pile, next_pile),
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
