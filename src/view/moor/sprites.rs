//! Picks the frame that shows each creature and fixture as it is now.

use super::MoorScene;
use crate::art::Art;
use crate::content::moor::KnightKind;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, DrawList, Paint};
use crate::sim::moor::{FreedDwarf, Knight, MoorFixture, MoorFixtureKind};
use crate::sim::skirmish::{Body, Corpse, EnemyState, Heading};
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::label_layout::LabelLayout;
use crate::view::pose::{AnimationPose, FALL, HOVERED, fading, hit_flash};

/// No creature, with its weapon and shadow, reaches further than this from its feet.
pub(super) const REACH: i32 = 70;
/// A named captain takes this long to fall.
const LAST_WORDS: Ticks = Ticks::seconds(2.4);
const COLD: Color = Color::hex(0x8890a0);

/// Pixels from a knight's feet to just over his head.
pub(super) fn overhead(kind: &KnightKind) -> i32 {
    kind.traits.height.map_or(47, |height| height.0)
}

impl MoorScene<'_> {
    pub(super) fn add_creatures(&self, sprites: &mut SpriteQueue, art: &Art) {
        let (moor, sheets) = (self.moor, self.sheets);
        for fixture in moor
            .fixtures
            .iter()
            .filter(|fixture| self.projection.is_visible(self.projection.point(fixture.at), REACH))
        {
            self.fixture(fixture, art)
                .into_iter()
                .for_each(|sprite| sprites.add(sprite.with_role(Role::Neutral)));
        }
        for knight in self.knights_in_view() {
            let sprite = self.staged_marshal(knight, art).unwrap_or_else(|| self.knight(knight, art));
            sprites.add(sprite.with_role(Role::Enemy));
        }
        for corpse in moor.corpses.iter().filter(|corpse| self.is_still_falling(corpse)) {
            let pose = AnimationPose::once(sheets.knights[&corpse.kind].poses.death, corpse.age, LAST_WORDS);
            let sprite = WorldSprite::new(pose.cell(art, corpse.facing), self.projection.point(corpse.at));
            sprites.add(sprite.with_role(Role::Enemy));
        }
        for body in moor.sheep.iter().map(|sheep| &sheep.body).filter(|body| self.shows(body)) {
            let pose = match body.walking {
                true => AnimationPose::walking(sheets.sheep.walk, body, Length::tiles(0.5)),
                false => AnimationPose::looping(
                    sheets.sheep.idle,
                    moor.age.wrapping_add(body.at.x.unsigned_abs()),
                    100,
                ),
            };
            sprites.add(
                WorldSprite::new(pose.cell(art, body.facing), self.projection.feet(body))
                    .with_role(Role::Neutral),
            );
        }
        for dwarf in moor.dwarves.iter().filter(|dwarf| self.shows(&dwarf.body)) {
            let pose = match dwarf.body.walking {
                _ if dwarf.freed < FreedDwarf::CHEERS_FOR => {
                    AnimationPose::looping(sheets.dwarf.cheer, dwarf.freed.0, 26)
                }
                true => AnimationPose::walking(sheets.dwarf.walk, &dwarf.body, Length::tiles(0.8)),
                false => AnimationPose::looping(sheets.dwarf.idle, dwarf.freed.0, 60),
            };
            sprites.add(
                WorldSprite::new(pose.cell(art, dwarf.body.facing), self.projection.feet(&dwarf.body))
                    .with_role(Role::Neutral),
            );
        }
        self.fight.double_sprites(art).for_each(|(_, sprite)| sprites.add(sprite.with_role(Role::Neutral)));
        self.fight
            .monster_sprites(art)
            .into_iter()
            .for_each(|sprite| sprites.add(sprite.with_role(Role::Monster)));
    }

    /// Clear of the monster and of each champion's face, where night vision shows them.
    pub(super) fn label_layout(&self, art: &Art) -> LabelLayout {
        let mut layout = LabelLayout::around_monster(&self.fight.monster_sprites(art)[0]);
        for champion in self.knights_in_view().filter(|knight| knight.of(self.rules).champion) {
            if let Some(feet) = self.projection.warp(self.projection.feet(&champion.body)) {
                layout.spare_face(feet, art[self.sheets.knights[&champion.kind].poses.idle].anchor().1);
            }
        }
        layout
    }

    pub(super) fn shows(&self, body: &Body) -> bool {
        self.projection.is_visible(self.projection.feet(body), REACH)
    }

    pub(super) fn knights_in_view(&self) -> impl Iterator<Item = &Knight> {
        self.knights.iter().copied()
    }

    fn fixture(&self, fixture: &MoorFixture, art: &Art) -> Option<WorldSprite> {
        let prop = &self.sheets.prop;
        let (sheet, period) = match (fixture.kind, fixture.spent) {
            (MoorFixtureKind::Campfire, false) => (prop.campfire, 36),
            (MoorFixtureKind::Campfire, true) => (prop.campfire_out, 1),
            (MoorFixtureKind::Brazier, false) => (prop.brazier, 36),
            (MoorFixtureKind::Brazier, true) => (prop.brazier_out, 1),
            (MoorFixtureKind::Cage, false) => (prop.cage, 44),
            (MoorFixtureKind::Cage, true) => (prop.cage_broken, 1),
            (MoorFixtureKind::Strongbox, false) => (prop.strongbox, 60),
            (MoorFixtureKind::Strongbox, true) => (prop.strongbox_open, 1),
            (MoorFixtureKind::Meat, false) => (prop.meat, 1),
            (MoorFixtureKind::Meat, true) | (MoorFixtureKind::Blaze | MoorFixtureKind::Piece, _) => {
                return None;
            }
        };
        let pose =
            AnimationPose::looping(sheet, self.moor.age.wrapping_add(fixture.at.x.unsigned_abs()), period);
        let sprite = WorldSprite::new(pose.cell(art, Heading::TO_VIEWER), self.projection.point(fixture.at));
        let is_hovered = self.hovered_spot == Some(fixture.at);
        Some(if is_hovered { WorldSprite { paint: HOVERED, ..sprite } } else { sprite })
    }

    fn knight(&self, knight: &Knight, art: &Art) -> WorldSprite {
        let (sheets, body) = (&self.sheets.knights[&knight.kind], &knight.body);
        let pose = match (
            knight.state,
            (knight.state == EnemyState::Cower).then(|| self.sheets.cowers.get(&knight.kind)).flatten(),
        ) {
            (EnemyState::Brace, _) => AnimationPose(
                sheets.attack(knight.next_attack),
                0.49 * knight.state_time.share_of(Ticks::seconds(0.3)),
            ),
            (EnemyState::Cower, Some(&cower)) => {
                AnimationPose::looping(cower, self.moor.age.wrapping_add(knight.id.0), 24)
            }
            _ => self.fight.enemy_pose(knight, sheets),
        };
        // A champion is hit so often that a full flash would hide his sprite.
        let shine = if knight.of(self.rules).champion { 0.4 } else { 1.0 };
        let paint = match self.fight.status_paint(&knight.statuses) {
            _ if body.flash.is_running() => hit_flash(body, Color::WHITE, shine * self.flash),
            _ if self.hovered_spot == Some(body.at) => HOVERED,
            // One with a name is never without some status for long, and must keep his own colours.
            Some(paint) if knight.of(self.rules).traits.voice.is_none() => paint,
            _ => Paint::new(),
        };
        WorldSprite { paint, ..WorldSprite::new(pose.cell(art, body.facing), self.projection.feet(body)) }
    }

    fn is_still_falling(&self, corpse: &Corpse) -> bool {
        corpse.age < LAST_WORDS && !corpse.eaten && self.rules.captains.contains_key(&corpse.kind)
    }

    /// Corpses lie flat, so they need no depth sorting.
    pub(super) fn draw_corpses(&self, list: &mut DrawList, art: &Art) {
        for corpse in &self.moor.corpses {
            let (x, y) = self.projection.point(corpse.at);
            if !self.projection.is_visible((x, y), REACH) || self.is_still_falling(corpse) {
                continue;
            }
            let paint = fading(corpse).tint(Color::WHITE.mix(COLD, self.nightfall));
            let variant = corpse.at.x.unsigned_abs() as usize;
            if !self.rules.knights[&corpse.kind].traits.object {
                list.sprite_with(art[self.sheets.decal.blood].cell(0, variant).body, x, y, paint);
            }
            let cell = match corpse.eaten {
                true => art[self.sheets.prop.bones].cell(0, variant),
                false => AnimationPose::once(self.sheets.knights[&corpse.kind].poses.death, corpse.age, FALL)
                    .cell(art, corpse.facing),
            };
            list.sprite_with(cell.body, x, y, paint);
        }
    }
}
