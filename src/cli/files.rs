//! Reading and writing the files that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text::{Message, harmless, say};

pub fn name_of(path: &Path) -> String {
    harmless(&path.to_string_lossy())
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

fn explain(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => say!("file-not-found"),
        io::ErrorKind::PermissionDenied => say!("file-forbidden"),
        _ => say!("system-error", reason = harmless(&error.to_string())),
    }
}
