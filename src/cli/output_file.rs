//! The option `-o FILE` of the subcommands that otherwise print to standard output.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::files::{NewFile, about, explain};

/// The byte-order mark of UTF-8. Excel takes a CSV file without one to be in the system's legacy
/// encoding, which garbles Chinese.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug, clap::Args)]
pub struct OutputArgs {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
}

/// The writer that every subcommand prints to.
pub type Out = BufWriter<Box<dyn Write>>;

pub fn buffered(stream: impl Write + 'static) -> Out {
    BufWriter::with_capacity(1 << 16, Box::new(stream))
}

impl OutputArgs {
    /// Returns the file that was asked for, or `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Lets `print` write to the file, or to `stdout` if none was asked for. The file appears only
    /// if `print` succeeds.
    pub fn print<T>(
        &self,
        stdout: &mut Out,
        is_csv: bool,
        print: impl FnOnce(&mut Out) -> Result<T>,
    ) -> Result<T> {
        let Some(path) = self.path() else { return print(stdout) };
        let file = NewFile::create(path, self.force)?;
        let mut out = buffered(file.writer()?);
        if is_csv {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        let result = print(&mut out)?;
        out.flush().map_err(|error| about(path, explain(error)))?;
        drop(out);
        file.finish()?;
        Ok(result)
    }
}
