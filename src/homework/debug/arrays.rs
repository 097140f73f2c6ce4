//! Which cells of a printed array are queens on the stack.
//!
//! Many programs never clear a cell, so it is the cell that has changed that shows the depth:
//!
//! ```text
//! [0, 3, 1, -1]       three queens
//! [1, 3, 1, -1]       one: the others are left over
//! [1, 3, 1, -1]       two: the second queen went where she had been before
//! ```

#[derive(Clone, Copy, Debug)]
pub struct Arrays {
    /// What the cells start as.
    filler: i64,
    /// Whether that is a column too, as in `[0] * n`.
    is_filler_a_column: bool,
    /// 1 if the rows count from 1, and the first cell is never used.
    first_cell: usize,
}

impl Arrays {
    /// Each of the `sample` has three cells or more.
    pub fn of(sample: &[Vec<i64>]) -> Self {
        let cells = || sample.iter().flatten().copied();
        let filler = cells().min().map_or(0, |least| least.min(0));
        // Under a queen in column 0, the second row would not start in column 1.
        let second = sample.iter().map(|array| array[1]).find(|&cell| cell != filler);
        let first_cell = usize::from(
            sample.iter().all(|array| array[0] == filler) && (filler < 0 || second == Some(1)),
        );
        let has_gap = |array: &Vec<i64>| {
            array[first_cell..].windows(2).any(|pair| pair[0] == 0 && pair[1] > 1)
        };
        Self { filler, is_filler_a_column: filler == 0 && sample.iter().any(has_gap), first_cell }
    }

    /// The queens of `array`, given the `last` one, which had `depth` of them.
    pub fn queens<'a>(self, array: &'a [i64], last: &[i64], depth: usize) -> &'a [i64] {
        let cells = array.get(self.first_cell..).unwrap_or_default();
        let before = |row: usize| last.get(self.first_cell + row).copied().unwrap_or(self.filler);
        let mut changed = (0..cells.len()).filter(|&row| cells[row] != before(row));
        let may_be_queen = |cell: &i64| *cell != self.filler || self.is_filler_a_column;
        let count = match (changed.clone().rfind(|&row| cells[row] != self.filler), changed.next())
        {
            (Some(written), _) => written + 1,
            (None, Some(cleared)) if cleared < depth => cleared,
            // The first array is the one that the search starts with.
            _ => {
                depth + usize::from(!last.is_empty() && cells.get(depth).is_some_and(may_be_queen))
            }
        };
        &cells[..count.min(cells.len())]
    }
}
