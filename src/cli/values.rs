//! Values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::board::Size;
use crate::search::Strategy;
use crate::text::{Message, narrow, parse_number_in, sanitize, say};

/// `Strategy` is public, so it does not implement clap's traits: they would be promised with it.
pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let named = |name: String| Strategy::ALL.into_iter().find(|strategy| strategy.name() == name);
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name))
        .map(move |name| named(name).unwrap_or_default())
}

pub fn size(text: &str) -> Result<Size, Message> {
    let size = text.parse().ok().and_then(|n| Size::new(n).ok());
    size.ok_or_else(|| say!("bad-size", value = sanitize(text), most = Size::MAX))
}

#[derive(Clone, Debug)]
pub struct Sizes(pub Vec<Size>);

/// `4-12`, or one size.
pub fn sizes(text: &str) -> Result<Sizes, Message> {
    let (first, last) =
        text.split_once(['-', '–']).or(text.split_once("..")).unwrap_or((text, text));
    match (size(first), size(last)) {
        (Ok(first), Ok(last)) if first <= last => {
            Ok(Sizes((first.get()..=last.get()).flat_map(Size::new).collect()))
        }
        _ => Err(say!("bad-sizes", value = sanitize(text), most = Size::MAX)),
    }
}

pub fn symbol(text: &str) -> Result<char, Message> {
    text.parse().map(narrow).map_err(|_| say!("bad-symbol", value = sanitize(text)))
}

pub fn from_zero(text: &str) -> Result<u64, Message> {
    parse_number_in(text, 0..=u64::MAX)
}

pub fn from_one(text: &str) -> Result<u64, Message> {
    parse_number_in(text, 1..=u64::MAX)
}
