//! The command line: a file for each subcommand.

pub mod args;
mod check;
mod completions;
mod count;
mod export;
mod files;
mod help;
pub mod lesson;
mod list;
mod scene;
mod stats;
mod trace;
mod values;
mod view;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;

use self::args::{Args, Command};
use crate::text::{Lang, Message, harmless, say};

/// The exit status for bad arguments and for input that cannot be read.
const TROUBLE: u8 = 2;

/// Runs the `queens` program on the arguments of this process.
pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let lang = args::language(&words);
    let result = match args::parse(&words, lang) {
        Ok(args) => dispatch(args, lang),
        Err(request) if !request.use_stderr() => {
            request.print().map(|()| ExitCode::SUCCESS).map_err(Into::into)
        }
        Err(mistake) => Err(help::explain(&mistake).into()),
    };
    result.unwrap_or_else(|error| {
        // A reader such as `head` has seen all that it wants.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let reason = match error.downcast::<Message>() {
            Ok(message) => message,
            Err(error) => say!("system-error", reason = harmless(&format!("{error:#}"))),
        };
        // `eprintln!` would panic if the terminal is gone.
        _ = writeln!(io::stderr(), "queens: {}", reason.text(lang));
        TROUBLE.into()
    })
}

fn dispatch(args: Args, lang: Lang) -> Result<ExitCode> {
    let Some(command) = args.command else { return view::run(&args.scene, &args.display, lang) };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    match command {
        Command::List(list) => list.run(&mut out, lang)?,
        Command::Count(count) => count.run(&mut out, lang)?,
        Command::Stats(stats) => stats.run(&mut out, lang)?,
        Command::Check(check) => return check.run(&mut out, lang),
        Command::Export(export) => export.run(&mut out, lang)?,
        Command::Lesson(lesson) => return lesson.run(&mut out, lang),
        Command::Completions(completions) => completions.run(&mut out, lang)?,
        Command::Trace(trace) => trace.run(&mut out, lang)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
