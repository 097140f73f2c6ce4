//! The shape of a queen's crown, for pictures of any size.

use std::sync::LazyLock;

/// A part of the crown, in a square that is [`Crown::SIDE`] units each way.
#[derive(Debug)]
pub enum CrownPart {
    Polygon(Vec<(f32, f32)>),
    Circle { x: f32, y: f32, radius: f32 },
}

#[derive(Debug)]
pub struct Crown {
    pub parts: Vec<CrownPart>,
}

impl Crown {
    pub const SIDE: f32 = 100.0;

    pub fn get() -> &'static Self {
        static CROWN: LazyLock<Crown> = LazyLock::new(|| {
            let lines = include_str!("../../assets/crowns/outline.txt").lines();
            Crown { parts: lines.filter_map(CrownPart::parse).collect() }
        });
        &CROWN
    }

    /// Whether the crown covers a point, given as fractions of the square's side.
    pub fn covers(&self, x: f32, y: f32) -> bool {
        self.parts.iter().any(|part| part.covers(x * Self::SIDE, y * Self::SIDE))
    }
}

impl CrownPart {
    fn parse(line: &str) -> Option<Self> {
        let (kind, numbers) = line.split_once(' ')?;
        let numbers: Vec<f32> = numbers.split_whitespace().flat_map(str::parse).collect();
        match (kind, &numbers[..]) {
            ("circle", &[x, y, radius]) => Some(Self::Circle { x, y, radius }),
            ("polygon", _) => {
                Some(Self::Polygon(numbers.chunks_exact(2).map(|xy| (xy[0], xy[1])).collect()))
            }
            _ => None,
        }
    }

    fn covers(&self, px: f32, py: f32) -> bool {
        match self {
            Self::Circle { x, y, radius } => (px - x).powi(2) + (py - y).powi(2) <= radius * radius,
            // A point is inside if an odd number of edges lie to its right.
            Self::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let to_the_right = edges.filter(|&(&(x1, y1), &(x2, y2))| {
                    (y1 > py) != (y2 > py) && px < x1 + (py - y1) / (y2 - y1) * (x2 - x1)
                });
                to_the_right.count() % 2 == 1
            }
        }
    }
}
