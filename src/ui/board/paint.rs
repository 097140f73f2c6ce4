//! What each square of a diagram looks like: its colours and its sprite.

use std::collections::HashMap;

use ratatui::style::{Color, Style};

use super::sprite::{Heading, Sprite, Stencil};
use crate::board::{Notation, Square};
use crate::diagram::{Diagram, Mark};
use crate::ui::theme::BoardTheme;

/// A sprite, by name. Equal ones are made once a frame.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Art {
    Fill(char),
    Glyph(char),
    Text(String),
    Crown,
    Badged(char),
    Lifted,
    BigCross,
    SmallCross,
    Ring,
    Arrow(Heading),
    Diamond,
    Lines(Vec<Heading>),
}

pub struct Painter<'a> {
    diagram: &'a Diagram,
    theme: &'a BoardTheme,
    notation: Notation,
    /// The ways that rays leave each square that they touch.
    headings: HashMap<Square, Vec<Heading>>,
    hottest: u64,
    sprites: HashMap<Art, Sprite>,
}

impl<'a> Painter<'a> {
    pub fn new(diagram: &'a Diagram, theme: &'a BoardTheme, notation: Notation) -> Self {
        let mut headings: HashMap<Square, Vec<Heading>> = HashMap::new();
        for ray in &diagram.rays {
            for square in ray.squares() {
                for end in [ray.from, ray.to].into_iter().filter(|&end| end != square) {
                    let heading = (end.row.cmp(&square.row) as i8, end.col.cmp(&square.col) as i8);
                    headings.entry(square).or_default().push(heading);
                }
            }
        }
        let hottest = diagram.heat.iter().copied().max().unwrap_or(0).max(1);
        Self { diagram, theme, notation, headings, hottest, sprites: HashMap::new() }
    }

    fn is_dark(&self, place: Square) -> bool {
        self.notation.is_dark(self.diagram.size, place)
    }

    /// The square's heat on a scale from 0, which is for none at all, to `top`.
    fn heat_level(&self, square: Square, top: usize) -> Option<usize> {
        self.diagram.heat_at(square).map(|heat| (heat * top as u64).div_ceil(self.hottest) as usize)
    }

    pub fn style(&self, square: Square) -> Style {
        let theme = self.theme;
        let is_on = |is_attack: bool| {
            let mut rays = self.diagram.rays.iter().filter(|ray| ray.is_attack == is_attack);
            self.headings.contains_key(&square)
                && rays.any(|ray| ray.squares().any(|on| on == square))
        };
        let heat = self.heat_level(square, theme.heat.len() - 1);
        let ground = match heat {
            Some(level) => [theme.heat[level]; 2],
            None if self.diagram.solved => theme.solved,
            None if is_on(true) => theme.under_attack,
            None if is_on(false) => theme.scanned,
            None if self.diagram.is_shaded(square) => theme.shaded,
            None => theme.ground,
        };
        ground[usize::from(self.is_dark(square))].patch(match self.diagram.mark(square) {
            None => Style::new(),
            Some(Mark::Queen) if self.diagram.solved => theme.solved_queen,
            Some(Mark::Queen) => theme.queen,
            Some(Mark::Placed) => theme.placed,
            Some(Mark::Attacker) => theme.attacker,
            Some(Mark::Lifted) => theme.lifted,
            Some(Mark::Rejected) => theme.rejected,
            Some(Mark::Refused | Mark::Exhausted) => theme.note,
            Some(Mark::Next | Mark::Flag) => theme.next,
            Some(Mark::Doomed) => theme.doomed,
        })
    }

    /// The one colour of a square that is a single pixel.
    pub fn colour(&self, square: Square) -> Color {
        let style = self.style(square);
        match self.diagram.mark(square) {
            Some(Mark::Queen | Mark::Attacker | Mark::Flag) => style.fg,
            Some(Mark::Refused | Mark::Exhausted) => self.theme.shaded[1].bg,
            _ => style.bg,
        }
        .unwrap_or_default()
    }

    fn art(&self, square: Square, stencil: Stencil) -> Art {
        if let (None, Some(heat)) = (self.diagram.mark(square), self.diagram.heat_at(square)) {
            // Where the numbers would not fit, tenths of the greatest take their place.
            let fits = self.hottest.to_string().len()
                <= stencil.width.saturating_sub(1).max(stencil.width.min(2));
            let level = self.heat_level(square, 9).unwrap_or(0);
            return Art::Text(if fits { heat.to_string() } else { level.to_string() });
        }
        let has_badges = self.theme.is_mono && stencil.height > 1;
        match (self.diagram.mark(square), self.headings.get(&square)) {
            (Some(Mark::Placed), _) if has_badges => Art::Badged('+'),
            (Some(Mark::Attacker), _) if has_badges => Art::Badged('!'),
            (Some(Mark::Queen | Mark::Placed | Mark::Attacker), _) => Art::Crown,
            (Some(Mark::Doomed), _) if stencil.height > 1 => Art::Badged('?'),
            (Some(Mark::Doomed), _) => Art::Glyph('?'),
            (Some(Mark::Flag), _) => Art::Diamond,
            (Some(Mark::Lifted), _) => Art::Lifted,
            (Some(Mark::Rejected), _) => Art::BigCross,
            (Some(Mark::Refused), _) => Art::SmallCross,
            (Some(Mark::Exhausted), _) => Art::Ring,
            (Some(Mark::Next), _) => Art::Arrow(self.notation.heading()),
            (None, Some(headings)) => Art::Lines(headings.clone()),
            (None, None) if self.diagram.is_shaded(square) && !self.diagram.solved => {
                Art::Glyph('•')
            }
            (None, None) if !self.theme.is_mono => Art::Fill(' '),
            (None, None) if stencil.height == 1 => Art::Glyph('·'),
            (None, None) => Art::Fill(if self.is_dark(square) { '░' } else { ' ' }),
        }
    }

    pub fn sprite(&mut self, square: Square, stencil: Stencil) -> &Sprite {
        self.sprites.entry(self.art(square, stencil)).or_insert_with_key(|art| match art {
            Art::Fill(symbol) => stencil.filled(*symbol),
            Art::Glyph(symbol) => stencil.glyph(*symbol),
            Art::Text(text) => stencil.text(text),
            Art::Crown => stencil.crown(),
            Art::Lifted => stencil.lifted(),
            Art::Badged(sign) => stencil.badged(stencil.crown(), *sign),
            Art::BigCross => stencil.big_cross(),
            Art::SmallCross => stencil.small_cross(),
            Art::Ring => stencil.ring(),
            Art::Arrow(heading) => stencil.arrow(*heading),
            Art::Diamond => stencil.diamond(),
            Art::Lines(headings) => stencil.lines(headings),
        })
    }
}
