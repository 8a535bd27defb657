//! Tests of the renderer's behaviour that models and the game rely on.

use super::*;
use crate::material::{FIRE, RED, STEEL};
use crate::palette::{ColorRamp, STEPS};

const BARE: Camera = Camera { outline: Outline::None, shadow: false, ..Camera::ISOMETRIC };

/// The painted pixels of a layer, measured from the anchor.
fn painted(sprite: &BakedSprite, layer: &RgbaImage) -> Vec<IVec2> {
    let pixels = layer.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 0);
    pixels.map(|(x, y, _)| IVec2::new(x as i32, y as i32) - sprite.anchor).collect()
}

fn middle(pixels: &[IVec2]) -> Vec2 {
    pixels.iter().sum::<IVec2>().as_vec2() / pixels.len() as f32 + 0.5
}

#[test]
fn a_sphere_covers_its_disc() {
    let sprite = render(&BARE, |m| _ = m.ellipsoid(RED, 0, 10));
    let pixels = painted(&sprite, &sprite.body);
    assert!((314..340).contains(&pixels.len()), "{} pixels", pixels.len());
    assert!(middle(&pixels).length() < 0.1);
}

#[test]
fn facings_turn_as_the_sheet_format_says() {
    let tile = 64.0 / 2f32.sqrt();
    for (facing, expected) in [(1.0, (-32.0, 16.0)), (2.0, (-tile, 0.0)), (7.0, (32.0, 16.0))] {
        let sprite = render(&Camera { facing, ..BARE }, |m| _ = m.ellipsoid(RED, (0, tile, 0), 3));
        assert!(middle(&painted(&sprite, &sprite.body)).distance(expected.into()) < 0.5, "facing {facing}");
    }
}

#[test]
fn colours_are_never_blended_and_only_flames_glow() {
    let sprite = render(&Camera::ISOMETRIC, |m| {
        m.ellipsoid(STEEL, (0, 0, 8), 7);
        m.ellipsoid(FIRE, (5, 3, 12), 4).blend(2);
    });
    let within = |ramp: ColorRamp, colour: &Rgba<u8>| (0..STEPS).any(|step| ramp.step(step) == *colour);
    for (body, glow) in sprite.body.pixels().zip(sprite.glow.pixels()) {
        assert!(*body == CLEAR || within(ColorRamp::Steel, body) || within(ColorRamp::Fire, body));
        assert_eq!(*glow, if within(ColorRamp::Fire, body) { *body } else { CLEAR });
    }
    assert!(!painted(&sprite, &sprite.glow).is_empty());
}

#[test]
fn a_snapped_part_keeps_its_pixels_as_it_drifts() {
    let eye_at = |height: f32| {
        let sprite = render(&Camera { scale: 1.3, facing: 7.0, ..BARE }, |m| {
            m.within(m.snap(at((0, 0, height))), |m| _ = m.ellipsoid(RED, 0, 2.4));
        });
        let pixels = painted(&sprite, &sprite.body);
        pixels.iter().map(|pixel| pixel - pixels[0]).collect::<Vec<_>>()
    };
    for height in [0.3, 0.5, 1.2] {
        assert_eq!(eye_at(height), eye_at(0.0));
    }
}

#[test]
fn a_subtraction_opens_a_hole() {
    let sprite = render(&Camera { pitch: 0.0, ..BARE }, |m| {
        m.cuboid(RED, 0, (9, 1, 9));
        m.ellipsoid(RED, 0, 4).subtract();
    });
    let pixels = painted(&sprite, &sprite.body);
    assert!(!pixels.contains(&IVec2::ZERO) && pixels.contains(&IVec2::new(6, 0)));
}

#[test]
fn a_shadow_falls_to_the_right_and_fits_its_picture() {
    let sprite = render(&Camera::ISOMETRIC, |m| _ = m.capsules(RED, [(0, 0, 0), (0, 0, 60)], 3, 3));
    let shadow = painted(&sprite, &sprite.shadow);
    assert!(middle(&shadow).x > 15.0);
    assert!(shadow.iter().all(|pixel| pixel.x + sprite.anchor.x < sprite.shadow.width() as i32 - 1));
}

#[test]
fn a_holdout_hides_only_what_is_behind_it() {
    let middle_shows = |ahead: i32| {
        let sprite = render(&Camera { pitch: 0.0, outline: Outline::Full, ..BARE }, |m| {
            m.hold_out(|m| _ = m.ellipsoid(RED, 0, 6));
            m.capsules(STEEL, [(-12, ahead, 0), (12, ahead, 0)], 1, 1);
        });
        let pixels = painted(&sprite, &sprite.body);
        assert!(pixels.contains(&IVec2::new(10, 0)) && !pixels.contains(&IVec2::new(0, 4)));
        pixels.contains(&IVec2::ZERO)
    };
    assert!(middle_shows(9) && !middle_shows(-9));
}

#[test]
fn an_airborne_shadow_lies_straight_beneath() {
    let sprite =
        render(&Camera { airborne: true, ..Camera::ISOMETRIC }, |m| _ = m.ellipsoid(RED, (0, 0, 40), 5));
    assert!(middle(&painted(&sprite, &sprite.shadow)).length() < 1.0);
}
