//! The one table of keys. The bindings, the footer and the help all come from it.

use crossterm::event::KeyCode::{self, Down, End, Home, Left, PageDown, PageUp, Right, Up};
use crossterm::event::KeyEvent;

use super::Direction::{Backward, Forward};
use super::action::Arrow;
use super::key::Key;
use super::{Action, App, Direction, Overlay, View};
use crate::board::Symmetry;

/// When a binding applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Help,
    Prompt,
    Lesson,
    Search,
    Gallery,
    /// The Gallery, while its cursor is on the large board.
    Pinning,
    Practice,
    Compare,
}

/// One line of the help: an action, or a pair of opposite ones.
#[derive(Debug)]
pub struct Binding {
    pub scope: Scope,
    pub keys: &'static [(Key, Action)],
    /// Other keys for the same actions. The footer leaves them out.
    pub aliases: &'static [(Key, Action)],
    /// The id of its line in the help.
    pub help: &'static str,
    /// The id of its word in the footer, and its rank: the highest goes first when room is short.
    pub footer: Option<(&'static str, u8)>,
}

const fn bind(scope: Scope, help: &'static str, keys: &'static [(Key, Action)]) -> Binding {
    Binding { scope, keys, aliases: &[], help, footer: None }
}

impl Binding {
    const fn or(self, aliases: &'static [(Key, Action)]) -> Self {
        Self { aliases, ..self }
    }

    const fn footer(self, word: &'static str, rank: u8) -> Self {
        Self { footer: Some((word, rank)), ..self }
    }

    pub fn all_keys(&self) -> impl Iterator<Item = &(Key, Action)> {
        self.keys.iter().chain(self.aliases)
    }
}

const fn key(code: KeyCode) -> Key {
    Key::Plain(code)
}

const fn ch(c: char) -> Key {
    Key::Plain(KeyCode::Char(c))
}

const fn across(direction: Direction) -> Action {
    Action::Arrow(Arrow { direction, is_vertical: false })
}

const fn down(direction: Direction) -> Action {
    Action::Arrow(Arrow { direction, is_vertical: true })
}

const ARROWS: &[(Key, Action)] = &[
    (key(Left), across(Backward)),
    (key(Right), across(Forward)),
    (key(Up), down(Backward)),
    (key(Down), down(Forward)),
];
const VI_ARROWS: &[(Key, Action)] = &[
    (ch('h'), across(Backward)),
    (ch('l'), across(Forward)),
    (ch('k'), down(Backward)),
    (ch('j'), down(Forward)),
];
const STEPS: &[(Key, Action)] =
    &[(key(Left), Action::Step(Backward)), (key(Right), Action::Step(Forward))];
const VI_STEPS: &[(Key, Action)] =
    &[(ch('h'), Action::Step(Backward)), (ch('l'), Action::Step(Forward))];
const SPEEDS: &[(Key, Action)] =
    &[(ch('+'), Action::Speed(Forward)), (ch('-'), Action::Speed(Backward))];
const UNSHIFTED_PLUS: &[(Key, Action)] = &[(ch('='), Action::Speed(Forward))];
const SOLUTIONS: &[(Key, Action)] =
    &[(ch('n'), Action::Solution(Forward)), (ch('p'), Action::Solution(Backward))];
const LIMITS: &[(Key, Action)] =
    &[(key(Home), Action::Limit(Backward)), (key(End), Action::Limit(Forward))];

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = {
    use Action as A;
    use Scope::*;
    &[
        bind(Search, "key-step", STEPS).or(VI_STEPS).footer("hint-step", 1),
        bind(Search, "key-move", &[(key(Up), A::Move(Backward)), (key(Down), A::Move(Forward))])
            .or(&[(ch('k'), A::Move(Backward)), (ch('j'), A::Move(Forward)),
                  (key(PageUp), A::Move(Backward)), (key(PageDown), A::Move(Forward))])
            .footer("hint-move", 6),
        bind(Search, "key-run", &[(ch(' '), A::Run)]).footer("hint-run", 1),
        bind(Search, "key-reverse", &[(ch('r'), A::Reverse)]).footer("hint-reverse", 8),
        bind(Search, "key-speed", SPEEDS).or(UNSHIFTED_PLUS).footer("hint-speed", 3),
        bind(Search, "key-pause-at-solutions", &[(ch('e'), A::PauseAtSolutions)]),
        bind(Search, "key-solution", SOLUTIONS).footer("hint-solution", 2),
        bind(Search, "key-skip", &[(ch('o'), A::SkipBranch(Forward)), (ch('O'), A::SkipBranch(Backward))])
            .footer("hint-skip", 5),
        bind(Search, "key-go", &[(ch('g'), A::GoTo)]).footer("hint-go", 4),
        bind(Search, "key-limit", LIMITS),
        bind(Search, "key-attacked", &[(ch('a'), A::ShadeAttacked)]).footer("hint-attacked", 7),
        bind(Search, "key-doom", &[(ch('d'), A::Doom)]).footer("hint-doom", 8),
        bind(Search, "key-tree", &[(ch('t'), A::Tree)]).footer("hint-tree", 6),
        bind(Search, "key-code", &[(ch('c'), A::Code), (ch('C'), A::CodeLang)]).footer("hint-code", 6),
        bind(Search, "key-strategy", &[(ch('s'), A::NextStrategy)]).footer("hint-strategy", 6),
        bind(Search, "key-break", &[(ch('b'), A::EditBreakpoints)]).footer("hint-break", 8),

        bind(Gallery, "key-select", ARROWS).or(VI_ARROWS).footer("hint-select", 4),
        bind(Gallery, "key-solution", SOLUTIONS),
        bind(Gallery, "key-page", &[(key(PageUp), A::Page(Backward)), (key(PageDown), A::Page(Forward))])
            .footer("hint-page", 6),
        bind(Gallery, "key-first-last", LIMITS),
        bind(Gallery, "key-go-solution", &[(ch('g'), A::GoTo)]).footer("hint-go", 5),
        bind(Gallery, "key-watch", &[(key(KeyCode::Enter), A::Confirm)]).footer("hint-watch", 2),
        bind(Gallery, "key-families", &[(ch('f'), A::Families)]).footer("hint-families", 1),
        bind(Gallery, "key-turn", &[(ch('<'), A::Turn(Symmetry::ThreeQuarterTurn)),
                                    (ch('>'), A::Turn(Symmetry::QuarterTurn))])
            .or(&[(ch(','), A::Turn(Symmetry::ThreeQuarterTurn)),
                  (ch('.'), A::Turn(Symmetry::QuarterTurn))])
            .footer("hint-turn", 1),
        bind(Gallery, "key-mirror", &[(ch('m'), A::Turn(Symmetry::Mirror)),
                                      (ch('M'), A::Turn(Symmetry::Flip))])
            .footer("hint-mirror", 3),
        bind(Gallery, "key-pin", &[(ch('x'), A::Put)]).footer("hint-pin", 1),
        bind(Gallery, "key-unpin", &[(key(KeyCode::Backspace), A::Clear)]).footer("hint-unpin", 7),
        bind(Gallery, "key-heat", &[(ch('H'), A::Heat)]).footer("hint-heat", 2),

        bind(Pinning, "key-cursor", ARROWS).or(VI_ARROWS).footer("hint-cursor", 0),
        bind(Pinning, "key-pin-here", &[(ch(' '), A::Put)])
            .or(&[(ch('x'), A::Put), (key(KeyCode::Enter), A::Put)])
            .footer("hint-pin", 0),
        bind(Pinning, "key-unpin", &[(key(KeyCode::Backspace), A::Clear)]).footer("hint-unpin", 0),
        bind(Pinning, "key-done", &[(key(KeyCode::Esc), A::Cancel)]).footer("key-done", 0),

        bind(Practice, "key-cursor", ARROWS).or(VI_ARROWS).footer("hint-cursor", 5),
        bind(Practice, "key-put", &[(ch(' '), A::Put)])
            .or(&[(ch('x'), A::Put), (key(KeyCode::Enter), A::Confirm)])
            .footer("hint-put", 1),
        bind(Practice, "key-hint", &[(ch('i'), A::Hint)]).footer("hint-hint", 2),
        bind(Practice, "key-show-me", &[(ch('w'), A::ShowMe)]).footer("hint-show-me", 3),
        bind(Practice, "key-undo", &[(ch('u'), A::Undo)]).footer("key-undo", 3),
        bind(Practice, "key-clear", &[(key(KeyCode::Backspace), A::Clear)]).footer("hint-unpin", 6),
        bind(Practice, "key-mode", &[(ch('v'), A::OtherMode)]).footer("hint-mode", 2),
        bind(Practice, "key-adopt", &[(ch('S'), A::Adopt)]).footer("hint-adopt", 6),

        bind(Compare, "key-step", STEPS).or(VI_STEPS).footer("hint-step", 1),
        bind(Compare, "key-run", &[(ch(' '), A::Run)]).footer("hint-run", 1),
        bind(Compare, "key-reverse", &[(ch('r'), A::Reverse)]).footer("hint-reverse", 4),
        bind(Compare, "key-speed", SPEEDS).or(UNSHIFTED_PLUS).footer("hint-speed", 3),
        bind(Compare, "key-pause-at-solutions", &[(ch('e'), A::PauseAtSolutions)]),
        bind(Compare, "key-milestone", SOLUTIONS).footer("hint-milestone", 2),
        bind(Compare, "key-go-step", &[(ch('g'), A::GoTo)]).footer("hint-go", 5),
        bind(Compare, "key-limit", LIMITS),

        bind(Lesson, "key-slide", &[(key(PageUp), A::Slide(Backward)), (key(PageDown), A::Slide(Forward))])
            .footer("hint-slide", 0),
        bind(Lesson, "key-slide-text", &[(ch('K'), A::ScrollSlide(Backward)),
                                         (ch('J'), A::ScrollSlide(Forward))]),

        bind(Help, "key-scroll", &[(key(Up), A::Scroll(Backward)), (key(Down), A::Scroll(Forward))])
            .or(&[(ch('k'), A::Scroll(Backward)), (ch('j'), A::Scroll(Forward)),
                  (key(PageUp), A::Scroll(Backward)), (key(PageDown), A::Scroll(Forward))])
            .footer("key-scroll", 1),
        bind(Help, "key-close", &[(key(KeyCode::Esc), A::Cancel)]).footer("key-close", 0),

        bind(Prompt, "key-confirm", &[(key(KeyCode::Enter), A::Confirm)]).footer("key-confirm", 0),
        bind(Prompt, "key-erase", &[(key(KeyCode::Backspace), A::Erase)])
            .or(&[(Key::Ctrl('h'), A::Erase)]),
        bind(Prompt, "key-close", &[(key(KeyCode::Esc), A::Cancel)]).footer("key-close", 0),
        bind(Prompt, "key-quit", &[(Key::Ctrl('c'), A::Quit)]),

        bind(Everywhere, "key-views", &[(ch('1'), A::Open(View::Search)),
                                        (ch('2'), A::Open(View::Gallery)),
                                        (ch('3'), A::Open(View::Practice)),
                                        (ch('4'), A::Open(View::Compare))]),
        bind(Everywhere, "key-next-view", &[(key(KeyCode::Tab), A::NextView(Forward))])
            .or(&[(key(KeyCode::BackTab), A::NextView(Backward))]),
        bind(Everywhere, "key-resize", &[(ch('['), A::Resize(Backward)), (ch(']'), A::Resize(Forward))])
            .footer("hint-resize", 7),
        bind(Everywhere, "key-share", &[(ch('y'), A::Share)]),
        bind(Everywhere, "key-theme", &[(ch('T'), A::NextTheme)]),
        bind(Everywhere, "key-language", &[(ch('L'), A::OtherLanguage)]),
        bind(Everywhere, "key-cancel", &[(key(KeyCode::Esc), A::Cancel)]),
        bind(Everywhere, "key-help", &[(ch('?'), A::Help)]).footer("hint-help", 0),
        bind(Everywhere, "key-quit", &[(ch('q'), A::Quit)])
            .or(&[(Key::Ctrl('c'), A::Quit)])
            .footer("key-quit", 0),
    ]
};

/// The bindings of `scope`, in the order that they are shown.
pub fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.scope == scope)
}

impl App {
    /// The scopes that are live now. Where two bind one key, the earlier wins.
    fn scopes(&self) -> Vec<Scope> {
        match self.overlay {
            Some(Overlay::Prompt(_)) => vec![Scope::Prompt],
            Some(Overlay::Help { .. }) => [vec![Scope::Help], self.view_scopes()].concat(),
            None => self.view_scopes(),
        }
    }

    /// The scopes whose keys are worth a mention now.
    pub fn footer_scopes(&self) -> Vec<Scope> {
        match self.overlay {
            Some(Overlay::Help { .. }) => vec![Scope::Help, Scope::Everywhere],
            _ => self.scopes(),
        }
    }

    /// The scopes that are live when nothing covers the view.
    pub fn view_scopes(&self) -> Vec<Scope> {
        let own: &[Scope] = match self.view {
            View::Search => &[Scope::Search],
            View::Gallery if self.gallery.cursor.is_some() => &[Scope::Pinning, Scope::Gallery],
            View::Gallery => &[Scope::Gallery],
            View::Practice => &[Scope::Practice],
            View::Compare => &[Scope::Compare],
        };
        [self.lesson.as_ref().map(|_| Scope::Lesson).as_slice(), own, &[Scope::Everywhere]].concat()
    }

    pub fn action_for_key(&self, event: KeyEvent) -> Option<Action> {
        let pressed = Key::from_event(event)?;
        let live = self.scopes().into_iter().flat_map(bindings).flat_map(Binding::all_keys);
        let bound = live.filter(|(key, _)| *key == pressed).map(|&(_, action)| action).next();
        match (&self.overlay, pressed) {
            (Some(Overlay::Prompt(_)), Key::Plain(KeyCode::Char(c))) => Some(Action::Type(c)),
            _ => bound,
        }
    }
}
