//! Picks the frame that shows each creature, and the monster with its weapon.

use super::CryptScene;
use crate::art::Art;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::Target;
use crate::sim::crypt::{Creature, Origin};
use crate::sim::skirmish::{Body, Point};
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::label_layout::LabelLayout;
use crate::view::pose::{AnimationPose, FALL, HOVERED, fading, hit_flash};

/// A creature's light is moved this far toward white, so that no brazier or glow hides its kind.
const OWN_COLOR: f32 = 0.55;
const WHITE_LIGHT: Color = Color::hex(0x808080);
const FRAGMENT_SIZE: u16 = 65;

impl CryptScene<'_> {
    pub(super) fn creatures_in_view(&self) -> impl Iterator<Item = &Creature> {
        self.crypt.floor.creatures.iter().filter(|creature| self.shows(creature.body.at))
    }

    pub(super) fn add_creatures(&self, sprites: &mut SpriteQueue, art: &Art) {
        self.creatures_in_view()
            .for_each(|creature| sprites.add(self.creature(creature, art).with_role(Role::Enemy)));
        self.add_monster(sprites, art);
    }

    /// Clear of the monster and of the boss's face.
    pub(super) fn label_layout(&self, art: &Art) -> LabelLayout {
        let mut layout = LabelLayout::around_monster(&self.fight.monster_sprites(art)[0]);
        if let Some(boss) = self.crypt.boss(self.rules).filter(|boss| self.shows(boss.body.at)) {
            layout.spare_face(self.projection.feet(&boss.body), self.sprite_height(boss, art));
        }
        layout
    }

    fn light_on_creature(&self, at: Point) -> Option<[Color; 2]> {
        Some([self.walls.lit.tint_of_creature(at).mix(WHITE_LIGHT, OWN_COLOR); 2])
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
    pub(super) fn draw_corpses(&self, list: &mut DrawList, art: &Art) {
        for corpse in self.crypt.floor.corpses.iter().filter(|corpse| self.shows(corpse.at)) {
            let Some(fall) = self.fall_of(corpse) else { continue };
            let (pose, (x, y)) = (
                AnimationPose::once(self.sheets.creatures[&corpse.kind].poses.death, fall, FALL),
                self.projection.point(corpse.at),
            );
            list.sprite_with(pose.cell(art, corpse.facing).body, x, y, fading(corpse));
        }
    }
}
