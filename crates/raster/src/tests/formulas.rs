//! The plain kernels draw what the documentation promises.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::scene::RandomScene;
use super::{difference, reference};
use crate::*;

const GREY: Color = Color::rgb(100, 100, 100);

#[test]
fn ground_shows_each_tile_where_it_belongs_and_asks_only_for_those_in_sight() {
    for (origin, size) in
        [((0, 0), (130, 70)), ((-1001, 333), (97, 41)), ((31, -17), (1, 1)), ((5, 9), (64, 16))]
    {
        let (mut atlas, mut list, mut asked) = (Atlas::new(), DrawList::new(), Vec::new());
        let mark =
            |tile: (i32, i32), x: i32, y: i32| Color::rgb((tile.0 * 16 + tile.1) as u8, x as u8, y as u8);
        list.ground(origin.0, origin.1, size, |tile_x, tile_y| {
            asked.push((tile_x, tile_y));
            atlas.add_tile("", Tile::from_fn(|x, y| mark((tile_x, tile_y), x as i32, y as i32)))
        });
        let mut seen = BTreeSet::new();
        let expected = Bitmap::from_fn(size.0, size.1, |x, y| {
            let (x, y) = (x as i32 - origin.0, y as i32 - origin.1);
            let (right, down) = ((f64::from(x) + 0.5) / 64.0, (f64::from(y) + 0.5) / 32.0);
            let tile = ((down + right).floor() as i32, (down - right).floor() as i32);
            seen.insert(tile);
            mark(tile, x - (tile.0 - tile.1) * 32 + 32, y - (tile.0 + tile.1) * 16)
        });
        assert_eq!(difference(&reference(&list, &atlas, size), &expected), None);
        asked.sort_unstable();
        assert_eq!(asked, Vec::from_iter(seen));
    }
}

#[test]
fn a_lit_sprite_runs_from_the_light_at_its_left_to_the_light_at_its_right() {
    let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    let bar = atlas
        .add_sprite("bar", Sprite::from_fn((4, 1), (0, 0), |_, _| Color::rgb(100, 100, 200).with_alpha(255)));
    list.lit_sprite(bar, 0, 0, Paint::new(), [Color::rgb(0, 128, 255), Color::rgb(128, 128, 0)]);
    let frame = reference(&list, &atlas, (4, 1));
    let row = [0, 1, 2, 3].map(|x| frame.get(x, 0).unwrap().channels());
    assert_eq!(row, [[0, 100, 255], [25, 100, 255], [50, 100, 198], [75, 100, 98]]);
}

/// One texel drawn over grey.
fn painted(texel: Premultiplied, paint: Paint) -> [u8; 3] {
    let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    list.fill(Rect::new(0, 0, 1, 1), GREY);
    list.sprite_with(atlas.add_sprite("dot", Sprite::from_fn((1, 1), (0, 0), |_, _| texel)), 0, 0, paint);
    reference(&list, &atlas, (1, 1)).get(0, 0).unwrap().channels()
}

#[test]
fn each_paint_does_what_it_says() {
    let (color, plain) = (Color::rgb(200, 40, 0), Paint::new());
    let opaque = color.with_alpha(255);
    assert_eq!(painted(opaque, plain), [200, 40, 0]);
    assert_eq!(painted(color.with_alpha(128), plain), [150, 70, 50]);
    assert_eq!(painted(opaque, plain.tint(Color::rgb(127, 255, 9))), [100, 40, 0]);
    assert_eq!(painted(opaque, plain.flash(Color::rgb(1, 255, 3), 255)), [1, 255, 3]);
    assert_eq!(painted(opaque, plain.opacity(128)), [150, 70, 50]);
    assert_eq!(painted(opaque, plain.additive()), [255, 140, 100]);
    assert_eq!(painted(Premultiplied::CLEAR, plain.flash(Color::WHITE, 255)), GREY.channels());
}

#[test]
fn a_sprite_stands_on_its_anchor_scales_about_it_and_obeys_the_clip() {
    let texel = |x: u32, y: u32| Color::rgb(9, x as u8, y as u8).with_alpha(if x == 0 { 0 } else { 255 });
    let clip = Rect::new(0, 0, 11, 20);
    for factor in [1, 2, 3] {
        let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
        let id = atlas.add_sprite("", Sprite::from_fn((5, 4), (2, 3), texel));
        list.set_clip(Some(clip));
        list.sprite_with(id, 10, 12, Paint::new().scale(100 * factor as u16));
        let expected = Bitmap::from_fn(20, 20, |x, y| {
            let (x, y) = (x as i32, y as i32);
            let (column, row) = ((x - 10).div_euclid(factor) + 2, (y - 12).div_euclid(factor) + 3);
            let shown = clip.contains(x, y) && Rect::new(1, 0, 4, 4).contains(column, row);
            if shown { Color::rgb(9, column as u8, row as u8) } else { Color::BLACK }
        });
        assert_eq!(difference(&reference(&list, &atlas, (20, 20)), &expected), None);
    }
}

#[test]
fn light_is_sampled_through_the_origin_and_mixed_between_samples() {
    let (size, mut list) = ((70, 40), DrawList::new());
    list.fill(Rect::of_size(size), Color::rgb(128, 128, 200));
    list.light(-27, 5, size, |x, y| {
        assert_eq!(((x + 27) % 16, (y - 5) % 16), (0, 0));
        Color::rgb((2 * x + 40) as u8, (3 * y + 50) as u8, 255)
    });
    let expected = Bitmap::from_fn(70, 40, |x, y| Color::rgb(2 * x as u8 + 40, 3 * y as u8 + 50, 255));
    assert_eq!(difference(&reference(&list, &Atlas::new(), size), &expected), None);
}

#[test]
fn night_vision_shows_the_source_it_reports_and_static_elsewhere() {
    for size in [(64, 36), (61, 37)] {
        let mut scene = RandomScene::empty(1, size);
        let (picture, vision) = (scene.backdrop(), NightVision { twist: 0.6, ..NightVision::NONE });
        scene.list.night_vision(vision);
        let frame = reference(&scene.list, &scene.atlas, size);
        let mut shades = BTreeSet::new();
        for (x, y) in (0..size.0 as i32).flat_map(|x| (0..size.1 as i32).map(move |y| (x, y))) {
            let shown = frame.get(x, y).unwrap();
            if let Some((from_x, from_y)) = vision.source(x, y, size.0, size.1) {
                assert_eq!(Some(shown), picture.get(from_x, from_y));
            } else {
                shades.insert(shown.channels());
            }
        }
        assert_eq!(shades, (0..16).map(|shade| [0x4c + shade, shade, shade]).collect());
    }
}

#[test]
fn the_polynomial_warp_is_within_the_tolerance_of_the_real_one() {
    let (width, height) = (640, 360);
    for (day_factor, tolerance) in [(0, 1e-4), (110, 1e-4), (209, 1e-4), (250, 1e-4), (254, 5e-3), (255, 0.0)]
    {
        let vision = NightVision::classic(day_factor, 0);
        let differs = |&(x, y): &(i32, i32)| {
            let (right, down) = (f64::from(x - width / 2), f64::from(y - height / 2));
            let turns = right * down / f64::from(height * height) * f64::from(255 - day_factor) / 255.0;
            let (sine, cosine) = (TAU * turns).sin_cos();
            let from_x = (right * cosine - down * sine) as i32 + width / 2;
            let from_y = (down * cosine + right * sine) as i32 + height / 2;
            let real = Rect::new(0, 0, width, height).contains(from_x, from_y).then_some((from_x, from_y));
            vision.source(x, y, width as u32, height as u32) != real
        };
        let wrong = (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).filter(differs).count();
        assert!(wrong as f64 <= tolerance * f64::from(width * height), "{wrong} at {day_factor}");
    }
}

#[test]
fn a_greying_light_moves_red_and_blue_toward_green() {
    for (greying, expected) in [(0.0, [200, 100, 10]), (0.5, [150, 100, 30]), (1.0, [100, 100, 50])] {
        let mut list = DrawList::new();
        list.fill(Rect::new(0, 0, 1, 1), Color::rgb(200, 100, 20));
        list.greying_light((0, 0), (1, 1), greying, |_, row| row.fill(Color::rgb(128, 128, 64)));
        assert_eq!(reference(&list, &Atlas::new(), (1, 1)).get(0, 0).unwrap().channels(), expected);
    }
}

#[test]
fn shaded_lids_cover_the_same_pixels_are_not_red_and_hold_still_without_static() {
    let size = (320, 180);
    let mut renderer = Renderer::new(SimdLevel::Auto, 1).unwrap();
    let mut frame = |lids, static_amount, seed| {
        let (mut list, mut frame) = (DrawList::new(), Bitmap::new(size.0, size.1));
        list.fill(Rect::of_size(size), Color::WHITE);
        list.night_vision(NightVision { twist: 0.3, lids, static_amount, seed, ..NightVision::NONE });
        // The second frame is drawn from the cache, which must not outlive a change of lids.
        (0..2).for_each(|_| renderer.render(&list, &Atlas::new(), &mut frame));
        frame
    };
    let (flat, shaded) = (frame(Lids::Flat, 0.0, 1), frame(Lids::Shaded, 0.0, 1));
    let is_picture = |pixel: &u32| *pixel == Color::WHITE.to_u32();
    assert!(flat.pixels().iter().map(is_picture).eq(shaded.pixels().iter().map(is_picture)));
    let lids = Vec::from_iter(shaded.pixels().iter().filter(|pixel| !is_picture(pixel)));
    let total =
        |channel: usize| lids.iter().map(|&&lid| u32::from(Color::hex(lid).channels()[channel])).sum::<u32>();
    assert!(total(0) < total(2) && BTreeSet::from_iter(&lids).len() > 100);
    assert!(shaded == frame(Lids::Shaded, 0.0, 2));
    assert!(frame(Lids::Shaded, 0.5, 1) != frame(Lids::Shaded, 0.5, 2));
}

#[test]
fn a_sprite_covers_its_texels_and_the_three_rows_below_them() {
    let is_set = |x: i32, y: i32| [(0, 0), (70, 5), (3, 11)].contains(&(x, y));
    let sprite =
        Sprite::from_fn((80, 12), (0, 0), |x, y| GREY.with_alpha(255 * u8::from(is_set(x as i32, y as i32))));
    for (x, y) in (-1..81).flat_map(|x| (-1..12).map(move |y| (x, y))) {
        assert_eq!(sprite.covers(x, y), (0..4).any(|up| is_set(x, y - up)), "{x}, {y}");
    }
}

#[test]
fn static_is_new_each_frame() {
    let frame = |seed| {
        let mut list = DrawList::new();
        list.night_vision(NightVision::classic(110, seed));
        reference(&list, &Atlas::new(), (160, 90))
    };
    let (first, second) = (frame(1), frame(2));
    let lids = || first.pixels().iter().zip(second.pixels()).filter(|(pixel, _)| **pixel != 0);
    assert!(lids().filter(|(first, second)| first == second).count() < lids().count() / 12);
}

/// Ground, a sprite with a hole in it, a warp and a HUD.
fn small_frame() -> (DrawList, Atlas, NightVision) {
    let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    let grass = atlas.add_tile("grass/07", Tile::from_fn(|_, _| GREY));
    let ring = Sprite::from_fn((3, 1), (1, 0), |x, _| GREY.with_alpha(if x == 1 { 0 } else { 255 }));
    let vision = NightVision::classic(110, 0);
    let (x, y) = vision.source(44, 26, 64, 36).unwrap();
    let ring = atlas.add_sprite("ring", ring);
    list.pass("ground");
    list.ground(0, 0, (64, 36), |_, _| grass);
    list.pass("bodies");
    list.sprite(ring, x, y);
    list.sprite(ring, x + 1, y);
    list.pass("night");
    list.night_vision(vision);
    list.pass("hud");
    list.fill(Rect::new(44, 26, 1, 1), Color::WHITE);
    (list, atlas, vision)
}

#[test]
fn a_history_follows_the_warp_and_lists_only_what_wrote_the_pixel() {
    let (list, atlas, vision) = small_frame();
    let source = vision.source(44, 26, 64, 36).unwrap();
    assert_ne!(source, (44, 26));
    let history = trace(&list, &atlas, (64, 36), 44, 26).unwrap().history;
    let warp = format!("night vision from {},{}", source.0, source.1);
    assert_eq!(
        Vec::from_iter(history.iter().map(|step| (step.pass, step.op.as_str(), step.at, step.after))),
        [
            ("clear", "clear", source, Color::BLACK),
            ("ground", "tile grass/07", source, GREY),
            ("bodies", "sprite ring", source, GREY),
            ("night", &warp, (44, 26), Color::rgb(43, 43, 43)),
            ("hud", "fill #ffffff", (44, 26), Color::WHITE),
        ]
    );
    assert_eq!(trace(&list, &atlas, (64, 36), 64, 0), None);
}

#[test]
fn passes_can_be_drawn_and_timed_one_by_one() {
    let (list, atlas, _) = small_frame();
    let (mut renderer, mut frame) = (Renderer::new(SimdLevel::Auto, 2).unwrap(), Bitmap::new(64, 36));
    for (count, color) in [(4, Color::WHITE), (3, Color::rgb(43, 43, 43)), (1, GREY), (0, Color::BLACK)] {
        renderer.render_passes(&list, &atlas, count, &mut frame);
        assert_eq!(frame.get(44, 26), Some(color));
    }
    assert!(renderer.pass_times().is_empty());
    renderer.set_timing(true);
    renderer.render(&list, &atlas, &mut frame);
    assert_eq!(Vec::from_iter(renderer.pass_times().iter().map(|pass| pass.name)), list.passes());
}

#[test]
fn absurd_places_and_sizes_draw_without_panicking() {
    let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    let tile = atlas.add_tile("", Tile::from_fn(|_, _| GREY));
    for far in [i32::MIN, -1, i32::MAX] {
        let sprite = atlas.add_sprite("", Sprite::from_fn((9, 9), (far, 3), |_, _| GREY.with_alpha(255)));
        list.night_vision(NightVision { twist: f32::NAN, greying: far as f32, ..NightVision::NONE });
        list.ground(far, far, (40, 40), |_, _| tile);
        list.light(far, far, (40, 40), |_, _| Color::hex(0x808080));
        list.fill(Rect::new(far, far, far, i32::MAX), GREY);
        for percent in [0, 1, 100, u16::MAX] {
            list.sprite_with(sprite, far, 0, Paint::new().scale(percent));
        }
    }
    for (level, size) in SimdLevel::available().flat_map(|level| [(level, (40, 40)), (level, (0, 7))]) {
        let mut frame = Bitmap::new(size.0, size.1);
        Renderer::new(level, 1).unwrap().render(&list, &atlas, &mut frame);
        assert!(frame.pixels().iter().all(|&pixel| pixel == GREY.to_u32()));
    }
}

#[test]
fn a_level_of_another_cpu_is_refused() {
    let foreign = if cfg!(target_arch = "aarch64") { SimdLevel::Avx2 } else { SimdLevel::Neon };
    let error = Renderer::new(foreign, 1).unwrap_err().to_string();
    assert!(error.starts_with(&format!("this CPU has no {foreign}")), "{error}");
}
