//! A mod that is a zip.

use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use crate::content::FileError;
use crate::content::mods::package::{MAX_FILES, Mod, too_many};

/// For one file of any mod, zipped or not.
pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_UNPACKED_BYTES: u64 = 512 << 20;

/// `path` only names it in messages.
pub(super) fn open(path: &Path, file: impl Read + Seek + Send + 'static) -> Result<Mod, FileError> {
    let (names, zip) = list(file).map_err(|cause| FileError::new(path.display(), cause))?;
    let (zip, location) = (Mutex::new(zip), path.to_owned());
    let read = move |index, name: &str| {
        unpack(&mut zip.lock().unwrap_or_else(PoisonError::into_inner), index).map_err(|cause| {
            FileError::new(location.join(name).display(), format!("it cannot be unpacked ({cause})"))
        })
    };
    Mod::new(path, names, Box::new(read))
}

/// The names are in the zip's own order. Nothing is ever unpacked to the disk, so no name becomes a path.
fn list<R: Read + Seek>(mut file: R) -> Result<(Vec<String>, ZipArchive<R>), String> {
    let too_large = || {
        format!(
            "a zip holds at most {} MiB unpacked, and {} in one file",
            MAX_UNPACKED_BYTES >> 20,
            MAX_FILE_BYTES >> 20
        )
    };
    if file.seek(SeekFrom::End(0)).is_ok_and(|size| size > MAX_UNPACKED_BYTES) {
        return Err(too_large());
    }
    let zip = ZipArchive::new(file).map_err(|error| {
        format!("a mod is a folder or a zip, and this is neither, or is damaged ({error})")
    })?;
    if zip.len() > MAX_FILES {
        return Err(too_many());
    }
    if zip.has_duplicate_names() {
        return Err("it holds two files of one name".into());
    }
    let (mut names, mut unpacked) = (Vec::new(), 0);
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(|error| error.to_string())?;
        let name = entry.name().map_err(|error| error.to_string())?.replace('\\', "/");
        if entry.is_symlink()
            || name.starts_with('/')
            || name.split('/').any(|part| part == ".." || part.ends_with(':'))
        {
            return Err(format!("its entry {name} is a link, or leads out of the zip"));
        }
        unpacked += entry.size().min(MAX_UNPACKED_BYTES);
        if entry.size() > MAX_FILE_BYTES || unpacked > MAX_UNPACKED_BYTES {
            return Err(too_large());
        }
        names.push(name.trim_start_matches("./").to_owned());
    }
    Ok((names, zip))
}

fn unpack(zip: &mut ZipArchive<impl Read + Seek>, index: usize) -> std::io::Result<Vec<u8>> {
    let (entry, mut bytes) = (zip.by_index(index)?, Vec::new());
    // The limits were held against the size that the zip declares, so it may not give more.
    let declared = entry.size();
    entry.take(declared + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > declared {
        return Err(std::io::Error::other("it is larger than the zip says"));
    }
    Ok(bytes)
}
