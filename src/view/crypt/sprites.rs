//! Picks the frame that shows each creature, and the monster with its weapon.

use super::CryptScene;
use crate::art::Art;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, DrawList, Paint};
use crate::sim::Target;
use crate::sim::crypt::{Ailments, Creature, CryptAction, Origin};
use crate::sim::skirmish::Body;
use crate::view::depth_sort::{SpriteQueue, WorldSprite};
use crate::view::pose::{AnimationPose, FALL, HOVERED, MONSTER_HIT, fading, hit_flash};

/// What a weapon is tinted by, from the poorest material to the best.
const METALS: [Color; 4] = [Color::hex(0xc8b8b0), Color::WHITE, Color::hex(0xffd890), Color::hex(0xb0ffe0)];
const FRAGMENT_SIZE: u16 = 65;

fn ailment_tint(ailments: &Ailments) -> Paint {
    match ailments {
        Ailments { chill, .. } if chill.is_running() => Paint::new().flash(Color::hex(0x70b8ff), 70),
        Ailments { fire: 1.., .. } => Paint::new().flash(Color::hex(0xff7020), 60),
        Ailments { poison: 1.., .. } => Paint::new().flash(Color::hex(0x70d030), 60),
        _ => Paint::new(),
    }
}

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
            () => ailment_tint(&creature.details.ailments),
        };
        let sprite = self.sprite(
            AnimationPose::of_enemy(creature, creature.of(self.rules), sheets, self.crypt.age),
            body,
            paint,
            art,
        );
        match creature.details.origin {
            // Lit sprites cannot be scaled, so a fragment is drawn unlit.
            Origin::Fragment => WorldSprite { paint: paint.scale(FRAGMENT_SIZE), light: None, ..sprite },
            Origin::Placed | Origin::Summoned => sprite,
        }
    }

    fn add_monster(&self, sprites: &mut SpriteQueue, art: &Art) {
        let (monster, sheets, age) = (&self.crypt.monster, &self.sheets.monster, self.crypt.age);
        let (body, action_time) = (&monster.body, monster.action_time);
        let pose = match monster.action {
            CryptAction::Swing { lands, ends } => {
                AnimationPose::attacking(sheets.swing, 0.5, action_time, lands, ends - lands)
            }
            CryptAction::Ray => AnimationPose::once(sheets.ray, action_time, self.rules.monster.ray.duration),
            CryptAction::Dead => AnimationPose::once(sheets.death, action_time, FALL + FALL),
            CryptAction::Idle if body.walking => {
                AnimationPose::walking(sheets.walk, body, Length::tiles(1.5))
            }
            CryptAction::Idle if body.flash.is_running() => {
                AnimationPose::once(sheets.hurt, Ticks::ZERO, FALL)
            }
            CryptAction::Idle => AnimationPose::looping(sheets.idle, age, 72),
        };
        let paint = match monster.hidden {
            _ if body.flash.is_running() => hit_flash(body, MONSTER_HIT, self.flash),
            true => Paint::new().opacity(170),
            false => ailment_tint(&monster.ailments),
        };
        sprites.add(self.sprite(pose, body, paint, art));

        let Some((item, held)) =
            self.hero.weapon().and_then(|item| Some((item, self.sheets.weapons.get(&item.base)?)))
        else {
            return;
        };
        let overlays = [
            (sheets.swing, held.swing),
            (sheets.ray, held.ray),
            (sheets.walk, held.walk),
            (sheets.hurt, held.hurt),
            (sheets.idle, held.idle),
        ];
        if let Some((_, overlay)) = overlays.into_iter().find(|(under, _)| *under == pose.0) {
            let metal = METALS[item.material_index().min(METALS.len() - 1)];
            sprites.add(self.sprite(AnimationPose(overlay, pose.1), body, paint.tint(metal), art));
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
