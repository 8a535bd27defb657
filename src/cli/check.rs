//! `check` and `export`: for those who make mods.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde_json::json;

use super::Common;
use crate::app::Assets;
use crate::content::{FileError, Files};

/// Validates the built-in data, with a mod laid over it, and lists every mistake
#[derive(Debug, clap::Args)]
pub(super) struct CheckArgs {
    /// The mod: a folder with data/ or assets/
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl CheckArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        let files = Files::with_mods(common.mod_folder.iter().chain(&self.folder).map(PathBuf::as_path))?;
        match &Assets::audit(files).errors[..] {
            [] => Ok(writeln!(std::io::stdout(), "All is well.")?),
            [only] => Err(only.clone().into()),
            errors => bail!(
                "{} mistakes\n{}",
                errors.len(),
                errors.iter().map(FileError::to_string).collect::<Vec<_>>().join("\n")
            ),
        }
    }
}

/// Writes out the built-in data to start a mod from, with JSON Schemas for editors
#[derive(Debug, clap::Args)]
pub(super) struct ExportArgs {
    /// A folder that is new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The pictures and scenes too
    #[arg(long)]
    assets: bool,
}

impl ExportArgs {
    pub fn run(self) -> anyhow::Result<()> {
        if std::fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_some()) {
            bail!("{}: it is not empty, and nothing in it will be overwritten", self.folder.display());
        }
        let files = Files::built_in();
        for path in
            files.list("data").into_iter().chain(files.list("assets").into_iter().filter(|_| self.assets))
        {
            write(&self.folder.join(&path), &files.bytes(&path)?)?;
        }
        // All the files of some folders are of one kind, and share a schema.
        let (mut matches, schemas) = (Vec::new(), Assets::audit(files).schemas);
        for (path, schema) in schemas.iter().filter(|(path, _)| path.starts_with("data/")) {
            let folder = Path::new(path).parent().unwrap_or(Path::new(""));
            let is_shared = schemas
                .iter()
                .filter(|(other, _)| Path::new(other).parent() == Some(folder))
                .all(|(_, other)| other == schema);
            let pattern = if is_shared { format!("{}/*.json", folder.display()) } else { path.clone() };
            let url = format!("./schemas/{}", pattern["data/".len()..].replace("/*", "").replace('/', "-"));
            let entry = json!({"fileMatch": [format!("/{pattern}")], "url": url});
            if !matches.contains(&entry) {
                write(&self.folder.join(&url), &serde_json::to_vec_pretty(schema)?)?;
                matches.push(entry);
            }
        }
        write(
            &self.folder.join(".vscode/settings.json"),
            &serde_json::to_vec_pretty(&json!({"json.schemas": matches}))?,
        )
    }
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.and_then(|()| std::fs::write(path, bytes)).with_context(|| path.display().to_string())
}
