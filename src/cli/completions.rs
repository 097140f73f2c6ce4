//! `queens completions`: a script that teaches a shell the command line.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::text::Lang;

#[derive(Debug, clap::Args)]
pub struct Completions {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

impl Completions {
    /// `grammar` gives the whole command line, with its help in a language.
    pub fn run(
        &self,
        out: &mut impl Write,
        lang: Lang,
        grammar: fn(Lang) -> clap::Command,
    ) -> io::Result<()> {
        // PowerShell reads a pipe in the console's code page, which only ASCII survives.
        let mut grammar = grammar(if self.shell == Shell::PowerShell { Lang::En } else { lang });
        // The generator panics if a write fails, as it does on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "queens", &mut script);
        out.write_all(&script)
    }
}
