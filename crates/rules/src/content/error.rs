//! The error every reader and writer of files reports.

use std::fmt::Display;

/// Something is wrong with a file. The message names the file, then the place and the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct FileError {
    pub file: String,
    pub cause: String,
}

impl FileError {
    pub fn new(file: impl Display, cause: impl Display) -> Self {
        Self { file: file.to_string(), cause: cause.to_string() }
    }
}
