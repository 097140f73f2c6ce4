//! The figures for the growth chart: how many steps each strategy takes on boards of several sizes.

use std::ops::RangeInclusive;

use super::Compare;
use crate::board::Size;
use crate::search::Strategy;
use crate::viewer::job::Job;

/// The board sizes on the chart. They stop at 12, which already takes a moment to count.
const SIZES: RangeInclusive<usize> = 4..=12;

#[derive(Clone, Debug)]
pub struct Growth {
    /// Each board size, with the steps of every strategy's whole search on it, in the order of
    /// [`Strategy::ALL`].
    pub steps: Vec<(Size, Vec<u64>)>,
}

/// Returns the background job that counts the figures and stores them in the Compare view.
pub fn job() -> Job {
    Job::new(
        "growth",
        (),
        |(), budget| {
            let mut steps = Vec::new();
            for size in SIZES.flat_map(Size::new) {
                let tallies =
                    Strategy::ALL.into_iter().map(|strategy| strategy.whole_search(size, budget));
                let tallies: Vec<_> = tallies.collect::<Result<_, _>>()?;
                steps.push((
                    size,
                    tallies.iter().flatten().map(|tally| tally.counts.steps()).collect(),
                ));
            }
            Ok(Growth { steps })
        },
        |compare: &mut Compare, growth| compare.growth = Some(growth),
    )
}
