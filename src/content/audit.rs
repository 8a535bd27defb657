//! What `check` and `export` learn by watching the loader: every mistake, and the schema of every file.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::FileError;

/// A file with more mistakes than this is given up on.
const MOST_MISTAKES: usize = 100;

#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub errors: Vec<FileError>,
    /// By the path of the file that each describes.
    pub schemas: BTreeMap<String, schemars::Schema>,
}

#[derive(Debug, Default)]
pub(crate) struct Audit(Mutex<Findings>);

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
) -> (Vec<String>, Option<T>) {
    let mut mistakes = Vec::new();
    while mistakes.len() < MOST_MISTAKES {
        let error = match serde_path_to_error::deserialize(&document) {
            Ok(value) => return (mistakes, Some(value)),
            Err(error) => error,
        };
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => Some(index.to_string()),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
            Segment::Unknown => None,
        };
        let (mut path, cause): (Vec<_>, _) =
            (error.path().iter().map_while(step).collect(), error.inner().to_string());
        path.extend(
            cause.strip_prefix("missing field `").map(|field| field.trim_end_matches('`').to_owned()),
        );
        let is_repeat = mistakes.contains(&error.to_string());
        mistakes.extend((!is_repeat).then(|| error.to_string()));
        let stand_in = like(model, &path).filter(|_| !cause.starts_with("unknown field"));
        if is_repeat || patch(&mut document, &path, stand_in).is_none() {
            break;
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

/// With no stand-in, it takes the value out.
fn patch(document: &mut Value, path: &[String], stand_in: Option<&Value>) -> Option<()> {
    let (last, parents) = path.split_last()?;
    let parent = parents.iter().try_fold(document, |value, step| match value {
        Value::Array(entries) => entries.get_mut(step.parse::<usize>().ok()?),
        _ => value.get_mut(step),
    })?;
    match (parent, stand_in) {
        (Value::Object(entries), Some(value)) => _ = entries.insert(last.clone(), value.clone()),
        (Value::Object(entries), None) => _ = entries.remove(last)?,
        (Value::Array(entries), Some(value)) => {
            *entries.get_mut(last.parse::<usize>().ok()?)? = value.clone()
        }
        _ => return None,
    }
    Some(())
}
