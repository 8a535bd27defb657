//! Whole files on the disk: read within a limit, and written in full or not at all.

use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::FileError;

/// Reads a file from disk, refusing one of more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(path.display(), error))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path.display(), format!("larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The finished file is renamed into place, which would replace a device or a pipe instead of writing to it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
