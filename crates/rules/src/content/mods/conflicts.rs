//! Where two mods set one value differently.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Mod, ModList, ModState};
use crate::content::Text;
use crate::content::json::Strings;
use crate::content::merge::leaves;
use crate::content::text::Language;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conflict {
    /// Indices in the list of mods. The later one wins.
    pub loser: usize,
    pub winner: usize,
    file: String,
    /// The keys and ids that lead to the value. It is empty for a whole file.
    place: String,
}

impl Conflict {
    pub fn describe(&self) -> String {
        if self.place.is_empty() { self.file.clone() } else { format!("{}: {}", self.file, self.place) }
    }
}

/// A file, and the keys and ids within it.
type ValuePath = (String, Vec<String>);

#[derive(PartialEq)]
enum Setting<'a> {
    Value(Value),
    Bytes(&'a [u8]),
}

/// Among the mods that are on.
pub fn conflicts(mods: &ModList) -> Vec<Conflict> {
    let on = mods.0.iter().enumerate().filter(|(_, one)| one.state == ModState::On);
    let packages: Vec<_> = on.filter_map(|(index, one)| Some((index, &**one.package.as_ref()?))).collect();
    let (mut set, mut found) = (BTreeMap::<ValuePath, (usize, Setting)>::new(), Vec::new());
    for &(winner, package) in &packages {
        let is_shared = |path: &&str| {
            Text::is_in(path) || packages.iter().filter(|(_, other)| other.has(path)).count() > 1
        };
        for (place, setting) in package.paths().filter(is_shared).flat_map(|path| settings(package, path)) {
            // Removing an entry, or setting it whole, touches all that is inside it.
            let outer = (0..place.1.len()).map(|depth| (place.0.clone(), place.1[..depth].to_vec()));
            let inner = set
                .range(&place..)
                .take_while(|(other, _)| other.0 == place.0 && other.1.starts_with(&place.1));
            let touched: Vec<_> = outer.chain(inner.map(|(other, _)| other.clone())).collect();
            let earlier = touched.iter().filter_map(|other| set.remove(other));
            let differing: Vec<_> =
                earlier.filter(|(loser, old)| *loser != winner && *old != setting).collect();
            for (loser, _) in differing {
                found.push(Conflict { loser, winner, file: place.0.clone(), place: place.1.join(".") });
            }
            set.insert(place, (winner, setting));
        }
    }
    found.dedup();
    found
}

fn settings<'a>(package: &'a Mod, path: &str) -> Vec<(ValuePath, Setting<'a>)> {
    if !path.ends_with(".json") {
        let whole = |bytes| ((path.to_owned(), Vec::new()), Setting::Bytes(bytes));
        return package.bytes(path).map(whole).into_iter().collect();
    }
    // All files of one language are one table, whatever they are called.
    let (file, strings) = match Language::of_file(path) {
        Some(Language::ENGLISH) => ("data/text".to_owned(), Strings::Prose),
        Some(language) => (format!("data/lang/{language}"), Strings::Prose),
        None => (path.to_owned(), Strings::Ids),
    };
    let Ok(source) = package.source(path, strings) else { return Vec::new() };
    let leaves = leaves(&source.value).into_iter().filter(|leaf| !leaf.value.is_object());
    leaves.map(|leaf| ((file.clone(), leaf.ids), Setting::Value(leaf.value.clone()))).collect()
}
