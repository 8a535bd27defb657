//! Every word the player reads, from `data/text/`. `docs/text.md` has the format.
//!
//! Code names a line and gives the values of its slots. Word order, punctuation, letter case, plurals and agreement
//! are all the line's business, so a translation can change them. Nothing here allocates for a line that fits in a
//! [`Phrase`].

mod line;
mod numbers;
mod plural;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

pub use line::{Forms, NamedForm, TextLine, slots_in};
pub use plural::Plurals;
pub use value::{Noun, SlotValue, SlotValues};

use super::json::Strings;
use super::layers::Layer;
use super::mods::Mod;
use super::{FileError, Files, Phrase, phrase};

const FOLDER: &str = "data/text";

/// Lines of text by key. A mod's file need hold only the lines it changes.
#[derive(Debug, Clone)]
pub struct Text {
    lines: BTreeMap<String, LoadedLine>,
}

#[derive(Debug, Clone)]
struct LoadedLine {
    line: TextLine,
    /// Each line keeps its own language's rules, so English that a translation leaves out still reads correctly.
    plurals: Arc<Plurals>,
}

impl Text {
    /// The line in which the game, or a mod, names the language of its own lines.
    pub const LANGUAGE: &str = "language";

    pub fn load(files: &Files) -> Result<Self, FileError> {
        let (mut text, paths) = (Self { lines: BTreeMap::new() }, files.without_mods().list(FOLDER));
        let own = read_layers(files, None, paths.iter().map(String::as_str))?;
        let plurals = plurals_of(&own)?.ok_or_else(|| FileError::new(FOLDER, "no `language` is given"))?;
        text.add(&own, &plurals)?;
        for package in files.mods() {
            let layers = read_layers(files, Some(package), package.paths())?;
            text.add(&layers, plurals_of(&layers)?.as_ref().unwrap_or(&plurals))?;
        }
        Ok(text)
    }

    fn add(&mut self, layers: &[Layer], plurals: &Arc<Plurals>) -> Result<(), FileError> {
        for layer in layers {
            let table: BTreeMap<String, Option<TextLine>> =
                layer.source.typed().map_err(|cause| FileError::new(&layer.file, cause))?;
            for (key, line) in table {
                match line {
                    Some(line) => self.lines.insert(key, LoadedLine { line, plurals: Arc::clone(plurals) }),
                    None => self.lines.remove(&key),
                };
            }
        }
        Ok(())
    }

    /// Whether the file at `path` holds lines of text.
    pub fn is_in(path: &str) -> bool {
        std::path::Path::new(path).starts_with(FOLDER) && path.ends_with(".json")
    }

    /// Every key with its text. A line with several forms comes once for each.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.lines.iter().flat_map(|(key, loaded)| loaded.line.texts().map(|text| (key.as_str(), text)))
    }

    /// The gender of each noun that has one.
    pub fn genders(&self) -> impl Iterator<Item = &str> {
        self.lines.values().filter_map(|loaded| loaded.line.gender())
    }

    pub fn has(&self, key: &str) -> bool {
        self.lines.contains_key(key)
    }

    /// The line for `key` as it reads standing alone. A missing one shows as its key, which tells a modder what to add.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.template(key, Some(NamedForm::Label), &[])
    }

    /// The line for `key` in the form that agrees with `values`, with each `{name}` replaced by its value.
    pub fn phrase(&self, key: &str, values: &SlotValues) -> Phrase {
        fill_slots(self.template(key, None, values), values)
    }

    /// Like [`Self::phrase`], but takes `form` if the line has it.
    pub fn phrase_as(&self, form: NamedForm, key: &str, values: &SlotValues) -> Phrase {
        fill_slots(self.template(key, Some(form), values), values)
    }

    /// Like [`Self::phrase`], as a `String` to keep.
    pub fn fill(&self, key: &str, values: &SlotValues) -> String {
        self.phrase(key, values).into_string()
    }

    /// A name to put in a slot, with the gender that the line around it may agree with.
    pub fn noun(&self, key: &str) -> Noun<'_> {
        let gender = self.lines.get(key).and_then(|loaded| loaded.line.gender());
        Noun { name: self.template(key, None, &[]).into(), gender }
    }

    /// Adds each item to those before it by the line `key`, and the last by `KEY.last` if there is such a line.
    pub fn list<T: SlotValue>(&self, key: &str, items: impl IntoIterator<Item = T>) -> Phrase {
        let (mut items, last_key) = (items.into_iter().peekable(), phrase!("{key}.last"));
        let mut list = items.next().map_or(Phrase::new(), |first| phrase!("{first}"));
        while let Some(item) = items.next() {
            let key = if items.peek().is_none() && self.has(&last_key) { &last_key } else { key };
            list = self.phrase(key, &[("items", &list), ("item", &item)]);
        }
        list
    }

    fn template<'a>(&'a self, key: &'a str, form: Option<NamedForm>, values: &SlotValues) -> &'a str {
        self.lines.get(key).map_or(key, |LoadedLine { line, plurals }| line.select(form, values, plurals))
    }
}

/// The text files among `paths`, of a mod or of the game itself.
fn read_layers<'a>(
    files: &Files,
    package: Option<&Mod>,
    paths: impl Iterator<Item = &'a str>,
) -> Result<Vec<Layer>, FileError> {
    paths
        .filter(|path| Text::is_in(path))
        .filter_map(|path| files.layer(package, path, Strings::Prose))
        .collect()
}

/// The rules of the language that these files name, if they name one.
fn plurals_of(layers: &[Layer]) -> Result<Option<Arc<Plurals>>, FileError> {
    let named =
        layers.iter().rev().find_map(|layer| Some((layer, layer.source.value[Text::LANGUAGE].as_str()?)));
    let load = |(layer, code): (&Layer, &str)| {
        Plurals::of(code).map(Arc::new).map_err(|cause| layer.error(&[Text::LANGUAGE.into()], &cause))
    };
    named.map(load).transpose()
}

/// A slot with no value stays as it is written.
fn fill_slots(template: &str, values: &SlotValues) -> Phrase {
    let mut parts = template.split('{');
    let mut line = Phrase::from_str(parts.next().unwrap_or_default());
    for part in parts {
        let slot = part.split_once('}').and_then(|(name, rest)| Some((value::find(values, name)?, rest)));
        let _left_out = match slot {
            Some((value, rest)) => write!(line, "{value}{rest}"),
            None => write!(line, "{{{part}"),
        };
    }
    line
}
