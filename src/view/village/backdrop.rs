//! Draws a scene: the background, then its objects, walkers and moving things in order of depth.

use image::{Rgba, RgbaImage};

use smallvec::SmallVec;

use crate::art::{Art, SheetFrame, SheetId, new_version};
use crate::content::FileError;
use crate::content::scene::{Motion, MotionKind, Scene};
use crate::content::walk_map::Pixel;
use crate::raster::{Color, DrawList, Paint, Rect, Sprite, SpriteId};
use crate::sim::noise;
use crate::sim::skirmish::Heading;
use crate::sim::village::Walker;
use crate::view::camera::round;
use crate::view::iso;
use crate::view::sheets::sheets;

sheets!(MotionSheets: flame, halo, smoke);
sheets!(WalkerSheets: idle, walk);

/// A walk's frames span this many pixels of ground, at a scale of 100.
const WALK_CYCLE: u32 = 104;
const PUFFS: u32 = 5;
const PUFF_LIFE: u32 = 190;

pub(crate) struct Backdrop {
    pub scene: Scene,
    version: u64,
    sheets: MotionSheets,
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

    fn scaled(self, paint: Paint, percent: i32) -> Paint {
        paint.scale((percent.min(1000) * self.zoom / 100).min(u16::MAX.into()) as u16)
    }
}

pub(crate) fn sprite_of(picture: &RgbaImage, anchor: (i32, i32), is_opaque: bool) -> Sprite {
    Sprite::from_fn(picture.dimensions(), anchor, |x, y| {
        let Rgba([red, green, blue, alpha]) = picture[(x, y)];
        Color::rgb(red, green, blue).with_alpha(if is_opaque { 255 } else { alpha })
    })
}

/// A sprite, the row that it is sorted by, where it goes in the frame, and its paint.
type SceneLayer = (i32, SpriteId, (i32, i32), Paint);

type SceneLayers = SmallVec<[SceneLayer; 256]>;

impl Backdrop {
    pub fn new(scene: Scene, art: &Art) -> Result<Self, FileError> {
        Ok(Self { scene, version: new_version(), sheets: MotionSheets::find(art, "effect")? })
    }

    pub fn replace_scene(&mut self, scene: Scene) {
        (self.scene, self.version) = (scene, new_version());
    }

    /// The scale at a pixel. Between two ticks a walker may cut a corner of the map, and then it keeps its size.
    pub fn scale_near(&self, at: Pixel) -> i32 {
        let walk = &self.scene.walk;
        if walk.scale(at) > 0 { walk.scale(at) } else { walk.scale(walk.nearest(at, None)) }.into()
    }

    fn tint_at(&self, (x, y): Pixel) -> Color {
        let (width, height) = self.scene.walk.size();
        self.scene.light.as_ref().map_or(Color::WHITE, |light| {
            let part = |at: i32, side: i32, own: u32| {
                at.clamp(0, side - 1).unsigned_abs() * own / side.unsigned_abs()
            };
            let Rgba([red, green, blue, _]) =
                light[(part(x, width, light.width()), part(y, height, light.height()))];
            Color::rgb(red, green, blue)
        })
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
        for (number, object) in self.scene.objects.iter().enumerate() {
            let sprite = art.dynamic_sprite(("object", number), self.version, || {
                sprite_of(&object.picture, (-object.corner.0, -object.corner.1), false)
            });
            layers.push((
                if object.depth == 0 { i32::MAX } else { object.depth.into() },
                sprite,
                origin,
                whole,
            ));
        }
        list.pass("shadows");
        for &Actor { cell, at, paint } in actors {
            let (feet, scale) = (framing.place(at), self.scale_near(at));
            cell.shadow.inspect(|&shadow| {
                list.sprite_with(shadow, feet.0, feet.1, framing.scaled(Paint::new(), scale))
            });
            layers.push((at.1, cell.body, feet, framing.scaled(paint.tint(self.tint_at(at)), scale)));
            layers.extend(cell.glow.map(|glow| (at.1, glow, feet, framing.scaled(paint, scale))));
        }
        for (number, motion) in (0..).zip(&self.scene.motions) {
            self.animate(motion, age.wrapping_add(number * 53), art, framing, &mut layers);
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

    fn animate(&self, motion: &Motion, age: u32, art: &Art, framing: Framing, layers: &mut SceneLayers) {
        let ([x, y], size) = (motion.at.map(i32::from), i32::from(motion.size));
        let mut add = |sheet: SheetId, frame: u32, (right, up): (i32, i32), percent: i32, paint: Paint| {
            let at = framing.place((x + right * size / 100, y - up * size / 100));
            layers.push((
                motion.depth.into(),
                art[sheet].cell(0, frame as usize).body,
                at,
                framing.scaled(paint, percent * size / 100),
            ));
        };
        let flicker = noise::smooth(0, (age % 100_000).cast_signed() * 130, 0) * 50 / noise::ONE;
        let glow = |color| Paint::new().tint(Color::hex(color)).opacity(110 + flicker as u8).additive();
        match motion.kind {
            MotionKind::Lamp => add(self.sheets.halo, 0, (0, 0), 100, glow(0xf9a040)),
            MotionKind::Fire => {
                add(self.sheets.flame, age / 6, (0, 0), 62, Paint::new());
                add(self.sheets.halo, 0, (0, 12), 150, glow(0xf97a1e));
            }
            MotionKind::Smoke => {
                for puff in 0..PUFFS {
                    let risen = (age.wrapping_add(puff * PUFF_LIFE / PUFFS) % PUFF_LIFE * 100 / PUFF_LIFE)
                        .cast_signed();
                    let paint = Paint::new()
                        .tint(Color::hex(0xc8a8c0))
                        .opacity((risen * 12).min(130 - risen * 13 / 10) as u8);
                    add(self.sheets.smoke, 2, (risen * risen / 400, risen / 2), 50 + risen, paint);
                }
            }
            MotionKind::Water => {
                for glint in 0..6 {
                    let time = age.wrapping_add(glint * 17);
                    let (chance, through) = (
                        noise::hash(glint, (time / 100).cast_signed(), 0).cast_signed() & 0xffff,
                        (time % 100).cast_signed(),
                    );
                    let paint = Paint::new()
                        .tint(Color::hex(0xa0f0ff))
                        .opacity((5 * through.min(100 - through)) as u8)
                        .additive();
                    add(self.sheets.halo, 0, (chance % 44 - 22, chance / 44 % 7 - 3), 5, paint);
                }
            }
        }
    }
}
