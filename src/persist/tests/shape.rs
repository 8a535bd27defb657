//! No change to what is saved is an accident.
//!
//! `shape.txt` lists every value that a save, the scores and the settings can hold. When a change is meant, first make
//! the migration from the last released version produce the new shape. Then run the test with `DUSKMAW_NEW_SHAPE=1`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use super::*;
use crate::persist::{HighScores, Profile};

struct Lister<'a> {
    root: &'a Value,
    /// Where each named type was first met. The lines hold no name of a type, so renaming one changes nothing.
    seen: BTreeMap<&'a str, String>,
    lines: Vec<String>,
}

impl<'a> Lister<'a> {
    fn list(&mut self, schema: &'a Value, path: &str) {
        if let Some(name) = schema["$ref"].as_str() {
            let target = self.root.pointer(&name[1..]).unwrap();
            if let Some(first) =
                self.seen.get(name).filter(|_| target["type"].as_str().is_none_or(|kind| kind == "object"))
            {
                return self.lines.push(format!("{path}: as {first}"));
            }
            self.seen.insert(name, path.to_owned());
            return self.list(target, path);
        }
        let before = self.lines.len();
        for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
            self.list(inner, &format!("{path}/{key}"));
        }
        for (index, inner) in schema["prefixItems"].as_array().into_iter().flatten().enumerate() {
            self.list(inner, &format!("{path}/{index}"));
        }
        let patterned = schema["patternProperties"].as_object().into_iter().flat_map(|all| all.values());
        for inner in patterned
            .chain([&schema["items"], &schema["additionalProperties"]])
            .filter(|inner| inner.is_object())
        {
            self.list(inner, &format!("{path}/*"));
        }
        for inner in ["anyOf", "oneOf", "allOf"].iter().filter_map(|key| schema[key].as_array()).flatten() {
            self.list(inner, path);
        }
        // A variant with a doc comment is a `const` of its own, and one without is in an `enum`.
        let values = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
        self.lines.extend(values.map(|value| format!("{path}: {value}")));
        if self.lines.len() == before {
            let kind = [&schema["type"], &schema["format"]]
                .map(|part| if part.is_null() { String::new() } else { part.to_string() });
            self.lines.push(format!("{path}: {}", kind.join(" ").replace('"', "").trim()));
        }
    }
}

fn shape_of<T: JsonSchema>(name: &str) -> Vec<String> {
    let root =
        SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<T>().to_value();
    let mut lister = Lister { root: &root, seen: BTreeMap::new(), lines: Vec::new() };
    lister.list(&root, name);
    lister.lines
}

fn keys_of(value: &Value, path: &str) -> Vec<String> {
    match value.as_object() {
        Some(entries) => {
            entries.iter().flat_map(|(key, inner)| keys_of(inner, &format!("{path}/{key}"))).collect()
        }
        None => vec![path.to_owned()],
    }
}

#[test]
fn the_saved_shape_is_the_committed_one() {
    let settings = keys_of(&crate::app::default_settings(), "settings");
    let mut lines = [
        shape_of::<Game>("game"),
        shape_of::<SaveLabel>("label"),
        shape_of::<HighScores>("scores"),
        shape_of::<Profile>("profile"),
        settings,
    ]
    .concat();
    lines.sort();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/persist/tests/shape.txt");
    if std::env::var_os("DUSKMAW_NEW_SHAPE").is_some() {
        std::fs::write(path, lines.join("\n") + "\n").unwrap();
    }
    let committed: Vec<_> = std::fs::read_to_string(path).unwrap().lines().map(str::to_owned).collect();
    let only_in = |one: &[String], other: &[String]| {
        one.iter().filter(|line| !other.contains(line)).cloned().collect::<Vec<_>>()
    };
    let (added, removed) = (only_in(&lines, &committed), only_in(&committed, &lines));
    assert!(
        added.is_empty() && removed.is_empty(),
        "see the top of {}\nadded: {added:#?}\nremoved: {removed:#?}",
        file!()
    );
}
