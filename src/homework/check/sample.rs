//! Room for the errors of any file, however many it has.

/// The first few of something, and how many there are in all.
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
