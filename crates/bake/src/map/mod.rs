//! The map on the quest board: the land in miniature, and the pins that are stuck in it.
//!
//! The sites and the Lamp's road come from `data/campaign/map.json`, by which the game places its pins too.

mod ground;
mod miniatures;
mod pins;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use glam::{Vec2, ivec2, vec2};
use image::{RgbaImage, imageops};
use serde::Deserialize;

use crate::job::BakeJob;
use crate::material::{BLUE, LEAF, RED, RUST};
use crate::model::Model;
use crate::render::{Camera, Outline, render};
use crate::scenery::noise_2d::{noise_2d, white_noise};
use crate::sheet::Crop;
use crate::sprite::{BakedSprite, CLEAR};
use ground::{Country, Survey};
use miniatures::*;

const SIZE: (u32, u32) = (560, 400);
const CAMERA: Camera = Camera { pitch: 33.0, ao_radius: 2.0, ..Camera::ISOMETRIC };
/// Trees and stones stand about this many pixels apart.
const SPACING: i32 = 6;

/// The sites that have a close-up for their cards.
const VIEWS: [&str; 7] = ["village", "mine", "crypt", "heath", "fen", "pinewood", "farmland"];
const VIEW_SIZE: Vec2 = vec2(156.0, 84.0);
const VIEW_ZOOM: f32 = 2.0;

static LAYOUT: LazyLock<MapLayout> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../data/campaign/map.json")).expect("data/campaign/map.json")
});

#[derive(Deserialize)]
struct MapLayout {
    sites: HashMap<String, (f32, f32)>,
    road: Vec<(f32, f32)>,
}

impl MapLayout {
    fn site(&self, id: &str) -> Vec2 {
        self.sites[id].into()
    }
}

pub(crate) fn jobs() -> Vec<BakeJob> {
    let mut jobs = pins::jobs();
    jobs.extend(VIEWS.map(|id| {
        BakeJob::sheet(format!("map/view/{id}"), 1, 1, move |_, _| BakedSprite::new(close_up(id), (0, 0)))
            .cropped(Crop::Whole)
    }));
    jobs.extend([
        BakeJob::sheet("map/land", 1, 1, |_, _| BakedSprite::new(land(1.0, |_| true), (0, 0)))
            .cropped(Crop::Whole),
        BakeJob::model("map/camp", 2, 1, CAMERA, |m, frame| camp(m, [RED, BLUE][frame as usize]))
            .retouched(BakedSprite::without_glow),
        BakeJob::model("map/banner", 4, 1, CAMERA, banner).retouched(BakedSprite::without_glow),
    ]);
    jobs
}

/// The corner of a site's close-up, in the zoomed picture.
fn view_corner(id: &str) -> Vec2 {
    LAYOUT.site(id) * VIEW_ZOOM - VIEW_SIZE * vec2(0.5, 0.85)
}

fn close_up(id: &str) -> RgbaImage {
    let corner = view_corner(id);
    let picture = land(VIEW_ZOOM, |pixel| pixel.clamp(corner, corner + VIEW_SIZE) == pixel);
    imageops::crop_imm(&picture, corner.x as u32, corner.y as u32, VIEW_SIZE.x as u32, VIEW_SIZE.y as u32)
        .to_image()
}

/// A model with a few variants, which are rendered only if one is seen.
struct Miniature {
    camera: Camera,
    build: fn(&mut Model),
    variants: Vec<OnceCell<BakedSprite>>,
}

impl Miniature {
    fn variant(&self, number: usize) -> &BakedSprite {
        let seed = number % self.variants.len();
        self.variants[seed].get_or_init(|| render(&Camera { seed: seed as u64, ..self.camera }, self.build))
    }
}

/// The whole land at `zoom`. Only the pixels that `is_wanted` are sure to be painted.
fn land(zoom: f32, is_wanted: impl Fn(Vec2) -> bool) -> RgbaImage {
    let (layout, camera) = (&*LAYOUT, Camera { scale: zoom, ao_radius: CAMERA.ao_radius * zoom, ..CAMERA });
    let survey = Survey::new(layout);
    let seen_by = |camera, count, build| Miniature { camera, build, variants: vec![OnceCell::new(); count] };
    let variants = |count, build: fn(&mut Model)| seen_by(camera, count, build);
    // An outline would turn a plant this small into a blob.
    let undergrowth = |build: fn(&mut Model)| seen_by(Camera { outline: Outline::None, ..camera }, 4, build);
    type Build = fn(&mut Model);
    let landmarks: [(&str, Build, f32); 8] = [
        ("village", village, 46.0),
        ("mine", mine, 30.0),
        ("crypt", crypt, 26.0),
        ("heath", stone_circle, 22.0),
        ("fen", stilt_hut, 22.0),
        ("pinewood", watchtower, 24.0),
        ("farmland", windmill, 26.0),
        ("lamp", citadel, 38.0),
    ];
    let built = landmarks.map(|(id, build, room)| {
        (layout.site(id), seen_by(Camera { scale: 1.25 * zoom, ..camera }, 1, build), room)
    });
    let is_clear = |at: Vec2, margin: f32| {
        built.iter().all(|(site, _, room)| ((at - *site) * vec2(1.0, 1.35)).length() > room + margin)
            && survey.is_dry(at, margin)
    };
    let (oaks, rust_oaks) = (variants(4, |m| oak(m, LEAF)), variants(2, |m| oak(m, RUST)));
    let (pines, firs) = (variants(3, |m| pine(m, false)), variants(4, |m| pine(m, true)));
    let (snags, rocks, rushes) = (variants(3, snag), variants(4, rock), undergrowth(reeds));
    let (graves, ricks, farms) = (variants(4, grave), variants(1, haystack), variants(3, cottage));
    let (peaks, crags) = (variants(5, |m| mountain(m, 40.0)), variants(4, |m| mountain(m, 21.0)));
    let (shrubs, bridge) = (undergrowth(heather), variants(1, bridge));

    let mut stamps = Vec::from_iter(built.iter().map(|(at, kind, _)| (*at, kind, 0)));
    stamps.push((survey.bridge, &bridge, 0));
    for cell in (-4..76).flat_map(|row| (-4..98).map(move |column| ivec2(column, row))) {
        let at = (cell * SPACING).as_vec2() + vec2(white_noise(cell, 1), white_noise(cell, 2)) * 2.8;
        let (roll, wood) = (white_noise(cell, 3) * 0.5 + 0.5, noise_2d(at, 30.0, 5));
        let is_peak = cell.y % 3 == 0 && (cell.x + cell.y).rem_euclid(7) == 0 && roll < 0.85;
        let (kind, margin) = match survey.country(at) {
            Country::Mountains if is_peak && at.y < 90.0 && wood > -0.25 => (&peaks, 8.0),
            Country::Mountains if is_peak => (&crags, 6.0),
            Country::Mountains if roll < 0.3 => (&pines, 2.0),
            Country::Pinewood if wood > -0.42 && roll < 0.62 => (&firs, 2.0),
            Country::Forest if wood > -0.5 && roll < 0.5 => (&oaks, 3.0),
            Country::Forest if wood > -0.5 && roll < 0.6 => (&rust_oaks, 3.0),
            Country::Forest if wood > -0.5 && roll < 0.72 => (&pines, 3.0),
            Country::Meadow if wood > 0.42 && roll < 0.6 || roll < 0.02 => (&oaks, 3.0),
            Country::Heath if roll < 0.03 => (&rocks, 2.0),
            Country::Heath if roll < 0.04 => (&rust_oaks, 3.0),
            Country::Heath if roll < 0.2 && wood < 0.1 => (&shrubs, 1.0),
            Country::Fen if roll < 0.03 => (&snags, 1.0),
            Country::Fen if roll < 0.34 => (&rushes, 0.0),
            Country::Farmland if roll < 0.02 => (&farms, 6.0),
            Country::Farmland if roll < 0.035 => (&ricks, 2.0),
            Country::Farmland if roll < 0.055 => (&oaks, 3.0),
            Country::Barrows if roll < 0.24 => (&graves, 1.0),
            Country::Barrows | Country::Waste if roll > 0.95 => (&snags, 1.0),
            Country::Waste if roll < 0.05 => (&rocks, 2.0),
            _ => continue,
        };
        let variant = ((white_noise(cell, 4) + 1.0) * 50.0) as usize;
        stamps.extend(is_clear(at, margin).then_some((at, kind, variant)));
    }
    let is_near = |at: Vec2| {
        (-2..=2)
            .flat_map(|x| (-2..=1).map(move |y| ivec2(x, y)))
            .any(|step| is_wanted((at + step.as_vec2() * 18.0) * zoom))
    };
    stamps.retain(|(at, ..)| is_near(*at));
    stamps.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));

    // Shadows go into the ground as darker steps of its own ramps, which keeps the picture in the palette.
    let mut shadows = RgbaImage::new((SIZE.0 as f32 * zoom) as u32, (SIZE.1 as f32 * zoom) as u32);
    let stamp_all = |picture: &mut RgbaImage, layer: fn(&BakedSprite) -> &RgbaImage| {
        for (at, kind, variant) in &stamps {
            let sprite = kind.variant(*variant);
            let corner = (*at * zoom).as_ivec2() - sprite.anchor;
            imageops::overlay(picture, layer(sprite), corner.x.into(), corner.y.into());
        }
    };
    stamp_all(&mut shadows, |sprite| &sprite.shadow);
    let mut picture = RgbaImage::from_fn(shadows.width(), shadows.height(), |x, y| {
        let pixel = vec2(x as f32, y as f32) + 0.5;
        if !is_wanted(pixel) {
            return CLEAR;
        }
        let (ramp, tone) = survey.paint(pixel / zoom, pixel);
        ramp.shade(tone - if shadows[(x, y)][3] > 50 { 0.17 } else { 0.0 })
    });
    stamp_all(&mut picture, |sprite| &sprite.body);
    picture
}
