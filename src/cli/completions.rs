//! `queens completions`: a script that teaches a shell the command line.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

#[derive(Debug, clap::Args)]
pub struct Completions {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

impl Completions {
    pub fn run(&self, out: &mut impl Write, mut grammar: Command) -> io::Result<()> {
        // The generator panics if a write fails, as it does on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "queens", &mut script);
        out.write_all(&script)
    }
}
