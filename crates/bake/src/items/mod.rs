//! The icons `icon/item/ID` and `icon/slot/ID`, and the weapons that creatures hold.

mod armour;
mod metal;
mod potions;
mod trinkets;
mod weapons;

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

const SIDE: u32 = 24;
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
    let weapons = Weapon::ALL.map(|weapon| gear(weapon.name(), move |m, metal| slanted(m, weapon, metal)));
    let worn = WORN.map(|(name, _, build)| gear(name, build));
    let plain_items =
        PLAIN_ITEMS.map(|(name, build)| icon(format!("item/{name}"), 1, move |_| fitted(SIDE, build)));
    let slots = WORN.map(|(_, name, build)| slot(name, build));
    let hand = slot("weapon", |m, metal| slanted(m, Weapon::ShortSword, metal));
    weapons.into_iter().chain(worn).chain(plain_items).chain(slots).chain([hand]).collect()
}

fn icon(name: String, frames: u32, paint: impl Fn(u32) -> RgbaImage + Sync + 'static) -> BakeJob {
    BakeJob::sheet(format!("icon/{name}"), frames, 1, move |frame, _| BakedSprite::new(paint(frame), (0, 0)))
        .cropped(Crop::Whole)
}

/// One frame for each metal.
fn gear(name: &str, build: impl Fn(&mut Model, &Metal) + Sync + 'static) -> BakeJob {
    icon(format!("item/{name}"), Metal::ALL.len() as u32, move |frame| {
        fitted(SIDE, |m| build(m, &Metal::ALL[frame as usize]))
    })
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

/// Draws a model as large as fits in a square of `room` pixels, in the middle of a cell.
fn fitted(room: u32, build: impl Fn(&mut Model)) -> RgbaImage {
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
