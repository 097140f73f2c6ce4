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
            let lines = include_str!("../../assets/art/crown-outline.txt").lines();
            Crown { parts: lines.filter_map(CrownPart::parse).collect() }
        });
        &CROWN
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
}
