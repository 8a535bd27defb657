//! `export`: a folder to start a mod in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use schemars::Schema;
use schemars::transform::transform_subschemas;
use serde_json::{Value, json};

use super::Common;
use crate::app::Assets;
use crate::content::mods::Manifest;
use crate::content::text::Language;
use crate::embedded;

/// All is written in here first, and then moved up, so that a failure leaves nothing half written.
const UNFINISHED: &str = ".duskmaw-export";

/// Starts a mod from the built-in data, or an empty one, with JSON Schemas for editors
#[derive(Debug, clap::Args)]
pub(super) struct ExportArgs {
    /// A folder that is new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The pictures and scenes too
    #[arg(long)]
    assets: bool,
    /// None of the game's files: only a mod.json and the schemas
    #[arg(long, conflicts_with = "assets")]
    empty: bool,
}

impl ExportArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        let language = common.language(&embedded::files())?;
        let (folder, unfinished) = (&self.folder, self.folder.join(UNFINISHED));
        if fs::read_dir(folder).into_iter().flatten().flatten().any(|entry| entry.path() != unfinished) {
            bail!("{}: it is not empty, and nothing in it will be overwritten", folder.display());
        }
        let is_new = !folder.exists();
        let _from_a_killed_export = fs::remove_dir_all(&unfinished);
        let result = self.write_all(&unfinished, &language).and_then(|()| {
            fs::read_dir(&unfinished)?
                .flatten()
                .try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))?;
            Ok(())
        });
        let _tidied = fs::remove_dir_all(if is_new && result.is_err() { folder } else { &unfinished });
        result.with_context(|| folder.display().to_string())
    }

    fn write_all(&self, root: &Path, language: &Language) -> anyhow::Result<()> {
        let write = |path: &str, bytes: &[u8]| {
            let path = root.join(path);
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes))
        };
        let files = embedded::files();
        for path in files.list("data").into_iter().chain(files.list("assets")) {
            let is_wanted = if path.starts_with("data/") { !self.empty } else { self.assets };
            // A copy of a translation would hide the mod's changes to the English lines, so it must be asked for.
            if Language::of_file(&path).is_some_and(|own| own != Language::ENGLISH && own != *language) {
                continue;
            }
            match Path::new(&path).parent() {
                _ if is_wanted => write(&path, &files.bytes(&path)?)?,
                Some(folder) if path.starts_with("data/") => fs::create_dir_all(root.join(folder))?,
                _ => {}
            }
        }
        let name =
            fs::canonicalize(&self.folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
        write(
            "mod.json",
            format!("{:#}\n", json!({"name": name, "version": "1.0", "after": []})).as_bytes(),
        )?;
        let mut matches = Vec::new();
        for (pattern, mut schema) in schemas() {
            let url = format!(
                "./schemas/{}",
                pattern.trim_start_matches("data/").replace("/*", "").replace('/', "-")
            );
            allow_patches(&mut schema);
            write(&url, &serde_json::to_vec_pretty(&schema)?)?;
            matches.push(json!({"fileMatch": [format!("/{pattern}")], "url": url}));
        }
        Ok(write(".vscode/settings.json", &serde_json::to_vec_pretty(&json!({"json.schemas": matches}))?)?)
    }
}

/// By the pattern of the paths that each describes. All the files of some folders are of one kind, and share one.
fn schemas() -> BTreeMap<String, Schema> {
    let all = Assets::audit(embedded::files()).0.schemas;
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for file @ (path, _) in all.iter().filter(|(path, _)| path.starts_with("data/")) {
        folders.entry(path.rsplit_once('/').unwrap_or_default().0).or_default().push(file);
    }
    let by_pattern = folders.into_iter().flat_map(|(folder, files)| {
        let (_, first) = files[0];
        if files.iter().all(|&(_, schema)| schema == first) {
            vec![(format!("{folder}/*.json"), first.clone())]
        } else {
            files.into_iter().map(|(path, schema)| (path.clone(), schema.clone())).collect()
        }
    });
    by_pattern.chain([("mod.json".into(), schemars::schema_for!(Manifest))]).collect()
}

/// A mod's file says only what differs. So no field is required, any may be null, and a list may be patched by id.
fn allow_patches(schema: &mut Schema) {
    transform_subschemas(&mut allow_patches, schema);
    schema.remove("required");
    let or_null = |inner: &mut Value| *inner = json!({"anyOf": [inner.take(), {"type": "null"}]});
    for key in ["properties", "patternProperties"] {
        schema
            .get_mut(key)
            .and_then(Value::as_object_mut)
            .into_iter()
            .flat_map(|all| all.values_mut())
            .for_each(or_null);
    }
    if let Some(entry) =
        schema.get("items").filter(|entry| entry["$ref"].is_string() && schema.get("uniqueItems").is_none())
    {
        schema.insert("additionalProperties".into(), entry.clone());
        schema.insert("type".into(), json!(["array", "object", "null"]));
    }
    schema.get_mut("additionalProperties").filter(|inner| inner.is_object()).into_iter().for_each(or_null);
}
