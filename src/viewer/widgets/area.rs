//! Cutting panes off a rectangle. A cut takes what there is, so no size can make it fail.
//!
//! Cuts are for panes that are measured as they are drawn, and for the words of a line. Equal parts
//! are a job for ratatui's `Layout`.

use ratatui::layout::{Margin, Rect, Size};

pub trait Cut {
    fn cut_top(&mut self, height: u16) -> Rect;
    fn cut_bottom(&mut self, height: u16) -> Rect;
    fn cut_left(&mut self, width: u16) -> Rect;
    fn cut_right(&mut self, width: u16) -> Rect;
    /// Without a margin at the left and the right.
    fn inset(self, margin: u16) -> Rect;
    /// The part in the middle that has at most this size.
    fn middle(self, width: u16, height: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: u16) -> Rect {
        let cut = Rect { height: height.min(self.height), ..*self };
        self.y += cut.height;
        self.height -= cut.height;
        cut
    }

    fn cut_bottom(&mut self, height: u16) -> Rect {
        let height = height.min(self.height);
        self.height -= height;
        Rect { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, width: u16) -> Rect {
        let cut = Rect { width: width.min(self.width), ..*self };
        self.x += cut.width;
        self.width -= cut.width;
        cut
    }

    fn cut_right(&mut self, width: u16) -> Rect {
        let width = width.min(self.width);
        self.width -= width;
        Rect { x: self.right(), width, ..*self }
    }

    fn inset(self, margin: u16) -> Rect {
        self.inner(Margin::new(margin, 0))
    }

    fn middle(self, width: u16, height: u16) -> Rect {
        let size = Size::new(width.min(self.width), height.min(self.height));
        let margin = Margin::new((self.width - size.width) / 2, (self.height - size.height) / 2);
        self.inner(margin).resize(size)
    }
}
