//! The languages, and the message file of each.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub type Bundle = FluentBundle<FluentResource>;

const ENGLISH: &str = include_str!("../../assets/messages/en.ftl");
const CHINESE: &str = include_str!("../../assets/messages/zh.ftl");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    /// The language of a locale such as `zh_CN.UTF-8` or `en-GB`, if it is one of these.
    pub fn of_locale(locale: &str) -> Option<Self> {
        clap::ValueEnum::from_str(locale.split(['_', '-', '.', '@']).next()?, true).ok()
    }

    pub(super) fn bundle(self) -> &'static Bundle {
        static EN: LazyLock<Bundle> = LazyLock::new(|| load("en", ENGLISH));
        static ZH: LazyLock<Bundle> = LazyLock::new(|| load("zh-CN", CHINESE));
        match self {
            Self::En => &EN,
            Self::Zh => &ZH,
        }
    }

    /// The text of a message whose id is put together at run time, and may not exist. It may use
    /// `$choices`.
    pub fn lookup(self, id: &str, choices: &str) -> Option<String> {
        let pattern = self.bundle().get_message(id)?.value()?;
        let args = FluentArgs::from_iter([("choices", choices)]);
        Some(self.bundle().format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }
}

fn load(tag: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a valid language tag")]);
    // The marks that isolate right-to-left text would show up as junk in many terminals.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(source.to_owned()).expect("a valid message file");
    bundle.add_resource(messages).expect("no message defined twice");
    bundle.add_function("CAPITAL", capital).expect("no function defined twice");
    bundle
}

/// `{ CAPITAL($square) }` starts a sentence with `Row 2, col 3`, but leaves `d3` as it is.
fn capital<'a>(args: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(text)] = args else { return FluentValue::Error };
    let is_chess_square = text.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
    let mut text = text.to_string();
    if !is_chess_square && let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text.into()
}
