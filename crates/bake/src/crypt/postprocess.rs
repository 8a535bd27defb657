//! Post-processing of a rendered sprite.

use glam::{IVec2, ivec2};
use image::{Rgba, RgbaImage, imageops};

use crate::palette::{ColorRamp, STEPS};
use crate::scenery::flat::canvas::FlatCanvas;
use crate::sprite::{BakedSprite, shadow_colour};

/// Flips a sprite that faces world +y so that it faces +x. Unlike a second render, this keeps its lighting.
pub(super) fn mirrored(sprite: &BakedSprite) -> BakedSprite {
    let [shadow, body, glow] = sprite.layers().map(imageops::flip_horizontal);
    BakedSprite { anchor: sprite.anchor.with_x(body.width() as i32 - sprite.anchor.x), shadow, body, glow }
}

/// Paints a face seen square on, from its centre, and shears it onto the wall.
pub(super) fn painted(draw: impl FnOnce(&mut FlatCanvas)) -> BakedSprite {
    let mut canvas = FlatCanvas::new(32, 64);
    draw(&mut canvas);
    let mut sheared = RgbaImage::new(32, 80);
    for (x, y, &colour) in canvas.picture().enumerate_pixels() {
        sheared[(x, y + x.div_ceil(2))] = colour;
    }
    BakedSprite::new(sheared, ivec2(16, 72))
}

/// Draws `detail` with its anchor `offset` from that of `ground`, only where `ground` is painted.
pub(super) fn draw_masked(ground: &mut BakedSprite, detail: &BakedSprite, offset: IVec2) {
    let corner = ground.anchor + offset - detail.anchor;
    for (x, y, &colour) in detail.body.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 0) {
        let target = (x.wrapping_add_signed(corner.x), y.wrapping_add_signed(corner.y));
        if ground.body.get_pixel_checked(target.0, target.1).is_some_and(|under| under[3] > 0) {
            (ground.body[target], ground.glow[target]) = (colour, detail.glow[(x, y)]);
        }
    }
}

/// Swaps each step of one ramp for the colour that `to` gives it.
pub(super) fn recoloured(mut sprite: BakedSprite, from: ColorRamp, to: fn(usize) -> Rgba<u8>) -> BakedSprite {
    for colour in sprite.body.pixels_mut().chain(sprite.glow.pixels_mut()) {
        if let Some(step) = (0..STEPS).find(|&step| from.step(step) == *colour) {
            *colour = to(step);
        }
    }
    sprite
}

/// Adds a prop's drop shadow on its wall. It goes in the body, because walls are drawn over the shadow layer.
pub(super) fn with_wall_shade(sprite: BakedSprite) -> BakedSprite {
    let mut body = RgbaImage::new(sprite.body.width(), sprite.body.height());
    for (x, y, colour) in sprite.body.enumerate_pixels() {
        let casts = colour[3] > 0 && sprite.glow[(x, y)][3] == 0;
        if let Some(behind) = body.get_pixel_mut_checked(x + 1, y + 2).filter(|_| casts) {
            *behind = Rgba([8, 12, 34, 84]);
        }
    }
    imageops::overlay(&mut body, &sprite.body, 0, 0);
    BakedSprite { body, ..sprite }
}

/// Merges the shadow into the body, for a decal that is drawn as part of the floor.
pub(super) fn shade_in_body(BakedSprite { body, mut shadow, glow, anchor }: BakedSprite) -> BakedSprite {
    imageops::overlay(&mut shadow, &body, 0, 0);
    BakedSprite { glow, ..BakedSprite::new(shadow, anchor) }
}

/// Fades a shadow with distance from the anchor. Light comes from every side here, so a long one looks wrong.
pub(super) fn with_short_shadow(mut sprite: BakedSprite) -> BakedSprite {
    const FULL_WITHIN: f32 = 14.0;
    const GONE_BY: f32 = 36.0;
    let darkest = f32::from(shadow_colour(1.0)[3]);
    for (x, y, colour) in sprite.shadow.enumerate_pixels_mut() {
        let on_ground = (ivec2(x as i32, y as i32) - sprite.anchor) * ivec2(1, 2);
        let kept = ((GONE_BY - on_ground.as_vec2().length()) / (GONE_BY - FULL_WITHIN)).min(1.0);
        *colour = shadow_colour(kept * f32::from(colour[3]) / darkest);
    }
    sprite
}
