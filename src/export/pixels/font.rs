//! Sets a line of text as an outline.
//!
//! DejaVu is built into the program, so that an English picture is the same on any machine. It has
//! no Chinese, which comes from an installed font. Neither language joins or reorders its letters,
//! so the glyphs are simply put side by side.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::Face;

use super::chinese_font;
use super::glyph::Glyph;
use crate::text::say;

/// A built-in font, and the Chinese glyphs that one picture needs beside it.
pub struct Font {
    built_in: Face<'static>,
    chinese: HashMap<char, Glyph>,
}

impl Font {
    /// A sans-serif font that can set all of `texts`. Fails if no installed font has their Chinese.
    pub fn sans_serif<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Self> {
        Self::new(dejavu::sans::regular(), texts)
    }

    /// The same as [`Font::sans_serif`], with all Latin letters equally wide.
    pub fn monospace<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Self> {
        Self::new(dejavu::sans_mono::regular(), texts)
    }

    fn new<'a>(built_in: &'static [u8], texts: impl Iterator<Item = &'a str>) -> Result<Self> {
        let built_in = Face::parse(built_in, 0)?;
        let mut characters = BTreeSet::new();
        characters.extend(texts.flat_map(str::chars).filter(|c| !c.is_control()));
        let (covered, missing): (Vec<char>, Vec<char>) =
            characters.into_iter().partition(|&c| built_in.glyph_index(c).is_some());
        let mut chinese = HashMap::new();
        if !missing.is_empty() {
            chinese = chinese_font::glyphs(&missing, &covered).ok_or(say!("export-no-font"))?;
        }
        Ok(Self { built_in, chinese })
    }

    /// The outline of `text` at font size 1, with the origin at the middle of its baseline.
    /// Returns `None` if the text is blank.
    pub fn outline(&self, text: &str) -> Option<Path> {
        // Digits among Chinese come from the Chinese font too, so that the line has one style.
        let is_chinese = text.chars().any(|c| self.built_in.glyph_index(c).is_none());
        let mut line = PathBuilder::new();
        let mut x = 0.0;
        let mut previous = None;
        for character in text.chars() {
            // A run of spaces counts as one, as it does in SVG.
            if character == ' ' && previous == Some(' ') {
                continue;
            }
            let glyph = match self.chinese.get(&character) {
                Some(glyph) if is_chinese => glyph.clone(),
                _ => Glyph::read(&self.built_in, character)?,
            };
            if !is_chinese && let Some(previous) = previous {
                x += self.kerning(previous, character).unwrap_or(0.0);
            }
            if let Some(outline) = glyph.outline {
                line.push_path(&outline.transform(Transform::from_translate(x, 0.0))?);
            }
            x += glyph.advance;
            previous = Some(character);
        }
        line.finish()?.transform(Transform::from_translate(-x / 2.0, 0.0))
    }

    /// The built-in font's correction to the gap between two letters, such as those of "To".
    fn kerning(&self, left: char, right: char) -> Option<f32> {
        let face = &self.built_in;
        let (left, right) = (face.glyph_index(left)?, face.glyph_index(right)?);
        let mut tables = face.tables().kern?.subtables.into_iter();
        let correction = tables.find_map(|table| table.glyphs_kerning(left, right))?;
        Some(f32::from(correction) / f32::from(face.units_per_em()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(text: &str) -> f32 {
        Font::sans_serif([text].into_iter()).unwrap().outline(text).unwrap().bounds().width()
    }

    #[test]
    fn text_is_spaced_as_an_svg_viewer_spaces_it() {
        assert_eq!(width("1  (×8)"), width("1 (×8)"));
        assert!(width("1 (×8)") > width("1(×8)"));
        // Only kerning makes these differ by so much: the "o" slides under the "T".
        assert!(width("HToH") < width("HTHo") - 0.1);
    }
}
