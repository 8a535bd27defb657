//! Every word the player reads, from `data/text/`.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::json::Strings;
use super::{FileError, Files, Phrase, phrase};

const FOLDER: &str = "data/text";

/// Lines of text by key. A mod's file need hold only the lines it changes.
#[derive(Debug, Clone)]
pub struct Text {
    lines: BTreeMap<String, String>,
}

impl Text {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let mut lines = BTreeMap::new();
        let own = files.without_mods().list(FOLDER);
        let own = own.iter().map(|path| (None, path.as_str()));
        let modded = files.mods().iter().flat_map(|one| one.paths().map(move |path| (Some(&**one), path)));
        for (package, path) in own.chain(modded).filter(|(_, path)| Self::is_in(path)) {
            let Some(layer) = files.layer(package, path, Strings::Prose).transpose()? else { continue };
            let table: BTreeMap<String, Option<String>> =
                layer.source.typed().map_err(|cause| FileError::new(&layer.file, cause))?;
            for (key, line) in table {
                match line {
                    Some(line) => lines.insert(key, line),
                    None => lines.remove(&key),
                };
            }
        }
        Ok(Self { lines })
    }

    /// Whether the file at `path` holds lines of text.
    pub fn is_in(path: &str) -> bool {
        std::path::Path::new(path).starts_with(FOLDER) && path.ends_with(".json")
    }

    /// Every key with its line.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.lines.iter().map(|(key, line)| (key.as_str(), line.as_str()))
    }

    /// The line for `key`. A missing one shows as its key, which tells a modder what to add.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.lines.get(key).map_or(key, String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.lines.contains_key(key)
    }

    /// The line for `key`, with each `{name}` replaced by its value.
    pub fn phrase(&self, key: &str, values: &[(&str, &dyn Display)]) -> Phrase {
        let mut parts = self.get(key).split('{');
        let mut line = Phrase::from_str(parts.next().unwrap_or_default());
        for part in parts {
            let filled = part.split_once('}').and_then(|(name, rest)| {
                values.iter().find(|(known, _)| *known == name).map(|(_, value)| phrase!("{value}{rest}"))
            });
            line.push_str(&filled.unwrap_or_else(|| phrase!("{{{part}")));
        }
        line
    }

    /// The same, to keep.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.phrase(key, values).into_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_changes_single_lines_and_keeps_their_case() {
        let files = Files::with_files(&[("data/text/a.json", br#"{"Moor.Day": "Tag {n}"}"#)]);
        let text = Text::load(&files).unwrap();
        assert_eq!(text.fill("moor.day", &[("n", &2)]), "Tag 2");
        assert_eq!(text.get("moor.name"), "Bleakwater Moor");
    }
}
