//! The grammar of the command line. The help for it is in the message files.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use super::check::Check;
use super::completions::Completions;
use super::count::Count;
use super::export::Export;
use super::help;
use super::lesson::Lesson;
use super::list::List;
use super::scene::SceneArgs;
use super::stats::Stats;
use super::trace::Trace;
use super::view::DisplayArgs;
use crate::text::{Lang, say};

#[derive(Debug, Parser)]
#[command(name = "queens", bin_name = "queens", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub scene: SceneArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[arg(long, global = true, value_name = "en|zh")]
    pub lang: Option<Lang>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    List(List),
    Trace(Trace),
    Count(Count),
    Stats(Stats),
    Check(Check),
    #[command(subcommand, arg_required_else_help = false)]
    Export(Export),
    Lesson(Lesson),
    Completions(Completions),
}

pub fn parse(words: &[OsString], lang: Lang) -> Result<Args, clap::Error> {
    let matches = help::translated(Args::command(), lang).try_get_matches_from(words)?;
    // In `queens -n 6 list` the size would go to the viewer, and the list would be for 8.
    let is_stray = |arg: &&clap::Arg| {
        !arg.is_global_set()
            && matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    if let Some(name) = matches.subcommand_name()
        && let Some(stray) = Args::command().get_arguments().find(is_stray)
    {
        let message = say!("option-before-command", option = help::flag(stray), command = name);
        return Err(clap::Error::raw(clap::error::ErrorKind::Format, message.text(lang)));
    }
    Args::from_arg_matches(&matches)
}

/// The language to speak. It is needed before parsing, for the parser's own complaints.
pub fn language(words: &[OsString]) -> Lang {
    let words = words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let mut words = words.flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    let asked = words.nth(1).and_then(|name| Lang::from_str(name, false).ok());
    asked.unwrap_or_else(|| {
        // Windows and macOS have a setting of their own, but a variable that is set comes first.
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
        let mut locales = variables.chain(sys_locale::get_locale());
        locales
            .find(|locale| !locale.is_empty())
            .map_or(Lang::En, |locale| Lang::of_locale(&locale))
    })
}
