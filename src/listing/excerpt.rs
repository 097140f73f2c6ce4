//! Which lines of a listing to show, where not all of them fit.

use std::ops::Range;

use super::Listing;

impl Listing {
    /// At most `room` lines, by their indices.
    ///
    /// The lit line, a bug's lines and the loop come first. What is added to them depends on the lit line as little
    /// as it can, so that the code stays still from step to step.
    pub fn excerpt(&self, room: usize) -> Vec<usize> {
        let mut chosen = vec![false; self.lines.len()];
        for group in self.by_importance() {
            let mut more = chosen.clone();
            more[group].fill(true);
            if more.iter().filter(|&&is_chosen| is_chosen).count() <= room {
                chosen = more;
            }
        }
        (0..chosen.len()).filter(|&index| chosen[index]).collect()
    }

    /// Groups of lines that make sense by themselves.
    fn by_importance(&self) -> Vec<Range<usize>> {
        let all = self.lines.len();
        let tagged = |tag: &str| self.lines.iter().position(|line| line.tags.contains(&tag));
        let alone = |index: usize| index..index + 1;
        let moves: Vec<usize> =
            ["backtrack", "place", "call", "loop"].into_iter().filter_map(tagged).collect();
        let whole_loop = moves.iter().min().map_or(0, |&first| first)
            ..moves.iter().max().map_or(0, |&last| last);
        if self.language.is_none() {
            // Nothing is known of how a teacher's program is laid out, so the nearest lines come next.
            let mut rest = Vec::from_iter(0..all);
            rest.sort_by_key(|&index| index.abs_diff(whole_loop.start.midpoint(whole_loop.end)));
            return self.lit.into_iter().chain(moves).chain(rest).map(alone).collect();
        }
        // The search is the first function, and its test the second.
        let end = self.lines.iter().position(|line| line.code.is_empty()).unwrap_or(all);
        let helper = (end + 1).min(all)..all;
        let tests = helper.clone().filter(|&index| !self.lines[index].tags.is_empty());
        // One test holds the place of the lit one while none is lit.
        let test = self.lit.filter(|lit| helper.contains(lit)).or(tests.clone().next());
        // `return show()` would mislead without its `if`.
        let condition =
            self.lit.filter(|&lit| lit < whole_loop.start).map(|lit| lit.saturating_sub(1));

        let edited = (0..all).filter(|&index| self.lines[index].edit.is_some());

        let first = self
            .lit
            .into_iter()
            .chain(edited)
            .chain(moves)
            .chain(whole_loop.clone())
            .chain(condition);
        let mut groups: Vec<_> =
            first.chain(helper.clone().next()).chain(test).map(alone).collect();
        groups.extend([0..all, 0..end, 0..whole_loop.start, 0..1, helper.clone()]);
        groups.extend(helper.map(alone));
        groups
    }
}
