//! The art on one square: crowns, crosses and lines, at the size that the square has.

use crate::diagram::Crown;

const BLOCK_CROWNS: &str = include_str!("../../../assets/crowns/blocks.txt");
const ASCII_CROWNS: &str = include_str!("../../../assets/crowns/ascii.txt");

/// A character's place here has a bit for each quarter that it fills.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The way from a square to one of its eight neighbours, as rows down and columns right.
pub type Heading = (i8, i8);

/// A square's characters, row by row.
pub type Sprite = Vec<char>;

/// Makes sprites of one size.
#[derive(Clone, Copy)]
pub struct Stencil {
    pub width: usize,
    pub height: usize,
    pub ascii: bool,
}

impl Stencil {
    pub fn filled(self, symbol: char) -> Sprite {
        vec![symbol; self.width * self.height]
    }

    fn centre(self) -> usize {
        (self.height - 1) / 2 * self.width + (self.width - 1) / 2
    }

    /// One character in the middle.
    pub fn glyph(self, symbol: char) -> Sprite {
        let mut sprite = self.filled(' ');
        sprite[self.centre()] = symbol;
        sprite
    }

    /// Text in the middle. It has to fit.
    pub fn text(self, text: &str) -> Sprite {
        let mut sprite = self.filled(' ');
        let start = (self.height - 1) / 2 * self.width + (self.width - text.len()).div_ceil(2);
        sprite[start..].iter_mut().zip(text.chars()).for_each(|(cell, symbol)| *cell = symbol);
        sprite
    }

    /// Whether there is room for a shape made of quarter cells.
    fn has_pixels(self) -> bool {
        !self.ascii && self.height > 1
    }

    /// The pixels, two each way in a cell, for which `is_ink(x, y)` holds.
    fn pixels(self, is_ink: impl Fn(usize, usize) -> bool) -> Sprite {
        let cell = |index: usize| {
            let (x, y) = (index % self.width * 2, index / self.width * 2);
            let quarters = (0..4).filter(|quarter| is_ink(x + quarter % 2, y + quarter / 2));
            QUARTERS[quarters.map(|quarter| 1 << quarter).sum::<usize>()]
        };
        (0..self.width * self.height).map(cell).collect()
    }

    /// A shape given on a square from -1 to 1 each way.
    fn shape(self, covers: impl Fn(f32, f32) -> bool) -> Sprite {
        let place = |pixel: usize, cells: usize| (pixel as f32 + 0.5) / cells as f32 - 1.0;
        self.pixels(|x, y| covers(place(x, self.width), place(y, self.height)))
    }

    /// How far one row of pixels reaches on that square.
    fn pixel_height(self) -> f32 {
        1.0 / self.height as f32
    }

    pub fn crown(self) -> Sprite {
        if self.ascii {
            return self.ascii_crown();
        }
        let size = (2 * self.width, 2 * self.height);
        match drawings(BLOCK_CROWNS).find(|rows| (rows[0].len(), rows.len()) == size) {
            Some(rows) => self.pixels(|x, y| rows[y].as_bytes()[x] == b'#'),
            None if self.height == 1 => self.glyph('♛'),
            None => self.shape(|x, y| Crown::get().covers((1.0 - x.abs()) / 2.0, (y + 1.0) / 2.0)),
        }
    }

    fn ascii_crown(self) -> Sprite {
        let fits = |rows: &Vec<&str>| rows.len() <= self.height && rows[0].len() <= self.width;
        let Some(rows) = drawings(ASCII_CROWNS).filter(fits).last() else { return self.glyph('Q') };
        let (left, top) = ((self.width - rows[0].len()) / 2, (self.height - rows.len()) / 2);
        let mut sprite = self.filled(' ');
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.char_indices().filter(|&(_, symbol)| symbol != '.') {
                sprite[(top + y) * self.width + left + x] = symbol;
            }
        }
        sprite
    }

    /// `sprite` with a sign in its bottom left corner.
    pub fn badged(self, mut sprite: Sprite, sign: char) -> Sprite {
        sprite[(self.height - 1) * self.width] = sign;
        sprite
    }

    /// A crown with an arrow in her foot.
    pub fn lifted(self) -> Sprite {
        let mut sprite = self.crown();
        let arrows = if self.height == 1 { 1 } else { 2 - self.width % 2 };
        sprite[(self.height - 1) * self.width + (self.width - 1) / 2..][..arrows].fill('↑');
        sprite
    }

    pub fn big_cross(self) -> Sprite {
        match self.height {
            1 => self.glyph('X'),
            _ if self.ascii => self.lines(&[(-1, -1), (-1, 1), (1, -1), (1, 1)]),
            height => {
                let (arm, weight) = ((2 * height / 3).max(2), height / 3);
                self.mirrored(|x, y| {
                    y < arm
                        && x + 1 < 2 * arm + weight
                        && (2 * y..=2 * y + 1 + weight).contains(&(x + 1))
                })
            }
        }
    }

    pub fn small_cross(self) -> Sprite {
        if !self.has_pixels() || self.height <= 3 {
            return self.glyph('×');
        }
        self.mirrored(|x, y| y < (self.height / 3).max(2) && x / 2 == y)
    }

    /// A shape given by one quarter, in pixels from the middle of the square.
    fn mirrored(self, is_ink: impl Fn(usize, usize) -> bool) -> Sprite {
        let from_middle = |pixel: usize, cells: usize| (2 * pixel + 1).abs_diff(2 * cells) / 2;
        self.pixels(|x, y| is_ink(from_middle(x, self.width), from_middle(y, self.height)))
    }

    pub fn ring(self) -> Sprite {
        if !self.has_pixels() || self.height <= 3 {
            return self.glyph('○');
        }
        let stroke = (0.55 * self.pixel_height()).max(0.06);
        self.shape(|x, y| (x.hypot(y) - 0.36).abs() < stroke)
    }

    pub fn arrow(self, (down, right): Heading) -> Sprite {
        if !self.has_pixels() || self.height <= 2 {
            return self.glyph(match down {
                0 => '▶',
                1 => '▼',
                _ => '▲',
            });
        }
        let (down, right) = (f32::from(down), f32::from(right));
        self.shape(|x, y| {
            let (along, across) = (x * right + y * down, x * down + y * right);
            along > -0.4 && across.abs() < 0.7 * (0.5 - along)
        })
    }

    pub fn diamond(self) -> Sprite {
        if self.has_pixels() {
            self.shape(|x, y| x.abs() + y.abs() < 0.7)
        } else {
            self.glyph('◆')
        }
    }

    /// Lines from the middle of the square to these neighbours.
    pub fn lines(self, headings: &[Heading]) -> Sprite {
        if !self.has_pixels() {
            return self.stroked_lines(headings);
        }
        let slant = (0.55 * self.pixel_height()).max(0.1);
        let upright = 0.6 / self.width as f32;
        self.shape(|x, y| {
            headings.iter().any(|&(down, right)| {
                let (down, right) = (f32::from(down), f32::from(right));
                let stroke = if right == 0.0 { upright } else { slant };
                x * right + y * down > 0.0 && (x * down - y * right).abs() < stroke
            })
        })
    }

    /// The same lines, made of `│`, `╲`, `╱` and `─`.
    fn stroked_lines(self, headings: &[Heading]) -> Sprite {
        let mut sprite = self.filled(' ');
        for &(down, right) in headings {
            if down == 0 {
                sprite[(self.height - 1) / 2 * self.width..][..self.width].fill('─');
                continue;
            }
            let half =
                if down < 0 { 0..self.height.div_ceil(2) } else { self.height / 2..self.height };
            for y in half {
                let along = ((2 * y + 1) * self.width - 1) / (2 * self.height);
                let (x, symbol) = match down * right {
                    0 => ((self.width - 1) / 2, '│'),
                    1 => (along, '╲'),
                    _ if self.height == 1 => (0, '╱'),
                    _ => (self.width - 1 - along, '╱'),
                };
                sprite[y * self.width + x] = symbol;
            }
        }
        sprite
    }
}

/// The drawings in an art file, each as its rows.
fn drawings(file: &str) -> impl Iterator<Item = Vec<&str>> {
    let mut lines = file.lines().filter(|line| !line.starts_with(';'));
    std::iter::from_fn(move || {
        let rows = lines.by_ref().skip_while(|line| line.is_empty());
        Some(rows.take_while(|line| !line.is_empty()).collect::<Vec<_>>())
            .filter(|rows| !rows.is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_crown_is_a_rectangle_and_block_crowns_are_symmetric() {
        for rows in drawings(BLOCK_CROWNS).chain(drawings(ASCII_CROWNS)) {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{rows:#?}");
        }
        for row in drawings(BLOCK_CROWNS).flatten() {
            assert!(row.chars().eq(row.chars().rev()), "{row}");
        }
    }
}
