//! A painted scene in any of its three forms: three images, a packed image, or separate objects.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::sync::LazyLock;

use image::{Rgba, RgbaImage};
use schemars::JsonSchema;
use serde::Deserialize;

use super::walk_map::{LazyWalkMap, Pixel, WalkMap};
use super::{FileError, Files, Id};

pub const DESCRIPTION: &str = "scene.json";
const MAX_OBJECTS: usize = 4096;
/// In the rectangles of all objects together.
const MAX_OBJECT_PIXELS: u64 = 128 << 20;
const DEFAULT_FRAME_TICKS: u32 = 8;

/// Where the pictures of a scene are.
pub trait SceneFolder {
    fn picture(&self, name: &str) -> Result<RgbaImage, FileError>;

    /// An error about one of the pictures.
    fn error(&self, name: &str, cause: String) -> FileError;
}

/// A folder among the game's files.
struct GameFolder<'a>(&'a Files, String);

impl GameFolder<'_> {
    fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.1)
    }
}

impl SceneFolder for GameFolder<'_> {
    fn picture(&self, name: &str) -> Result<RgbaImage, FileError> {
        self.0.picture(&self.path(name))
    }

    fn error(&self, name: &str, cause: String) -> FileError {
        self.0.error(&self.path(name), cause)
    }
}

/// `scene.json`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    background: String,
    walk: Option<String>,
    mask: Option<String>,
    packed: Option<String>,
    #[serde(default)]
    objects: Vec<PlacedObject>,
    light: Option<String>,
    #[serde(default)]
    marks: BTreeMap<Id, Mark>,
    #[serde(default)]
    motions: Vec<Motion>,
    /// Where the calendar's moon is drawn.
    moon: Option<[i16; 2]>,
    #[serde(default)]
    props: BTreeMap<Id, PropFile>,
}

/// A part of the picture that comes and goes with the story.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PropFile {
    /// Each picture holds the frames one above another.
    #[serde(default)]
    objects: Vec<PlacedObject>,
    #[serde(default)]
    motions: Vec<Motion>,
    frames: Option<NonZeroU8>,
    /// How long each frame lasts.
    ticks: Option<NonZeroU8>,
    #[serde(default)]
    loops: bool,
    /// It darkens the characters too.
    #[serde(default)]
    dims: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PlacedObject {
    image: String,
    x: i16,
    y: i16,
    depth: u16,
}

/// A named rectangle (left, top, width, height), and the spot to stand on to deal with it.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub area: [i16; 4],
    stand: [i16; 2],
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    pub kind: MotionKind,
    pub at: [i16; 2],
    /// In percent.
    pub size: u16,
    pub depth: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MotionKind {
    Smoke,
    Fire,
    Water,
    Lamp,
    Glow,
    Glint,
    Drip,
    Sparks,
}

/// It covers a walker whose y is less than its depth, and at depth 0 covers all.
pub struct SceneObject {
    pub corner: Pixel,
    pub depth: u16,
    pub picture: RgbaImage,
}

pub struct SceneProp {
    pub id: Id,
    /// Each picture holds the frames one above another.
    pub objects: Vec<SceneObject>,
    pub motions: Vec<Motion>,
    pub frames: u32,
    pub ticks_per_frame: u32,
    pub loops: bool,
    pub dims: bool,
}

pub struct Scene {
    /// Its alpha means nothing.
    pub background: RgbaImage,
    pub walk: WalkMap,
    /// In order of depth.
    pub objects: Vec<SceneObject>,
    /// Stretched over the scene, it tints whoever stands there.
    pub light: Option<RgbaImage>,
    pub motions: Vec<Motion>,
    pub moon: Option<Pixel>,
    /// In the order that they are drawn at one depth.
    pub props: Vec<SceneProp>,
}

impl PropFile {
    fn frames(&self) -> u32 {
        self.frames.map_or(1, |frames| frames.get().into())
    }

    fn read(self, id: Id, folder: &dyn SceneFolder, pixels: &mut u64) -> Result<SceneProp, FileError> {
        let frames = self.frames();
        Ok(SceneProp {
            id,
            objects: read_objects(&self.objects, frames, folder, pixels)?,
            motions: self.motions,
            frames,
            ticks_per_frame: self.ticks.map_or(DEFAULT_FRAME_TICKS, |ticks| ticks.get().into()),
            loops: self.loops,
            dims: self.dims,
        })
    }
}

/// `pixels` counts those of all that has been read, to hold it to the limit.
fn read_objects(
    placed: &[PlacedObject],
    frames: u32,
    folder: &dyn SceneFolder,
    pixels: &mut u64,
) -> Result<Vec<SceneObject>, FileError> {
    let read = |PlacedObject { image, x, y, depth }: &PlacedObject| {
        let picture = folder.picture(image)?;
        *pixels += u64::from(picture.width()) * u64::from(picture.height());
        if *pixels > MAX_OBJECT_PIXELS {
            return Err(folder.error(image, too_large()));
        }
        if !picture.height().is_multiple_of(frames) {
            let cause = format!("its height of {} does not divide into {frames} frames", picture.height());
            return Err(folder.error(image, cause));
        }
        Ok(SceneObject { corner: ((*x).into(), (*y).into()), depth: *depth, picture })
    };
    placed.iter().map(read).collect()
}

impl Mark {
    /// The middle of its lower edge, which is where one looks to face it.
    pub fn foot(&self) -> Pixel {
        let [left, top, width, height] = self.area.map(i32::from);
        (left + width / 2, top + height)
    }

    pub fn stand(&self) -> Pixel {
        (self.stand[0].into(), self.stand[1].into())
    }
}

impl Scene {
    /// The scene in `assets/scene/NAME`.
    pub fn load(files: &Files, name: &str) -> Result<Self, FileError> {
        let (description, folder) = SceneFile::load(files, name)?;
        description.read(&folder)
    }

    /// Only what the rules need of it. A walk map that a mod has a part in is checked at once.
    pub(super) fn load_plan(
        files: &Files,
        name: &str,
    ) -> Result<(LazyWalkMap, BTreeMap<Id, Mark>), FileError> {
        let (description, folder) = SceneFile::load(files, name)?;
        let (walk_name, is_packed) = (description.walk_name(), description.packed.is_some());
        let is_own = |name: &str| files.mods().iter().all(|one| !one.has(&folder.path(name)));
        let decode: Box<dyn FnOnce() -> WalkMap + Send> = if is_own(DESCRIPTION) && is_own(walk_name) {
            let picture = files.picture_later(&folder.path(walk_name))?;
            Box::new(move || {
                walk_map_of(&picture.decode(), is_packed).expect("a test walks in every built-in scene")
            })
        } else {
            let map = description.walk_map(&folder, &folder.picture(walk_name)?)?;
            Box::new(move || map)
        };
        Ok((LazyLock::new(decode), description.marks))
    }

    pub(super) fn load_marks(files: &Files, name: &str) -> Result<BTreeMap<Id, Mark>, FileError> {
        Ok(SceneFile::load(files, name)?.0.marks)
    }
}

impl SceneFile {
    /// That of a scene which is only three pictures.
    pub fn of_three(background: String, walk: String, mask: String) -> Self {
        Self { background, walk: Some(walk), mask: Some(mask), ..Self::default() }
    }

    fn load<'a>(files: &'a Files, name: &str) -> Result<(Self, GameFolder<'a>), FileError> {
        let path = format!("assets/scene/{name}/{DESCRIPTION}");
        let description: Self = files.json(&path)?;
        description.check().map_err(|cause| files.error(&path, cause))?;
        Ok((description, GameFolder(files, format!("assets/scene/{name}"))))
    }

    pub fn check(&self) -> Result<(), String> {
        let of_props = |count: fn(&PropFile) -> usize| self.props.values().map(count).sum::<usize>();
        let objects = self.objects.len() + of_props(|prop| prop.objects.len() * prop.frames() as usize);
        match (&self.walk, &self.mask, &self.packed) {
            _ if objects.max(self.motions.len() + of_props(|prop| prop.motions.len())) > MAX_OBJECTS => {
                Err(format!("more than the limit of {MAX_OBJECTS} objects or motions"))
            }
            (Some(_), _, None) | (None, None, Some(_)) => Ok(()),
            _ => Err("expected either `packed`, or `walk` with `mask` or `objects`".into()),
        }
    }

    fn walk_name(&self) -> &str {
        self.walk.as_ref().or(self.packed.as_ref()).map_or("", String::as_str)
    }

    fn walk_map(&self, folder: &dyn SceneFolder, picture: &RgbaImage) -> Result<WalkMap, FileError> {
        let map = walk_map_of(picture, self.packed.is_some());
        let why = match self.packed {
            Some(_) => "only alpha counts in a packed picture, as the walker's scale in percent",
            None => "only red counts, as the walker's scale in percent, and no pixel that shows has any",
        };
        map.ok_or_else(|| folder.error(self.walk_name(), format!("there is nowhere to walk: {why}")))
    }

    pub fn read(self, folder: &dyn SceneFolder) -> Result<Scene, FileError> {
        let background = folder.picture(&self.background)?;
        let matching = |name: &str| {
            let (picture, (width, height)) = (folder.picture(name)?, background.dimensions());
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
                Err(folder.error(name, unequal()))
            }
        };
        let ground = matching(self.walk_name())?;
        let walk = self.walk_map(folder, &ground)?;
        let mut objects = match (&self.packed, &self.mask) {
            (Some(name), _) => {
                cut_out(&background, &ground, true).map_err(|cause| folder.error(name, cause))?
            }
            (None, Some(name)) => {
                let mask = matching(name)?;
                cut_out(&background, &mask, has_no_alpha(&mask)).map_err(|cause| folder.error(name, cause))?
            }
            (None, None) => Vec::new(),
        };
        let mut pixels = 0;
        objects.extend(read_objects(&self.objects, 1, folder, &mut pixels)?);
        objects.sort_by_key(|object| object.depth);
        let light = self.light.as_deref().map(|name| folder.picture(name)).transpose()?;
        let props = self.props.into_iter().map(|(id, prop)| prop.read(id, folder, &mut pixels));
        let mut props = props.collect::<Result<Vec<_>, _>>()?;
        props.sort_by_key(|prop| prop.dims);
        let moon = self.moon.map(|[x, y]| (x.into(), y.into()));
        Ok(Scene { background, walk, objects, light, motions: self.motions, moon, props })
    }
}

/// None if there is nowhere to walk.
fn walk_map_of(picture: &RgbaImage, is_packed: bool) -> Option<WalkMap> {
    let is_opaque = has_no_alpha(picture);
    let scale = |&[red, _, _, alpha]: &[u8; 4]| match is_packed {
        true => alpha,
        false if alpha == 0 && !is_opaque => 0,
        false => red,
    };
    let scales = picture.as_raw().as_chunks().0.iter().map(scale).collect();
    WalkMap::new((picture.width() as i32, picture.height() as i32), scales)
}

/// Some programs save an alpha of 0 throughout, and mean none.
fn has_no_alpha(picture: &RgbaImage) -> bool {
    picture.as_raw().chunks_exact(4).all(|pixel| pixel[3] == 0)
}

fn too_large() -> String {
    format!("the objects' rectangles hold more than the limit of {MAX_OBJECT_PIXELS} pixels")
}

/// One object for each colour of the mask, cut from the background.
fn cut_out(
    background: &RgbaImage,
    mask: &RgbaImage,
    ignores_alpha: bool,
) -> Result<Vec<SceneObject>, String> {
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
        SceneObject {
            corner: (left as i32, top as i32),
            depth: u16::from_be_bytes([colour[0], colour[1]]),
            picture,
        }
    };
    Ok(bounds.into_iter().map(cut).collect())
}
