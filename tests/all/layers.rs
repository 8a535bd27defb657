//! The rules of `docs/architecture.md`, held against the source.

use std::path::Path;

/// What each layer may name besides itself.
const MAY_USE: [(&str, &[&str]); 12] = [
    ("content", &[]),
    ("sim", &["content"]),
    ("bot", &["sim", "content"]),
    ("art", &["raster", "content"]),
    ("sound", &["sim", "content"]),
    ("view", &["sim", "art", "raster", "content"]),
    ("port", &["view", "sound", "raster", "content"]),
    ("persist", &["port", "sim", "raster", "content"]),
    ("app", &["port", "view", "sound", "persist", "bot", "sim", "art", "raster", "content"]),
    ("web", &["platform", "port", "app", "view", "sound", "persist", "sim", "raster", "content"]),
    ("platform", &["embedded", "port", "persist", "view", "sound", "sim", "raster", "content"]),
    (
        "cli",
        &[
            "embedded", "platform", "port", "app", "view", "sound", "persist", "bot", "sim", "art", "raster",
            "content",
        ],
    ),
];
const PLACES: [&str; 4] = ["moor", "crypt", "village", "mine"];

struct Source {
    /// From its crate's `src`, such as `["sim", "moor", "clock"]`.
    path: Vec<String>,
    /// Without comments or tests.
    code: String,
}

impl Source {
    fn is_in(&self, folder: &str) -> bool {
        self.path.iter().any(|part| part == folder)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.code.split(|sign: char| !sign.is_alphanumeric() && sign != '_')
    }

    fn forbid(&self, words: &[&str], why: &str) {
        let found = self.words().find(|word| words.contains(word));
        assert_eq!(found, None, "{}: {why}", self.path.join("/"));
    }
}

/// Those of the game and the rules that lie in a layer.
fn sources() -> Vec<Source> {
    let mut sources: Vec<_> = ["src", "crates/rules/src"].into_iter().flat_map(sources_in).collect();
    sources.retain(|source| source.path.len() > 1);
    sources
}

fn sources_in(folder: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let files = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: std::path::PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let text = std::fs::read_to_string(&file).unwrap().replace('\r', "");
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code =
            before_tests.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n");
        Source { path: path.iter().map(|part| part.to_string_lossy().into_owned()).collect(), code }
    };
    let all = files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).map(read);
    let sources: Vec<_> =
        all.filter(|source| !source.is_in("tests") && !source.is_in("test_files")).collect();
    assert!(sources.len() > 10);
    sources
}

#[test]
fn imports_run_one_way() {
    for source in sources() {
        let (layer, allowed) =
            MAY_USE.iter().find(|(layer, _)| *layer == source.path[0]).expect("a known layer");
        for after in source.code.split("crate::").skip(1) {
            let named = after.split(|sign: char| !sign.is_alphanumeric()).next().unwrap();
            assert!(
                [*layer, "phrase"].contains(&named) || allowed.contains(&named),
                "{} names `crate::{named}`",
                source.path.join("/")
            );
        }
    }
}

#[test]
fn places_never_name_each_other_and_shared_code_names_none() {
    for source in sources() {
        let is_shared = ["art", "skirmish", "items", "widgets"].iter().any(|folder| source.is_in(folder));
        if is_shared || PLACES.iter().any(|place| source.is_in(place)) {
            for other in PLACES.iter().filter(|place| !source.is_in(place)) {
                assert!(
                    !source.code.contains(&format!("{other}::")),
                    "{} names {other}",
                    source.path.join("/")
                );
            }
        }
    }
}

#[test]
fn only_the_platform_and_the_browsers_bridge_name_a_device_or_unsafe() {
    for source in
        sources().iter().filter(|source| !source.is_in("platform") && source.path != ["web", "bridge"])
    {
        source
            .forbid(&["minifb", "gilrs", "x11rb", "DeviceSinkBuilder", "unsafe"], "that belongs in platform");
    }
}

#[test]
fn only_the_platform_and_the_command_line_name_the_systems_files_clock_or_threads() {
    for source in sources().iter().filter(|source| !source.is_in("platform") && !source.is_in("cli")) {
        source.forbid(&["fs", "walkdir", "Instant", "SystemTime"], "that belongs behind the port");
        assert!(source.is_in("sound") || !source.code.contains("thread::"), "{:?}", source.path);
    }
}

#[test]
fn the_rules_have_no_hash_order_and_no_floats() {
    for source in sources().iter().filter(|source| ["sim", "bot"].contains(&&*source.path[0])) {
        source.forbid(&["HashMap", "HashSet", "f32", "f64"], "every machine must agree");
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut owners = std::collections::BTreeMap::new();
    for source in
        ["src", "crates/rules/src", "crates/bake/src", "crates/raster/src"].into_iter().flat_map(sources_in)
    {
        for line in source.code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words = line
                .split([' ', '<', '(', ';'])
                .skip_while(|word| word.starts_with("pub") || word.ends_with(')'));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) = (words.next(), words.next()) {
                let first = owners.insert(name.to_owned(), source.path.join("/"));
                assert_eq!(first, None, "{} defines {name} again", source.path.join("/"));
            }
        }
    }
    assert!(owners.contains_key("TickContext"));
}
