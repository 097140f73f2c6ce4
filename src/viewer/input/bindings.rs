//! Tables of keys. A key is written once: its action, the footer and the help all come from there.

use super::Key::{Down, Left, Right, Up};
use super::{Action, AnyAction, Key, Playback};
use crate::board::{Notation, Size, Square};
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Message;

/// Keys that the help lists under one title.
pub struct Section {
    pub title: Message,
    pub bindings: Vec<Binding>,
}

/// One line of the help: an action, or a pair of opposite ones.
pub struct Binding {
    pub keys: Vec<(Key, AnyAction)>,
    /// Other keys for the same. The footer leaves them out.
    pub aliases: Vec<(Key, AnyAction)>,
    /// The id of its line in the help.
    pub help: &'static str,
    /// The id of its word in the footer, and its rank: the highest is left out first.
    pub footer: Option<(&'static str, u8)>,
}

pub fn bind(
    help: &'static str,
    keys: impl IntoIterator<Item = (impl Into<Key>, impl Action)>,
) -> Binding {
    let keys = keys.into_iter().map(|(key, action)| (key.into(), action.into())).collect();
    Binding { keys, aliases: Vec::new(), help, footer: None }
}

/// The four arrow keys, and those of vi.
pub fn bind_arrows<A: Action>(help: &'static str, action: impl Fn(Arrow) -> A) -> Binding {
    let keys = [
        (Left, Arrow::Across(Backward)),
        (Right, Arrow::Across(Forward)),
        (Up, Arrow::Down(Backward)),
        (Down, Arrow::Down(Forward)),
    ];
    bind(help, keys.map(|(key, arrow)| (key, action(arrow)))).or(['h', 'l', 'k', 'j'])
}

/// The keys that step, run, reverse and change the speed.
pub fn bind_playback<A: Action>(step: fn(Direction) -> A, play: fn(Playback) -> A) -> [Binding; 4] {
    let speed = |direction: Direction| play(Playback::Speed(direction));
    [
        bind("key-step", [(Left, step(Backward)), (Right, step(Forward))])
            .or(['h', 'l'])
            .footer("hint-step", 1),
        bind("key-run", [(' ', play(Playback::Run))]).footer("hint-run", 1),
        bind("key-reverse", [('r', play(Playback::Reverse))]).footer("hint-reverse", 8),
        bind("key-speed", [('+', speed(Forward)), ('-', speed(Backward))])
            .or(['='])
            .footer("hint-speed", 3),
    ]
}

impl Binding {
    /// Adds an alias for each of the keys, in their order.
    pub fn or(mut self, aliases: impl IntoIterator<Item = impl Into<Key>>) -> Self {
        for (alias, (_, action)) in aliases.into_iter().zip(&self.keys) {
            self.aliases.push((alias.into(), action.clone()));
        }
        self
    }

    /// Adds an alias that has an action of its own.
    pub fn and(mut self, alias: impl Into<Key>, action: impl Action) -> Self {
        self.aliases.push((alias.into(), action.into()));
        self
    }

    pub fn footer(self, word: &'static str, rank: u8) -> Self {
        Self { footer: Some((word, rank)), ..self }
    }

    pub fn all_keys(&self) -> impl Iterator<Item = &(Key, AnyAction)> {
        self.keys.iter().chain(&self.aliases)
    }
}

impl Section {
    /// Leaves out the keys that `other` has taken.
    pub fn give_way_to(&mut self, other: &Self) {
        let is_free = |(key, _): &(Key, AnyAction)| {
            other.bindings.iter().flat_map(Binding::all_keys).all(|(taken, _)| taken != key)
        };
        self.bindings.retain(|binding| binding.keys.iter().all(is_free));
        self.bindings.iter_mut().for_each(|binding| binding.aliases.retain(is_free));
    }
}

/// A way to go on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Across(Direction),
    Down(Direction),
}

impl Arrow {
    /// The square that is drawn next to `square` this way, or the same one at the edge.
    pub fn next_to(self, square: Square, size: Size, notation: Notation) -> Square {
        let mut place = notation.place(size, square);
        match self {
            Self::Across(direction) => place.col = direction.shift(place.col, 1),
            Self::Down(direction) => place.row = direction.shift(place.row, 1),
        }
        if size.contains(place) { notation.square_at(size, place) } else { square }
    }
}
