//! `queens completions`: prints a script that lets a shell complete the options when Tab is
//! pressed.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::text::Lang;

#[derive(Debug, clap::Args)]
pub struct Completions {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

impl Completions {
    /// Prints the script. `grammar` builds the description of the whole command line, with its help
    /// in a given language.
    pub fn run(
        &self,
        out: &mut impl Write,
        lang: Lang,
        grammar: fn(Lang) -> clap::Command,
    ) -> io::Result<()> {
        // PowerShell decodes a pipe in the console's code page, which garbles anything but ASCII,
        // so its script is always in English.
        let mut grammar = grammar(if self.shell == Shell::PowerShell { Lang::En } else { lang });
        // Generate into memory, since the generator panics if a write fails, as on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "queens", &mut script);
        out.write_all(&script)
    }
}
