//! The small things that move in a painted scene: flames, smoke, water and glints.

use super::backdrop::{Framing, SceneLayers};
use crate::art::{Art, SheetId};
use crate::content::FileError;
use crate::content::scene::{Motion, MotionKind};
use crate::raster::{Color, Paint};
use crate::sim::noise;
use crate::view::sheets::sheets;

sheets!(MotionSheets: flame, halo, smoke);

const PUFFS: u32 = 5;
const PUFF_LIFE: u32 = 190;
const SPARKS: u32 = 9;
const SPARK_LIFE: u32 = 54;
/// The ticks from one drip, or one glint, to the next.
const PERIOD: u32 = 150;
const DRIP_FALL: i32 = 30;

pub(super) struct MotionPainter(MotionSheets);

/// How far a life of so many ticks has run, in percent.
fn percent_of(life: u32, age: u32) -> i32 {
    (age % life * 100 / life).cast_signed()
}

/// A random number that lasts for one life of a particle.
fn roll(particle: u32, life: u32, age: u32) -> i32 {
    noise::hash(particle, (age / life).cast_signed(), 0).cast_signed() & 0xffff
}

fn shine(color: u32, opacity: i32) -> Paint {
    Paint::new().tint(Color::hex(color)).opacity(opacity.clamp(0, 255) as u8).additive()
}

impl MotionPainter {
    pub fn new(art: &Art) -> Result<Self, FileError> {
        MotionSheets::find(art, "effect").map(Self)
    }

    pub fn add(&self, motion: &Motion, age: u32, art: &Art, framing: Framing, layers: &mut SceneLayers) {
        let ([x, y], size) = (motion.at.map(i32::from), i32::from(motion.size));
        let mut add = |sheet: SheetId, frame: u32, (right, up): (i32, i32), percent: i32, paint: Paint| {
            let at = framing.place((x + right * size / 100, y - up * size / 100));
            let sprite = art[sheet].cell(0, frame as usize).body;
            layers.push((motion.depth.into(), sprite, at, framing.scaled(paint, percent * size / 100)));
        };
        let MotionSheets { flame, halo, smoke } = self.0;
        let flicker = noise::smooth(0, (age % 100_000).cast_signed() * 130, 0) * 50 / noise::ONE;
        match motion.kind {
            MotionKind::Lamp => add(halo, 0, (0, 0), 100, shine(0xf9a040, 110 + flicker)),
            MotionKind::Glow => {
                add(halo, 0, (0, 0), 100, shine(0x58e8b0, 60 + (percent_of(200, age) - 50).abs()))
            }
            MotionKind::Fire => {
                add(flame, age / 6, (0, 0), 62, Paint::new());
                add(halo, 0, (0, 12), 150, shine(0xf97a1e, 110 + flicker));
            }
            MotionKind::Smoke => {
                for puff in 0..PUFFS {
                    let risen = percent_of(PUFF_LIFE, age.wrapping_add(puff * PUFF_LIFE / PUFFS));
                    let paint = Paint::new()
                        .tint(Color::hex(0xc8a8c0))
                        .opacity((risen * 12).min(130 - risen * 13 / 10) as u8);
                    add(smoke, 2, (risen * risen / 400, risen / 2), 50 + risen, paint);
                }
            }
            MotionKind::Water => {
                for glint in 0..6 {
                    let age = age.wrapping_add(glint * 17);
                    let (chance, through) = (roll(glint, 100, age), percent_of(100, age));
                    let paint = shine(0xa0f0ff, 5 * through.min(100 - through));
                    add(halo, 0, (chance % 44 - 22, chance / 44 % 7 - 3), 5, paint);
                }
            }
            MotionKind::Sparks => {
                for spark in 0..SPARKS {
                    let age = age.wrapping_add(spark * SPARK_LIFE / SPARKS);
                    let (drift, risen) =
                        (roll(spark, SPARK_LIFE, age) % 41 - 20, percent_of(SPARK_LIFE, age));
                    add(
                        halo,
                        0,
                        (drift * (40 + risen) / 100, risen / 3),
                        5,
                        shine(0xffd070, 500 - 5 * risen),
                    );
                }
            }
            MotionKind::Glint => {
                let brightness = 15 - (percent_of(PERIOD, age) - 15).abs();
                if brightness > 0 {
                    add(halo, 0, (0, 0), 3 * brightness, shine(0xfff0b0, 17 * brightness));
                }
            }
            MotionKind::Drip => match percent_of(PERIOD, age) {
                fallen @ ..DRIP_FALL => {
                    add(halo, 0, (0, (DRIP_FALL.pow(2) - fallen.pow(2)) / 7), 4, shine(0xa0f0ff, 255));
                }
                later => {
                    let spread = later - DRIP_FALL;
                    for side in [-1, 1] {
                        let up = (spread * (12 - spread) / 8).max(0);
                        add(halo, 0, (side * spread / 2, up), 3, shine(0xa0f0ff, 255 - 20 * spread));
                    }
                }
            },
        }
    }
}
