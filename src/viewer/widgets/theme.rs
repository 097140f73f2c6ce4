//! Styles, named by their role.
//!
//! Every colour is one of the fixed 240 of the 256-colour palette. They look the same in every
//! terminal, with or without true colour, whatever its own scheme.

use ratatui::style::{Color, Style};

use super::ThemeName;
use crate::search::Event;
use crate::text::Tone;

#[derive(Debug)]
pub struct Theme {
    pub page: Style,
    pub text: Style,
    pub strong: Style,
    pub muted: Style,
    pub rule: Style,
    /// Keys, and whatever is current.
    pub accent: Style,
    pub selected: Style,
    pub forward: Style,
    pub refusal: Style,
    pub retreat: Style,
    /// A frame of the stack that is waiting.
    pub card: Style,
    pub keyword: Style,
    pub literal: Style,
    /// The bars of each strategy in a chart, and of a figure to hold them against.
    pub series: [Style; 4],
    pub bound: Style,
    pub bands: Bands,
    pub map: MapTheme,
    pub board: BoardTheme,
}

/// The running call and its line of code, by what it has just done.
#[derive(Debug)]
pub struct Bands {
    forward: Style,
    pub refusal: Style,
    retreat: Style,
}

/// Neighbours take turns at the two styles of a pair.
#[derive(Debug)]
pub struct MapTheme {
    pub on_stack: Style,
    pub fruitful: [Style; 2],
    pub barren: [Style; 2],
}

/// A pair is for light squares and dark ones. A mark's style is laid over its square's.
#[derive(Debug)]
pub struct BoardTheme {
    /// Without colours, squares are told apart by texture.
    pub is_mono: bool,
    pub ground: [Style; 2],
    pub shaded: [Style; 2],
    pub under_attack: [Style; 2],
    pub scanned: [Style; 2],
    /// The selected thumbnail, and the square under the cursor.
    pub selected: [Style; 2],
    /// From cold to hot. It gets darker all the way, so it reads without its hues.
    pub heat: [Style; 8],
    pub queen: Style,
    pub solved_queen: Style,
    pub placed: Style,
    /// An attacker, and the line from her.
    pub attack_line: Style,
    pub scan_line: Style,
    pub doomed: Style,
    pub lifted: Style,
    pub rejected: Style,
    pub note: Style,
    pub next: Style,
    /// For squares too small for a crown. A queen's is neither dark nor pale, so that at the edge
    /// of a board she stands out from any page.
    pub queen_tile: Style,
    pub attacker_tile: Style,
    pub lifted_tile: Style,
}

const PLAIN: Style = Style::new();

const fn ink(colour: u8) -> Style {
    PLAIN.fg(Color::Indexed(colour))
}

const fn paper(colour: u8) -> Style {
    PLAIN.bg(Color::Indexed(colour))
}

const fn ink_on(colour: u8, background: u8) -> Style {
    ink(colour).bg(Color::Indexed(background))
}

const WOOD: BoardTheme = BoardTheme {
    is_mono: false,
    ground: [ink_on(94, 223), ink_on(94, 180)],
    shaded: [ink_on(239, 248), ink_on(238, 246)],
    under_attack: [ink_on(124, 224), ink_on(124, 217)],
    scanned: [ink_on(25, 153), ink_on(25, 110)],
    selected: [ink_on(16, 220), ink_on(16, 214)],
    heat: [
        ink_on(241, 255),
        ink_on(16, 230),
        ink_on(16, 229),
        ink_on(16, 222),
        ink_on(16, 215),
        ink_on(16, 208),
        ink_on(231, 160),
        ink_on(231, 88),
    ],
    queen: ink(17),
    solved_queen: ink_on(220, 25),
    placed: ink_on(231, 33),
    attack_line: ink(160),
    scan_line: ink(25),
    doomed: ink_on(250, 238),
    lifted: ink_on(97, 183).bold(),
    rejected: ink_on(231, 160).bold(),
    note: ink(52).bold(),
    next: ink(54).bold(),
    queen_tile: ink_on(231, 25),
    attacker_tile: ink_on(231, 88),
    lifted_tile: ink_on(231, 91),
};

/// The terminal's own text and background, with accents that stand out from black and from white.
const AUTO: Theme = Theme {
    page: PLAIN,
    text: PLAIN,
    strong: PLAIN.bold(),
    muted: ink(244),
    rule: ink(244),
    accent: ink(136).bold(),
    selected: ink_on(16, 178).bold(),
    forward: ink(32).bold(),
    refusal: ink(167).bold(),
    retreat: ink(134).bold(),
    card: PLAIN,
    keyword: ink(32),
    literal: ink(166),
    series: [ink(166), ink(32), ink(30), ink(134)],
    bound: ink(244),
    bands: Bands {
        forward: ink_on(231, 26).bold(),
        refusal: ink_on(231, 124).bold(),
        retreat: ink_on(231, 91).bold(),
    },
    map: MapTheme {
        on_stack: ink_on(16, 220).bold(),
        fruitful: [ink_on(231, 26), ink_on(231, 32)],
        barren: [ink_on(231, 240), ink_on(231, 243)],
    },
    board: WOOD,
};

const DARK: Theme = Theme {
    page: ink_on(253, 234),
    strong: ink(231).bold(),
    muted: ink(247),
    rule: ink(240),
    accent: ink(221).bold(),
    selected: ink_on(16, 221).bold(),
    forward: ink(75).bold(),
    refusal: ink(209).bold(),
    retreat: ink(183).bold(),
    card: paper(236),
    keyword: ink(111),
    literal: ink(216),
    series: [ink(215), ink(75), ink(80), ink(183)],
    map: MapTheme { barren: [ink_on(253, 238), ink_on(253, 240)], ..AUTO.map },
    ..AUTO
};

const LIGHT: Theme = Theme {
    page: ink_on(235, 231),
    strong: ink(16).bold(),
    muted: ink(241),
    rule: ink(248),
    accent: ink(130).bold(),
    forward: ink(26).bold(),
    refusal: ink(160).bold(),
    retreat: ink(91).bold(),
    card: paper(255),
    keyword: ink(26),
    literal: ink(130),
    series: [ink(166), ink(26), ink(30), ink(91)],
    bound: ink(243),
    map: MapTheme { barren: [ink_on(16, 252), ink_on(16, 249)], ..AUTO.map },
    ..AUTO
};

/// Dark on white and nothing faint: a lit room washes out black backgrounds and pale greys.
const PROJECTOR: Theme = Theme {
    page: ink_on(16, 231),
    text: PLAIN.bold(),
    muted: ink(237),
    rule: ink(241),
    accent: ink(19).bold(),
    selected: ink_on(231, 19).bold(),
    forward: ink(20).bold(),
    refusal: ink(124).bold(),
    retreat: ink(90).bold(),
    card: paper(254),
    keyword: ink(20).bold(),
    literal: ink(88).bold(),
    board: BoardTheme {
        ground: [ink_on(52, 230), ink_on(52, 179)],
        queen: ink(16),
        placed: ink_on(231, 27),
        ..WOOD
    },
    ..LIGHT
};

const MONO: Theme = Theme {
    page: PLAIN,
    text: PLAIN,
    strong: PLAIN.bold(),
    muted: PLAIN,
    rule: PLAIN,
    accent: PLAIN.bold(),
    selected: PLAIN.reversed().bold(),
    forward: PLAIN.bold(),
    refusal: PLAIN.bold(),
    retreat: PLAIN.bold(),
    card: PLAIN,
    keyword: PLAIN.bold(),
    literal: PLAIN,
    series: [PLAIN; 4],
    bound: PLAIN,
    bands: Bands {
        forward: PLAIN.reversed(),
        refusal: PLAIN.reversed(),
        retreat: PLAIN.reversed(),
    },
    map: MapTheme { on_stack: PLAIN.reversed().bold(), fruitful: [PLAIN; 2], barren: [PLAIN; 2] },
    board: BoardTheme {
        is_mono: true,
        ground: [PLAIN; 2],
        shaded: [PLAIN; 2],
        under_attack: [PLAIN; 2],
        scanned: [PLAIN; 2],
        selected: [PLAIN; 2],
        heat: [PLAIN; 8],
        queen: PLAIN,
        solved_queen: PLAIN,
        placed: PLAIN,
        attack_line: PLAIN,
        scan_line: PLAIN,
        doomed: PLAIN,
        lifted: PLAIN,
        rejected: PLAIN.bold(),
        note: PLAIN.bold(),
        next: PLAIN.bold(),
        queen_tile: PLAIN,
        attacker_tile: PLAIN.reversed(),
        lifted_tile: PLAIN,
    },
};

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Auto => &AUTO,
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Projector => &PROJECTOR,
            ThemeName::Mono => &MONO,
        }
    }

    pub fn band(&self, event: Option<Event>) -> Style {
        match event {
            Some(Event::Place(_)) => self.bands.forward,
            Some(Event::Reject { .. } | Event::DeadEnd { .. }) => self.bands.refusal,
            Some(Event::Backtrack(_)) => self.bands.retreat,
            Some(Event::Solution { .. }) | None => self.selected,
        }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Neutral => self.accent,
            Tone::Forward => self.forward,
            Tone::Refusal => self.refusal,
            Tone::Retreat => self.retreat,
            Tone::Success => self.selected,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The luminance of a palette colour, as WCAG defines it.
    fn luminance(colour: Option<Color>) -> f64 {
        let Some(Color::Indexed(index @ 16..)) = colour else { panic!("{colour:?} is not fixed") };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let rgb = match index - 16 {
            grey @ 216.. => [8 + 10 * (grey - 216); 3],
            cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        };
        let [r, g, b] = rgb.map(|value| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    fn contrast(style: Style) -> f64 {
        let (a, b) = (luminance(style.fg) + 0.05, luminance(style.bg) + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn a_small_queen_stands_out_from_her_board_and_from_any_page() {
        let queen = PLAIN.fg(WOOD.queen_tile.bg.unwrap());
        for beside in [WOOD.ground, WOOD.selected, [paper(16), paper(231)], [DARK.page; 2]].concat()
        {
            assert!(contrast(beside.patch(queen)) >= 2.6, "{beside:?}");
        }
    }

    #[test]
    fn text_stands_out_from_the_page() {
        for (theme, page, least) in [
            (&AUTO, paper(16), 3.0),
            (&AUTO, paper(231), 3.0),
            (&DARK, DARK.page, 4.5),
            (&LIGHT, LIGHT.page, 4.5),
            (&PROJECTOR, PROJECTOR.page, 7.0),
        ] {
            for style in [
                theme.muted,
                theme.accent,
                theme.selected,
                theme.forward,
                theme.refusal,
                theme.retreat,
                theme.keyword,
                theme.literal,
            ] {
                assert!(contrast(page.patch(style)) >= least, "{style:?} on {page:?}");
            }
        }
    }
}
