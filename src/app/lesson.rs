//! Playing a lesson: which slide is up, and how far its text has scrolled.

use std::sync::Arc;

use super::view::Reply;
use super::{App, Direction, Look, Scene, ThemeName};
use crate::lesson::Slide;
use crate::text::{Lang, Message, say};

/// A slide's command line. What it says of the look stays so for the slides after it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    pub scene: Scene,
    pub theme: Option<ThemeName>,
    pub lang: Option<Lang>,
    pub ascii: bool,
}

pub type Slides = Arc<[Slide<Cue>]>;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The slides for a viewer in English and in Chinese. A teacher's own serve for both.
    versions: [Slides; 2],
    pub index: usize,
    pub scroll: usize,
}

impl Lesson {
    pub fn slides(&self, lang: Lang) -> &[Slide<Cue>] {
        &self.versions[lang as usize]
    }
}

impl App {
    /// The viewer at the first slide. The `versions` have equally many, and at least one.
    pub fn teaching(versions: [Slides; 2], look: Look) -> Result<Self, Message> {
        Self::at_slide(Lesson { versions, index: 0, scroll: 0 }, look, Default::default())
    }

    fn at_slide(lesson: Lesson, look: Look, screen: super::Screen) -> Result<Self, Message> {
        let cue = &lesson.slides(look.lang)[lesson.index].scene;
        let look = Look {
            theme: cue.theme.unwrap_or(look.theme),
            lang: cue.lang.unwrap_or(look.lang),
            ascii: look.ascii || cue.ascii,
            ..look
        };
        let mut app = Self::opening(&cue.scene, look, screen)?;
        app.lesson = Some(lesson);
        Ok(app)
    }

    /// A slide always opens in its own scene, whatever was done on the last.
    pub(super) fn turn_slide(&mut self, direction: Direction) -> Reply {
        let Some(lesson) = &self.lesson else { return Ok(()) };
        let index = direction.shift(lesson.index, 1);
        if index == lesson.slides(self.look.lang).len() {
            return Err(say!("lesson-over"));
        }
        let lesson = Lesson { index, scroll: 0, ..lesson.clone() };
        let left = std::mem::replace(self, Self::at_slide(lesson, self.look, self.screen.clone())?);
        self.shared = left.shared;
        Ok(())
    }
}
