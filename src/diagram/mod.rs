//! What a picture of the board shows, whatever it is drawn with.

mod step;

use crate::board::{Notation, Pins, Size, Square};

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Queen,
    /// The queen just placed.
    Placed,
    /// A queen that attacks the square in question.
    Attacker,
    /// The queen just lifted.
    Lifted,
    /// A queen who was lifted earlier, and whose marks were never cleared.
    LeftBehind,
    /// The square being tried, which is attacked.
    Rejected,
    /// A square refused earlier in its row.
    Refused,
    /// A square that held a queen, with all that follows from it searched.
    Exhausted,
    /// Where the row carries on.
    Next,
    /// A queen under whom no solution lies.
    Doomed,
    /// A square that the user should notice: a breakpoint, or a hint.
    Flag,
}

/// A straight line between two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub from: Square,
    pub to: Square,
    /// Whether it ends at an attacker. If not, it is a look that found nothing.
    pub is_attack: bool,
}

impl Ray {
    /// The squares that the ray passes, both ends included.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(self.from), move |&at| {
            (at != self.to).then(|| at.toward(self.to))
        })
    }
}

#[derive(Clone, Debug)]
pub struct Diagram {
    pub size: Size,
    marks: Vec<Option<Mark>>,
    shaded: Vec<bool>,
    pub rays: Vec<Ray>,
    /// The square that the picture is about.
    pub focus: Option<Square>,
    pub cursor: Option<Square>,
    pub solved: bool,
    /// A number for each square, row by row, to show as a heat map. Empty for none.
    pub heat: Vec<u64>,
}

impl Diagram {
    /// A board with these queens and nothing else.
    pub fn new(size: Size, queens: impl IntoIterator<Item = Square>) -> Self {
        let squares = size.get() * size.get();
        let mut diagram = Self {
            size,
            marks: vec![None; squares],
            shaded: vec![false; squares],
            rays: Vec::new(),
            focus: None,
            cursor: None,
            solved: false,
            heat: Vec::new(),
        };
        queens.into_iter().for_each(|queen| diagram.put(queen, Mark::Queen));
        diagram
    }

    /// The same with each square where `notation` draws it.
    pub fn as_drawn(&self, notation: Notation) -> Self {
        let place = |square: Square| notation.place(self.size, square);
        let mut drawn = self.clone();
        for square in self.squares() {
            let (from, to) = (self.index(square), self.index(place(square)));
            drawn.marks[to] = self.marks[from];
            drawn.shaded[to] = self.shaded[from];
            if let Some(&heat) = self.heat.get(from) {
                drawn.heat[to] = heat;
            }
        }
        for ray in &mut drawn.rays {
            *ray = Ray { from: place(ray.from), to: place(ray.to), ..*ray };
        }
        drawn.focus = self.focus.map(place);
        drawn.cursor = self.cursor.map(place);
        drawn
    }

    fn index(&self, square: Square) -> usize {
        square.row * self.size.get() + square.col
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.size.get();
        (0..n * n).map(move |index| Square::new(index / n, index % n))
    }

    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.marks[self.index(square)]
    }

    pub fn put(&mut self, square: Square, mark: Mark) {
        let index = self.index(square);
        self.marks[index] = Some(mark);
    }

    pub fn point_at(&mut self, cursor: Option<Square>) {
        self.cursor = cursor;
        self.focus = cursor;
    }

    pub fn is_shaded(&self, square: Square) -> bool {
        self.shaded[self.index(square)]
    }

    pub fn heat_at(&self, square: Square) -> Option<u64> {
        self.heat.get(self.index(square)).copied()
    }

    pub fn show_clashes(&mut self, pins: &Pins) {
        // A board crowded with queens has more lines than anyone could follow.
        for (first, second) in pins.clashes().take(200) {
            self.attack(first, second);
            self.put(second, Mark::Attacker);
        }
    }

    /// Shows that `attacker` attacks `square`.
    pub fn attack(&mut self, attacker: Square, square: Square) {
        self.put(attacker, Mark::Attacker);
        self.rays.push(Ray { from: square, to: attacker, is_attack: true });
    }

    pub fn shade(&mut self, square: Square) {
        let index = self.index(square);
        self.shaded[index] = true;
    }

    /// Shades every square that one of `queens` attacks.
    pub fn shade_attacked(&mut self, queens: &[Square]) {
        for square in self.squares() {
            if queens.iter().any(|queen| queen.line_to(square).is_some()) {
                self.shade(square);
            }
        }
    }
}
