//! Floors, wall faces and wall tops, painted stone by stone so that they meet to the pixel.

mod dressing;
mod faces;
mod flood;
mod floors;
mod layout;
mod recess;
mod rock;

use crate::job::BakeJob;
use crate::sheet::Crop;
use crate::sprite::BakedSprite;
use faces::{LOW_HEIGHT, Side, WALL_HEIGHT};

#[derive(Clone, Copy, PartialEq)]
enum MasonryTheme {
    /// Rough grey ashlar over flagstones.
    Barrow,
    /// Small wet bricks over herringbone.
    Drowned,
    /// Basalt columns, bound in brass, over their own sawn ends.
    Ember,
    /// Rubble split by roots, over cobbles sunk in loam.
    Fungal,
    /// Black marble and mirrors, over a polished chequer.
    Glass,
}

const THEMES: [(&str, MasonryTheme); 5] = [
    ("barrow", MasonryTheme::Barrow),
    ("drowned", MasonryTheme::Drowned),
    ("ember", MasonryTheme::Ember),
    ("fungal", MasonryTheme::Fungal),
    ("glass", MasonryTheme::Glass),
];

pub(super) fn jobs() -> Vec<BakeJob> {
    let mut jobs = vec![uncropped("effect", "water", flood::FRAMES, flood::water)];
    for (folder, theme) in THEMES {
        jobs.push(uncropped(folder, "floor", 8, move |variant| floors::floor(theme, variant)));
        jobs.push(uncropped(folder, "top", 4, move |variant| floors::top(theme, variant)));
        for (name, side) in [("left", Side::Left), ("right", Side::Right)] {
            let face = move |height| move |variant| faces::face(theme, side, height, variant);
            jobs.push(uncropped(folder, name, 6, face(WALL_HEIGHT)));
            jobs.push(uncropped(folder, &format!("{name}_low"), 2, face(LOW_HEIGHT)));
        }
    }
    jobs
}

fn uncropped(
    folder: &str,
    name: &str,
    variants: u32,
    draw: impl Fn(u32) -> BakedSprite + Sync + 'static,
) -> BakeJob {
    BakeJob::sheet(format!("crypt/{folder}/{name}"), variants, 1, move |variant, _| draw(variant))
        .cropped(Crop::Whole)
}

#[cfg(test)]
mod tests;
