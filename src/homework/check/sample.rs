//! A list that keeps only its first items and counts the rest, so that a file with millions of
//! errors needs little memory.

/// The first `KEPT` items of a sequence, and a count of all of them.
#[derive(Clone, Debug)]
pub struct Sample<T> {
    pub first: Vec<T>,
    pub count: u64,
}

impl<T> Sample<T> {
    pub const KEPT: usize = 1000;

    pub fn new() -> Self {
        Self { first: Vec::new(), count: 0 }
    }

    pub fn push(&mut self, item: T) {
        self.count += 1;
        if self.first.len() < Self::KEPT {
            self.first.push(item);
        }
    }
}
