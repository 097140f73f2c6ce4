//! The options that choose the language and the notation. Every command takes them.

use std::ffi::OsString;

use clap::ValueEnum;

use crate::board::{By, Notation, Numbering, Size};
use crate::terminal::environment;
use crate::text::{Lang, Message, say};

#[derive(Debug, clap::Args)]
pub struct WordingArgs {
    #[arg(long, global = true, value_name = "NOTATION")]
    pub notation: Option<Numbering>,
    #[arg(long, global = true, value_name = "row|column")]
    pub by: Option<By>,
    #[arg(long, global = true, value_name = "en|zh")]
    pub lang: Option<Lang>,
}

impl WordingArgs {
    /// What is asked for, and `otherwise` for the rest.
    pub fn notation_or(&self, otherwise: Notation) -> Notation {
        Notation {
            numbering: self.notation.unwrap_or(otherwise.numbering),
            by: self.by.unwrap_or(otherwise.by),
        }
    }
}

pub fn check_fit(notation: Notation, size: Size) -> Result<(), Message> {
    if notation.fits(size) {
        Ok(())
    } else {
        Err(say!("chess-too-large", n = size.get(), most = Notation::MOST_FILES))
    }
}

/// The language to speak. It is needed before parsing, for the parser's own complaints.
pub fn language(words: &[OsString]) -> Lang {
    let words = words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let mut words = words.flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    let asked = words.nth(1).and_then(|name| Lang::from_str(name, false).ok());
    asked.unwrap_or_else(|| {
        // Windows and macOS have a setting of their own, but a variable that is set comes first.
        let locale = environment::locale("LC_MESSAGES").or_else(sys_locale::get_locale);
        // As gettext has it, LANGUAGE is a list of wishes that outranks any locale but C.
        let wishes = environment::variable("LANGUAGE")
            .filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
        let wishes = wishes.iter().flat_map(|list| list.split(':'));
        wishes.chain(locale.as_deref()).find_map(Lang::of_locale).unwrap_or_default()
    })
}
