//! Which lines of a listing to show, where not all of them fit.

use std::ops::Range;

use super::Listing;

impl Listing {
    /// At most `room` lines, by their indices. `None` stands for lines that are left out.
    ///
    /// The lit line and the loop come first. What is added to them depends on the lit line as little
    /// as it can, so that the code stays still from step to step.
    pub fn excerpt(&self, room: usize) -> Vec<Option<usize>> {
        if self.lines.len() <= room {
            return (0..self.lines.len()).map(Some).collect();
        }
        let mut chosen = vec![false; self.lines.len()];
        for index in self.essential_lines() {
            if chosen.iter().filter(|&&is_chosen| is_chosen).count() < room {
                chosen[index] = true;
            }
        }
        for group in self.other_lines() {
            let mut more = chosen.clone();
            more[group].fill(true);
            if self.with_gaps(&more).len() <= room {
                chosen = more;
            }
        }
        let mut excerpt = self.with_gaps(&chosen);
        if excerpt.len() > room {
            excerpt.retain(Option::is_some);
        } else if excerpt.len() < room && chosen.last() == Some(&false) {
            excerpt.push(None);
        }
        excerpt
    }

    fn tagged(&self, tag: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.tag == Some(tag))
    }

    /// Where the function that has the loop ends.
    fn end_of_search(&self) -> usize {
        self.lines.iter().position(|line| line.code.is_empty()).unwrap_or(self.lines.len())
    }

    fn essential_lines(&self) -> Vec<usize> {
        let tagged =
            ["backtrack", "place", "call", "loop"].into_iter().filter_map(|tag| self.tagged(tag));
        let whole_loop = tagged.clone().min().unwrap_or(0)..tagged.clone().max().unwrap_or(0);
        self.lit.into_iter().chain(tagged).chain(whole_loop).collect()
    }

    /// The rest, the most telling first, in groups that make sense by themselves.
    fn other_lines(&self) -> Vec<Range<usize>> {
        let (end, all) = (self.end_of_search(), self.lines.len());
        let tests = (end..all).filter(|&index| self.lines[index].tag.is_some());
        let alone = |index: usize| index..index + 1;
        // One test holds the place of the lit one while none is lit.
        let test = self.lit.filter(|&lit| lit > end).or(tests.clone().next());
        let mut groups: Vec<_> = test.map(alone).into_iter().collect();
        groups.extend([0..end, 0..self.tagged("loop").unwrap_or(0), 0..1, (end + 1).min(all)..all]);
        groups.extend(tests.map(|test| test..(test + 2).min(all)));
        groups.extend((end + 1..all).map(alone));
        groups
    }

    fn with_gaps(&self, chosen: &[bool]) -> Vec<Option<usize>> {
        let mut lines = Vec::new();
        let mut next: Option<usize> = None;
        for index in (0..chosen.len()).filter(|&index| chosen[index]) {
            match next {
                Some(blank) if blank + 1 == index && self.lines[blank].code.is_empty() => {
                    lines.push(Some(blank))
                }
                Some(skipped) if skipped < index => lines.push(None),
                _ => {}
            }
            lines.push(Some(index));
            next = Some(index + 1);
        }
        lines
    }
}
