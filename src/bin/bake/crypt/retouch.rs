//! Changes to a finished sprite.

use glam::IVec2;
use image::{Rgba, RgbaImage, imageops};

use crate::palette::{Ramp, STEPS};
use crate::sprite::Sprite;

/// Turns what faces world +y to face +x, as brightly lit as it was.
pub(super) fn mirrored(sprite: &Sprite) -> Sprite {
    let [shadow, body, glow] = sprite.layers().map(imageops::flip_horizontal);
    Sprite { anchor: sprite.anchor.with_x(body.width() as i32 - sprite.anchor.x), shadow, body, glow }
}

/// Draws `detail` with its anchor `offset` from that of `ground`, only where `ground` is painted.
pub(super) fn stamp(ground: &mut Sprite, detail: &Sprite, offset: IVec2) {
    let corner = ground.anchor + offset - detail.anchor;
    for (x, y, &colour) in detail.body.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 0) {
        let target = (x.wrapping_add_signed(corner.x), y.wrapping_add_signed(corner.y));
        if ground.body.get_pixel_checked(target.0, target.1).is_some_and(|under| under[3] > 0) {
            (ground.body[target], ground.glow[target]) = (colour, detail.glow[(x, y)]);
        }
    }
}

/// Swaps each step of one ramp for the same step of another.
pub(super) fn recoloured(mut sprite: Sprite, from: Ramp, to: Ramp) -> Sprite {
    for colour in sprite.body.pixels_mut().chain(sprite.glow.pixels_mut()) {
        if let Some(step) = (0..STEPS).find(|&step| from.step(step) == *colour) {
            *colour = to.step(step);
        }
    }
    sprite
}

/// Adds the shade that a fitting throws on the wall behind it. It is in the body, as walls are drawn over shadows.
pub(super) fn with_wall_shade(sprite: Sprite) -> Sprite {
    let mut body = RgbaImage::new(sprite.body.width(), sprite.body.height());
    for (x, y, colour) in sprite.body.enumerate_pixels() {
        let casts = colour[3] > 0 && sprite.glow[(x, y)][3] == 0;
        if let Some(behind) = body.get_pixel_mut_checked(x + 1, y + 2).filter(|_| casts) {
            *behind = Rgba([8, 12, 34, 84]);
        }
    }
    imageops::overlay(&mut body, &sprite.body, 0, 0);
    Sprite { body, ..sprite }
}

/// Merges the shadow into the body, for what is drawn as part of the floor.
pub(super) fn shade_in_body(Sprite { body, mut shadow, anchor, .. }: Sprite) -> Sprite {
    imageops::overlay(&mut shadow, &body, 0, 0);
    Sprite::new(shadow, anchor)
}
