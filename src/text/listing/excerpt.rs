//! Which lines of a listing to show, where not all of them fit.

use std::ops::Range;

use super::Listing;

impl Listing {
    /// At most `room` lines, by their indices.
    ///
    /// The lit line, a bug's lines and the loop come first. What is added to them depends on the lit
    /// line as little as it can, so that the code stays still from step to step.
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
        let tagged = |tag: &str| self.lines.iter().position(|line| line.tags.contains(&tag));
        let moves: Vec<usize> =
            ["backtrack", "place", "call", "loop"].into_iter().filter_map(tagged).collect();
        let (first, last) = (moves.iter().min(), moves.iter().max());
        let whole_loop = *first.unwrap_or(&0)..*last.unwrap_or(&0);
        match self.language {
            Some(_) => self.groups_of_ours(moves, whole_loop),
            None => self.groups_of_own(moves, whole_loop),
        }
    }

    /// Nothing is known of how a teacher's program is laid out, so the nearest lines come next.
    fn groups_of_own(&self, moves: Vec<usize>, whole_loop: Range<usize>) -> Vec<Range<usize>> {
        let mut rest = Vec::from_iter(0..self.lines.len());
        rest.sort_by_key(|&index| index.abs_diff(whole_loop.start.midpoint(whole_loop.end)));
        self.lit.into_iter().chain(moves).chain(rest).map(alone).collect()
    }

    /// In ours, the search is the first function, and its test the second.
    fn groups_of_ours(&self, moves: Vec<usize>, whole_loop: Range<usize>) -> Vec<Range<usize>> {
        let all = 0..self.lines.len();
        let search = 0..self.lines.iter().position(|line| line.code.is_empty()).unwrap_or(all.end);
        let helper = (search.end + 1).min(all.end)..all.end;
        let (before_loop, first_line) = (0..whole_loop.start, alone(0));
        let first_test = helper.clone().find(|&index| !self.lines[index].tags.is_empty());

        let mut lines = Vec::from_iter(self.lit);
        lines.extend(all.clone().filter(|&index| self.lines[index].edit.is_some()));
        lines.extend(moves);
        lines.extend(whole_loop);
        // `return show()` would mislead without its `if`.
        lines.extend(
            self.lit.filter(|lit| before_loop.contains(lit)).map(|lit| lit.saturating_sub(1)),
        );
        lines.extend(helper.clone().next());
        // One test holds the place of the lit one while none is lit.
        lines.extend(self.lit.filter(|lit| helper.contains(lit)).or(first_test));

        let mut groups = Vec::from_iter(lines.into_iter().map(alone));
        groups.extend([all, search, before_loop, first_line, helper.clone()]);
        groups.extend(helper.map(alone));
        groups
    }
}

fn alone(line: usize) -> Range<usize> {
    line..line + 1
}
