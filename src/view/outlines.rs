//! Outlines for the monster and its enemies where something stands in front of them.

use super::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::art::SheetFrame;
use crate::raster::{Atlas, Color, DrawList, Rect, SpriteId};

/// The outline's colour, and the opacity of a copy within it that shows the figure's own colours. Over the part that is
/// not hidden, that copy changes nothing.
pub(super) const MONSTER: (Color, u8) = (Color::hex(0xf8c8ff), 215);
const ENEMY: (Color, u8) = (Color::hex(0xffc13c), 120);
/// With this many enemies in its reach the monster is outlined twice, in dark and then in light, to show on any colour.
const CROWD: usize = 3;
const REACH: Rect = Rect::new(-26, -52, 52, 56);
const BORDER: Color = Color::hex(0x120c1c);
/// Points on a figure, in eighths of its height to the right of its feet and above them.
pub(super) const PROBES: [(i32, i32); 6] = [(0, 2), (0, 3), (-1, 4), (1, 4), (0, 5), (0, 6)];
/// The outline's opacity, by how many of those are hidden. It comes in by steps, so that it does not blink.
pub(super) const OPACITIES: [u8; PROBES.len() + 1] = [0, 0, 120, 200, 255, 255, 255];

/// In pixels: no figure's probes lie further to the side than this.
const PROBE_REACH: i32 = 14;
/// Of enemies hidden closer together than this, only one is outlined, or none could be made out.
const MIN_GAP: i32 = 14;
/// Strips are 32 pixels wide, and their numbers wrap around.
const STRIP_SHIFT: u32 = 5;
const STRIPS: usize = 32;

/// A sprite as it will be drawn.
#[derive(Debug, Clone, Copy)]
struct OutlinedSprite {
    /// Its place in the queue's order.
    key: i64,
    id: SpriteId,
    at: (i32, i32),
    bounds: Rect,
}

/// The buffers that are reused between frames.
#[derive(Debug, Default)]
pub(super) struct Outlines {
    /// A spatial hash: each is listed under every strip of the frame in which it could hide somebody.
    scenery: [Vec<OutlinedSprite>; STRIPS],
    /// The feet of the enemies that are outlined so far.
    outlined: Vec<(i32, i32)>,
    enemies: Vec<(OutlinedSprite, WorldSprite)>,
    monster: Vec<(OutlinedSprite, WorldSprite)>,
}

impl Outlines {
    /// Queues the enemies' outlines. Call it once all else is queued, and the shadows are drawn.
    pub fn add_to(&mut self, sprites: &mut SpriteQueue, atlas: &Atlas) {
        self.scenery.iter_mut().for_each(Vec::clear);
        self.outlined.clear();
        self.enemies.clear();
        self.monster.clear();
        for (key, sprite) in sprites.keyed() {
            let (id, at) = (sprite.cell.body, (sprite.feet.0, sprite.feet.1 - sprite.lift));
            let placed =
                || OutlinedSprite { key, id, at, bounds: atlas.sprite(id).bounds().offset(at.0, at.1) };
            match sprite.role {
                Role::Scenery => {
                    let placed = placed();
                    let (left, right) = (placed.bounds.x - PROBE_REACH, placed.bounds.right() + PROBE_REACH);
                    for strip in (left >> STRIP_SHIFT..(right >> STRIP_SHIFT) + 1).take(STRIPS) {
                        self.scenery[strip as usize % STRIPS].push(placed);
                    }
                }
                Role::Enemy => self.enemies.push((placed(), *sprite)),
                Role::Monster => self.monster.push((placed(), *sprite)),
                Role::Backdrop | Role::Neutral => {}
            }
        }
        self.outline_enemies(sprites, atlas);
    }

    /// Each goes just after the last thing that hides it, so whoever stands nearer still covers it. Enemies that hide
    /// each other get none, which would be a tangle.
    fn outline_enemies(&mut self, sprites: &mut SpriteQueue, atlas: &Atlas) {
        for &(enemy, sprite) in &self.enemies {
            let is_close =
                |&(x, y): &(i32, i32)| (x - enemy.at.0).abs().max((y - enemy.at.1).abs()) < MIN_GAP;
            if self.outlined.iter().any(is_close) {
                continue;
            }
            let (hidden, last) = enemy.hidden_by(&self.scenery, atlas);
            if OPACITIES[hidden] > 0 {
                self.outlined.push(enemy.at);
                sprites.add_after(faded(sprite, ENEMY.1), last);
                sprites.add_after(outline(sprite, ENEMY.0, OPACITIES[hidden]), last);
            }
        }
    }

    /// Draw it over the warnings and health bars too. A crowd counts as hiding the monster.
    pub fn draw_monster(&self, list: &mut DrawList, atlas: &Atlas) {
        let Some(&(monster, body)) = self.monster.first() else { return };
        let reach = REACH.offset(monster.at.0, monster.at.1);
        let touching = self.enemies.iter().filter(|(enemy, _)| !enemy.bounds.intersection(reach).is_empty());
        let is_crowded = touching.count() >= CROWD;
        let opacity = if is_crowded { 255 } else { OPACITIES[monster.hidden_by(&self.scenery, atlas).0] };
        if opacity == 0 {
            return;
        }
        for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter(|_| is_crowded) {
            let feet = (body.feet.0 + right, body.feet.1 + down);
            outline(WorldSprite { feet, ..body }, MONSTER.0, 255).draw(list);
        }
        let line = if is_crowded { BORDER } else { MONSTER.0 };
        outline(body, line, opacity).draw(list);
        self.monster.iter().for_each(|&(_, layer)| faded(layer, MONSTER.1).draw(list));
    }
}

fn faded(sprite: WorldSprite, opacity: u8) -> WorldSprite {
    WorldSprite { paint: sprite.paint.opacity(opacity), ..sprite }
}

fn outline(sprite: WorldSprite, color: Color, opacity: u8) -> WorldSprite {
    let cell = SheetFrame { body: sprite.cell.body.outline(), shadow: None, glow: None };
    WorldSprite { cell, paint: sprite.paint.flash(color, 255).opacity(opacity), light: None, ..sprite }
}

impl OutlinedSprite {
    /// How many of its probes are hidden, and the key of the last sprite that hides one.
    fn hidden_by(&self, scenery: &[Vec<Self>; STRIPS], atlas: &Atlas) -> (usize, i64) {
        let ((x, y), height) = (self.at, self.at.1 - self.bounds.y);
        let probe = |(right, up): (i32, i32)| (x + right * height / 8, y - up * height / 8);
        let ((left, top), (right, bottom)) = (probe((-1, 6)), probe((1, 2)));
        let (mut hidden, mut last) = (0_u32, self.key);
        for other in &scenery[(x >> STRIP_SHIFT) as usize % STRIPS] {
            let Rect { x, y, w, h } = other.bounds;
            // One branch that is seldom taken is cheaper than five that cannot be predicted.
            if (other.key < self.key) | (bottom < y) | (top >= y + h) | (right < x) | (left >= x + w) {
                continue;
            }
            let sprite = atlas.sprite(other.id);
            for (bit, &offset) in PROBES.iter().enumerate() {
                let (x, y) = probe(offset);
                if sprite.covers(x - other.at.0, y - other.at.1) {
                    (hidden, last) = (hidden | 1 << bit, last.max(other.key));
                }
            }
        }
        (hidden.count_ones() as usize, last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{Sprite, trace};

    /// The colour just left of a figure at 50, 50, with `count` wider things at `feet`.
    fn beside(figure: Role, (count, other): (usize, Role), feet: (i32, i32)) -> Color {
        let (mut atlas, mut sprites, mut list) = (Atlas::new(), SpriteQueue::default(), DrawList::new());
        for (role, width, feet) in
            std::iter::repeat_n((other, 40, feet), count).chain([(figure, 20, (50, 50))])
        {
            let block =
                Sprite::from_fn((width, 40), (width as i32 / 2, 40), |_, _| Color::BLACK.with_alpha(255));
            let cell = SheetFrame { body: atlas.add_sprite("", block), shadow: None, glow: None };
            sprites.add(WorldSprite { role, ..WorldSprite::new(cell, feet) });
        }
        let mut outlines = Outlines::default();
        outlines.add_to(&mut sprites, &atlas);
        sprites.draw_bodies(&mut list);
        outlines.draw_monster(&mut list, &atlas);
        trace(&list, &atlas, (100, 100), 39, 30).unwrap().color
    }

    #[test]
    fn only_a_hidden_figure_is_outlined() {
        assert_eq!(beside(Role::Enemy, (1, Role::Scenery), (50, 55)), ENEMY.0);
        assert_eq!(beside(Role::Monster, (1, Role::Scenery), (50, 55)), MONSTER.0);
        for behind_aside_or_low in [(50, 45), (90, 55), (50, 85)] {
            assert_eq!(beside(Role::Enemy, (1, Role::Scenery), behind_aside_or_low), Color::BLACK);
        }
    }

    #[test]
    fn a_crowd_outlines_the_monster_but_not_itself() {
        assert_eq!(beside(Role::Monster, (CROWD, Role::Enemy), (50, 55)), BORDER);
        assert_eq!(beside(Role::Enemy, (CROWD, Role::Enemy), (50, 55)), Color::BLACK);
    }
}
