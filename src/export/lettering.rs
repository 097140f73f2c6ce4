//! Digits and small letters in straight strokes, so that a picture of pixels needs no font.

use super::drawing::{INK, Point, Shape};

/// Each character is a path through these points. A space lifts the pen.
///
/// ```text
/// a b c    the top of a digit
/// d e f    the top of a small letter
/// g h i
/// j k l    the baseline
/// m n o    the foot of a descender
/// ```
const DIGITS: [&str; 10] = [
    "aclja", "dbk jl", "acfjl", "aclj df", "agi cl", "cadflj", "cajlfd", "ack", "aclja df",
    "igaclj",
];
const LETTERS: [&str; 26] = [
    "dfljgi", "ajlfd", "fdjl", "cljdf", "gifdjl", "cbk df", "ljdfom", "aj dfl", "ek bb", "enm bb",
    "aj fgl", "abkl", "jdfl ek", "jdfl", "dfljd", "mdflj", "ofdjl", "jdf", "fdgilj", "bkl df",
    "djlf", "dkf", "djhlf", "dl fj", "djl fom", "dfjl",
];

/// `text`, centred on a point. A digit is `height` tall.
pub fn lettering(text: &str, (x, y): Point, height: f32) -> Vec<Shape> {
    let mut strokes = Vec::new();
    for (index, character) in text.bytes().enumerate() {
        let path = match character {
            b'0'..=b'9' => DIGITS[usize::from(character - b'0')],
            b'a'..=b'z' => LETTERS[usize::from(character - b'a')],
            _ => "",
        };
        let middle = x + (index as f32 - (text.len() - 1) as f32 / 2.0) * height * 0.85;
        let point = |name: u8| {
            let (across, down) = ((name - b'a') % 3, (name - b'a') / 3);
            let down = [-0.5, -0.15, 0.17, 0.5, 0.8][usize::from(down)];
            (middle + (f32::from(across) - 1.0) * height * 0.27, y + down * height)
        };
        for ends in path.split(' ').flat_map(|line| line.as_bytes().windows(2)) {
            strokes.push(Shape::Stroke(point(ends[0]), point(ends[1]), height / 8.0, INK));
        }
    }
    strokes
}
