//! The outline of a queen's crown, read from `assets/art/crown-outline.txt`.

use std::sync::LazyLock;

use super::shape::Point;

/// The side of the square in which the crown's parts are measured.
pub const SIDE: f32 = 100.0;
/// The width of the line round each part, in the same measure as [`SIDE`].
pub const OUTLINE_WIDTH: f32 = 3.0;

pub static PARTS: LazyLock<Vec<CrownPart>> = LazyLock::new(|| {
    include_str!("../../assets/art/crown-outline.txt").lines().filter_map(parse).collect()
});

pub enum CrownPart {
    Polygon(Vec<Point>),
    Circle { x: f32, y: f32, radius: f32 },
}

/// The part that a line of the file describes, or `None` for a comment or a blank line.
fn parse(line: &str) -> Option<CrownPart> {
    let (keyword, numbers) = line.split_once(' ')?;
    let numbers: Vec<f32> = numbers.split_whitespace().flat_map(str::parse).collect();
    match (keyword, &numbers[..]) {
        ("circle", &[x, y, radius]) => Some(CrownPart::Circle { x, y, radius }),
        ("polygon", _) => {
            Some(CrownPart::Polygon(numbers.chunks_exact(2).map(|xy| (xy[0], xy[1])).collect()))
        }
        _ => None,
    }
}
