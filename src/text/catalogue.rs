//! The languages, and the message file of each.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub type Bundle = FluentBundle<FluentResource>;

const ENGLISH: &str = include_str!("../../assets/messages/en.ftl");
const CHINESE: &str = include_str!("../../assets/messages/zh.ftl");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    /// The language of a locale such as `zh_CN.UTF-8` or `en-GB`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Zh } else { Self::En }
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Zh,
            Self::Zh => Self::En,
        }
    }

    pub(super) fn bundle(self) -> &'static Bundle {
        static EN: LazyLock<Bundle> = LazyLock::new(|| load("en", ENGLISH));
        static ZH: LazyLock<Bundle> = LazyLock::new(|| load("zh-CN", CHINESE));
        match self {
            Self::En => &EN,
            Self::Zh => &ZH,
        }
    }

    /// The text of a message without arguments, for ids that are put together at run time.
    pub fn lookup(self, id: &str) -> Option<String> {
        let pattern = self.bundle().get_message(id)?.value()?;
        Some(self.bundle().format_pattern(pattern, None, &mut Vec::new()).into_owned())
    }
}

fn load(tag: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a valid language tag")]);
    // The marks that isolate right-to-left text would show up as junk in many terminals.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(source.to_owned()).expect("a valid message file");
    bundle.add_resource(messages).expect("no message defined twice");
    bundle
}
