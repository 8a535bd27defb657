//! A JSON file as the game and each mod have it, and the way back from a mistake to the file and the line that made it.

use std::collections::BTreeMap;

use serde_json::Value;

use super::json::{self, JsonPath, JsonSource, Strings, TypeMismatch};
use super::merge::{leaves, merge_file, path_in_layer};
use super::{FileError, Files, Text};

#[derive(Debug)]
pub(super) struct Layer {
    /// Where the user will find it.
    pub file: String,
    pub source: JsonSource,
}

impl Layer {
    pub fn error(&self, path: &[String], cause: &str) -> FileError {
        FileError::new(&self.file, format!("{cause} at line {}", self.source.line(path)))
    }
}

pub(super) struct Layers {
    /// The lowest first. There is at least one.
    layers: Vec<Layer>,
    pub merged: Value,
}

impl Layers {
    pub fn new(path: &str, layers: Vec<Layer>) -> Result<Self, FileError> {
        if layers.is_empty() {
            return Err(FileError::new(path, "no such file"));
        }
        let mut merged = Value::Null;
        layers.iter().for_each(|layer| merge_file(path, &mut merged, &layer.source.value));
        Ok(Self { layers, merged })
    }

    /// It blames the last of the layers that say most about the value.
    pub fn explain(&self, TypeMismatch { path, message }: &TypeMismatch) -> FileError {
        let found =
            self.layers.iter().map(|layer| (layer, path_in_layer(&self.merged, &layer.source.value, path)));
        let (layer, path) = found.max_by_key(|(_, path)| path.len()).expect("there is a layer");
        layer.error(&path, message)
    }

    /// See [`Files::error`].
    pub fn locate(&self, cause: &str) -> FileError {
        let place = cause.split_once(": ").map(|(place, _)| place).filter(|place| !place.contains(' '));
        let steps =
            place.into_iter().flat_map(|place| place.split(['.', '[', ']'])).filter(|step| !step.is_empty());
        let (mut path, mut value) = (Vec::new(), &self.merged);
        // The last id is the one at fault, and any before it say where.
        for (word, is_step) in steps.map(|step| (step, true)).chain(quoted(cause).map(|id| (id, false))) {
            let direct = json::child(value, word).filter(|_| is_step).map(|_| vec![word.to_owned()]);
            let Some(mut further) = direct.or_else(|| find(value, word)) else { continue };
            // An entry is found by its id, and what is said next is about its other fields.
            further.pop_if(|last| last == "id");
            value = further.iter().fold(value, |value, step| json::child(value, step).unwrap_or(value));
            path.append(&mut further);
        }
        self.explain(&TypeMismatch { path, message: cause.to_owned() })
    }
}

fn quoted(cause: &str) -> impl DoubleEndedIterator<Item = &str> {
    cause.split('`').skip(1).step_by(2).collect::<Vec<_>>().into_iter()
}

/// The way to the first key or string that is `word`.
fn find(value: &Value, word: &str) -> Option<JsonPath> {
    let within = |step: String, inner| Some([vec![step], find(inner, word)?].concat());
    match value {
        Value::String(string) => (string == word).then(Vec::new),
        Value::Object(entries) if entries.contains_key(word) => Some(vec![word.to_owned()]),
        Value::Object(entries) => entries.iter().find_map(|(key, inner)| within(key.clone(), inner)),
        Value::Array(entries) => {
            entries.iter().enumerate().find_map(|(index, inner)| within(index.to_string(), inner))
        }
        _ => None,
    }
}

impl Files {
    /// Moves an error that names no file of a mod to the line of a mod that brought it about: the line that asks for a
    /// missing picture, or that removes an id which the game's own data uses.
    pub fn trace(&self, error: FileError) -> FileError {
        if self.is_in_a_mod(&error) {
            return error;
        }
        let missing =
            error.file.rsplit_once('.').filter(|_| !self.exists(&error.file)).map_or("", |(stem, _)| stem);
        let parts: Vec<_> = missing.split('/').filter(|part| !part.is_empty()).collect();
        let runs =
            (1..=parts.len()).rev().flat_map(|length| parts.windows(length).rev().map(|run| run.join("/")));
        let runs =
            runs.flat_map(|run| [run.trim_end_matches("_left").trim_end_matches("_right").to_owned(), run]);
        let words: Vec<_> =
            quoted(&error.cause).rev().map(str::to_owned).chain([error.file.clone()]).chain(runs).collect();
        let mut best: Option<(usize, FileError)> = None;
        for package in self.mods() {
            for path in package.paths().filter(|path| path.ends_with(".json") && !Text::is_in(path)) {
                let read = |package| self.layer(package, path, Strings::Ids).and_then(Result::ok);
                let Some(layer) = read(Some(package)) else { continue };
                let Some((rank, place)) = first_change_naming(&layer, read(None).as_ref(), &words) else {
                    continue;
                };
                if best.as_ref().is_none_or(|(least, _)| rank <= *least) {
                    let line = layer.source.line(&place);
                    best = Some((
                        rank,
                        FileError::new(
                            &layer.file,
                            format!("`{}` at line {line} leads to {error}", words[rank]),
                        ),
                    ));
                }
            }
        }
        best.map_or(error, |(_, traced)| traced)
    }
}

/// Of the values in which `layer` differs from the game's own, the one that names the earliest of `words`: the index of
/// that word, and the way to it.
fn first_change_naming(layer: &Layer, own: Option<&Layer>, words: &[String]) -> Option<(usize, JsonPath)> {
    let own_leaves = own.into_iter().flat_map(|own| leaves(&own.source.value));
    let known: BTreeMap<_, _> = own_leaves.map(|leaf| (leaf.ids, leaf.value)).collect();
    let changes: Vec<_> = leaves(&layer.source.value)
        .into_iter()
        .filter(|leaf| known.get(&leaf.ids) != Some(&leaf.value))
        .collect();
    words.iter().enumerate().find_map(|(rank, word)| {
        let in_value =
            changes.iter().find_map(|leaf| Some([leaf.path.clone(), find(leaf.value, word)?].concat()));
        let in_keys = || {
            changes
                .iter()
                .find_map(|leaf| Some(leaf.path[..=leaf.ids.iter().position(|id| id == word)?].to_vec()))
        };
        Some((rank, in_value.or_else(in_keys)?))
    })
}
