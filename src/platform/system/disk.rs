//! Whole files on the disk: read within a limit, and written in full or not at all.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::content::FileError;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Reads a file from disk, refusing one of more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let size = std::fs::File::open(path)
        .and_then(|file| match file.metadata()?.len() {
            size if size > limit => Ok(size),
            // A pipe or a device does not tell its size.
            _ => file.take(limit + 1).read_to_end(&mut bytes).map(|size| size as u64),
        })
        .map_err(|error| FileError::new(path.display(), error))?;
    if size > limit {
        return Err(FileError::new(path.display(), format!("larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The finished file is renamed into place, which would replace a device, a pipe or a link instead of writing to it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    let mut file = AtomicWriteFile::open(follow_links(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, it also finds a target that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a loop"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_file_is_written_through_its_links_and_keeps_its_mode() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, real, looped] =
            ["first", "second", "real", "looped"].map(|name| folder.path().join(name));
        symlink("second", &first).and(symlink(&real, &second)).and(symlink("looped", &looped)).unwrap();
        write_whole(&first, b"new").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
        write_whole(&first, b"again").unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"again");
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert!(write_whole(&looped, b"").is_err() && looped.is_symlink());
    }
}
