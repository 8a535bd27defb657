//! What `check` and `export` learn by watching the loader: every mistake, and the schema of every file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::FileError;
use super::json::{self, TypeMismatch};

/// A file with more mistakes than this is given up on.
const MAX_MISTAKES: usize = 100;

#[derive(Debug, Default)]
pub struct Findings {
    pub errors: Vec<FileError>,
    /// By the path of the file that each describes.
    pub schemas: BTreeMap<String, schemars::Schema>,
    /// The paths of the files that were read.
    pub read: BTreeSet<String>,
    /// The names of the sheets that there are, and of those that were asked for.
    pub loaded_sheets: BTreeSet<String>,
    pub sheets: BTreeSet<String>,
}

#[derive(Debug, Default)]
pub struct Audit(Mutex<Findings>);

impl Audit {
    pub fn findings(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Some files are read twice, but a mistake is told once.
    pub fn note(&self, error: FileError) {
        let errors = &mut self.findings().errors;
        errors.extend((!errors.contains(&error)).then_some(error));
    }
}

/// Reads `document` past its mistakes, patching each from `model`, so that those after it come to light too.
/// Returns the place and cause of each, and the result if the patches held.
pub(super) fn read_past_mistakes<T: DeserializeOwned>(
    mut document: Value,
    model: &Value,
) -> (Vec<TypeMismatch>, Option<T>) {
    let mut mistakes = Vec::new();
    while mistakes.len() < MAX_MISTAKES {
        match json::from_value(&document) {
            Ok(value) => return (mistakes, Some(value)),
            Err(mismatch) if mistakes.contains(&mismatch) => break,
            Err(mismatch) => {
                let is_patched = patch(&mut document, &mismatch, model).is_some();
                mistakes.push(mismatch);
                if !is_patched {
                    break;
                }
            }
        }
    }
    (mistakes, None)
}

/// What the model has at `path`. For an entry that it lacks, any of its others will do.
fn like<'a>(model: &'a Value, path: &[String]) -> Option<&'a Value> {
    let Some((first, rest)) = path.split_first() else { return Some(model) };
    match model {
        Value::Array(entries) => entries
            .get(first.parse::<usize>().ok()?)
            .into_iter()
            .chain(entries)
            .find_map(|entry| like(entry, rest)),
        Value::Object(entries) => entries
            .get(first)
            .into_iter()
            .chain(entries.values().filter(|_| !rest.is_empty()))
            .find_map(|entry| like(entry, rest)),
        _ => None,
    }
}

/// Where the model has no stand-in, it takes the value out.
fn patch(document: &mut Value, TypeMismatch { path, message }: &TypeMismatch, model: &Value) -> Option<()> {
    let missing =
        message.split_once("missing field `").map(|(_, field)| field.trim_end_matches('`').to_owned());
    let path: Vec<_> = path.iter().cloned().chain(missing).collect();
    let (last, parents) = path.split_last()?;
    match (
        json::at_mut(document, parents)?,
        like(model, &path).filter(|_| !message.contains("unknown field")),
    ) {
        (Value::Object(entries), Some(value)) => _ = entries.insert(last.clone(), value.clone()),
        (Value::Object(entries), None) => _ = entries.remove(last)?,
        (Value::Array(entries), Some(value)) => {
            *entries.get_mut(last.parse::<usize>().ok()?)? = value.clone()
        }
        _ => return None,
    }
    Some(())
}
