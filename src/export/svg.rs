//! Writing SVG.

use super::crown::{Crown, CrownPart};
use super::drawing::{INK, PAPER, Point, Rgb, Shape};

const PARTS_IN_A_LAYER: usize = 4;

pub struct Svg {
    /// The opening tag, the title and the definitions.
    head: String,
    /// What is drawn, from the back to the front. Each is a whole element.
    parts: Vec<String>,
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// It is set large and scaled down: renderers mangle tiny fonts.
fn lettering((x, y): Point, height: f32, font: &str, text: &str) -> String {
    format!(
        r#"<text transform="translate({x:.2} {y:.2}) scale({:.4})" y="35" font-size="100" font-family="{font}" text-anchor="middle" fill="{}">{}</text>"#,
        height / 100.0,
        hex(INK),
        escaped(text)
    )
}

impl Svg {
    /// A white page of this many units each way, shown at `scale` pixels to the unit.
    pub fn new(title: &str, (width, height): Point, scale: f32) -> Self {
        let mut svg = Self::blank(title, (width, height), scale);
        svg.add(format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(PAPER)));
        svg
    }

    /// One shape, with nothing behind it.
    pub fn of_one(shape: Shape, scale: f32) -> Vec<u8> {
        let mut svg = Self::blank("", (1.0, 1.0), scale);
        svg.shapes([shape]);
        svg.to_bytes()
    }

    fn blank(title: &str, (width, height): Point, scale: f32) -> Self {
        let (pixels_wide, pixels_high) = ((width * scale).round(), (height * scale).round());
        let tag = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{pixels_wide}" height="{pixels_high}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#
        );
        let head = format!("{tag}\n<title>{}</title>\n", escaped(title));
        let mut svg = Self { head, parts: Vec::new() };
        svg.define("crown", |svg| {
            svg.add(format!(r#"<g transform="scale({})" stroke-width="3">"#, 1.0 / Crown::SIDE));
            for part in &Crown::get().parts {
                svg.add(match part {
                    CrownPart::Circle { x, y, radius } => {
                        format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)
                    }
                    CrownPart::Polygon(corners) => {
                        let points: Vec<String> =
                            corners.iter().map(|(x, y)| format!("{x},{y}")).collect();
                        format!(r#"<polygon points="{}"/>"#, points.join(" "))
                    }
                });
            }
            svg.add("</g>".to_owned());
        });
        svg
    }

    fn add(&mut self, element: String) {
        self.parts.push(element + "\n");
    }

    /// What `draw` draws, as text, for an element to hold.
    fn capture(&mut self, draw: impl FnOnce(&mut Self)) -> String {
        let first = self.parts.len();
        draw(self);
        self.parts.drain(first..).collect()
    }

    /// Keeps what `draw` draws under a name, for [`Svg::reuse`].
    pub fn define(&mut self, name: &str, draw: impl FnOnce(&mut Self)) {
        let content = self.capture(draw);
        self.head += &format!("<defs><g id=\"{name}\">\n{content}</g></defs>\n");
    }

    pub fn reuse(&mut self, name: &str) {
        self.add(format!(r##"<use xlink:href="#{name}"/>"##));
    }

    /// Draws with the origin moved.
    pub fn at(&mut self, (x, y): Point, draw: impl FnOnce(&mut Self)) {
        let content = self.capture(draw);
        self.add(format!("<g transform=\"translate({x:.2} {y:.2})\">\n{content}</g>"));
    }

    pub fn shapes(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        shapes.into_iter().for_each(|shape| self.add(Self::element(&shape)));
    }

    pub fn element(shape: &Shape) -> String {
        match *shape {
            Shape::Tile((x, y), colour) => {
                format!(r#"<rect x="{x}" y="{y}" width="1" height="1" fill="{}"/>"#, hex(colour))
            }
            Shape::Stroke((x1, y1), (x2, y2), width, colour) => format!(
                r#"<line x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}" stroke="{}" stroke-width="{width}"/>"#,
                hex(colour)
            ),
            Shape::Ring((x, y), radius, width, colour) => format!(
                r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
                hex(colour)
            ),
            Shape::Crown((x, y), filling, outline) => format!(
                r##"<use xlink:href="#crown" x="{x}" y="{y}" fill="{}" stroke="{}"/>"##,
                hex(filling),
                hex(outline)
            ),
            Shape::Text(point, height, ref text) => lettering(point, height, "sans-serif", text),
            Shape::Letter(point, height, letter) => {
                lettering(point, height, "monospace", &letter.to_string())
            }
        }
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        self.add(format!(
            r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius}" fill="{}"/>"#,
            hex(colour)
        ));
    }

    pub fn text(&mut self, point: Point, height: f32, text: &str) {
        self.shapes([Shape::Text(point, height, text.to_owned())]);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.document(&self.parts)
    }

    /// The same picture as several documents, to be drawn one over another. A renderer copies a
    /// definition for each use, and would need hundreds of megabytes for a whole sheet of boards.
    pub fn layers(&self) -> impl Iterator<Item = Vec<u8>> {
        self.parts.chunks(PARTS_IN_A_LAYER).map(|parts| self.document(parts))
    }

    fn document(&self, parts: &[String]) -> Vec<u8> {
        format!("{}{}</svg>\n", self.head, parts.concat()).into_bytes()
    }
}
