//! Where each key, mouse report and paste ends in the bytes from a terminal, however they are split
//! on the way. What a whole one means is left to `terminput`.

use std::mem::take;
use std::time::Duration;

use crossterm::event::Event;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long the rest of a sequence may take. The Esc key acts this late, which is not felt.
const GAP: Duration = Duration::from_millis(50);
/// The same, where the bytes so far can be no key of their own, so that waiting delays nothing.
const LONG_GAP: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Sequences {
    pending: Vec<u8>,
    /// Whether the last thing was an ESC that was taken for the Esc key.
    follows_esc: bool,
}

impl Sequences {
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Event> {
        // Nobody types two such keys in one instant: they are the rest of a very late sequence.
        if take(&mut self.follows_esc)
            && matches!(bytes, [b'[', b'A'..=b'H' | b'0'..=b'9' | b'<', ..])
        {
            self.pending.push(ESC);
        }
        let mut events = Vec::new();
        for &byte in bytes {
            if !self.can_continue_with(byte) {
                events.extend(self.cut_short());
            }
            self.pending.push(byte);
            if is_whole(&self.pending) {
                events.extend(parse(&take(&mut self.pending)));
            }
        }
        events
    }

    /// How long to wait for more bytes before giving up. `None` is for ever.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => self.follows_esc.then_some(LONG_GAP),
            [ESC, b'[', b'0'..=b'9' | b'<', ..] => Some(LONG_GAP),
            _ => Some(GAP),
        }
    }

    pub fn give_up(&mut self) -> Option<Event> {
        self.follows_esc = self.pending == [ESC];
        self.cut_short()
    }

    /// An ESC alone is the Esc key. Any other beginning is nothing.
    fn cut_short(&mut self) -> Option<Event> {
        parse(&take(&mut self.pending)).filter(|event| !event.is_paste())
    }

    fn can_continue_with(&self, byte: u8) -> bool {
        match self.pending[..] {
            _ if self.pending.starts_with(PASTE_START) => true,
            [] => true,
            [ESC] => matches!(byte, b'[' | b'O'),
            // So Ctrl-C always gets through.
            [ESC, ..] => byte >= b' ',
            _ => matches!(byte, 0x80..=0xbf),
        }
    }
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        _ if bytes.starts_with(PASTE_START) => bytes.ends_with(PASTE_END),
        [ESC] | [ESC, _] => false,
        // A function key of the Linux console, and the oldest form of mouse report.
        [ESC, b'[', b'[', key @ ..] => key.len() == 1,
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // rxvt ends its shifted keys with `$`.
        [ESC, .., last] => *last >= b'@' || *last == b'$',
        _ => !str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none()),
    }
}

fn parse(bytes: &[u8]) -> Option<Event> {
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(bytes).ok()??).ok()
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    fn read(bytes: &[u8]) -> Vec<Event> {
        Sequences::default().read(bytes)
    }

    #[test]
    fn a_split_anywhere_changes_nothing() {
        let bytes = "\x1b[C\x1bOD\x1b[6~\x1b[<0;12;7M？\x1b[200~q\x1b[C\x1b[201~n".as_bytes();
        let whole = read(bytes);
        assert_eq!(whole[..3], [KeyCode::Right, KeyCode::Left, KeyCode::PageDown].map(key));
        assert_eq!(whole[3].as_mouse_event().map(|at| (at.column, at.row)), Some((11, 6)));
        assert_eq!(whole[4], key(KeyCode::Char('？')));
        assert_eq!(whole[5..], [Event::Paste("q\x1b[C".into()), key(KeyCode::Char('n'))]);
        for size in 1..bytes.len() {
            let mut sequences = Sequences::default();
            let events: Vec<_> = bytes.chunks(size).flat_map(|part| sequences.read(part)).collect();
            assert_eq!(events, whole);
        }
    }

    #[test]
    fn esc_is_a_key_before_any_other_and_after_a_wait() {
        assert_eq!(read(b"\x1b\x1b[C"), [KeyCode::Esc, KeyCode::Right].map(key));
        assert_eq!(read(b"\x1bq"), [KeyCode::Esc, KeyCode::Char('q')].map(key));
        for (later, meant) in [("[", KeyCode::Char('[')), ("[C", KeyCode::Right)] {
            let mut sequences = Sequences::default();
            assert_eq!(sequences.read(b"\x1b"), []);
            assert_eq!(sequences.give_up(), Some(key(KeyCode::Esc)));
            assert_eq!(sequences.read(later.as_bytes()), [key(meant)]);
            assert_eq!(sequences.patience(), None);
        }
    }

    #[test]
    fn what_is_not_understood_is_dropped_whole() {
        for junk in [&b"\x1b[E"[..], b"\x1b[>1;4c", b"\x1b[?1;2x", b"\x1bOu", b"\xff", b"\xe4\xb8"]
        {
            assert_eq!(read(&[junk, b"q"].concat()), [key(KeyCode::Char('q'))], "{junk:?}");
        }
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(8), cases: 3000, ..Config::default() })]

        #[test]
        fn control_c_gets_through_after_anything(
            parts in prop::collection::vec(r"\x1b\[[<0-9;:?\[M]{0,9}[A-Z~mu$]?|\x1b|.", 0..8)
        ) {
            let events = read((parts.concat() + "\x03").as_bytes());
            let control_c = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
            prop_assert_eq!(events.last(), Some(&Event::Key(control_c)));
        }
    }
}
