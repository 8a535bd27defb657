//! Anybody's scene on the disk, and the watch on its files.

use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use image::{ImageFormat, RgbaImage};

use super::{pictures, read_limited};
use crate::content::scene::{DESCRIPTION, Scene, SceneFile, SceneFolder};
use crate::content::{FileError, json};

const NOT_A_SCENE: &str = "not a scene. A scene is a JSON file that names its pictures, a folder with such a \
    scene.json, or a folder with three pictures whose names end in bkg, wasc and mask";
const MAX_JSON_BYTES: u64 = 4 << 20;
const MAX_FILES_WATCHED: usize = 5000;

/// `path` is a JSON file, or a folder with a `scene.json` or the three images.
pub(crate) fn open_scene(path: &Path) -> Result<Scene, FileError> {
    if !path.is_dir() {
        return open_json(path);
    }
    let is_description = |name: &str| name == DESCRIPTION;
    if has_entry(path, is_description)? {
        return open_json(&path.join(only_entry(path, DESCRIPTION, is_description)?));
    }
    let is_image = |name: &str, ending: &str| {
        ["png", "tga"].iter().any(|format| name.ends_with(&format!("{ending}.{format}")))
    };
    if !has_entry(path, |name| ["bkg", "wasc", "mask"].iter().any(|ending| is_image(name, ending)))? {
        return Err(FileError::new(path.display(), NOT_A_SCENE));
    }
    let image =
        |ending: &str| only_entry(path, &format!("*{ending}.png or .tga"), |name| is_image(name, ending));
    SceneFile::of_three(image("bkg")?, image("wasc")?, image("mask")?).read(&DiskFolder(path))
}

fn open_json(path: &Path) -> Result<Scene, FileError> {
    let refuse = |cause: &str| FileError::new(path.display(), cause);
    let is_named_json = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let description: SceneFile = match read_limited(path, MAX_JSON_BYTES) {
        Err(_) if path.is_file() && ImageFormat::from_path(path).is_ok() => Err(refuse(NOT_A_SCENE)),
        bytes => {
            let bytes = bytes?;
            let is_meant = is_named_json && image::guess_format(&bytes).is_err() || bytes.starts_with(b"{");
            json::parse(&bytes).map_err(|cause| refuse(if is_meant { &cause } else { NOT_A_SCENE }))
        }
    }?;
    description.check().map_err(|cause| refuse(&cause))?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    description.read(&DiskFolder(folder))
}

/// Returns a function that reads the scene again if its files have changed since the last call.
pub(crate) fn watch_scene(path: PathBuf) -> impl FnMut() -> Option<Result<Scene, FileError>> {
    let mut stamps = stamps_of(&path);
    move || (std::mem::replace(&mut stamps, stamps_of(&path)) != stamps).then(|| open_scene(&path))
}

fn stamps_of(path: &Path) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
    let folder = if path.is_dir() { path.to_owned() } else { path.with_file_name(".") };
    let entries = walkdir::WalkDir::new(folder)
        .max_depth(2)
        .follow_links(true)
        .into_iter()
        .flatten()
        .take(MAX_FILES_WATCHED);
    entries
        .filter_map(|entry| {
            entry.metadata().ok().map(|stamp| (entry.into_path(), stamp.len(), stamp.modified().ok()))
        })
        .collect()
}

struct DiskFolder<'a>(&'a Path);

impl SceneFolder for DiskFolder<'_> {
    fn picture(&self, name: &str) -> Result<RgbaImage, FileError> {
        pictures::open(&find(self.0, name)?)
    }

    fn error(&self, name: &str, cause: String) -> FileError {
        FileError::new(find(self.0, name).unwrap_or(self.0.join(name)).display(), cause)
    }
}

/// The names in `folder` that, in small letters, `is_it`.
fn entries(folder: &Path, is_it: impl Fn(&str) -> bool) -> Result<Vec<String>, FileError> {
    let entries = std::fs::read_dir(folder).map_err(|error| FileError::new(folder.display(), error))?;
    let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> =
        names.filter(|name| !name.starts_with('.') && is_it(&name.to_lowercase())).collect();
    names.sort();
    Ok(names)
}

fn has_entry(folder: &Path, is_it: impl Fn(&str) -> bool) -> Result<bool, FileError> {
    Ok(!entries(folder, is_it)?.is_empty())
}

/// The name of the one entry of `folder` that, in small letters, `is_it`. `wanted` stands for it in messages.
fn only_entry(folder: &Path, wanted: &str, is_it: impl Fn(&str) -> bool) -> Result<String, FileError> {
    match &entries(folder, is_it)?[..] {
        [only] => Ok(only.clone()),
        [] => Err(FileError::new(folder.join(wanted).display(), "no such file")),
        [one, other, ..] => Err(FileError::new(
            folder.join(wanted).display(),
            format!("both {one} and {other} could be meant; keep one"),
        )),
    }
}

/// `name` below `folder`, in any letter case and with either slash.
fn find(folder: &Path, name: &str) -> Result<PathBuf, FileError> {
    Path::new(&name.replace('\\', "/")).components().try_fold(folder.to_owned(), |path, part| match part {
        Component::Normal(part) => {
            let part = part.to_string_lossy();
            Ok(path.join(only_entry(&path, &part, |name| name == part.to_lowercase())?))
        }
        other => Ok(path.join(other)),
    })
}
