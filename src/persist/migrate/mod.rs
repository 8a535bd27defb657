//! Old files become new ones as JSON, one version at a time, so that today's types read only today's version.
//!
//! A file's version is one more than the number of its migrations. Once a version is released, the migration that leads
//! to it never changes.

mod fight_1;
mod items_1;
mod keys_1;
mod save_1;

use serde_json::Value;

use crate::content::{Rules, Text};

/// Turns a file of one version into the next.
pub(crate) type Migration<Context = ()> = fn(&mut Value, &Context);

/// The data of the game that a save is being loaded into.
#[derive(Clone, Copy)]
pub(crate) struct GameData<'a> {
    pub rules: &'a Rules,
    pub text: &'a Text,
}

pub(super) const SAVE_VERSION: u64 = 2;

/// Brings `file` up from `version`.
pub(super) fn apply<Context>(
    migrations: &[Migration<Context>],
    file: &mut Value,
    version: u64,
    context: &Context,
) {
    migrations.iter().skip(version.saturating_sub(1) as usize).for_each(|migration| migration(file, context));
}

pub(super) fn migrate_save(game: &mut Value, version: u64, data: GameData) {
    let migrations: [Migration<GameData>; SAVE_VERSION as usize - 1] = [save_1::to_2];
    apply(&migrations, game, version, &data);
    // The mod that knows a name may come back after the save has been written again.
    items_1::resolve_placeholders(game, data.text);
}

/// Calls `change` on every object, the inner ones first.
fn for_each_object(value: &mut Value, change: &mut impl FnMut(&mut Value)) {
    match value {
        Value::Array(entries) => entries.iter_mut().for_each(|entry| for_each_object(entry, change)),
        Value::Object(entries) => {
            entries.values_mut().for_each(|entry| for_each_object(entry, change));
            change(value);
        }
        _ => {}
    }
}

/// Calls `change` on each value that `path` leads to. Its steps are parted by `/`, and `*` is every entry of a list.
fn for_each_at(value: &mut Value, path: &str, change: &mut impl FnMut(&mut Value)) {
    let (step, rest) = path.split_once('/').unwrap_or((path, ""));
    match (step, value) {
        (_, Value::Null) => {}
        ("", value) => change(value),
        ("*", Value::Array(entries)) => entries.iter_mut().for_each(|entry| for_each_at(entry, rest, change)),
        (key, value) => value.get_mut(key).into_iter().for_each(|inner| for_each_at(inner, rest, change)),
    }
}

/// Removes a key of an object. Gives null if there was none.
fn take(object: &mut Value, key: &str) -> Value {
    object.as_object_mut().and_then(|entries| entries.remove(key)).unwrap_or_default()
}

/// Unlike indexing, it leaves alone what is no object.
fn set(object: &mut Value, key: &str, value: impl Into<Value>) {
    object.as_object_mut().map(|entries| entries.insert(key.to_owned(), value.into()));
}
