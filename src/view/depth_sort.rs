//! The sprites that stand on the ground in one frame, sorted from far to near (the painter's algorithm).

use crate::art::SheetFrame;
use crate::raster::{Color, DrawList, Paint};

/// What a sprite is to the fight, which decides its light at night and whether it is outlined.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Scenery that is too low or too far back to hide anybody.
    Backdrop,
    Scenery,
    /// Neither scenery nor a fighter: a sheep, a cage or a shadow double.
    Neutral,
    Enemy,
    /// Its body, which is queued first, or an overlay on that.
    Monster,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct WorldSprite {
    pub cell: SheetFrame,
    pub feet: (i32, i32),
    /// Pixels above its shadow.
    pub lift: i32,
    pub paint: Paint,
    /// The light at its left and right edges, for a place with no light pass after the sprites.
    pub light: Option<[Color; 2]>,
    pub role: Role,
}

impl WorldSprite {
    pub fn new(cell: SheetFrame, feet: (i32, i32)) -> Self {
        Self { cell, feet, lift: 0, paint: Paint::new(), light: None, role: Role::Scenery }
    }

    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Without its shadow.
    #[inline]
    pub fn draw(&self, list: &mut DrawList) {
        let Self { cell, feet: (x, y), lift, paint, light, .. } = *self;
        match light {
            None => list.sprite_with(cell.body, x, y - lift, paint),
            Some(light) => {
                list.lit_sprite(cell.body, x, y - lift, paint, light);
                cell.glow.inspect(|&glow| list.sprite_with(glow, x, y - lift, paint));
            }
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct SpriteQueue {
    sprites: Vec<WorldSprite>,
    /// Sort keys: a sprite's row in the high bits and its index in the low. They are cheap to move, and ties keep their
    /// order.
    order: Vec<i64>,
}

impl SpriteQueue {
    pub fn clear(&mut self) {
        self.sprites.clear();
        self.order.clear();
    }

    pub fn add(&mut self, sprite: WorldSprite) {
        self.add_at_row(sprite, sprite.feet.1);
    }

    /// Sorts it as if its feet were on `row`.
    pub fn add_at_row(&mut self, sprite: WorldSprite, row: i32) {
        self.order.push(i64::from(row) << 32 | self.sprites.len() as i64);
        self.sprites.push(sprite);
    }

    /// Sorts it just after the sprite with this key, and any others on that row.
    pub fn add_after(&mut self, sprite: WorldSprite, key: i64) {
        self.add_at_row(sprite, (key >> 32) as i32);
    }

    /// Each sprite with its sort key. The greater key is drawn later.
    pub fn keyed(&self) -> impl Iterator<Item = (i64, &WorldSprite)> {
        self.order.iter().map(|&key| (key, &self.sprites[key as u32 as usize]))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut WorldSprite> {
        self.sprites.iter_mut()
    }

    pub fn draw_shadows(&self, list: &mut DrawList) {
        for sprite in &self.sprites {
            if let Some(shadow) = sprite.cell.shadow {
                list.sprite(shadow, sprite.feet.0, sprite.feet.1);
            }
        }
    }

    pub fn draw_bodies(&mut self, list: &mut DrawList) {
        self.order.sort_unstable();
        for &key in &self.order {
            self.sprites[key as u32 as usize].draw(list);
        }
    }

    /// Draws the emissive layers again, so that the light pass does not darken them.
    pub fn draw_glows(&self, list: &mut DrawList) {
        for &WorldSprite { cell, feet: (x, y), lift, paint, .. } in &self.sprites {
            if let Some(glow) = cell.glow {
                list.sprite_with(glow, x, y - lift, paint);
            }
        }
    }
}
