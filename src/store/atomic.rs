//! Replaces a file so that a crash leaves either the old content or the new.

use std::io;
use std::path::Path;

use crate::platform::files;

/// Missing folders are made. The error names the file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    files::replace(path, bytes).map_err(|error| cannot_write(path, &error))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    let message = format!("cannot write {}: {error}", path.display());
    io::Error::new(error.kind(), message)
}
