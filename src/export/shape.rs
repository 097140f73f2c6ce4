//! The shapes that every picture is made of. They are plain data, and know nothing of fonts,
//! pixels or file formats.

/// `(x, y)`, with y growing downwards. One unit is the side of a board's square.
pub type Point = (f32, f32);

pub type Rgb = [u8; 3];

/// A colour, named for what it is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Colour {
    Paper,
    /// Text, outlines and ordinary queens.
    Ink,
    /// An attacker, her line of attack, and the square that she rules out.
    Attack,
    /// The squares of a solution, and the square that a call's loop is at.
    Highlight,
    /// The queen just placed.
    Placed,
    /// The queen just lifted, and the arrow to where her row carries on.
    Backtrack,
    LightSquare,
    DarkSquare,
    ShadedLightSquare,
    ShadedDarkSquare,
}

impl Colour {
    /// The colour's value in exported files, which have white paper.
    pub fn rgb(self) -> Rgb {
        match self {
            Self::Paper => [255, 255, 255],
            Self::Ink => [20, 24, 48],
            Self::Attack => [170, 20, 20],
            Self::Highlight => [255, 214, 80],
            Self::Placed => [20, 70, 180],
            Self::Backtrack => [100, 30, 150],
            Self::LightSquare => [252, 244, 228],
            Self::DarkSquare => [222, 200, 164],
            Self::ShadedLightSquare => [190, 190, 190],
            Self::ShadedDarkSquare => [164, 164, 164],
        }
    }
}

/// One thing to draw. In a list of shapes, each is drawn over those before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled square of side 1. Its `corner` is the top left one.
    Tile { corner: Point, colour: Colour },
    /// A straight line with round ends.
    Line { from: Point, to: Point, width: f32, colour: Colour },
    /// The outline of a circle.
    Ring { centre: Point, radius: f32, width: f32, colour: Colour },
    /// A filled circle.
    Disc { centre: Point, radius: f32, colour: Colour },
    /// A queen's crown, which fits the tile with the same `corner`.
    Crown { corner: Point, fill: Colour, outline: Colour },
    /// One line of sans-serif text, in [`Colour::Ink`].
    Text { centre: Point, font_size: f32, text: String },
    /// A line like a `Text`, but placed by the middle of its left end.
    Prose { start: Point, font_size: f32, text: String },
}

/// How far the baseline of a [`Shape::Text`] is below its centre, as a percentage of the font size.
/// It is half the height of a digit, so that numbers look centred.
pub const BASELINE_PERCENT: f32 = 35.0;

impl Shape {
    pub fn text(centre: Point, font_size: f32, text: impl Into<String>) -> Self {
        Self::Text { centre, font_size, text: text.into() }
    }

    /// The words of a line of text, or `None` for any other shape.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text { text, .. } | Self::Prose { text, .. } => Some(text),
            _ => None,
        }
    }
}
