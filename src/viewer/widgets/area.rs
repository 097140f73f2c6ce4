//! Lays out the screen by cutting pieces off a rectangle.
//!
//! `area.cut_top(2)` returns the top two lines of `area`, and shrinks `area` to what is left. A cut
//! that asks for more than there is takes what there is, so no terminal is too small for it.
//!
//! Cuts suit panes that are measured as they are drawn, and the words of a line. To divide an area
//! into equal parts, use ratatui's `Layout`.

use ratatui::layout::{Margin, Rect, Size};

/// Layout methods for `Rect`. Each `cut_` method removes a strip from one side and returns it.
pub trait Cut {
    fn cut_top(&mut self, height: u16) -> Rect;
    fn cut_bottom(&mut self, height: u16) -> Rect;
    fn cut_left(&mut self, width: u16) -> Rect;
    fn cut_right(&mut self, width: u16) -> Rect;
    /// Returns the rectangle with `margin` cells taken off both its left and its right.
    fn inset(self, margin: u16) -> Rect;
    /// Returns a centred part of the rectangle that is at most `width` by `height`.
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
