//! Every word the player reads, from `data/text/` and its translations in `data/lang/`. `docs/text.md` has the format.
//!
//! Code names a line and gives the values of its slots. Word order, punctuation, letter case, plurals and agreement
//! are all the line's business, so a translation can change them. Nothing here allocates for a line that fits in a
//! [`Phrase`].

mod language;
mod line;
mod numbers;
mod plural;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

pub use language::Language;
pub use line::{Forms, NamedForm, TextLine, slots_in};
pub use plural::Plurals;
pub use value::{Noun, SlotValue, SlotValues};

use super::json::Strings;
use super::layers::Layer;
use super::mods::Mod;
use super::{FileError, Files, Phrase, phrase};

/// Lines of text by key. A mod's file need hold only the lines it changes.
#[derive(Debug, Clone)]
pub struct Text {
    lines: Arc<BTreeMap<String, LoadedLine>>,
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

    /// In the language of `files`. A later line replaces an earlier one: English, then the game's translation, and then
    /// each mod's English and its translation. So a line that a mod has changed shows in every language.
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let (mut text, own_paths) = (Self { lines: Arc::default() }, files.without_mods().list("data"));
        let own_paths = Vec::from_iter(own_paths.iter().map(String::as_str));
        let english = read_layers(files, None, &own_paths, &Language::ENGLISH)?;
        text.add(&english, &Language::ENGLISH, &|_, _| true)?;
        text.name_by_code(&files.language);
        text.add_translation(files, None, &own_paths)?;

        // An exported mod has copies of the English lines, and they must not undo a translation.
        let is_wanted = |key: &str, layer: &Layer| {
            files.language == Language::ENGLISH
                || english.iter().all(|own| own.source.value.get(key) != layer.source.value.get(key))
        };
        for package in files.mods().iter().map(Arc::as_ref) {
            let paths = Vec::from_iter(package.paths());
            let layers = read_layers(files, Some(package), &paths, &Language::ENGLISH)?;
            text.add(&layers, &Language::ENGLISH, &is_wanted)?;
            text.add_translation(files, Some(package), &paths)?;
        }
        Ok(text)
    }

    /// A language that gives itself no name goes by its code, and never by that of English.
    fn name_by_code(&mut self, language: &Language) {
        let name = Arc::make_mut(&mut self.lines).get_mut(Language::NAME);
        if let Some(name) = name.filter(|_| *language != Language::ENGLISH) {
            name.line = TextLine::Plain(language.to_string());
        }
    }

    fn add_translation(
        &mut self,
        files: &Files,
        package: Option<&Mod>,
        paths: &[&str],
    ) -> Result<(), FileError> {
        if files.language == Language::ENGLISH {
            return Ok(());
        }
        self.add(&read_layers(files, package, paths, &files.language)?, &files.language, &|_, _| true)
    }

    fn add(
        &mut self,
        layers: &[Layer],
        language: &Language,
        is_wanted: &dyn Fn(&str, &Layer) -> bool,
    ) -> Result<(), FileError> {
        let Some(plurals) = plurals_of(layers, language)? else { return Ok(()) };
        let lines = Arc::make_mut(&mut self.lines);
        for layer in layers {
            let table: BTreeMap<String, Option<TextLine>> =
                layer.source.typed().map_err(|cause| FileError::new(&layer.file, cause))?;
            for (key, line) in table.into_iter().filter(|(key, _)| is_wanted(key, layer)) {
                match line {
                    Some(line) => lines.insert(key, LoadedLine { line, plurals: Arc::clone(&plurals) }),
                    None => lines.remove(&key),
                };
            }
        }
        Ok(())
    }

    /// Whether the file at `path` holds lines of text, in any language.
    pub fn is_in(path: &str) -> bool {
        Language::of_file(path).is_some()
    }

    /// Every key with its text. A line with several forms comes once for each.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.lines.iter().flat_map(|(key, loaded)| loaded.line.texts().map(|text| (key.as_str(), text)))
    }

    pub fn line(&self, key: &str) -> Option<&TextLine> {
        self.lines.get(key).map(|loaded| &loaded.line)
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

/// The files of one language among `paths`, of a mod or of the game itself.
fn read_layers(
    files: &Files,
    package: Option<&Mod>,
    paths: &[&str],
    language: &Language,
) -> Result<Vec<Layer>, FileError> {
    let paths = paths.iter().filter(|path| Language::of_file(path).as_ref() == Some(language));
    paths.filter_map(|path| files.layer(package, path, Strings::Prose)).collect()
}

/// With no files there are none.
fn plurals_of(layers: &[Layer], language: &Language) -> Result<Option<Arc<Plurals>>, FileError> {
    let Some(first) = layers.first() else { return Ok(None) };
    let named =
        layers.iter().rev().find_map(|layer| Some((layer, layer.source.value[Text::LANGUAGE].as_str()?)));
    let place = |cause: String| match named {
        Some((layer, _)) => layer.error(&[Text::LANGUAGE.into()], &cause),
        None => FileError::new(&first.file, cause),
    };
    language.plurals(named.map(|(_, code)| code)).map(|plurals| Some(Arc::new(plurals))).map_err(place)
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
