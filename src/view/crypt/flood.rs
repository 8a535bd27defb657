//! The tide. Water is mixed into the floor's own tiles, so a flooded frame costs no more than a dry one.

use super::CryptScene;
use crate::art::{Art, SheetId};
use crate::raster::{Color, DrawList, Paint, SpriteId, TileId};
use crate::sim::crypt::CryptFixtureKind;
use crate::sim::crypt::level::tile_of;
use crate::sim::skirmish::Point;

/// The water rises by so many steps, each with its own tiles.
const STEPS: u8 = 8;
const TICKS_PER_WAVE: u32 = 14;
/// How much of the floor deep water hides.
const MURK: f32 = 0.8;
/// The floor's tones, from the mortar to the crown of a stone. Water covers the darkest first.
const LOW_AND_HIGH: (f32, f32) = (25.0, 125.0);
/// How sharply the water ends on a stone.
const SHORE: f32 = 2.0;
/// The baked water is lifted toward this, or torchlight would turn it as green as the stone.
const SHEEN: Color = Color::hex(0x4aa8ff);

#[derive(Debug, Clone, Copy)]
pub(super) struct Flood {
    water: SheetId,
    /// From 1 to [`STEPS`].
    step: u8,
    wave: usize,
}

impl Flood {
    /// `level` is in percent. A dry floor has no flood.
    pub fn new(water: SheetId, level: i32, age: u32) -> Option<Self> {
        let step = (level.clamp(0, 100) * i32::from(STEPS) / 100) as u8;
        let wave = if step == STEPS { (age / TICKS_PER_WAVE) as usize } else { step.into() };
        (step > 0).then_some(Self { water, step, wave })
    }

    fn depth(self) -> f32 {
        f32::from(self.step) / f32::from(STEPS)
    }

    pub fn cover(self, floor: SpriteId, art: &mut Art) -> TileId {
        let water = art[self.water].cell(0, self.wave).body;
        art.mixed_tile((floor, water), self.step, |stone, water| {
            let (tone, (low, high)) = (f32::from(stone.channels()[1]), LOW_AND_HIGH);
            let height = ((tone - low) / (high - low)).clamp(0.0, 1.0);
            stone.mix(
                water.mix(SHEEN, 0.3),
                MURK * ((1.0 + SHORE) * self.depth().sqrt() - SHORE * height).clamp(0.0, 1.0),
            )
        })
    }

    /// For what lies on the floor, and shows dimly through the water.
    pub fn sunken(self) -> Paint {
        Paint::new().opacity((255.0 * (1.0 - MURK * self.depth())) as u8)
    }
}

impl CryptScene<'_> {
    /// Rings spread from all that stands in the water. They are lit with the floor.
    pub(super) fn draw_ripples(&self, list: &mut DrawList, art: &Art) {
        let Some(flood) = self.walls.flood else { return };
        let (sheet, paint) = (
            &art[self.sheets.fight.effect.ripple],
            Paint::new().opacity((230.0 * flood.depth().powi(2)) as u8),
        );
        let mut ripple = |(x, y), phase: usize, size| {
            list.sprite_with(
                sheet.cell(0, self.crypt.age as usize / 10 + phase).body,
                x,
                y,
                paint.scale(size),
            )
        };
        let phase = |at: Point| (tile_of(at).0 + 2 * tile_of(at).1).unsigned_abs() as usize;
        for (_, fixture, _) in self.fixtures_in_view() {
            use CryptFixtureKind::*;
            let stands =
                matches!(fixture.kind, Furniture(_) | Brazier(_) | Lamp(_) | Crystal(_) | Mirror | Altar)
                    || matches!(fixture.kind, Breakable(_) | CagedChest) && !fixture.done;
            if stands {
                ripple(self.projection.point(fixture.at), phase(fixture.at), 150);
            }
        }
        for creature in self.creatures_in_view().filter(|creature| !creature.of(self.rules).traits.flies) {
            ripple(self.projection.feet(&creature.body), creature.id.0 as usize, 100);
        }
        if !self.crypt.monster.is_in_the_air() {
            ripple(self.projection.feet(&self.crypt.monster.body), 0, 130);
        }
    }
}
