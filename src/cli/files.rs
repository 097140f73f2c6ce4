//! Reading and writing the files that the user names.

use std::fs::{DirEntry, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use crate::text::{Message, sanitize, say};

pub fn name_of(path: &Path) -> String {
    sanitize(&path.to_string_lossy())
}

pub fn about(path: &Path, remark: Message) -> Message {
    say!("about", subject = name_of(path), remark = remark)
}

/// A folder stands for the files in and under it, in order, but for hidden ones.
pub fn within(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Message> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        if path.is_dir() && path != Path::new("-") {
            add_folder(path, &mut files);
        } else {
            files.push(path.clone());
        }
        if files.len() == before {
            return Err(about(path, say!("folder-empty")));
        }
    }
    Ok(files)
}

fn add_folder(folder: &Path, files: &mut Vec<PathBuf>) {
    let Ok(entries) = folder.read_dir() else {
        // It gets its line in the report, like any file that cannot be read.
        return files.push(folder.to_owned());
    };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(DirEntry::file_name);
    for entry in entries {
        // Links to folders are not followed, since they may go round in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_folder(&entry.path(), files);
        } else {
            files.push(entry.path());
        }
    }
}

/// All of a file, unless that is more than `limit_mib` MiB.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, Message> {
    let (limit, too_large) = (limit_mib << 20, || say!("file-too-large", limit = limit_mib));
    if path.metadata().is_ok_and(|metadata| metadata.len() > limit) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    open(path)?.take(limit + 1).read_to_end(&mut bytes).map_err(explain)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// As many whole lines as the limits allow, and whether the file goes on after them.
pub fn read_first_lines(
    path: &Path,
    lines: usize,
    size: usize,
) -> Result<(Vec<u8>, bool), Message> {
    let mut source = BufReader::with_capacity(1 << 16, open(path)?);
    let mut bytes = Vec::new();
    for _ in 0..lines {
        let start = bytes.len();
        let room = (size - start) as u64;
        if source.by_ref().take(room).read_until(b'\n', &mut bytes).map_err(explain)? == 0 {
            break;
        } else if bytes.len() == size {
            bytes.truncate(start);
            return Ok((even_if_utf16(bytes), true));
        }
    }
    let is_cut = !source.fill_buf().map_err(explain)?.is_empty();
    Ok((if is_cut { even_if_utf16(bytes) } else { bytes }, is_cut))
}

/// In the UTF-16 that Windows writes, the end of a line has a second byte.
fn even_if_utf16(mut bytes: Vec<u8>) -> Vec<u8> {
    if bytes.len() % 2 == 1 && bytes.contains(&0) {
        bytes.push(0);
    }
    bytes
}

/// `-` is standard input.
fn open(path: &Path) -> Result<Box<dyn Read>, Message> {
    if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else if path.is_dir() {
        Err(say!("file-is-folder"))
    } else {
        Ok(Box::new(File::open(path).map_err(explain)?))
    }
}

/// Checks that `path` may be written, and only then has its contents made. `-` is `out`.
pub fn save(
    out: &mut impl Write,
    path: &Path,
    may_replace: bool,
    make: impl FnOnce() -> anyhow::Result<Vec<u8>>,
) -> anyhow::Result<()> {
    if path == Path::new("-") {
        return Ok(out.write_all(&make()?)?);
    }
    check_target(path, may_replace).map_err(|reason| about(path, reason))?;
    Ok(write_whole(path, &make()?, may_replace).map_err(|error| about(path, explain(error)))?)
}

fn check_target(path: &Path, may_replace: bool) -> Result<(), Message> {
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => Err(say!("file-is-folder")),
        Ok(metadata) if !metadata.is_file() => Err(say!("file-is-special")),
        Ok(_) if !may_replace => Err(say!("file-exists")),
        // Such as links that go round in a circle.
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(explain(error)),
        _ => Ok(()),
    }
}

/// Writes beside `path` and then renames, so that the file is there whole or not at all.
fn write_whole(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A link is to stay a link, with new contents at its far end, even if there is no file yet.
    if let Ok(target) = path.read_link() {
        return write_whole(&folder.join(target), bytes, may_replace);
    }
    // A temporary file would be private to its owner. This one gets the usual permissions.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder, create)?;
    if let Ok(replaced) = path.metadata() {
        file.as_file().set_permissions(replaced.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    if may_replace { file.persist(path) } else { file.persist_noclobber(path) }?;
    Ok(())
}

fn explain(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => say!("file-not-found"),
        // On Windows, this is what a wildcard that matches nothing comes to.
        io::ErrorKind::InvalidFilename if cfg!(windows) => say!("file-not-found"),
        io::ErrorKind::AlreadyExists => say!("file-exists"),
        io::ErrorKind::PermissionDenied => say!("file-forbidden"),
        _ => say!("system-error", reason = sanitize(&error.to_string())),
    }
}
