//! Picks the frame that shows each creature, and the monster with its weapon.

use super::CryptScene;
use super::props::UNLIT;
use crate::art::{Art, RampSwap, SheetFrame};
use crate::content::Id;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::Target;
use crate::sim::crypt::{Creature, Origin};
use crate::sim::skirmish::{Body, Point};
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::label_layout::LabelLayout;
use crate::view::pose::{AnimationPose, FALL, HOVERED, fading, hit_flash};

/// A creature's light loses this much of its hue, and is moved this far toward full strength, so that no lamp or
/// shadow hides its kind.
const OWN_HUE: f32 = 0.55;
const OWN_BRIGHTNESS: f32 = 0.5;
/// One that the dark protects is a shadow with a pale rim, and smoke comes off it.
const SHROUD: Paint = Paint::new().flash(Color::hex(0x140c28), 190);
const SHROUD_RIM: Paint = Paint::new().flash(Color::hex(0x8c6ce0), 255);
const SHROUD_SMOKE: Paint = Paint::new().flash(Color::hex(0x4a3088), 220);
const FRAGMENT_SIZE: u16 = 65;

impl CryptScene<'_> {
    pub(super) fn creatures_in_view(&self) -> impl Iterator<Item = &Creature> {
        self.creatures.iter().copied()
    }

    pub(super) fn add_creatures(&self, sprites: &mut SpriteQueue, art: &mut Art) {
        for (slot, creature) in self.creatures_in_view().enumerate() {
            let mut sprite = self.creature(creature, art).with_role(Role::Enemy);
            sprite.cell = self.in_own_ramp(&creature.kind, ("creature", slot), sprite.cell, art);
            if self.is_shrouded(creature) && sprite.light.is_some() {
                add_shrouded(sprites, sprite, creature.body.flash.is_running());
            } else {
                sprites.add(sprite);
            }
        }
        self.add_monster(sprites, art);
    }

    /// A kind that borrows the monster's sheets has a hide of another colour.
    pub(super) fn in_own_ramp(
        &self,
        kind: &Id,
        slot: (&'static str, usize),
        cell: SheetFrame,
        art: &mut Art,
    ) -> SheetFrame {
        let ramp = self.rules.creatures[kind].traits.ramp.as_ref();
        ramp.map_or(cell, |to| art.swap_ramp(slot, cell, RampSwap::Hide { to }))
    }

    fn is_shrouded(&self, creature: &Creature) -> bool {
        self.crypt.theme(self.rules).rule.in_dark.as_ref().is_some_and(|status| creature.statuses.has(status))
    }

    pub(super) fn draw_shrouds(&self, list: &mut DrawList, art: &Art) {
        for creature in self.creatures_in_view().filter(|creature| self.is_shrouded(creature)) {
            let (x, y) = self.projection.feet(&creature.body);
            self.draw_wisps(list, art, (x, y - 6), SHROUD_SMOKE, creature.id.0.wrapping_mul(17));
        }
    }

    /// Clear of the monster and of the boss's face.
    pub(super) fn label_layout(&self, art: &Art) -> LabelLayout {
        let mut layout = LabelLayout::around_monster(&self.fight.monster_sprites(art)[0]);
        if let Some(boss) = self.crypt.boss(self.rules).filter(|boss| self.shows(boss.body.at)) {
            layout.spare_face(self.projection.feet(&boss.body), self.sprite_height(boss, art));
        }
        layout
    }

    pub(super) fn light_on_creature(&self, at: Point) -> Option<[Color; 2]> {
        let light = self.walls.lit.tint_of_creature(at);
        let grey = (light.channels().map(u16::from).iter().sum::<u16>() / 3) as u8;
        Some([light.mix(Color::from_channels([grey; 3]), OWN_HUE).mix(UNLIT, OWN_BRIGHTNESS); 2])
    }

    fn sprite(&self, pose: AnimationPose, body: &Body, paint: Paint, art: &Art) -> WorldSprite {
        let light = self.light_on_creature(body.at);
        WorldSprite {
            paint,
            light,
            ..WorldSprite::new(pose.cell(art, body.facing), self.projection.feet(body))
        }
    }

    fn creature(&self, creature: &Creature, art: &Art) -> WorldSprite {
        let (body, sheets) = (&creature.body, &self.sheets.creatures[&creature.kind]);
        let paint = match () {
            () if body.flash.is_running() => hit_flash(body, Color::WHITE, self.flash),
            () if self.hovered == Some(Target::Enemy(creature.id)) => HOVERED,
            () => self.fight.status_paint(&creature.statuses).unwrap_or_default(),
        };
        let sprite = self.sprite(self.fight.enemy_pose(creature, sheets), body, paint, art);
        match creature.details.origin {
            // Lit sprites cannot be scaled, so a fragment is drawn unlit.
            Origin::Fragment => WorldSprite { paint: paint.scale(FRAGMENT_SIZE), light: None, ..sprite },
            Origin::Placed | Origin::Summoned => sprite,
        }
    }

    fn add_monster(&self, sprites: &mut SpriteQueue, art: &Art) {
        let at = self.crypt.monster.body.at;
        let own =
            self.fight.monster_sprites(art).into_iter().map(|sprite| (at, sprite.with_role(Role::Monster)));
        let doubles =
            self.fight.double_sprites(art).map(|(at, sprite)| (at, sprite.with_role(Role::Neutral)));
        for (at, sprite) in doubles.chain(own) {
            sprites.add(WorldSprite { light: self.light_on_creature(at), ..sprite });
        }
    }

    /// Corpses lie flat, and are lit with the floor.
    pub(super) fn draw_corpses(&self, list: &mut DrawList, art: &mut Art) {
        for (slot, corpse) in
            self.crypt.floor.corpses.iter().filter(|corpse| self.shows(corpse.at)).enumerate()
        {
            let Some(fall) = self.fall_of(corpse) else { continue };
            let (pose, (x, y)) = (
                AnimationPose::once(self.sheets.creatures[&corpse.kind].poses.death, fall, FALL),
                self.projection.point(corpse.at),
            );
            let cell = self.in_own_ramp(&corpse.kind, ("corpse", slot), pose.cell(art, corpse.facing), art);
            list.sprite_with(cell.body, x, y, fading(corpse));
        }
    }
}

/// Its eyes, and whatever else of it glows, still shine. So does the flash of a hit.
fn add_shrouded(sprites: &mut SpriteQueue, sprite: WorldSprite, is_hit: bool) {
    let layer = |body, paint| WorldSprite {
        paint,
        ..WorldSprite::new(SheetFrame { body, shadow: None, glow: None }, sprite.feet)
            .with_role(Role::Neutral)
    };
    sprites.add(layer(sprite.cell.body.outline(), SHROUD_RIM));
    let (cell, paint) =
        (SheetFrame { glow: None, ..sprite.cell }, if is_hit { sprite.paint } else { SHROUD });
    sprites.add(WorldSprite { cell, paint, ..sprite });
    sprite.cell.glow.inspect(|&glow| sprites.add(layer(glow, Paint::new())));
}
