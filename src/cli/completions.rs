//! `queens completions`: a script that teaches a shell the command line.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Args;
use super::help;
use crate::text::Lang;

#[derive(Debug, clap::Args)]
pub struct Completions {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

impl Completions {
    pub fn run(&self, out: &mut impl Write, lang: Lang) -> io::Result<()> {
        // The generator panics if a write fails, as it does on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut help::translated(Args::command(), lang),
            "queens",
            &mut script,
        );
        out.write_all(&script)
    }
}
