//! Placing the nodes of a tree: each as far left as its level allows, and parents over children.

pub struct Shape<T> {
    pub item: T,
    /// The column that the node's lines meet.
    pub x: i32,
    label_width: i32,
    pub children: Vec<Shape<T>>,
}

impl<T> Shape<T> {
    pub fn new(label_width: usize, item: T, children: Vec<Self>) -> Self {
        Self { item, x: 0, label_width: label_width as i32, children }
    }

    /// The first column of the node's label.
    pub fn left(&self) -> i32 {
        self.x - (self.label_width - 1) / 2
    }

    fn right(&self) -> i32 {
        self.left() + self.label_width
    }

    pub fn width(&self) -> i32 {
        self.children.iter().map(Self::width).fold(self.right(), i32::max)
    }

    /// With `is_upright` a parent stands over its last child, and otherwise over the middle.
    pub fn laid_out(mut self, is_upright: bool) -> Self {
        self.place(0, is_upright, &mut Vec::new());
        self
    }

    /// Moves the nodes apart, to so many times their distance.
    pub fn stretch(&mut self, times: i32) {
        self.x *= times;
        self.children.iter_mut().for_each(|child| child.stretch(times));
    }

    /// `free` holds the first free column of each level.
    fn place(&mut self, level: usize, is_upright: bool, free: &mut Vec<i32>) {
        free.resize(free.len().max(level + 1), 0);
        self.children.iter_mut().for_each(|child| child.place(level + 1, is_upright, free));
        if let (Some(first), Some(last)) = (self.children.first(), self.children.last()) {
            self.x = if is_upright { last.x } else { (first.x + last.x) / 2 };
        }
        self.shift((free[level] - self.left()).max(0), level, free);
    }

    fn shift(&mut self, by: i32, level: usize, free: &mut [i32]) {
        self.x += by;
        free[level] = self.right() + 2;
        self.children.iter_mut().for_each(|child| child.shift(by, level + 1, free));
    }
}
