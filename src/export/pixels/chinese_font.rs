//! Chooses one installed font for all the Chinese in a picture.
//!
//! A font file can hold several faces, such as a regular and a bold one, or one for China and one
//! for Japan, where many characters are written differently.

use std::collections::HashMap;

use fontdb::{Database, FaceInfo, Language, Style, Weight};
use ttf_parser::{Face, Tag};

use super::glyph::Glyph;

/// The usual sans-serif families for Simplified Chinese on Linux, Windows and macOS, best first.
const PREFERRED_FAMILIES: [&str; 12] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "DengXian",
    "SimHei",
];

/// Reads glyphs from the best installed face that has all the `required` characters: those, and as
/// many of the `optional` ones as it has. Returns `None` if there is no such face.
pub fn glyphs(required: &[char], optional: &[char]) -> Option<HashMap<char, Glyph>> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    glyphs_from(&fonts, required, optional)
}

fn glyphs_from(
    fonts: &Database,
    required: &[char],
    optional: &[char],
) -> Option<HashMap<char, Glyph>> {
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_cached_key(|&face| rank(face));
    faces.into_iter().find_map(|face| {
        // The file is mapped into memory, so only the few pages with these glyphs are loaded.
        fonts.with_face_data(face.id, |file, index| read_glyphs(file, index, required, optional))?
    })
}

/// A key that sorts the faces best first. It ends with the face's name, so that the choice never
/// depends on the order in which the files were found.
fn rank(face: &FaceInfo) -> impl Ord {
    let is_in_family = |family: &&str| face.families.iter().any(|(name, _)| name == family);
    (
        PREFERRED_FAMILIES.iter().position(is_in_family).unwrap_or(usize::MAX),
        !is_named_for_simplified_chinese(face),
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        &face.post_script_name,
    )
}

/// Whether the face has a name for mainland China, or one like "Noto Serif CJK SC".
fn is_named_for_simplified_chinese(face: &FaceInfo) -> bool {
    face.families.iter().any(|(name, language)| {
        *language == Language::Chinese_PeoplesRepublicOfChina
            || name.split(' ').any(|word| ["SC", "CN", "GB"].contains(&word))
    })
}

fn read_glyphs(
    file: &[u8],
    face_index: u32,
    required: &[char],
    optional: &[char],
) -> Option<HashMap<char, Glyph>> {
    let mut face = Face::parse(file, face_index).ok()?;
    // A variable font has every weight in one face, and may start at the thinnest.
    face.set_variation(Tag::from_bytes(b"wght"), f32::from(Weight::NORMAL.0));
    let mut glyphs = HashMap::new();
    for &character in required {
        glyphs.insert(character, Glyph::read(&face, character)?);
    }
    glyphs.extend(optional.iter().filter_map(|&c| Some((c, Glyph::read(&face, c)?))));
    Some(glyphs)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use fontdb::{ID, Source, Stretch};

    use super::*;

    /// A face that is described as `family` at `weight`, and has the glyphs of `file`.
    fn face(family: &str, weight: u16, file: &'static [u8]) -> FaceInfo {
        FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(Arc::new(file)),
            index: 0,
            families: vec![(family.to_owned(), Language::English_UnitedStates)],
            post_script_name: format!("{family} {weight}"),
            style: Style::Normal,
            weight: Weight(weight),
            stretch: Stretch::Normal,
            monospaced: false,
        }
    }

    #[test]
    fn a_regular_face_for_simplified_chinese_is_preferred() {
        let best_first = [
            ("Noto Sans CJK SC", 400),
            ("Noto Sans CJK SC", 300),
            ("Noto Sans CJK SC", 700),
            ("WenQuanYi Zen Hei", 500),
            ("Noto Serif CJK SC", 400),
            ("Noto Serif CJK SC", 700),
            ("Noto Sans CJK JP", 400),
            ("Noto Sans CJK KR", 400),
            ("Noto Sans CJK JP", 700),
        ];
        let faces = best_first.map(|(family, weight)| face(family, weight, &[]));
        for pair in faces.windows(2) {
            assert!(rank(&pair[0]) < rank(&pair[1]), "{}", pair[0].post_script_name);
        }
    }

    #[test]
    fn all_glyphs_come_from_the_best_face_that_has_the_required_ones() {
        let (mono, regular) = (dejavu::sans_mono::regular(), dejavu::sans::regular());
        let mut fonts = Database::new();
        fonts.push_face_info(face("SimHei", 700, dejavu::sans::bold()));
        fonts.push_face_info(face("SimHei", 400, regular));
        fonts.push_face_info(face("Noto Sans SC", 400, mono));
        fonts.push_face_info(face("Noto Sans CJK SC", 400, b"a damaged file"));

        // Hebrew stands in for Chinese here: DejaVu Sans has it, and DejaVu Sans Mono does not.
        for (required, file) in [(['a', 'b'], mono), (['a', 'א'], regular)] {
            let glyphs = glyphs_from(&fonts, &required, &['1', '后']).unwrap();
            let expected = Face::parse(file, 0).unwrap();
            assert_eq!(glyphs.len(), 3);
            for (character, glyph) in glyphs {
                assert_eq!(glyph.outline, Glyph::read(&expected, character).unwrap().outline);
            }
        }
        assert!(glyphs_from(&fonts, &['a', '后'], &[]).is_none());
    }
}
