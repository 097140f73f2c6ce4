//! Splits the bytes from a terminal into whole keys, mouse reports and pastes.
//!
//! Many keys arrive as an *escape sequence*: the right arrow is the three bytes `ESC [ C`. A slow
//! connection can split a sequence anywhere, and the Esc key is a lone `ESC`, so only a pause tells
//! that key from the start of a sequence. This file finds where each sequence ends, and leaves its
//! meaning to the `terminput` crate.

use std::mem::take;
use std::time::Duration;

use crossterm::event::Event;

const ESC: u8 = 0x1b;
// The terminal sends pasted text between these two sequences.
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long to wait for the rest of a sequence. The Esc key acts this much later than it is
/// pressed, which is too little to notice.
const GAP: Duration = Duration::from_millis(50);
/// How long to wait when the bytes so far cannot be a key by themselves, so that waiting delays no
/// key.
const LONG_GAP: Duration = Duration::from_secs(1);

/// Collects bytes from the terminal until they make a whole event.
#[derive(Default)]
pub struct SequenceReader {
    /// The bytes of a sequence or character that is not yet complete.
    pending: Vec<u8>,
    /// Whether the last byte was a lone `ESC` that timed out, and was reported as the Esc key.
    follows_esc: bool,
}

impl SequenceReader {
    /// Takes in the next `bytes` from the terminal, and returns the events that they complete.
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Event> {
        // Nobody types two keys such as `[` and `C` in one instant. If they follow a lone `ESC`,
        // they are the rest of a sequence that was badly delayed, so put its `ESC` back.
        if take(&mut self.follows_esc)
            && matches!(bytes, [b'[', b'A'..=b'H' | b'0'..=b'9' | b'<', ..])
        {
            self.pending.push(ESC);
        }
        let mut events = Vec::new();
        for &byte in bytes {
            if !self.can_continue_with(byte) {
                events.extend(self.flush_pending());
            }
            self.pending.push(byte);
            if is_whole(&self.pending) {
                events.extend(parse(&take(&mut self.pending)));
            }
        }
        events
    }

    /// Returns how long to wait for more bytes before calling [`Self::give_up`], or `None` to wait
    /// for ever.
    pub fn timeout(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => self.follows_esc.then_some(LONG_GAP),
            [ESC, b'[', b'0'..=b'9' | b'<', ..] => Some(LONG_GAP),
            _ => Some(GAP),
        }
    }

    /// Stops waiting for the rest of a sequence. Returns the Esc key if a lone `ESC` was pending.
    pub fn give_up(&mut self) -> Option<Event> {
        self.follows_esc = self.pending == [ESC];
        self.flush_pending()
    }

    /// Empties the pending bytes, and returns their event if they make one. A lone `ESC` is the Esc
    /// key, and an unfinished sequence or paste is dropped.
    fn flush_pending(&mut self) -> Option<Event> {
        parse(&take(&mut self.pending)).filter(|event| !event.is_paste())
    }

    /// Returns true if `byte` can be the next byte of the pending sequence or character.
    fn can_continue_with(&self, byte: u8) -> bool {
        match self.pending[..] {
            _ if self.pending.starts_with(PASTE_START) => true,
            [] => true,
            [ESC] => matches!(byte, b'[' | b'O'),
            // A control character ends a sequence, so that Ctrl-C always gets through.
            [ESC, ..] => byte >= b' ',
            // Otherwise a UTF-8 character has begun, and only a continuation byte can follow.
            _ => matches!(byte, 0x80..=0xbf),
        }
    }
}

/// Returns true if `bytes` are a complete paste, escape sequence or character.
fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        _ if bytes.starts_with(PASTE_START) => bytes.ends_with(PASTE_END),
        [ESC] | [ESC, _] => false,
        // The Linux console sends a function key as `ESC [ [` and one more byte.
        [ESC, b'[', b'[', key @ ..] => key.len() == 1,
        // The oldest form of mouse report is `ESC [ M` and three more bytes.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // Other sequences end with a byte from `@` up, but rxvt ends its shifted keys with `$`.
        [ESC, .., last] => *last >= b'@' || *last == b'$',
        // A character is incomplete only if it is valid UTF-8 so far and needs more bytes.
        _ => !str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none()),
    }
}

/// Returns the event that `bytes` stand for, or `None` if they are not understood.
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
        SequenceReader::default().read(bytes)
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
            let mut sequences = SequenceReader::default();
            let events: Vec<_> = bytes.chunks(size).flat_map(|part| sequences.read(part)).collect();
            assert_eq!(events, whole);
        }
    }

    #[test]
    fn esc_is_a_key_before_any_other_and_after_a_wait() {
        assert_eq!(read(b"\x1b\x1b[C"), [KeyCode::Esc, KeyCode::Right].map(key));
        assert_eq!(read(b"\x1bq"), [KeyCode::Esc, KeyCode::Char('q')].map(key));
        for (later, meant) in [("[", KeyCode::Char('[')), ("[C", KeyCode::Right)] {
            let mut sequences = SequenceReader::default();
            assert_eq!(sequences.read(b"\x1b"), []);
            assert_eq!(sequences.give_up(), Some(key(KeyCode::Esc)));
            assert_eq!(sequences.read(later.as_bytes()), [key(meant)]);
            assert_eq!(sequences.timeout(), None);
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
