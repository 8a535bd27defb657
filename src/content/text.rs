//! Every word the player reads, from `data/text/`.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{FileError, Files, Phrase, json, phrase};

/// Lines of text by key. A mod's file need hold only the lines it changes.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    lines: BTreeMap<String, String>,
}

impl Text {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let mut lines = BTreeMap::new();
        let built_in = Files::built_in();
        let mut sources: Vec<_> =
            built_in.list("data/text").into_iter().map(|path| (&built_in, path)).collect();
        sources.extend(files.modded_in("data/text").map(|path| (files, path.to_owned())));
        for (source, path) in sources.iter().filter(|(_, path)| path.ends_with(".json")) {
            let table: BTreeMap<String, String> =
                json::parse_prose(&source.bytes(path)?).map_err(|cause| source.error(path, cause))?;
            lines.extend(table.into_iter().map(|(key, line)| (key.to_lowercase(), line)));
        }
        Ok(Self { lines })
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
        let (files, _folder) = Files::with_files(&[("data/text/a.json", br#"{"Moor.Day": "Tag {n}"}"#)]);
        let text = Text::load(&files).unwrap();
        assert_eq!(text.fill("moor.day", &[("n", &2)]), "Tag 2");
        assert_eq!(text.get("moor.name"), "Bleakwater Moor");
    }
}
