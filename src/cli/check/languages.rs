//! What a translation lacks. None of it is a mistake, because a missing line is shown in English.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::text::{Language, TextLine, slots_in};
use crate::content::{Files, Text, json};

/// Unless `--lang` asks for one language, this many of each one's findings are listed.
const LISTED: usize = 5;

/// The lines that the files of one language give, with a later one in place of an earlier.
fn lines_of(language: &Language, files: &Files) -> BTreeMap<String, TextLine> {
    let paths =
        files.list("data").into_iter().filter(|path| Language::of_file(path).as_ref() == Some(language));
    let tables = paths.flat_map(|path| files.text_versions(&path));
    let lines = tables.flat_map(|(_, source)| source.value.as_object().cloned().unwrap_or_default());
    let lines = lines.filter(|(key, _)| key != Text::LANGUAGE);
    lines.filter_map(|(key, line)| Some((key, json::from_value(&line).ok()?))).collect()
}

pub(super) fn slots_of(line: &TextLine) -> BTreeSet<&str> {
    line.texts().flat_map(slots_in).collect()
}

pub(super) fn gaps(language: &Language, files: &Files) -> Vec<String> {
    let translated = lines_of(language, files);
    let gap = |(key, english): (&String, &TextLine)| {
        let Some(line) = translated.get(key) else { return Some(format!("`{key}` is missing")) };
        let (wanted, used) = (slots_of(english), slots_of(line));
        // A line may show another slot in place of one, as `{n}` for `{pluses}`.
        wanted
            .difference(&used)
            .next()
            .filter(|_| used.len() < wanted.len())
            .map(|slot| format!("`{key}` leaves out {{{slot}}}"))
    };
    lines_of(&Language::ENGLISH, files).iter().filter_map(gap).collect()
}

pub(super) fn report(files: &Files, asked_for: &Language) -> String {
    let mut report = String::new();
    for language in Language::all(files).iter().filter(|&language| *language != Language::ENGLISH) {
        // A mod that brings no translation is not reminded of it for each line that it adds.
        let mut in_mods = files.mods().iter().flat_map(|one| one.paths()).filter_map(Language::of_file);
        let is_of_interest = language == asked_for || in_mods.any(|one| one == *language);
        let gaps = gaps(language, &if is_of_interest { files.clone() } else { files.without_mods() });
        let listed = if language == asked_for { gaps.len() } else { gaps.len().min(LISTED) };
        report.extend(gaps[..listed].iter().map(|gap| format!("{language}: {gap}\n")));
        if listed < gaps.len() {
            report +=
                &format!("{language}: and {} more, which `--lang {language}` lists\n", gaps.len() - listed);
        }
    }
    report
}
