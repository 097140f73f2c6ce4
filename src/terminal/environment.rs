//! Works out what the terminal can show from environment variables such as `TERM` and `LANG`.
//!
//! No query is sent to the terminal itself, since some terminals never answer.

use std::env;
use std::fs::File;
use std::io::IsTerminal;

/// The character set in which text is sent to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Utf8,
    /// The Chinese encoding GBK, or one of its relatives, GB 2312 and GB 18030.
    Gbk,
    /// Plain ASCII, which is all that a terminal with any other encoding can be trusted to show.
    Ascii,
}

/// Returns the value of an environment variable. An empty variable counts as not set.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Returns the locale for a category such as `LC_CTYPE`. As POSIX lays down, `LC_ALL` overrides the
/// category's own variable, and `LANG` is the fallback.
pub fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// Returns the character set that the terminal can be trusted to show.
pub fn charset() -> Charset {
    // A Windows console takes Unicode whatever its code page, and so does nearly every terminal
    // that has no locale, as in a container.
    let locale = locale("LC_CTYPE").filter(|_| cfg!(unix));
    match locale.map(|name| name.to_ascii_lowercase().replace('-', "")) {
        Some(name) if name.contains(".gb") || name == "zh_cn" => Charset::Gbk,
        Some(name) if !name.contains("utf8") => Charset::Ascii,
        // The font of a text console has neither a queen nor most of the blocks.
        _ if variable("TERM").is_some_and(|term| is_console(&term)) => Charset::Ascii,
        _ => Charset::Utf8,
    }
}

/// Returns true unless `TERM` names a terminal that is known to have fewer than 256 colours.
pub fn has_256_colours() -> bool {
    let Some(term) = variable("TERM").filter(|term| !term.contains("256color")) else {
        return true;
    };
    // GNU Screen may have few colours. tmux also sets `TERM` to `screen`, but it accepts all 256
    // and finds the nearest by itself.
    let is_screen = term.starts_with("screen") && variable("TMUX").is_none();
    let few_colour_suffixes = ["-color", "-8color", "-16color", "-88color", "-mono", "-m"];
    !(is_console(&term)
        || is_screen
        || few_colour_suffixes.iter().any(|suffix| term.ends_with(suffix)))
}

/// Returns true if `term` names a bare text console or an old hardware terminal, such as a VT100.
fn is_console(term: &str) -> bool {
    ["linux", "ansi", "cons25", "vt1", "vt2", "vt3"].iter().any(|name| term.starts_with(name))
}

/// Returns the width and height to draw in when the terminal does not report its size.
pub fn size() -> (u16, u16) {
    let number = |name: &str| variable(name)?.parse().ok().filter(|size| (1..=1000).contains(size));
    (number("COLUMNS").unwrap_or(80), number("LINES").unwrap_or(24))
}

/// Returns true if standard output is a terminal that can show the viewer.
pub fn has_screen() -> bool {
    std::io::stdout().is_terminal() && variable("TERM").is_none_or(|name| name != "dumb")
}

/// Returns true if standard output is a regular file, rather than a terminal or a pipe.
pub fn prints_to_file() -> bool {
    #[cfg(unix)]
    let stream = std::os::fd::AsFd::as_fd(&std::io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let stream = std::os::windows::io::AsHandle::as_handle(&std::io::stdout()).try_clone_to_owned();
    stream.and_then(|stream| File::from(stream).metadata()).is_ok_and(|facts| facts.is_file())
}
