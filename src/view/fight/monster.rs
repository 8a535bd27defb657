//! The monster's sprites: its body, what its lineage has grown on it, and its weapon.

use smallvec::SmallVec;

use super::FightScene;
use crate::art::{Art, SheetFrame};
use crate::content::Rules;
use crate::content::combat::Travel;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, DrawList, Paint, Rect};
use crate::sim::Hero;
use crate::sim::skirmish::{Arena, Heading, MonsterAction, MoveInProgress, Point};
use crate::view::canvas::ink;
use crate::view::depth_sort::WorldSprite;
use crate::view::pose::{AnimationPose, FALL, hit_flash};

/// What a weapon is tinted by, from the poorest material to the best.
const METALS: [Color; 4] = [Color::hex(0xc8b8b0), Color::WHITE, Color::hex(0xffd890), Color::hex(0xb0ffe0)];
const HIT: Color = Color::hex(0xff5030);
/// Weaker than an enemy's flash, or the monster would be lost on the red of a warning.
const HIT_STRENGTH: f32 = 0.6;
const SAFE: Color = Color::hex(0xe8d8ff);
/// In pixels, for a leap of this long or longer.
const LEAP_HEIGHT: f32 = 34.0;
const FULL_LEAP: Ticks = Ticks::seconds(0.3);
/// A body that covers this much ground in a tick is running.
const RUNNING_STEP: Length = Length::tiles(0.055);

/// How far back along a dodge each afterimage is, in percent, and its opacity.
const AFTERIMAGES: [(i32, u8); 2] = [(35, 110), (70, 55)];

/// `material` counts from the poorest.
pub(in crate::view) fn metal_tint(material: usize) -> Color {
    METALS[material.min(METALS.len() - 1)]
}

/// Gives the monster's hide the colours of its form or lineage, in every sheet that shows it: in a fight, in the village and
/// in its portrait.
pub(crate) fn recolor_hide(art: &mut Art, hero: &Hero, rules: &Rules) {
    art.set_hide_ramp(hero.hide_ramp(rules).map(|ramp| &**ramp));
}

impl<'a, A: Arena> FightScene<'a, A> {
    /// The body first, and then its overlays.
    pub fn monster_sprites(&self, art: &Art) -> SmallVec<[WorldSprite; 3]> {
        let (monster, paint) = (self.arena.monster(), self.monster_paint());
        let feet = self.projection.feet(&monster.body);
        let mut sprites = self.figure(art, self.monster_pose(art), monster.body.facing, feet, paint);
        sprites.iter_mut().for_each(|sprite| sprite.lift = self.lift());
        sprites
    }

    /// What a leap or a dash leaves behind it, each with the spot that it is over.
    pub(super) fn afterimages(&self, art: &Art) -> impl Iterator<Item = (Point, WorldSprite)> {
        let monster = self.arena.monster();
        let journey = monster.current_move().filter(|_| monster.safe_for.is_running());
        let journey = journey.filter(|current| !current.from.is_within(Length::tiles(0.5), monster.body.at));
        journey.into_iter().flat_map(move |current| {
            let body = self.monster_sprites(art)[0];
            AFTERIMAGES.map(|(back, opacity)| {
                let at = monster.body.at + (current.from - monster.body.at).scaled(back, 100);
                let (cell, lift) =
                    (SheetFrame { shadow: None, glow: None, ..body.cell }, body.lift * (100 - back) / 100);
                let paint = Paint::new().flash(SAFE, 120).opacity(opacity);
                (at, WorldSprite { paint, lift, ..WorldSprite::new(cell, self.projection.point(at)) })
            })
        })
    }

    /// A meter under the monster while it eats, douses or pries.
    pub(super) fn draw_progress(&self, list: &mut DrawList) {
        let monster = self.arena.monster();
        let MonsterAction::Use(_, takes) = monster.action else { return };
        let (x, y) = self.projection.feet(&monster.body);
        let meter = Rect::new(x - 15, y + 10, 30, 3);
        list.fill(meter.inset(-1), ink::NIGHT);
        list.fill(
            Rect { w: (meter.w as f32 * monster.action_time.share_of(takes)) as i32, ..meter },
            ink::GOLD,
        );
    }

    /// The monster in a pose, which is the name of an animation and a position in it from 0 to 1.
    pub(super) fn figure(
        &self,
        art: &Art,
        (name, position): (&str, f32),
        facing: Heading,
        feet: (i32, i32),
        paint: Paint,
    ) -> SmallVec<[WorldSprite; 3]> {
        let animation = &self.sheets.animations[name];
        let growth = self.hero.growths(self.rules).and_then(|id| animation.lineages.get(id));
        let weapon = self.hero.weapon().and_then(|item| {
            Some((*animation.weapons.get(&item.base)?, paint.tint(metal_tint(item.material_index()))))
        });
        let layers = [Some((animation.body, paint)), growth.map(|&sheet| (sheet, paint)), weapon];
        let sprite = |(sheet, paint)| WorldSprite {
            paint,
            ..WorldSprite::new(AnimationPose(sheet, position).cell(art, facing), feet)
        };
        layers.into_iter().flatten().map(sprite).collect()
    }

    fn monster_pose(&self, art: &Art) -> (&'a str, f32) {
        let (monster, age) = (self.arena.monster(), self.arena.age());
        let (body, time) = (&monster.body, monster.action_time);
        let looping = |ticks: u32, period: u32| (ticks % period) as f32 / period as f32;
        let striding = |tiles| looping(body.stride, Length::tiles(tiles).0.unsigned_abs());
        match monster.action {
            MonsterAction::Move(current) => self.move_pose(&current, art).unwrap_or(("idle", 0.0)),
            MonsterAction::Use(..) => ("eat", looping(time.0, 24)),
            MonsterAction::Dead => ("death", time.share_of(FALL + FALL).min(0.999)),
            MonsterAction::Idle if monster.statuses.is_disabled(self.rules) => ("hurt", 0.999),
            MonsterAction::Idle if body.walking && !body.at.is_within(RUNNING_STEP, body.was) => {
                ("run", striding(2.2))
            }
            MonsterAction::Idle if body.walking => ("walk", striding(1.1)),
            MonsterAction::Idle if monster.eye_shut || monster.hidden => ("shut", looping(age, 80)),
            MonsterAction::Idle if body.flash.is_running() => ("hurt", 0.0),
            MonsterAction::Idle => ("idle", looping(age, 72)),
        }
    }

    fn move_pose(&self, current: &MoveInProgress, art: &Art) -> Option<(&'a str, f32)> {
        let (kind, time) = (current.id.of(self.hero, self.rules)?, self.arena.monster().action_time);
        let sheet = self.sheets.animations[&*kind.animation].body;
        let pose = if matches!(kind.travel, Some(Travel::Leap | Travel::Dash(_))) {
            AnimationPose::once(sheet, time, current.ends)
        } else {
            // The short animations hit on their second frame, and the rest halfway.
            let impact = if art[sheet].frames() <= 4 { 0.25 } else { 0.5 };
            AnimationPose::attacking(sheet, impact, time, current.lands, current.ends - current.lands)
        };
        Some((&kind.animation, pose.1))
    }

    fn monster_paint(&self) -> Paint {
        let monster = self.arena.monster();
        match () {
            () if monster.body.flash.is_running() => hit_flash(&monster.body, HIT, HIT_STRENGTH * self.flash),
            () if monster.safe_for.is_running() => Paint::new().flash(SAFE, (60.0 * self.flash) as u8),
            () if monster.hidden => Paint::new().opacity(175),
            () => self.status_paint(&monster.statuses).unwrap_or_default(),
        }
    }

    /// Pixels above the ground.
    pub(super) fn lift(&self) -> i32 {
        let monster = self.arena.monster();
        let Some(leap) = monster.current_move().filter(|_| monster.is_in_the_air()) else { return 0 };
        let flown =
            (monster.action_time.0 as f32 + self.projection.blend - 1.0).max(0.0) / leap.lands.0 as f32;
        (4.0 * LEAP_HEIGHT * leap.lands.share_of(FULL_LEAP) * flown * (1.0 - flown)) as i32
    }
}
