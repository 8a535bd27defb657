//! The icons `icon/item/ID`, `icon/drop/ID` and `icon/slot/ID`, and the gear that creatures hold and wear.

mod armour;
mod metal;
mod potions;
mod trinkets;
mod weapons;
mod worn;

use image::{Pixel, RgbaImage, imageops};

use crate::job::BakeJob;
use crate::model::Model;
use crate::palette::ColorRamp;
use crate::render::{Camera, render};
use crate::sheet::{Crop, Sheet};
use crate::sprite::BakedSprite;
use crate::transform::at;
pub(crate) use metal::Metal;
pub(crate) use weapons::Weapon;
pub(crate) use worn::{WORN_MODELS, Wearer, held};

const SIDE: u32 = 24;
/// The pixels that an item spans on the floor, where it is seen beside the monster.
const LARGE_DROP: u32 = 17;
const SMALL_DROP: u32 = 13;
const CAMERA: Camera = Camera { pitch: 12.0, samples: 4, ao_radius: 2.5, shadow: false, ..Camera::ISOMETRIC };

type GearModel = fn(&mut Model, &Metal);
type ItemModel = fn(&mut Model);

/// The name, slot and model of each item that can be worn.
const WORN: [(&str, &str, GearModel); 9] = [
    ("shield", "shield", armour::shield),
    ("helm", "head", armour::helm),
    ("chest_armour", "chest", armour::cuirass),
    ("gauntlets", "hands", armour::gauntlet),
    ("boots", "feet", armour::boots),
    ("belt", "waist", armour::belt),
    ("ring", "ring", trinkets::ring),
    ("amulet", "neck", trinkets::amulet),
    ("lantern", "light", trinkets::lantern),
];

const PLAIN_ITEMS: [(&str, ItemModel); 8] = [
    ("healing_potion", potions::healing),
    ("fury_potion", potions::fury),
    ("strength_potion", potions::strength),
    ("vitality_potion", potions::vitality),
    ("agility_potion", potions::agility),
    ("key", trinkets::key),
    ("gold", trinkets::gold),
    ("relic", trinkets::relic),
];

pub(crate) fn jobs() -> Vec<BakeJob> {
    let weapons = Weapon::ALL.into_iter().flat_map(|weapon| {
        [
            gear(format!("item/{}", weapon.name()), SIDE, move |m, metal| slanted(m, weapon, metal)),
            gear(format!("drop/{}", weapon.name()), SIDE, move |m, metal| lying(m, weapon, metal)),
        ]
    });
    let worn = WORN.into_iter().flat_map(|(name, slot, build)| {
        let on_floor = if matches!(slot, "ring" | "neck") { SMALL_DROP } else { LARGE_DROP };
        [gear(format!("item/{name}"), SIDE, build), gear(format!("drop/{name}"), on_floor, build)]
    });
    let dropped = PLAIN_ITEMS.into_iter().filter(|(name, _)| !matches!(*name, "key" | "relic"));
    let dropped =
        dropped.map(|(name, build)| icon(format!("drop/{name}"), 1, move |_| fitted(SMALL_DROP, build)));
    let plain_items =
        PLAIN_ITEMS.map(|(name, build)| icon(format!("item/{name}"), 1, move |_| fitted(SIDE, build)));
    let slots = WORN.map(|(_, name, build)| slot(name, build));
    let hand = slot("weapon", |m, metal| slanted(m, Weapon::ShortSword, metal));
    weapons.chain(worn).chain(plain_items).chain(dropped).chain(slots).chain([hand]).collect()
}

fn icon(name: String, frames: u32, paint: impl Fn(u32) -> RgbaImage + Sync + 'static) -> BakeJob {
    BakeJob::sheet(format!("icon/{name}"), frames, 1, move |frame, _| BakedSprite::new(paint(frame), (0, 0)))
        .cropped(Crop::Whole)
}

/// One frame for each metal.
fn gear(name: String, room: u32, build: impl Fn(&mut Model, &Metal) + Sync + 'static) -> BakeJob {
    icon(name, Metal::ALL.len() as u32, move |frame| fitted(room, |m| build(m, &Metal::ALL[frame as usize])))
}

/// The placeholder in an empty slot: a dim silhouette, with its outline and dark details picked out.
fn slot(name: &str, build: GearModel) -> BakeJob {
    icon(format!("slot/{name}"), 1, move |_| {
        let mut ghost = fitted(SIDE - 2, |m| build(m, &Metal::PLAIN));
        for colour in ghost.pixels_mut().filter(|colour| colour[3] > 0) {
            let is_line = colour.to_luma()[0] < 60;
            *colour = ColorRamp::Stone.step(if is_line { 3 } else { 1 });
        }
        ghost
    })
}

/// A weapon lies along the cell's diagonal, with its length shortened so that its head stays large.
fn slanted(m: &mut Model, weapon: Weapon, metal: &Metal) {
    m.within(at(0).ry(45).rz(180), |m| weapon.build(m, metal, 0.62));
}

fn lying(m: &mut Model, weapon: Weapon, metal: &Metal) {
    m.within(at(0).ry(68).rz(180), |m| weapon.build(m, metal, 0.8));
}

/// Draws a model as large as fits in a square of `room` pixels, in the middle of a cell.
pub(crate) fn fitted(room: u32, build: impl Fn(&mut Model)) -> RgbaImage {
    let pictures = (0..).map(|shrinks| {
        let sprite = render(&Camera { scale: 1.2 * 0.97f32.powi(shrinks), ..CAMERA }, &build);
        Sheet::new(&[sprite], 1, Crop::TopLeft).grid.body
    });
    let mut cell = RgbaImage::new(SIDE, SIDE);
    for picture in pictures.filter(|picture| picture.width().max(picture.height()) <= room).take(1) {
        let [x, y] = [picture.width(), picture.height()].map(|side| i64::from(SIDE - side) / 2);
        imageops::replace(&mut cell, &picture, x, y);
    }
    cell
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_baked_icon_is_one_cell_high_and_unlike_the_rest() {
        let mut seen = HashSet::new();
        for job in jobs() {
            let path = format!("{}/../../assets/{}.png", env!("CARGO_MANIFEST_DIR"), job.name);
            let sheet = image::open(path).unwrap();
            assert_eq!((sheet.width(), sheet.height()), (SIDE * job.frames, SIDE), "{}", job.name);
            for frame in 0..job.frames {
                assert!(
                    seen.insert(sheet.crop_imm(frame * SIDE, 0, SIDE, SIDE).into_bytes()),
                    "{}",
                    job.name
                );
            }
        }
    }
}
