//! Picks the frame that shows each creature, and the monster with its weapon.

use super::CryptScene;
use crate::art::Art;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::Target;
use crate::sim::crypt::{Creature, Origin};
use crate::sim::skirmish::Body;
use crate::view::depth_sort::{SpriteQueue, WorldSprite};
use crate::view::pose::{AnimationPose, FALL, HOVERED, fading, hit_flash};

const FRAGMENT_SIZE: u16 = 65;

impl CryptScene<'_> {
    pub(super) fn creatures_in_view(&self) -> impl Iterator<Item = &Creature> {
        self.crypt.floor.creatures.iter().filter(|creature| self.shows(creature.body.at))
    }

    pub(super) fn add_creatures(&self, sprites: &mut SpriteQueue, art: &Art) {
        self.creatures_in_view().for_each(|creature| sprites.add(self.creature(creature, art)));
        self.add_monster(sprites, art);
    }

    fn sprite(&self, pose: AnimationPose, body: &Body, paint: Paint, art: &Art) -> WorldSprite {
        let light = Some([self.walls.lit.tint_of_creature(body.at); 2]);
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
            () => self.fight.status_paint(&creature.statuses).unwrap_or(Paint::new()),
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
        let own = self.fight.monster_sprites(art).into_iter().map(|sprite| (at, sprite));
        for (at, sprite) in self.fight.double_sprites(art).chain(own) {
            sprites.add(WorldSprite { light: Some([self.walls.lit.tint_of_creature(at); 2]), ..sprite });
        }
    }

    /// Corpses lie flat, and are lit with the floor.
    pub(super) fn draw_corpses(&self, list: &mut DrawList, art: &Art) {
        for corpse in self.crypt.floor.corpses.iter().filter(|corpse| self.shows(corpse.at)) {
            let (pose, (x, y)) = (
                AnimationPose::once(self.sheets.creatures[&corpse.kind].poses.death, corpse.age, FALL),
                self.projection.point(corpse.at),
            );
            list.sprite_with(pose.cell(art, corpse.facing).body, x, y, fading(corpse));
        }
    }
}
