//! Tests of what the game relies on in the creatures' sheets.

use std::fs;
use std::path::Path;

use image::RgbaImage;

use super::jobs;
use crate::job::BakeJob;
use crate::sprite::BakedSprite;

const PROFILE: u32 = 6;

fn job(name: &str) -> BakeJob {
    jobs().into_iter().find(|job| job.matches_name(name)).unwrap()
}

fn painted_rows(layer: &RgbaImage) -> impl Iterator<Item = i32> {
    layer.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 0).map(|(_, y, _)| y as i32)
}

/// How far above the ground point the body's pixels lie on average.
fn mean_height(sprite: &BakedSprite) -> i32 {
    sprite.anchor.y - painted_rows(&sprite.body).sum::<i32>() / painted_rows(&sprite.body).count() as i32
}

#[test]
fn every_animation_has_been_baked_with_its_frames() {
    for job in jobs() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../assets/{}.json", job.name));
        let baked: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        assert_eq!(baked["frames"], job.frames, "run `cargo bake {}`", job.name);
    }
}

#[test]
fn every_death_ends_on_the_ground_and_in_the_dark() {
    for death in jobs().into_iter().filter(|job| job.matches_name("death")) {
        let [first, last] = [0, death.frames - 1].map(|frame| (death.draw)(frame, PROFILE % death.facings));
        // A crawling creature is close to the ground already.
        assert!(mean_height(&last) <= (mean_height(&first) / 2).max(7), "{}", death.name);
        assert_eq!(painted_rows(&last.glow).count(), 0, "{}", death.name);
    }
}

#[test]
fn the_eye_is_dark_when_shut_and_largest_in_the_ray() {
    let [shut, idle, ray] = ["monster/shut", "monster/idle", "monster/ray"]
        .map(|name| painted_rows(&(job(name).draw)(0, 0).glow).count());
    assert!(shut == 0 && idle > 30 && ray > idle, "{shut}, {idle} and {ray} pixels glow");
}

#[test]
fn baking_twice_gives_the_same_pixels() {
    let [once, again] = [(); 2].map(|()| (job("sheep/walk").draw)(2, PROFILE));
    assert_eq!(once.layers(), again.layers());
}
