//! Saves what `queens export` has drawn, in the format that the file's name asks for.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::files::{self, NewFile};
use crate::cli::{progress, tell};
use crate::export::{self, Picture};
use crate::text::{Lang, one_of, say};

const STILL_EXTENSIONS: [&str; 2] = ["svg", "png"];

#[derive(Debug, clap::Args)]
pub struct OutputFile {
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

impl OutputFile {
    pub fn extension(&self) -> Option<String> {
        self.output.extension().map(|extension| extension.to_string_lossy().to_lowercase())
    }

    /// Writes the file that `make` returns. The file's name is checked first, so that a mistake in
    /// it is reported before any long work.
    pub fn save(
        &self,
        out: &mut impl Write,
        lang: Lang,
        extensions: &[&str],
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<()> {
        if self.extension().is_some_and(|extension| !extensions.contains(&extension.as_str())) {
            let endings: Vec<String> =
                extensions.iter().map(|extension| format!(".{extension}")).collect();
            let remark = say!("export-extension", extension = one_of(&endings));
            return Err(files::about(&self.output, remark).into());
        }
        files::save(out, &self.output, self.force, || progress::during(lang, make))
    }

    /// Writes the picture that `draw` returns: as PNG if the file's name says so, or else as SVG.
    pub fn save_still(
        &self,
        out: &mut impl Write,
        lang: Lang,
        draw: impl FnOnce() -> Result<Picture>,
    ) -> Result<()> {
        self.save(out, lang, &STILL_EXTENSIONS, || self.encode(&draw()?))
    }

    /// Writes the pages that `draw` returns, to `key.png`, `key-2.png` and so on. `draw` is told
    /// whether it may make several, which it may not for standard output.
    pub fn save_pages(
        &self,
        out: &mut impl Write,
        lang: Lang,
        draw: impl FnOnce(bool) -> Result<Vec<Picture>>,
    ) -> Result<()> {
        // No page is put in its place until all have been drawn, and all their names are free.
        let mut later_pages = Vec::new();
        self.save(out, lang, &STILL_EXTENSIONS, || {
            let pages = draw(self.output != Path::new("-"))?;
            for (number, page) in (2..).zip(&pages[1..]) {
                let file = NewFile::create(&self.path_of_page(number), self.force)?;
                file.write(&self.encode(page)?)?;
                later_pages.push(file);
            }
            self.encode(&pages[0])
        })?;
        let count = 1 + later_pages.len();
        later_pages.into_iter().try_for_each(NewFile::finish)?;
        if count > 1 {
            let [first, last] =
                [&self.output, &self.path_of_page(count)].map(|path| files::name_of(path));
            tell(&say!("export-pages", count = count, first = first, last = last), lang.into());
        }
        Ok(())
    }

    fn path_of_page(&self, number: usize) -> PathBuf {
        let mut name = self.output.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = self.output.extension() {
            name.push(".");
            name.push(extension);
        }
        self.output.with_file_name(name)
    }

    fn encode(&self, picture: &Picture) -> Result<Vec<u8>> {
        if self.extension().as_deref() == Some("png") {
            export::png(picture)
        } else {
            Ok(export::svg(picture))
        }
    }
}
