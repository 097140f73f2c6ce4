//! Values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::app::{parse_number, parse_square};
use crate::board::{Size, Square};
use crate::count::Watch;
use crate::search::{Solver, Strategy, Target};
use crate::text::{Message, harmless, past_the_end, say};

/// The format of a command that reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Report {
    Text,
    Json,
}

/// `Strategy` is public, so it does not implement clap's traits: they would be promised with it.
pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let named = |name: String| Strategy::ALL.into_iter().find(|strategy| strategy.name() == name);
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name))
        .map(move |name| named(name).unwrap_or_default())
}

pub fn size(text: &str) -> Result<Size, Message> {
    let size = text.parse().ok().and_then(|n| Size::new(n).ok());
    size.ok_or_else(|| say!("bad-size", value = harmless(text), most = Size::MAX))
}

pub fn square(text: &str) -> Result<Square, Message> {
    parse_square(text).ok_or_else(|| say!("bad-square", value = harmless(text)))
}

pub fn from_zero(text: &str) -> Result<u64, Message> {
    at_least(0, text)
}

pub fn from_one(text: &str) -> Result<u64, Message> {
    at_least(1, text)
}

fn at_least(least: u64, text: &str) -> Result<u64, Message> {
    let number = parse_number(text).filter(|&number| number >= least);
    number.ok_or_else(|| say!("bad-number", value = harmless(text), least = least, most = u64::MAX))
}

/// The search that begins at `start`, taken to `target`, which has to exist.
pub fn reach(start: &Solver, target: Target) -> Result<Solver, Message> {
    let there = start.seek(target, &Watch::unlimited()).expect("nothing stops it");
    if target.is_reached(&there) { Ok(there) } else { Err(past_the_end(target, &there)) }
}
