//! Telling a code block that sets a scene from one that is to be shown.

/// A scene's command line.
pub struct Found {
    /// How many lines of the block stand before it.
    pub skipped: usize,
    /// Whether it begins with the bare word `queens`.
    pub is_bare: bool,
    /// `None` if a quote is never closed.
    pub words: Option<Vec<String>>,
}

pub fn scene_in(code: &str) -> Option<Found> {
    let lines = code.lines().map(|line| line.trim().trim_start_matches("$ "));
    let skipped = lines.clone().position(|line| !line.is_empty() && !line.starts_with('#'))?;
    let text = lines.skip(skipped).collect::<Vec<_>>().join("\n");
    let (program, arguments) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    let name = program.rsplit(['/', '\\']).next()?;
    // `queens = []` is a line of a program, and `queens check out.txt` opens no view.
    let is_option = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit() || "-–—#\\'\"".contains(c))
            && !["-=", "-h", "--help", "-V", "--version"].contains(&word)
    };
    let first = arguments.lines().next().and_then(|line| line.split_whitespace().next());
    (["queens", "queens.exe"].contains(&name) && first.is_none_or(is_option)).then(|| Found {
        skipped,
        is_bare: program == "queens",
        words: shlex::split(&format!("queens{arguments}")),
    })
}
