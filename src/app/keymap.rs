//! The one table of keys. The bindings, the footer and the help all come from it.

use crossterm::event::KeyCode::{self, Down, End, Home, Left, PageDown, PageUp, Right, Up};
use crossterm::event::KeyEvent;

use super::Way::{Back, On};
use super::key::Key;
use super::{Action, App, Overlay};

/// When a binding applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Help,
    Prompt,
    Search,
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

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = {
    use Action as A;
    use Scope::*;
    &[
        bind(Search, "key-step", &[(key(Left), A::Step(Back)), (key(Right), A::Step(On))])
            .or(&[(ch('h'), A::Step(Back)), (ch('l'), A::Step(On))])
            .footer("hint-step", 1),
        bind(Search, "key-move", &[(key(Up), A::Move(Back)), (key(Down), A::Move(On))])
            .or(&[(ch('k'), A::Move(Back)), (ch('j'), A::Move(On)),
                  (key(PageUp), A::Move(Back)), (key(PageDown), A::Move(On))])
            .footer("hint-move", 6),
        bind(Search, "key-run", &[(ch(' '), A::Run)]).footer("hint-run", 1),
        bind(Search, "key-reverse", &[(ch('r'), A::Reverse)]).footer("hint-reverse", 8),
        bind(Search, "key-speed", &[(ch('+'), A::Speed(On)), (ch('-'), A::Speed(Back))])
            .or(&[(ch('='), A::Speed(On))])
            .footer("hint-speed", 3),
        bind(Search, "key-pause-at-solutions", &[(ch('e'), A::PauseAtSolutions)]),
        bind(Search, "key-solution", &[(ch('n'), A::Solution(On)), (ch('p'), A::Solution(Back))])
            .footer("hint-solution", 2),
        bind(Search, "key-skip", &[(ch('o'), A::SkipBranch(On)), (ch('O'), A::SkipBranch(Back))])
            .footer("hint-skip", 5),
        bind(Search, "key-go", &[(ch('g'), A::GoTo)]).footer("hint-go", 4),
        bind(Search, "key-limit", &[(key(Home), A::Limit(Back)), (key(End), A::Limit(On))]),
        bind(Search, "key-attacked", &[(ch('a'), A::ShadeAttacked)]).footer("hint-attacked", 7),

        bind(Help, "key-scroll", &[(key(Up), A::Scroll(Back)), (key(Down), A::Scroll(On))])
            .or(&[(ch('k'), A::Scroll(Back)), (ch('j'), A::Scroll(On)),
                  (key(PageUp), A::Scroll(Back)), (key(PageDown), A::Scroll(On))])
            .footer("key-scroll", 1),
        bind(Help, "key-close", &[(key(KeyCode::Esc), A::Cancel)]).footer("key-close", 0),

        bind(Prompt, "key-confirm", &[(key(KeyCode::Enter), A::Confirm)]).footer("key-confirm", 0),
        bind(Prompt, "key-erase", &[(key(KeyCode::Backspace), A::Erase)])
            .or(&[(Key::Ctrl('h'), A::Erase)]),
        bind(Prompt, "key-close", &[(key(KeyCode::Esc), A::Cancel)]).footer("key-close", 0),
        bind(Prompt, "key-quit", &[(Key::Ctrl('c'), A::Quit)]),

        bind(Everywhere, "key-resize", &[(ch('['), A::Resize(Back)), (ch(']'), A::Resize(On))])
            .footer("hint-resize", 7),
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
        vec![Scope::Search, Scope::Everywhere]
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
