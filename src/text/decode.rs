//! From the bytes of a file that someone saved to its text.
//!
//! A byte-order mark says what a file is in, and without one it is UTF-8. Lessons and homework in
//! GBK, or in UTF-16 with no mark, are promised to open too; nothing else is guessed at.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::text::{Message, say};

/// The text, and the name of the encoding that it was in.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str), Message> {
    let (encodings, mark) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (vec![encoding], mark),
        None if bytes.contains(&0) => (vec![UTF_16LE, UTF_16BE], 0),
        None => (vec![UTF_8, GBK], 0),
    };
    let read = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
        Some((text, encoding.name())).filter(|(text, _)| !text.contains('\0'))
    };
    // In the wrong byte order, no character becomes one of these.
    let is_unmarked_utf16 = mark == 0 && encodings[0] == UTF_16LE;
    let is_text =
        |(text, _): &(Cow<'_, str>, &str)| !is_unmarked_utf16 || text.contains(['\n', ' ', '1']);
    match encodings.iter().copied().filter_map(read).find(is_text) {
        Some((text, _)) if text.trim().is_empty() => Err(say!("file-empty")),
        Some(decoded) => Ok(decoded),
        None if is_unmarked_utf16 => Err(say!("file-binary")),
        None => Err(say!("file-encoding")),
    }
}

/// The same, with no copy of a large file that is in UTF-8 already.
pub fn decode_owned(bytes: Vec<u8>) -> Result<String, Message> {
    match decode(&bytes)?.0 {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            Ok(String::from_utf8(bytes).expect("it was borrowed as text"))
        }
        text => Ok(text.into_owned()),
    }
}
