//! Chooses which lines of a listing to show when the code pane is too short for all of them.
//!
//! The *lit* line is the highlighted one, which made the current event. The *main* lines are those
//! that loop over the columns, place a queen, recurse and backtrack.

use std::ops::Range;

use super::Listing;

impl Listing {
    /// Returns the indices of the lines to show, in order. There are at most `room` of them.
    ///
    /// The lit line, a bug's lines and the loop are chosen first. The rest depend on the lit line
    /// as little as possible, so that the code stays still from step to step.
    pub fn excerpt(&self, room: usize) -> Vec<usize> {
        let mut chosen = vec![false; self.lines.len()];
        for group in self.groups_by_importance() {
            let mut more = chosen.clone();
            more[group].fill(true);
            if more.iter().filter(|&&is_chosen| is_chosen).count() <= room {
                chosen = more;
            }
        }
        (0..chosen.len()).filter(|&index| chosen[index]).collect()
    }

    /// Returns groups of lines, the most important first. A group is added whole or not at all.
    fn groups_by_importance(&self) -> Vec<Range<usize>> {
        let tagged = |tag: &str| self.lines.iter().position(|line| line.tags.contains(&tag));
        let main_lines: Vec<usize> =
            ["backtrack", "place", "call", "loop"].into_iter().filter_map(tagged).collect();
        let (first, last) = (main_lines.iter().min(), main_lines.iter().max());
        let whole_loop = *first.unwrap_or(&0)..*last.unwrap_or(&0);
        match self.language {
            Some(_) => self.groups_of_built_in(main_lines, whole_loop),
            None => self.groups_of_own(main_lines, whole_loop),
        }
    }

    /// Ranks the lines of a teacher's own program. Its layout is unknown, so after the lit line and
    /// the main lines come those nearest to the middle of the loop.
    fn groups_of_own(&self, main_lines: Vec<usize>, whole_loop: Range<usize>) -> Vec<Range<usize>> {
        let mut rest = Vec::from_iter(0..self.lines.len());
        rest.sort_by_key(|&index| index.abs_diff(whole_loop.start.midpoint(whole_loop.end)));
        self.lit.into_iter().chain(main_lines).chain(rest).map(single_line).collect()
    }

    /// Ranks the lines of a built-in program. Each has the search as its first function, and then,
    /// after a blank line, any helper that tests for an attack.
    fn groups_of_built_in(
        &self,
        main_lines: Vec<usize>,
        whole_loop: Range<usize>,
    ) -> Vec<Range<usize>> {
        let all = 0..self.lines.len();
        let search = 0..self.lines.iter().position(|line| line.code.is_empty()).unwrap_or(all.end);
        let helper = (search.end + 1).min(all.end)..all.end;
        let (before_loop, first_line) = (0..whole_loop.start, single_line(0));
        let first_test = helper.clone().find(|&index| !self.lines[index].tags.is_empty());

        let mut lines = Vec::from_iter(self.lit);
        lines.extend(all.clone().filter(|&index| self.lines[index].edit.is_some()));
        lines.extend(main_lines);
        lines.extend(whole_loop);
        // A lit line above the loop, such as `return show()`, would mislead without its `if`.
        lines.extend(
            self.lit.filter(|lit| before_loop.contains(lit)).map(|lit| lit.saturating_sub(1)),
        );
        // Show the helper's signature and one of its tests: the lit test, or else the first, so
        // that the same room is taken at every step.
        lines.extend(helper.clone().next());
        lines.extend(self.lit.filter(|lit| helper.contains(lit)).or(first_test));

        let mut groups = Vec::from_iter(lines.into_iter().map(single_line));
        groups.extend([all, search, before_loop, first_line, helper.clone()]);
        groups.extend(helper.map(single_line));
        groups
    }
}

fn single_line(line: usize) -> Range<usize> {
    line..line + 1
}
