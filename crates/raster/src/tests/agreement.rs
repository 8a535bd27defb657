//! Every SIMD level, band height and thread count draws the same bytes, and a trace tells the same story.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;

use super::scene::{RandomScene, Subject};
use super::{difference, reference};
use crate::{Bitmap, Color, Rect, Renderer, SimdLevel, trace};

fn sizes() -> impl Strategy<Value = (u32, u32)> {
    prop_oneof![(1..20_u32, 1..20_u32), (1..230_u32, 1..90_u32), (Just(192_u32), 1..70_u32)]
}

/// Band heights and thread counts.
fn schedules() -> impl Strategy<Value = (usize, usize)> {
    (1..50_usize, 1..4_usize)
}

fn renderers((band_rows, threads): (usize, usize)) -> impl Iterator<Item = Renderer> {
    SimdLevel::available().map(move |level| {
        let mut renderer = Renderer::new(level, threads).unwrap();
        renderer.fixed_band_rows = Some(band_rows);
        renderer
    })
}

fn check(
    subject: Subject,
    seed: u64,
    size: (u32, u32),
    schedule: (usize, usize),
) -> Result<(), TestCaseError> {
    let mut scene = RandomScene::new(seed, size, subject);
    let expected = reference(&scene.list, &scene.atlas, size);
    prop_assert!(expected.pixels().iter().all(|pixel| pixel >> 24 == 0));
    for mut renderer in renderers(schedule) {
        // The second frame meets whatever the first left in the buffers, and reuses its warp map.
        let mut frame = scene.noise();
        for _ in 0..2 {
            renderer.render(&scene.list, &scene.atlas, &mut frame);
            prop_assert_eq!(difference(&frame, &expected), None, "{}", renderer.simd_level());
        }
    }
    Ok(())
}

fn seeded() -> Config {
    Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

macro_rules! levels_agree {
    ($($name:ident: $subject:ident),*) => {
        proptest! {
            #![proptest_config(seeded())]
            $(#[test]
            fn $name(seed: u64, size in sizes(), schedule in schedules()) {
                check(Subject::$subject, seed, size, schedule)?;
            })*
        }
    };
}

levels_agree! {
    fills: Fill,
    ground: Ground,
    blocks: Blocks,
    lit_sprites: Lit,
    sprites: Sprite,
    crowds: Crowd,
    painted_sprites: Painted,
    scaled_sprites: Scaled,
    text: Text,
    light: Light,
    night_vision: NightVision,
    all_kinds_together: Everything
}

#[test]
fn ground_covers_the_widest_frame() {
    for seed in 0..8 {
        check(Subject::Ground, seed, (Bitmap::MAX_SIDE, 3), (2, 1)).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn upscaling_repeats_pixels_and_then_the_edge(
        seed: u64,
        size in (1..50_u32, 1..20_u32),
        factor in 1..11_u32,
        spare in (-12..12_i32, -12..12_i32),
        schedule in schedules(),
    ) {
        let source = RandomScene::empty(seed, size).noise();
        let width = (size.0 * factor).saturating_add_signed(spare.0);
        let height = (size.1 * factor).saturating_add_signed(spare.1);
        let expected = Bitmap::from_fn(width, height, |x, y| {
            source.get((x / factor).min(size.0 - 1) as i32, (y / factor).min(size.1 - 1) as i32).unwrap()
        });
        for mut renderer in renderers(schedule) {
            let mut target = Bitmap::from_fn(width, height, |_, _| Color::WHITE);
            renderer.upscale(&source, factor, &mut target);
            prop_assert_eq!(difference(&target, &expected), None, "{}", renderer.simd_level());
        }
    }

    #[test]
    fn a_history_ends_in_the_frames_pixel(seed: u64, size in sizes()) {
        let mut scene = RandomScene::new(seed, size, Subject::Everything);
        let frame = reference(&scene.list, &scene.atlas, size);
        for _ in 0..10 {
            let [x, y] = [size.0, size.1].map(|side| scene.random.random_range(0..side as i32));
            let trace = trace(&scene.list, &scene.atlas, size, x, y).unwrap();
            let last = trace.history.last().unwrap();
            prop_assert_eq!(Some(trace.color), frame.get(x, y));
            prop_assert_eq!((last.after, last.at), (trace.color, (x, y)));
        }
    }
}

#[test]
fn a_bar_along_the_bottom_changes_nothing_above_it() {
    for seed in 0..40 {
        let (size, top) = ((96, 50), 52 - seed as i32 * 3 / 2);
        let mut scene = RandomScene::new(seed, size, Subject::Everything);
        scene.list.set_clip(None);
        scene.list.fill(Rect::new(-(seed as i32 % 2), top, 96, 70), Color::hex(0x204060));
        scene.list.shade(Rect::new(9, 30, 40, 40), Color::WHITE, 99);
        let expected = reference(&scene.list, &scene.atlas, size);
        for mut renderer in renderers((16, 2)) {
            let mut frame = scene.noise();
            renderer.render(&scene.list, &scene.atlas, &mut frame);
            assert_eq!(difference(&frame, &expected), None, "seed {seed}, {}", renderer.simd_level());
        }
    }
}
