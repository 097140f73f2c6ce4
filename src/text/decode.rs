//! Decodes the bytes of a file, such as a lesson or a student's homework, into text.
//!
//! If the file starts with a byte-order mark, the mark gives its encoding. If not, a file with zero
//! bytes in it is tried as UTF-16, and any other as UTF-8 and then as GBK, the usual encoding of
//! Chinese Windows. No other encoding is guessed at.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::text::{Message, say};

/// Returns the text in `bytes`, and the name of the encoding that it was in. It is an error if the
/// bytes are not text in a known encoding, or if the text is blank.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str), Message> {
    let (encodings, mark_len) = match Encoding::for_bom(bytes) {
        Some((encoding, mark_len)) => (vec![encoding], mark_len),
        None if bytes.contains(&0) => (vec![UTF_16LE, UTF_16BE], 0),
        None => (vec![UTF_8, GBK], 0),
    };
    let read = |encoding: &'static Encoding| {
        let text =
            encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_len..])?;
        Some((text, encoding.name())).filter(|(text, _)| !text.contains('\0'))
    };
    // Almost any bytes decode as UTF-16 in either byte order, so check the result as well. Real
    // text has a newline, a space or a `1`, and text read in the wrong order almost never does.
    let is_unmarked_utf16 = mark_len == 0 && encodings[0] == UTF_16LE;
    let is_text =
        |(text, _): &(Cow<'_, str>, &str)| !is_unmarked_utf16 || text.contains(['\n', ' ', '1']);
    match encodings.iter().copied().filter_map(read).find(is_text) {
        Some((text, _)) if text.trim().is_empty() => Err(say!("file-empty")),
        Some(decoded) => Ok(decoded),
        None if is_unmarked_utf16 => Err(say!("file-binary")),
        None => Err(say!("file-encoding")),
    }
}

/// Returns the text in `bytes`, given the `encoding` that the user has named. A
/// byte-order mark overrules that.
pub fn decode_as<'a>(
    encoding: &'static Encoding,
    bytes: &'a [u8],
) -> Result<Cow<'a, str>, Message> {
    match encoding.decode(bytes) {
        (_, used, true) => Err(say!("file-not-in-encoding", encoding = used.name())),
        (text, ..) if text.trim().is_empty() => Err(say!("file-empty")),
        (text, ..) => Ok(text),
    }
}

/// Returns the text in `bytes`, as [`decode`] does. It takes the bytes by value, so that a large
/// file that is already plain UTF-8 need not be copied.
pub fn decode_owned(bytes: Vec<u8>) -> Result<String, Message> {
    match decode(&bytes)?.0 {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            Ok(String::from_utf8(bytes).expect("it was borrowed as text"))
        }
        text => Ok(text.into_owned()),
    }
}
