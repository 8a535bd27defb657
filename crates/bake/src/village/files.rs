//! Turns a painting into a scene's files: where one can walk and at what size, and what stands in the way.

use anyhow::Result;
use glam::{Vec2, Vec3A};
use image::{Rgba, RgbaImage, imageops};
use serde_json::json;

use super::paint::{Painter, Painting, Seen, dithered, paint};
use super::set::{SIZE, Set, magnification};
use crate::creatures::WALKER_SCALE;
use crate::job::Folder;
use crate::output::encode_exactly;
use crate::sprite::CLEAR;

/// A walker's middle keeps this far from whatever is at the height of its knees or its chest.
const ELBOW_ROOM: f32 = 9.0;
/// Pixels of the scene to one of its light, each way.
const LIGHT_CELL: u32 = 4;

#[derive(Clone, Copy)]
pub(super) enum Form {
    ThreeImages,
    Packed,
    Objects,
}

pub(super) fn of(set: &Set, form: Form) -> Result<Folder> {
    let (painting, mut painter) = (paint(set), Painter::new(set));
    let depths: Vec<_> = (0..set.parts.len()).map(|part| depth_of(&painting, part)).collect();
    let walk = mainland(&RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        Rgba([walk_scale(set, &painting, &mut painter, x, y), 0, 0, 255])
    }));
    let mask = RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| match painting.at(x, y)[0].seen {
        Seen::Part(part) => Rgba([(depths[part] >> 8) as u8, depths[part] as u8, part as u8 + 1, 255]),
        Seen::Ground | Seen::Backdrop => Rgba([0, 0, 0, 255]),
    });
    let mut pictures = vec![
        ("bkg.png".to_owned(), painting.background()),
        ("light.png".to_owned(), light_on_walkers(&mut painter)),
    ];
    let mut description =
        json!({"background": "bkg.png", "light": "light.png", "marks": set.marks, "motions": set.motions});
    let mut add = |field: &str, name: &str, picture| {
        description[field] = name.into();
        pictures.push((name.to_owned(), picture));
    };
    match form {
        Form::ThreeImages => {
            add("walk", "wasc.png", walk);
            add("mask", "mask.png", mask);
        }
        Form::Packed => {
            let mut packed = mask;
            packed.pixels_mut().zip(walk.pixels()).for_each(|(pixel, scale)| pixel[3] = scale[0]);
            add("packed", "packed.png", packed);
        }
        Form::Objects => {
            add("walk", "wasc.png", walk);
            let objects = (0..depths.len()).filter_map(|part| {
                let ((x, y), picture) = soft_cut(&painting, part)?;
                pictures.push((format!("object{part}.png"), picture));
                Some(json!({"image": format!("object{part}.png"), "x": x, "y": y, "depth": depths[part]}))
            });
            description["objects"] = objects.collect();
        }
    }
    let text = description.to_string().replace("},", "},\n ") + "\n";
    let files = pictures.into_iter().map(|(name, picture)| Ok((name, encode_exactly(&picture)?)));
    files.chain([Ok(("scene.json".to_owned(), text.into_bytes()))]).collect()
}

/// The row of the furthest ground that it is seen to stand on: the edge that walkers go round. What hangs
/// from above is in front of everybody, which a depth of 0 means.
fn depth_of(painting: &Painting, part: usize) -> u32 {
    let footings = painting
        .samples()
        .filter(|sample| sample.seen == Seen::Part(part))
        .filter_map(|sample| sample.footing);
    footings.min_by(f32::total_cmp).map_or(0, |row| row.ceil() as u32)
}

/// In percent, or 0 where nobody can stand.
fn walk_scale(set: &Set, painting: &Painting, painter: &mut Painter, x: u32, y: u32) -> u8 {
    let is_in_view = match painting.at(x, y)[0].seen {
        Seen::Ground => true,
        Seen::Part(part) => set.parts[part].can_be_passed,
        Seen::Backdrop => false,
    };
    let is_off_the_edge = (24..SIZE.0 - 24).contains(&x) && y < SIZE.1 - 30;
    let ground = painter.ground_at(Vec2::new(x as f32, y as f32) + 0.5);
    let Some(ground) =
        ground.filter(|ground| is_in_view && is_off_the_edge && (set.is_walkable)(ground.x, ground.y))
    else {
        return 0;
    };
    let is_clear = [13.0, 28.0].into_iter().all(|height| {
        let point = ground + Vec3A::Z * height;
        painter.rays.field_near(point, ELBOW_ROOM)(point) > ELBOW_ROOM
    });
    if is_clear { (100.0 * magnification(ground.y) / WALKER_SCALE) as u8 } else { 0 }
}

/// The ground that is joined to the front of the scene, without the pockets that props shut in.
fn mainland(walk: &RgbaImage) -> RgbaImage {
    let mut kept = RgbaImage::from_pixel(SIZE.0, SIZE.1, Rgba([0, 0, 0, 255]));
    let front = (0..SIZE.1).rev().map(|y| (SIZE.0 / 2, y)).find(|&spot| walk[spot][0] > 0);
    let mut frontier = Vec::from_iter(front);
    while let Some((x, y)) = frontier.pop() {
        if x < SIZE.0 && y < SIZE.1 && kept[(x, y)] != walk[(x, y)] {
            kept[(x, y)] = walk[(x, y)];
            frontier.extend([(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]);
        }
    }
    kept
}

/// The light at chest height over each spot, blurred so that a walker never blinks through a thin shadow.
fn light_on_walkers(painter: &mut Painter) -> RgbaImage {
    let sharp = RgbaImage::from_fn(SIZE.0 / LIGHT_CELL, SIZE.1 / LIGHT_CELL, |x, y| {
        let ground = painter
            .ground_at((Vec2::new(x as f32, y as f32) + 0.5) * LIGHT_CELL as f32)
            .unwrap_or(Vec3A::Y * 1000.0);
        let light = painter.light(ground + Vec3A::Z * 30.0, Vec3A::new(0.0, -0.3, 0.95), 1.0);
        let tint = (0.56 + 0.5 * light) * 255.0;
        Rgba([tint.x as u8, tint.y as u8, tint.z as u8, 255])
    });
    imageops::blur(&sharp, 1.5)
}

/// A part alone, whose alpha is the share of each pixel that it covers, and where its corner lies.
fn soft_cut(painting: &Painting, part: usize) -> Option<((u32, u32), RgbaImage)> {
    let whole = RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        let own: Vec<_> =
            painting.at(x, y).iter().filter(|sample| sample.seen == Seen::Part(part)).copied().collect();
        let Rgba([red, green, blue, _]) = dithered(&own, x, y);
        if own.is_empty() { CLEAR } else { Rgba([red, green, blue, (255 * own.len() / 4) as u8]) }
    });
    let covered = || whole.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let (left, right) = (covered().map(|(x, ..)| x).min()?, covered().map(|(x, ..)| x).max()?);
    let (top, bottom) = (covered().next()?.1, covered().last()?.1);
    Some(((left, top), imageops::crop_imm(&whole, left, top, right + 1 - left, bottom + 1 - top).to_image()))
}
