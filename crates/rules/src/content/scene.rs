//! A painted scene in any of its three forms: three images, a packed image, or separate objects.

use std::collections::BTreeMap;
use std::path::Path;

use image::{ImageFormat, Rgba, RgbaImage};
use schemars::JsonSchema;
use serde::Deserialize;

use super::shelf::{Shelf, has_entry, only_entry};
use super::walk_map::{Pixel, WalkMap};
use super::{FileError, Files, Id, json, read_limited};

const DESCRIPTION: &str = "scene.json";
const NOT_A_SCENE: &str = "not a scene. A scene is a JSON file that names its pictures, a folder with such a \
    scene.json, or a folder with three pictures whose names end in bkg, wasc and mask";
const MAX_JSON_BYTES: u64 = 4 << 20;
const MAX_OBJECTS: usize = 4096;
/// In the rectangles of all objects together.
const MAX_OBJECT_PIXELS: u64 = 128 << 20;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Description {
    background: String,
    walk: Option<String>,
    mask: Option<String>,
    packed: Option<String>,
    #[serde(default)]
    objects: Vec<Placed>,
    light: Option<String>,
    #[serde(default)]
    marks: BTreeMap<Id, Mark>,
    #[serde(default)]
    motions: Vec<Motion>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Placed {
    image: String,
    x: i16,
    y: i16,
    depth: u16,
}

/// A named rectangle (left, top, width, height), and the spot to stand on to deal with it.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mark {
    pub area: [i16; 4],
    stand: [i16; 2],
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Motion {
    pub kind: MotionKind,
    pub at: [i16; 2],
    /// In percent.
    pub size: u16,
    pub depth: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MotionKind {
    Smoke,
    Fire,
    Water,
    Lamp,
}

/// It covers a walker whose y is less than its depth, and at depth 0 covers all.
pub(crate) struct Object {
    pub corner: Pixel,
    pub depth: u16,
    pub picture: RgbaImage,
}

pub(crate) struct Scene {
    /// Its alpha means nothing.
    pub background: RgbaImage,
    pub walk: WalkMap,
    /// In order of depth.
    pub objects: Vec<Object>,
    /// Stretched over the scene, it tints whoever stands there.
    pub light: Option<RgbaImage>,
    pub motions: Vec<Motion>,
}

impl Mark {
    pub fn stand(&self) -> Pixel {
        (self.stand[0].into(), self.stand[1].into())
    }
}

impl Scene {
    /// `path` is a JSON file, or a folder with a `scene.json` or the three images.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        if !path.is_dir() {
            return Self::open_json(path);
        }
        let is_description = |name: &str| name == DESCRIPTION;
        if has_entry(path, is_description)? {
            return Self::open_json(&path.join(only_entry(path, DESCRIPTION, is_description)?));
        }
        let is_image = |name: &str, ending: &str| {
            ["png", "tga"].iter().any(|format| name.ends_with(&format!("{ending}.{format}")))
        };
        if !has_entry(path, |name| ["bkg", "wasc", "mask"].iter().any(|ending| is_image(name, ending)))? {
            return Err(FileError::new(path.display(), NOT_A_SCENE));
        }
        let image =
            |ending: &str| only_entry(path, &format!("*{ending}.png or .tga"), |name| is_image(name, ending));
        Description {
            background: image("bkg")?,
            walk: Some(image("wasc")?),
            mask: Some(image("mask")?),
            ..Description::default()
        }
        .read(&Shelf::Disk(path))
    }

    fn open_json(path: &Path) -> Result<Self, FileError> {
        let refuse = |cause: &str| FileError::new(path.display(), cause);
        let is_named_json = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        let description: Description = match read_limited(path, MAX_JSON_BYTES) {
            Err(_) if path.is_file() && ImageFormat::from_path(path).is_ok() => Err(refuse(NOT_A_SCENE)),
            bytes => {
                let bytes = bytes?;
                let is_meant =
                    is_named_json && image::guess_format(&bytes).is_err() || bytes.starts_with(b"{");
                json::parse(&bytes).map_err(|cause| refuse(if is_meant { &cause } else { NOT_A_SCENE }))
            }
        }?;
        description.check().map_err(|cause| refuse(&cause))?;
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        description.read(&Shelf::Disk(folder))
    }

    /// The scene in `assets/scene/NAME`.
    pub fn load(files: &Files, name: &str) -> Result<Self, FileError> {
        let (description, shelf) = Description::load(files, name)?;
        description.read(&shelf)
    }

    /// Only what the rules need of it.
    pub(super) fn load_plan(files: &Files, name: &str) -> Result<(WalkMap, BTreeMap<Id, Mark>), FileError> {
        let (description, shelf) = Description::load(files, name)?;
        Ok((description.walk_map(&shelf, &shelf.picture(description.walk_name())?)?, description.marks))
    }
}

impl Description {
    fn load<'a>(files: &'a Files, name: &str) -> Result<(Self, Shelf<'a>), FileError> {
        let path = format!("assets/scene/{name}/{DESCRIPTION}");
        let description: Self = files.json(&path)?;
        description.check().map_err(|cause| files.error(&path, cause))?;
        Ok((description, Shelf::Game(files, format!("assets/scene/{name}"))))
    }

    fn check(&self) -> Result<(), String> {
        match (&self.walk, &self.mask, &self.packed) {
            _ if self.objects.len().max(self.motions.len()) > MAX_OBJECTS => {
                Err(format!("more than the limit of {MAX_OBJECTS} objects or motions"))
            }
            (Some(_), _, None) | (None, None, Some(_)) => Ok(()),
            _ => Err("expected either `packed`, or `walk` with `mask` or `objects`".into()),
        }
    }

    fn walk_name(&self) -> &str {
        self.walk.as_ref().or(self.packed.as_ref()).map_or("", String::as_str)
    }

    fn walk_map(&self, shelf: &Shelf, picture: &RgbaImage) -> Result<WalkMap, FileError> {
        let is_opaque = has_no_alpha(picture);
        let scale = |&Rgba([red, _, _, alpha]): &Rgba<u8>| match self.packed {
            Some(_) => alpha,
            None if alpha == 0 && !is_opaque => 0,
            None => red,
        };
        let map = WalkMap::new(
            (picture.width() as i32, picture.height() as i32),
            picture.pixels().map(scale).collect(),
        );
        let why = match self.packed {
            Some(_) => "only alpha counts in a packed picture, as the walker's scale in percent",
            None => "only red counts, as the walker's scale in percent, and no pixel that shows has any",
        };
        map.ok_or_else(|| shelf.error(self.walk_name(), format!("there is nowhere to walk: {why}")))
    }

    fn read(self, shelf: &Shelf) -> Result<Scene, FileError> {
        let background = shelf.picture(&self.background)?;
        let matching = |name: &str| {
            let (picture, (width, height)) = (shelf.picture(name)?, background.dimensions());
            let unequal = || {
                format!(
                    "is {}x{}, but must be {width}x{height} like {}",
                    picture.width(),
                    picture.height(),
                    self.background
                )
            };
            if picture.dimensions() == (width, height) {
                Ok(picture)
            } else {
                Err(shelf.error(name, unequal()))
            }
        };
        let ground = matching(self.walk_name())?;
        let walk = self.walk_map(shelf, &ground)?;
        let mut objects = match (&self.packed, &self.mask) {
            (Some(name), _) => {
                cut_out(&background, &ground, true).map_err(|cause| shelf.error(name, cause))?
            }
            (None, Some(name)) => {
                let mask = matching(name)?;
                cut_out(&background, &mask, has_no_alpha(&mask)).map_err(|cause| shelf.error(name, cause))?
            }
            (None, None) => Vec::new(),
        };
        let mut pixels = 0;
        for Placed { image, x, y, depth } in &self.objects {
            let picture = shelf.picture(image)?;
            pixels += u64::from(picture.width()) * u64::from(picture.height());
            if pixels > MAX_OBJECT_PIXELS {
                return Err(shelf.error(image, too_large()));
            }
            objects.push(Object { corner: ((*x).into(), (*y).into()), depth: *depth, picture });
        }
        objects.sort_by_key(|object| object.depth);
        let light = self.light.as_deref().map(|name| shelf.picture(name)).transpose()?;
        Ok(Scene { background, walk, objects, light, motions: self.motions })
    }
}

/// Some programs save an alpha of 0 throughout, and mean none.
fn has_no_alpha(picture: &RgbaImage) -> bool {
    picture.pixels().all(|pixel| pixel[3] == 0)
}

fn too_large() -> String {
    format!("the objects' rectangles hold more than the limit of {MAX_OBJECT_PIXELS} pixels")
}

/// One object for each colour of the mask, cut from the background.
fn cut_out(background: &RgbaImage, mask: &RgbaImage, ignores_alpha: bool) -> Result<Vec<Object>, String> {
    let object_at = |x, y| match mask[(x, y)].0 {
        [128..=255, ..] | [0, 0, 0, _] => None,
        [red, green, blue, alpha] => (alpha != 0 || ignores_alpha).then_some([red, green, blue]),
    };
    let mut bounds = BTreeMap::new();
    for (x, y, colour) in mask.enumerate_pixels().filter_map(|(x, y, _)| Some((x, y, object_at(x, y)?))) {
        let [left, _, right, bottom]: &mut [u32; 4] = bounds.entry(colour).or_insert([x, y, x, y]);
        (*left, *right, *bottom) = (x.min(*left), x.max(*right), y);
        if bounds.len() > MAX_OBJECTS {
            return Err(format!("it has more colours than the limit of {MAX_OBJECTS} objects"));
        }
    }
    let size = |&[left, top, right, bottom]: &[u32; 4]| (right + 1 - left, bottom + 1 - top);
    if bounds.values().map(size).map(|(width, height)| u64::from(width * height)).sum::<u64>()
        > MAX_OBJECT_PIXELS
    {
        return Err(too_large());
    }
    let cut = |(colour, bounds @ [left, top, ..]): ([u8; 3], [u32; 4])| {
        let picture = RgbaImage::from_fn(size(&bounds).0, size(&bounds).1, |x, y| {
            let Rgba([red, green, blue, _]) = background[(left + x, top + y)];
            Rgba([red, green, blue, if object_at(left + x, top + y) == Some(colour) { 255 } else { 0 }])
        });
        Object {
            corner: (left as i32, top as i32),
            depth: u16::from_be_bytes([colour[0], colour[1]]),
            picture,
        }
    };
    Ok(bounds.into_iter().map(cut).collect())
}
