//! The actions that mean the same in every view, and the keys for them.

use strum::VariantArray;

use super::lesson::GO_TO_SLIDE;
use super::{App, Overlay, Requester};
use crate::board::{Notation, Size};
use crate::search::Direction::{self, Backward, Forward};
use crate::text::destination::Destination;
use crate::text::say;
use crate::viewer::ViewName;
use crate::viewer::input::Key::{Backspace, Down, Enter, Esc, PageDown, PageUp, ShiftTab, Tab, Up};
use crate::viewer::input::{self, Effect, Key, Prompt, Question, Section, bind, next_variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open(ViewName),
    NextView(Direction),
    Resize(Direction),
    ShowCommand,
    NextNumbering,
    OtherLines,
    NextTheme,
    NextLanguage,
    ToggleAscii,
    Cancel,
    Help,
    ScrollHelp(Direction),
    Slide(Direction),
    AskSlide,
    ScrollSlide(Direction),
    Type(char),
    Erase,
    Confirm,
    Quit,
}

use Action::*;

pub fn keys() -> Section {
    let bindings = vec![
        bind("key-views", ('1'..='9').zip(ViewName::VARIANTS.iter().copied().map(Open))),
        bind("key-next-view", [(Tab, NextView(Forward))]).and(ShiftTab, NextView(Backward)),
        bind("key-resize", [('[', Resize(Backward)), (']', Resize(Forward))])
            .footer("hint-resize", 7),
        bind("key-command", [('y', ShowCommand)]),
        bind("key-notation", [('N', NextNumbering)]).footer("hint-notation", 9),
        bind("key-by", [('B', OtherLines)]),
        bind("key-theme", [('T', NextTheme)]),
        bind("key-ascii", [('A', ToggleAscii)]),
        bind("key-language", [('L', NextLanguage)]),
        bind("key-cancel", [(Esc, Cancel)]),
        bind("key-help", [('?', Help)]).footer("hint-help", 0),
        bind("key-quit", [('q', Quit)]).or([Key::Ctrl('c')]).footer("key-quit", 0),
    ];
    Section { title: say!("help-everywhere"), bindings }
}

pub fn lesson_keys() -> Section {
    let bindings = vec![
        bind("key-slide", [(PageUp, Slide(Backward)), (PageDown, Slide(Forward))])
            .footer("hint-slide", 0),
        bind("key-go-slide", [('#', AskSlide)]).footer("hint-go-slide", 3),
        bind("key-slide-text", [('K', ScrollSlide(Backward)), ('J', ScrollSlide(Forward))]),
    ];
    Section { title: say!("help-lesson"), bindings }
}

pub fn help_keys() -> Section {
    let scroll = bind("key-scroll", [(Up, ScrollHelp(Backward)), (Down, ScrollHelp(Forward))]);
    let bindings = vec![
        scroll.or(['k', 'j']).or([PageUp, PageDown]).footer("key-scroll", 1),
        bind("key-close", [(Esc, Cancel)]).footer("key-close", 0),
    ];
    Section { title: say!("help-title"), bindings }
}

pub fn prompt_keys(question: Question) -> Section {
    let bindings = vec![
        bind("key-confirm", [(Enter, Confirm)]).footer("key-confirm", 0),
        bind("key-erase", [(Backspace, Erase)]).footer("key-erase", 1),
        bind("key-close", [(Esc, Cancel)]).footer("key-close", 0),
        bind("key-quit", [(Key::Ctrl('c'), Quit)]),
    ];
    Section { title: say!(question.0), bindings }
}

impl input::Action for Action {
    type Target = App;

    fn apply(self, app: &mut App) -> Effect {
        match app.overlay.take() {
            Some(Overlay::Help { scroll }) => self.in_help(app, scroll),
            Some(Overlay::Prompt(prompt)) => self.at_prompt(app, prompt),
            None => self.in_view(app),
        }
    }
}

impl Action {
    fn in_help(self, app: &mut App, scroll: usize) -> Effect {
        match self {
            Help | Cancel => return Effect::None,
            ScrollHelp(direction) => {
                let scroll = direction.shift(scroll, 3).min(app.screen.hidden_help_lines);
                app.overlay = Some(Overlay::Help { scroll });
            }
            // These change the help too.
            Open(_) | NextView(_) | NextTheme | NextLanguage | ToggleAscii => {
                app.overlay = Some(Overlay::Help { scroll: 0 });
            }
            _ => {}
        }
        self.in_view(app)
    }

    fn at_prompt(self, app: &mut App, mut prompt: Prompt) -> Effect {
        match self {
            Type(c) => prompt.push(c),
            Erase => _ = prompt.typed.pop(),
            Cancel => return Effect::None,
            Confirm if prompt.typed.trim().is_empty() => return Effect::None,
            Confirm => {
                let effect = submit(app, &prompt);
                app.requester = Requester::Prompt(prompt);
                return effect;
            }
            _ => return self.in_view(app),
        }
        app.overlay = Some(Overlay::Prompt(prompt));
        Effect::None
    }

    fn in_view(self, app: &mut App) -> Effect {
        match self {
            Open(view) => app.open(view),
            NextView(direction) => {
                let count = ViewName::VARIANTS.len();
                app.open(
                    ViewName::VARIANTS[direction.shift(app.current as usize + count, 1) % count],
                );
            }
            Resize(direction) => {
                let Ok(size) = Size::new(direction.shift(app.size.get(), 1)) else {
                    return Effect::Refusal(say!("size-limits", most = Size::MAX));
                };
                app.resize(size);
                return remark_on_notation(app);
            }
            ShowCommand => {
                let line = app.command_line();
                app.commands.retain(|earlier| *earlier != line);
                app.commands.push(line.clone());
                return Effect::Notice(say!("verbatim", text = line));
            }
            NextNumbering => {
                app.look.notation.numbering = next_variant(app.look.notation.numbering);
                return remark_on_notation(app);
            }
            OtherLines => app.look.notation.by = next_variant(app.look.notation.by),
            NextTheme => app.look.theme = next_variant(app.look.theme),
            NextLanguage => app.look.lang = next_variant(app.look.lang),
            ToggleAscii => app.look.ascii = !app.look.ascii,
            Cancel => cancel_or_close(app),
            Help => app.overlay = Some(Overlay::Help { scroll: 0 }),
            Slide(direction) => return app.follow_clicker(direction),
            AskSlide => return Effect::Ask(GO_TO_SLIDE),
            ScrollSlide(direction) => _ = app.scroll_slide(direction, 2),
            Quit => return Effect::Quit,
            ScrollHelp(_) | Type(_) | Erase | Confirm => {}
        }
        Effect::None
    }
}

/// Nothing closes in a lesson, where the scene is the slide's and a clicker may send Esc.
fn cancel_or_close(app: &mut App) {
    let is_busy = app.awaited_job().is_some() || app.time_to_next_tick().is_some();
    app.view_mut().cancel();
    if !is_busy && app.lesson.is_none() {
        app.view_mut().close();
    }
}

fn submit(app: &mut App, prompt: &Prompt) -> Effect {
    let notation = app.look().notation;
    if prompt.question == GO_TO_SLIDE {
        return app.go_to_slide(&prompt.typed);
    } else if prompt.question != Question::GO_TO {
        return app.view_mut().answer(prompt.question, &prompt.typed, notation);
    }
    match Destination::parse(&prompt.typed, app.size, notation) {
        Ok(Some(destination)) => {
            app.view_mut().go_to(destination);
            Effect::None
        }
        Ok(None) => {
            let advice = app.advice(prompt.question);
            Effect::Refusal(say!("go-nonsense", advice = advice))
        }
        Err(reason) => Effect::Refusal(reason),
    }
}

fn remark_on_notation(app: &App) -> Effect {
    if app.look.notation.fits(app.size) {
        Effect::None
    } else {
        Effect::Notice(say!("chess-counts-from-one", most = Notation::MOST_FILES))
    }
}
