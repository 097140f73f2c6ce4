//! Turns each shape into paths, which `tiny_skia` can draw.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::font::Font;
use crate::export::crown::{self, CrownPart};
use crate::export::shape::{BASELINE_PERCENT, Colour, Point, Shape};

/// A path, and how to draw it.
pub struct PaintedPath {
    path: Path,
    colour: Colour,
    /// The width of the line to draw along the path, or `None` to fill its inside.
    line_width: Option<f32>,
}

impl PaintedPath {
    /// The paths that make up `shape`, from the back to the front. Any text is set in `font`.
    pub fn of(shape: &Shape, font: &Font) -> Vec<Self> {
        let path = match *shape {
            Shape::Tile { corner: (x, y), colour } => {
                let square = Rect::from_xywh(x, y, 1.0, 1.0).map(PathBuilder::from_rect);
                square.map(|path| Self::filled(path, colour))
            }
            Shape::Line { from, to, width, colour } => {
                polyline(&[from, to]).finish().map(|path| Self::stroked(path, colour, width))
            }
            Shape::Ring { centre: (x, y), radius, width, colour } => {
                PathBuilder::from_circle(x, y, radius)
                    .map(|path| Self::stroked(path, colour, width))
            }
            Shape::Disc { centre: (x, y), radius, colour } => {
                PathBuilder::from_circle(x, y, radius).map(|path| Self::filled(path, colour))
            }
            Shape::Text { centre: (x, y), font_size, ref text } => {
                let baseline = y + font_size * BASELINE_PERCENT / 100.0;
                let outline =
                    font.outline(text).and_then(|path| place(path, (x, baseline), font_size));
                outline.map(|path| Self::filled(path, Colour::Ink))
            }
            Shape::Prose { start: (x, y), font_size, ref text } => {
                let baseline = y + font_size * BASELINE_PERCENT / 100.0;
                let outline = font.outline(text).and_then(|path| {
                    let left = path.bounds().left() * font_size;
                    place(path, (x - left, baseline), font_size)
                });
                outline.map(|path| Self::filled(path, Colour::Ink))
            }
            Shape::Crown { corner, fill, outline } => return Self::crown(corner, fill, outline),
        };
        // A shape with nothing to show, such as blank text, has no path.
        path.into_iter().collect()
    }

    fn crown(corner: Point, fill: Colour, outline: Colour) -> Vec<Self> {
        let scale = 1.0 / crown::SIDE;
        let mut paths = Vec::new();
        for path in crown::PARTS.iter().filter_map(|part| place(crown_path(part)?, corner, scale)) {
            paths.push(Self::filled(path.clone(), fill));
            paths.push(Self::stroked(path, outline, crown::OUTLINE_WIDTH * scale));
        }
        paths
    }

    fn filled(path: Path, colour: Colour) -> Self {
        Self { path, colour, line_width: None }
    }

    fn stroked(path: Path, colour: Colour, width: f32) -> Self {
        Self { path, colour, line_width: Some(width) }
    }

    /// A rectangle round all that [`PaintedPath::draw`] covers.
    pub fn bounds(&self) -> Option<Rect> {
        let overhang = self.line_width.unwrap_or(0.0) / 2.0;
        self.path.bounds().outset(overhang, overhang)
    }

    /// Draws the path with smooth edges. The `transform` takes its coordinates to pixels.
    pub fn draw(&self, pixmap: &mut Pixmap, transform: Transform) {
        let [red, green, blue] = self.colour.rgb();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match self.line_width {
            None => pixmap.fill_path(&self.path, &paint, FillRule::Winding, transform, None),
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(&self.path, &paint, &stroke, transform, None);
            }
        }
    }
}

fn crown_path(part: &CrownPart) -> Option<Path> {
    match *part {
        CrownPart::Circle { x, y, radius } => PathBuilder::from_circle(x, y, radius),
        CrownPart::Polygon(ref corners) => {
            let mut polygon = polyline(corners);
            polygon.close();
            polygon.finish()
        }
    }
}

/// Straight lines from each of the `points` to the next.
fn polyline(points: &[Point]) -> PathBuilder {
    let mut builder = PathBuilder::new();
    for &(x, y) in points {
        if builder.is_empty() { builder.move_to(x, y) } else { builder.line_to(x, y) }
    }
    builder
}

/// Scales `path`, and then moves its origin to `(x, y)`.
fn place(path: Path, (x, y): Point, scale: f32) -> Option<Path> {
    path.transform(Transform::from_scale(scale, scale).post_translate(x, y))
}
