//! Draws a scene: the background, then its objects, props, walkers and moving things in order of depth.

use image::{Rgba, RgbaImage};
use smallvec::SmallVec;

use super::areas::SceneArea;
use super::cutout::Cutout;
use super::motions::MotionPainter;
use super::props::PropState;
use crate::art::{Art, SheetFrame, SheetId, new_version};
use crate::content::scene::{Scene, SceneObject, SceneProp};
use crate::content::walk_map::Pixel;
use crate::content::{FileError, Id};
use crate::raster::{Color, DrawList, Paint, Rect, Sprite, SpriteId};
use crate::sim::skirmish::Heading;
use crate::sim::village::Walker;
use crate::view::camera::round;
use crate::view::iso;
use crate::view::outlines;
use crate::view::sheets::sheets;

sheets!(WalkerSheets: idle, walk);

/// A walk's frames span this many pixels of ground, at a scale of 100.
const WALK_CYCLE: u32 = 104;
/// The scale below which a walker is far off.
const SMALL_SCALE: i32 = 60;
/// What a prop that dims takes from a character's brightness, out of 255.
const DIMMING: u32 = 130;
/// The percent of the moon that shows where there is no calendar.
pub(super) const EVERYDAY_MOON: u32 = 30;

pub(crate) struct Backdrop {
    /// Its objects, and those of its props, have been moved to `cutouts`.
    pub scene: Scene,
    cutouts: SceneCutouts,
    version: u64,
    motions: MotionPainter,
    moon_sheet: SheetId,
    /// How much of the moon is left, in percent.
    pub moon: u32,
    /// One for each of the scene's props, or none until [`Self::show_props`] is called.
    props: Vec<PropState>,
}

/// The offset and zoom of a scene in the frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Framing {
    origin: (i32, i32),
    /// In percent.
    zoom: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Actor {
    pub cell: SheetFrame,
    pub at: Pixel,
    pub paint: Paint,
}

/// The sheets of a walking character.
#[derive(Clone, Copy)]
pub(crate) struct Costume(WalkerSheets);

impl Costume {
    pub fn find(art: &Art, name: &str) -> Result<Self, FileError> {
        WalkerSheets::find(art, &format!("walker/{name}")).map(Self)
    }

    /// What a lineage has grown on the monster. A mod's lineage need not have it.
    pub fn of_lineage(art: &Art, lineage: &str) -> Option<Self> {
        let sheet = |pose: &str| {
            let name = format!("lineage/{lineage}/walker_{pose}");
            art.has(&name).then(|| art.sheet(&name).ok())?
        };
        Some(Self(WalkerSheets { idle: sheet("idle")?, walk: sheet("walk")? }))
    }

    pub fn on(self, walker: &Walker, art: &Art, age: u32, blend: f32) -> Actor {
        let (sheet, through) = match walker.is_walking() {
            true => (&art[self.0.walk], walker.stride / Walker::STRIDE_UNIT % WALK_CYCLE * 100 / WALK_CYCLE),
            false => (&art[self.0.idle], age % 80 * 100 / 80),
        };
        let heading: Heading =
            iso::heading_of((f32::from(walker.facing.0) / 64.0, f32::from(walker.facing.1) / 64.0));
        let spot = |(x, y): Pixel| (x as f32, y as f32);
        let (x, y) = iso::lerp(spot(walker.was()), spot(walker.at()), blend);
        let cell = sheet.cell(iso::facing(heading, sheet.facings()), through as usize * sheet.frames() / 100);
        Actor { cell, at: (round(x), round(y)), paint: Paint::new() }
    }
}

impl Framing {
    /// The scene pixel for pixel, from the frame's corner.
    pub const WHOLE: Self = Self { origin: (0, 0), zoom: 100 };

    /// Fills the frame without stretching, with `focus` as near its middle as the scene's edges allow. A scene is
    /// enlarged only as far as it must be to cover the frame.
    pub fn around(focus: Pixel, scene: (i32, i32), frame: (i32, i32)) -> Self {
        let covering = |frame: i32, scene: i32| (100 * frame + scene - 1) / scene;
        let zoom = covering(frame.0, scene.0).max(covering(frame.1, scene.1)).clamp(100, 25_000);
        let origin = |focus: i32, scene: i32, frame: i32| {
            (frame / 2 - focus * zoom / 100).max(frame - scene * zoom / 100).min(0)
        };
        Self { origin: (origin(focus.0, scene.0, frame.0), origin(focus.1, scene.1, frame.1)), zoom }
    }

    pub fn place(self, (x, y): Pixel) -> (i32, i32) {
        (self.origin.0 + x * self.zoom / 100, self.origin.1 + y * self.zoom / 100)
    }

    pub fn rect(self, [x, y, w, h]: [i32; 4]) -> Rect {
        let ((left, top), (right, bottom)) = (self.place((x, y)), self.place((x + w, y + h)));
        Rect::new(left, top, right - left, bottom - top)
    }

    pub fn pixel_at(self, (x, y): (i32, i32)) -> Pixel {
        ((x - self.origin.0) * 100 / self.zoom, (y - self.origin.1) * 100 / self.zoom)
    }

    pub(super) fn scaled(self, paint: Paint, percent: i32) -> Paint {
        paint.scale((percent.min(1000) * self.zoom / 100).min(u16::MAX.into()) as u16)
    }
}

pub(crate) fn sprite_of(picture: &RgbaImage, anchor: (i32, i32), is_opaque: bool) -> Sprite {
    let (texels, width) = (picture.as_raw().as_chunks::<4>().0, picture.width());
    Sprite::from_fn(picture.dimensions(), anchor, |x, y| {
        let [red, green, blue, alpha] = texels[(y * width + x) as usize];
        Color::rgb(red, green, blue).with_alpha(if is_opaque { 255 } else { alpha })
    })
}

/// A sprite, the row that it is sorted by, where it goes in the frame, and its paint.
type SceneLayer = (i32, SpriteId, (i32, i32), Paint);

pub(super) type SceneLayers = SmallVec<[SceneLayer; 256]>;

struct SceneCutouts {
    objects: Vec<Cutout>,
    /// Those of each prop.
    of_props: Vec<Vec<Cutout>>,
}

impl SceneCutouts {
    fn take_from(scene: &mut Scene) -> Self {
        let take = |objects: &mut Vec<SceneObject>, frames: u32| {
            Vec::from_iter(objects.drain(..).map(|object| Cutout::new(object, frames)))
        };
        Self {
            objects: take(&mut scene.objects, 1),
            of_props: scene.props.iter_mut().map(|prop| take(&mut prop.objects, prop.frames)).collect(),
        }
    }
}

impl Backdrop {
    pub fn new(mut scene: Scene, art: &Art) -> Result<Self, FileError> {
        let (motions, moon_sheet) = (MotionPainter::new(art)?, art.sheet("effect/moon")?);
        Ok(Self {
            cutouts: SceneCutouts::take_from(&mut scene),
            scene,
            version: new_version(),
            motions,
            moon_sheet,
            moon: EVERYDAY_MOON,
            props: Vec::new(),
        })
    }

    pub fn replace_scene(&mut self, mut scene: Scene) {
        self.cutouts = SceneCutouts::take_from(&mut scene);
        (self.scene, self.version) = (scene, new_version());
        self.props.clear();
    }

    /// What is shown on entering a scene is there at once. Later changes fade or play from the tick `age`.
    pub fn show_props(&mut self, is_shown: impl Fn(&Id) -> bool, age: u32) {
        let wanted = self.scene.props.iter().map(|prop| is_shown(&prop.id));
        if self.props.is_empty() {
            self.props.extend(wanted.map(PropState::settled));
        } else {
            self.props.iter_mut().zip(wanted).for_each(|(state, is_shown)| state.set(is_shown, age));
        }
    }

    /// The scale at a pixel. Between two ticks a walker may cut a corner of the map, and then it keeps its size.
    pub fn scale_near(&self, at: Pixel) -> i32 {
        let walk = &self.scene.walk;
        if walk.scale(at) > 0 { walk.scale(at) } else { walk.scale(walk.nearest(at, None)) }.into()
    }

    fn tint_at(&self, (x, y): Pixel, age: u32) -> Color {
        let dimming = self.scene.props.iter().zip(&self.props).filter(|(prop, _)| prop.dims);
        let dark = dimming.map(|(prop, state)| state.opacity(prop, age)).max().unwrap_or(0);
        let dimmed = |channel: u8| (u32::from(channel) * (255 - DIMMING * u32::from(dark) / 255) / 255) as u8;
        let (width, height) = self.scene.walk.size();
        let Rgba([red, green, blue, _]) = self.scene.light.as_ref().map_or(Rgba([255; 4]), |light| {
            let part = |at: i32, side: i32, own: u32| {
                at.clamp(0, side - 1).unsigned_abs() * own / side.unsigned_abs()
            };
            light[(part(x, width, light.width()), part(y, height, light.height()))]
        });
        Color::rgb(dimmed(red), dimmed(green), dimmed(blue))
    }

    pub fn draw(&self, list: &mut DrawList, art: &mut Art, framing: Framing, actors: &[Actor], age: u32) {
        let (origin, whole) = (framing.origin, framing.scaled(Paint::new(), 100));
        list.pass("background");
        list.sprite_with(
            art.dynamic_sprite(("background", 0), self.version, || {
                sprite_of(&self.scene.background, (0, 0), true)
            }),
            origin.0,
            origin.1,
            whole,
        );

        // Objects go in first, so that at an object's own depth the walker is in front.
        let mut layers = SceneLayers::new();
        for (number, object) in self.cutouts.objects.iter().enumerate() {
            let sprite = art.dynamic_sprite(("object", number), self.version, || object.frames[0].clone());
            layers.push((object.row, sprite, origin, whole));
        }
        self.add_props(art, framing, age, &mut layers);
        layers.extend(self.moon_layer(art, framing));
        list.pass("shadows");
        for &Actor { cell, at, paint } in actors {
            let (feet, scale) = (framing.place(at), self.scale_near(at));
            cell.shadow.inspect(|&shadow| {
                list.sprite_with(shadow, feet.0, feet.1, framing.scaled(Paint::new(), scale))
            });
            layers.push((at.1, cell.body, feet, framing.scaled(paint.tint(self.tint_at(at, age)), scale)));
            layers.extend(cell.glow.map(|glow| (at.1, glow, feet, framing.scaled(paint, scale))));
        }
        let shown = self.scene.props.iter().zip(&self.props).filter(|(_, state)| state.is_shown);
        let motions = self.scene.motions.iter().chain(shown.flat_map(|(prop, _)| &prop.motions));
        for (number, motion) in (0..).zip(motions) {
            self.motions.add(motion, age.wrapping_add(number * 53), art, framing, &mut layers);
        }
        list.pass("sprites");
        // A stable sort would allocate.
        let mut order: SmallVec<[usize; 256]> = (0..layers.len()).collect();
        order.sort_unstable_by_key(|&index| (layers[index].0, index));
        order
            .into_iter()
            .map(|index| layers[index])
            .for_each(|(_, sprite, (x, y), paint)| list.sprite_with(sprite, x, y, paint));
    }

    /// Shows the monster through whatever scenery hides it. Its layers are the last of `actors`.
    pub fn draw_hidden_monster(
        &self,
        list: &mut DrawList,
        art: &Art,
        framing: Framing,
        actors: &[Actor],
        age: u32,
    ) {
        let Some(at) = actors.last().map(|actor| actor.at) else { return };
        let layers = &actors[actors.len() - actors.iter().rev().take_while(|actor| actor.at == at).count()..];
        let (body, scale, feet) = (layers[0].cell.body, self.scale_near(at), framing.place(at));
        let height = -art.atlas.sprite(body).bounds().y * scale / 100;
        let props = self.props_with_cutouts().filter(|(prop, state, _)| state.is_shown && !prop.dims);
        let scenery = self.cutouts.objects.iter().chain(props.flat_map(|(.., objects)| objects));
        let is_hidden = |&(right, up): &(i32, i32)| {
            let probe = (at.0 + right * height / 8, at.1 - up * height / 8);
            scenery.clone().any(|object| object.row > at.1 && object.hides(probe))
        };
        // Far off, it is lost behind less.
        let hidden =
            outlines::PROBES.into_iter().filter(is_hidden).count() * if scale < SMALL_SCALE { 2 } else { 1 };
        let opacity = outlines::OPACITIES[hidden.min(outlines::PROBES.len())];
        if opacity == 0 {
            return;
        }
        let (line, faded) = outlines::MONSTER;
        // A sprite's own outline would break up as it is scaled down.
        let silhouette = framing.scaled(Paint::new().flash(line, 255).opacity(opacity), scale);
        for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            list.sprite_with(body, feet.0 + right, feet.1 + down, silhouette);
        }
        let mut draw = |sprite, paint| list.sprite_with(sprite, feet.0, feet.1, framing.scaled(paint, scale));
        for Actor { cell, .. } in layers {
            draw(cell.body, Paint::new().tint(self.tint_at(at, age)).opacity(faded));
            cell.glow.inspect(|&glow| draw(glow, Paint::new()));
        }
    }

    /// It is in front of a prop that repaints the sky, at depth 1, and behind everything else.
    fn moon_layer(&self, art: &Art, framing: Framing) -> Option<SceneLayer> {
        let sheet = &art[self.moon_sheet];
        let phase = (self.moon.min(100) as usize * sheet.frames()).div_ceil(100).checked_sub(1)?;
        Some((
            1,
            sheet.cell(0, phase).body,
            framing.place(self.scene.moon?),
            framing.scaled(Paint::new(), 100),
        ))
    }

    /// The head of a figure that is a prop.
    pub(super) fn head_of_prop(&self, id: &str) -> Option<SceneArea> {
        let (_, objects) =
            self.scene.props.iter().zip(&self.cutouts.of_props).find(|(prop, _)| *prop.id == *id)?;
        let area = objects.iter().map(|object| object.area).min_by_key(|area| area.y)?;
        Some([area.x, area.y, area.w, area.h / 3])
    }

    pub(super) fn objects(&self) -> &[Cutout] {
        &self.cutouts.objects
    }

    fn props_with_cutouts(&self) -> impl Iterator<Item = (&SceneProp, PropState, &[Cutout])> + Clone {
        let states = self.scene.props.iter().zip(&self.props);
        states.zip(&self.cutouts.of_props).map(|((prop, &state), objects)| (prop, state, &objects[..]))
    }

    fn add_props(&self, art: &mut Art, framing: Framing, age: u32, layers: &mut SceneLayers) {
        let mut next_key = 0;
        for (prop, state, objects) in self.props_with_cutouts() {
            let (frame, opacity) = (state.frame(prop, age), state.opacity(prop, age));
            for object in objects {
                let key = ("prop", (next_key + frame) as usize);
                next_key += prop.frames;
                if opacity == 0 {
                    continue;
                }
                let sprite = art.dynamic_sprite(key, self.version, || object.frames[frame as usize].clone());
                let paint = framing.scaled(Paint::new().opacity(opacity), 100);
                layers.push((object.row, sprite, framing.origin, paint));
            }
        }
    }
}
