//! Reading and writing the files that the user names.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::text::{Message, sanitize, say};

pub fn name_of(path: &Path) -> String {
    sanitize(&path.to_string_lossy())
}

/// All of a file, or of standard input for `-`, unless that is more than `limit_mib` MiB.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, Message> {
    let (limit, too_large) = (limit_mib << 20, || say!("file-too-large", limit = limit_mib));
    let source: Box<dyn Read> = match path.metadata() {
        _ if path == Path::new("-") => Box::new(io::stdin()),
        Ok(metadata) if metadata.is_dir() => return Err(say!("file-is-folder")),
        Ok(metadata) if metadata.len() > limit => return Err(too_large()),
        _ => Box::new(File::open(path).map_err(explain)?),
    };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(explain)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Whether a file may be written at `path`.
pub fn check_target(path: &Path, may_replace: bool) -> Result<(), Message> {
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => Err(say!("file-is-folder")),
        Ok(metadata) if !metadata.is_file() => Err(say!("file-is-special")),
        Ok(_) if !may_replace => Err(say!("file-exists")),
        _ => Ok(()),
    }
}

/// Writes beside `path` and then renames, so that the file is there whole or not at all.
pub fn write_whole(path: &Path, bytes: &[u8], may_replace: bool) -> Result<(), Message> {
    // A link is to stay a link, with new contents at its far end.
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A temporary file would be private to its owner. This one gets the usual permissions.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder, create).map_err(explain)?;
    file.write_all(bytes).and_then(|()| file.as_file().sync_all()).map_err(explain)?;
    let renamed = if may_replace { file.persist(&path) } else { file.persist_noclobber(&path) };
    renamed.map(drop).map_err(|failure| explain(failure.error))
}

fn explain(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => say!("file-not-found"),
        io::ErrorKind::AlreadyExists => say!("file-exists"),
        io::ErrorKind::PermissionDenied => say!("file-forbidden"),
        _ => say!("system-error", reason = sanitize(&error.to_string())),
    }
}
