//! Exports a scene's files: its background, walk map, occluders, light map, states and JSON.

use anyhow::Result;
use glam::{UVec2, Vec2, Vec3, Vec3A};
use image::{Rgba, RgbaImage, imageops};
use serde_json::json;

use super::bvh::Bvh;
use super::painting::{SampleBuffer, pixels};
use super::scene::{PaintedScene, SIZE};
use super::states::PlainScene;
use super::tracer::{HitKind, SceneTracer};
use crate::creatures::WALKER_SCALE;
use crate::job::FolderFiles;
use crate::output::encode_exactly;
use crate::sprite::CLEAR;

/// A walker's centre keeps this far from any geometry at the height of its knees or its chest.
const WALKER_RADIUS: f32 = 9.0;
/// The side of one texel of the light map, in pixels of the scene.
const LIGHT_CELL: u32 = 8;
/// Only geometry lower than this counts when finding where an occluder stands.
const FOOT_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy)]
pub(super) enum SceneFormat {
    ThreeImages,
    Packed,
    Objects,
}

pub(super) fn scene_files(scene: &PaintedScene, format: SceneFormat) -> Result<FolderFiles> {
    let (buffer, mut tracer) = (SampleBuffer::trace(scene), SceneTracer::new(scene));
    let (background, depths) = (buffer.picture(), depths(scene, &buffer));
    let occluder_at = |x, y| scene.occluder_of(buffer.at(UVec2::new(x, y)).hit);
    let solid = scene.model.primitives();
    let mut obstacles = Bvh::new(&solid[..scene.grass_from.unwrap_or(solid.len())]);
    let walk = connected_ground(&RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        let ground = tracer.ground_at(Vec2::new(x as f32, y as f32) + 0.5);
        let scale = ground.map(|ground| walk_scale(scene, &buffer, &mut obstacles, UVec2::new(x, y), ground));
        Rgba([scale.unwrap_or(0), 0, 0, 255])
    }));
    let mask = RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| match occluder_at(x, y) {
        Some(occluder) => {
            Rgba([(depths[occluder] >> 8) as u8, depths[occluder] as u8, occluder as u8 + 1, 255])
        }
        None => Rgba([0, 0, 0, 255]),
    });
    let mut pictures = vec![
        ("bkg.png".to_owned(), background.clone()),
        ("light.png".to_owned(), light_on_walkers(&mut tracer)),
    ];
    let mut description = json!({"background": "bkg.png", "light": "light.png", "marks": scene.marks, "motions": scene.motions});
    if let Some(moon) = scene.moon {
        description["moon"] = json!(moon);
    }
    let plain = PlainScene { scene, buffer: &buffer, depths: &depths };
    for state in &scene.states {
        description["props"][state.name] = plain.paint_state(state, &mut pictures);
    }
    let mut add = |field: &str, name: &str, picture| {
        description[field] = name.into();
        pictures.push((name.to_owned(), picture));
    };
    match format {
        SceneFormat::ThreeImages => {
            add("walk", "wasc.png", walk);
            add("mask", "mask.png", mask);
        }
        SceneFormat::Packed => {
            let mut packed = mask;
            packed.pixels_mut().zip(walk.pixels()).for_each(|(pixel, scale)| pixel[3] = scale[0]);
            add("packed", "packed.png", packed);
        }
        SceneFormat::Objects => {
            add("walk", "wasc.png", walk);
            let objects = (0..depths.len()).filter_map(|occluder| {
                let ((x, y), picture) = cut_out(&background, |x, y| occluder_at(x, y) == Some(occluder))?;
                pictures.push((format!("object{occluder}.png"), picture));
                Some(json!({"image": format!("object{occluder}.png"), "x": x, "y": y, "depth": depths[occluder]}))
            });
            description["objects"] = objects.collect();
        }
    }
    let text = description.to_string().replace("},", "},\n ") + "\n";
    let files = pictures.into_iter().map(|(name, picture)| Ok((name, encode_exactly(&picture)?)));
    files.chain([Ok(("scene.json".to_owned(), text.into_bytes()))]).collect()
}

/// An occluder's depth is the topmost row where it meets the ground, which is the edge that walkers go round.
/// One that hangs from above gets depth 0, which puts it in front of everybody.
fn depths(scene: &PaintedScene, buffer: &SampleBuffer) -> Vec<u32> {
    let mut rows = vec![None; scene.occluders.len()];
    for sample in pixels().map(|pixel| buffer.at(pixel)).filter(|sample| sample.point.z < FOOT_HEIGHT) {
        if let Some(occluder) = scene.occluder_of(sample.hit) {
            let row = scene.camera.project(Vec3::from(sample.point).with_z(0.0)).y.ceil() as u32;
            rows[occluder] = Some(row.min(rows[occluder].unwrap_or(row)));
        }
    }
    rows.into_iter().map(|row| row.unwrap_or(0)).collect()
}

/// A walker's scale at this pixel in percent, or 0 where nobody can stand.
fn walk_scale(
    scene: &PaintedScene,
    buffer: &SampleBuffer,
    obstacles: &mut Bvh,
    pixel: UVec2,
    ground: Vec3A,
) -> u8 {
    let hit = buffer.at(pixel).hit;
    let is_open = match hit {
        HitKind::Primitive(index) => scene.grass_from.is_some_and(|first| index >= first),
        _ => hit == HitKind::Ground,
    };
    let is_in_view = scene.occluder_of(hit).map_or(is_open, |index| scene.occluders[index].can_be_passed);
    let is_off_the_edge = (24..SIZE.0 - 24).contains(&pixel.x) && pixel.y < SIZE.1 - 30;
    if !(is_in_view && is_off_the_edge && (scene.is_walkable)(ground.x, ground.y)) {
        return 0;
    }
    let is_clear = [13.0, 28.0].into_iter().all(|height| {
        let point = ground + Vec3A::Z * height;
        obstacles.distance_near(point, WALKER_RADIUS)(point) > WALKER_RADIUS
    });
    let is_free = scene.reserved.iter().all(|&(centre, radius)| centre.distance(ground.into()) > radius);
    if is_clear && is_free {
        (100.0 * scene.camera.pixels_per_unit(ground.y) / WALKER_SCALE) as u8
    } else {
        0
    }
}

/// Flood-fills the walk map from the front of the scene, to drop the pockets that props shut in.
fn connected_ground(walk: &RgbaImage) -> RgbaImage {
    let mut kept = RgbaImage::from_pixel(SIZE.0, SIZE.1, Rgba([0, 0, 0, 255]));
    let front = (0..SIZE.1).rev().map(|y| (SIZE.0 / 2, y)).find(|&pixel| walk[pixel][0] > 0);
    let mut frontier = Vec::from_iter(front);
    while let Some((x, y)) = frontier.pop() {
        if x < SIZE.0 && y < SIZE.1 && kept[(x, y)] != walk[(x, y)] {
            kept[(x, y)] = walk[(x, y)];
            frontier.extend([(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]);
        }
    }
    kept
}

/// The light at chest height over each point, blurred so that a thin shadow does not make a walker flicker.
fn light_on_walkers(tracer: &mut SceneTracer) -> RgbaImage {
    let sharp = RgbaImage::from_fn(SIZE.0 / LIGHT_CELL, SIZE.1 / LIGHT_CELL, |x, y| {
        let ground = tracer
            .ground_at((Vec2::new(x as f32, y as f32) + 0.5) * LIGHT_CELL as f32)
            .unwrap_or(Vec3A::Y * 1000.0);
        let light = tracer.light(ground + Vec3A::Z * 30.0, Vec3A::new(0.0, -0.3, 0.95), 1.0);
        let tint = (0.5 + 0.56 * light) * 255.0;
        Rgba([tint.x as u8, tint.y as u8, tint.z as u8, 255])
    });
    let mut soft = imageops::blur(&sharp, 0.9);
    // Fewer colours make a smaller file.
    soft.iter_mut().for_each(|channel| *channel |= 7);
    soft
}

/// The top-left corner and the picture of a part of the background.
fn cut_out(background: &RgbaImage, is_part: impl Fn(u32, u32) -> bool) -> Option<((u32, u32), RgbaImage)> {
    let whole =
        RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| if is_part(x, y) { background[(x, y)] } else { CLEAR });
    let covered = || whole.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let (left, right) = (covered().map(|(x, ..)| x).min()?, covered().map(|(x, ..)| x).max()?);
    let (top, bottom) = (covered().next()?.1, covered().last()?.1);
    Some(((left, top), imageops::crop_imm(&whole, left, top, right + 1 - left, bottom + 1 - top).to_image()))
}
