//! Something to say, not yet in any language.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Lang, grouped};

/// The id of a sentence in the message files, with the values for its blanks.
///
/// It serves as an error too, so that the code that fails need not know who is listening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
}

/// Makes a [`Message`] from its id and its `name = value` pairs.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id, vec![$((stringify!($name), $crate::text::Arg::from($value))),*])
    };
}
pub(crate) use say;

impl Message {
    pub fn new(id: &'static str, args: Vec<(&'static str, Arg)>) -> Self {
        Self { id, args }
    }

    pub fn text(&self, lang: Lang) -> String {
        let bundle = lang.bundle();
        let pattern = bundle.get_message(self.id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {}", self.id);
        let Some(pattern) = pattern else { return self.id.to_owned() };
        let args: FluentArgs<'_> =
            self.args.iter().map(|(name, arg)| (*name, arg.value(lang))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {}: {errors:?}", self.id);
        text
    }
}

impl Arg {
    fn value(&self, lang: Lang) -> FluentValue<'_> {
        match self {
            // Small numbers stay numbers, to choose a plural. Fluent would round the largest.
            Self::Number(number @ ..1000) => (*number).into(),
            Self::Number(number) => grouped(*number).into(),
            Self::Text(text) => text.into(),
            Self::Message(message) => message.text(lang).into(),
        }
    }
}

impl From<u64> for Arg {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}

impl std::error::Error for Message {}
