//! The steps of each strategy on boards of several sizes.

use std::ops::RangeInclusive;

use super::Compare;
use crate::board::Size;
use crate::search::Strategy;
use crate::viewer::job::Job;

/// The last takes a moment to count.
const SIZES: RangeInclusive<usize> = 4..=12;

#[derive(Clone, Debug)]
pub struct Growth {
    /// For each size, the steps of each of [`Strategy::ALL`].
    pub steps: Vec<(Size, Vec<u64>)>,
}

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
