//! From the bytes of a file that someone saved to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::text::{Message, say};

/// How much of its start is enough to tell what kind of file this is.
const LOOKED_AT: usize = 4096;

/// The text, and the name of the encoding that it was in.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str), Message> {
    let (encodings, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (vec![encoding], &bytes[mark..]),
        None => (unmarked_utf16(bytes).map_or(vec![UTF_8, GBK], |encoding| vec![encoding]), bytes),
    };
    let read = |encoding: &&'static Encoding| {
        Some((encoding.decode_without_bom_handling_and_without_replacement(body)?, encoding.name()))
    };
    let is_binary = |text: &str| {
        let is_odd = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
        text.contains('\0')
            || text.chars().take(LOOKED_AT).filter(is_odd).count()
                > 2 + text.len().min(LOOKED_AT) / 20
    };
    match encodings.iter().find_map(read) {
        Some((text, _)) if text.trim().is_empty() => Err(say!("file-empty")),
        Some((text, name)) if !is_binary(&text) => Ok((text, name)),
        None if !is_binary(&String::from_utf8_lossy(body)) || encodings[0] != UTF_8 => {
            Err(say!("file-encoding"))
        }
        _ => Err(say!("file-binary")),
    }
}

/// In UTF-16 the ASCII characters have a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(LOOKED_AT)];
    let zeros = |side: usize| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even && 32 * odd > start.len() => Some(UTF_16LE),
        (even, odd) if even > 4 * odd && 32 * even > start.len() => Some(UTF_16BE),
        _ => None,
    }
}
