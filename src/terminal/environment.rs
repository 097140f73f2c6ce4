//! What the environment says that the terminal can show. The terminal itself is never asked.

use std::env;
use std::fs::File;
use std::io::IsTerminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Utf8,
    /// Or its relatives, GB 2312 and GB 18030.
    Gbk,
    /// All that any other can be trusted with.
    Ascii,
}

/// The value of a variable. An empty one counts as not set.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale for a category such as `LC_CTYPE`.
pub fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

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

pub fn has_256_colours() -> bool {
    let Some(term) = variable("TERM").filter(|term| !term.contains("256color")) else {
        return true;
    };
    // tmux also calls itself `screen`, but finds the nearest colours by itself.
    let is_screen = term.starts_with("screen") && variable("TMUX").is_none();
    let says_so = ["-color", "-8color", "-16color", "-88color", "-mono", "-m"];
    !(is_console(&term) || is_screen || says_so.iter().any(|suffix| term.ends_with(suffix)))
}

fn is_console(term: &str) -> bool {
    ["linux", "ansi", "cons25", "vt1", "vt2", "vt3"].iter().any(|name| term.starts_with(name))
}

/// The columns and lines to draw in, for a terminal that does not know its own.
pub fn size() -> (u16, u16) {
    let number = |name: &str| variable(name)?.parse().ok().filter(|size| (1..=1000).contains(size));
    (number("COLUMNS").unwrap_or(80), number("LINES").unwrap_or(24))
}

/// Whether standard output is a terminal that can show the viewer.
pub fn has_screen() -> bool {
    std::io::stdout().is_terminal() && variable("TERM").is_none_or(|name| name != "dumb")
}

pub fn prints_to_file() -> bool {
    #[cfg(unix)]
    let stream = std::os::fd::AsFd::as_fd(&std::io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let stream = std::os::windows::io::AsHandle::as_handle(&std::io::stdout()).try_clone_to_owned();
    stream.and_then(|stream| File::from(stream).metadata()).is_ok_and(|facts| facts.is_file())
}
