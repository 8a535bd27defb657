//! A boss's entrance and its death, in the world: where the camera looks, and the boss as it dies.

use super::CryptScene;
use crate::art::Art;
use crate::content::crypt::CryptRules;
use crate::content::units::Ticks;
use crate::raster::{Color, Paint};
use crate::sim::crypt::{Crypt, Cutscene, CutsceneKind};
use crate::sim::skirmish::{Corpse, Point};
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::pose::{AnimationPose, FALL};

const GLIDE: Ticks = Ticks::seconds(0.6);
/// A dying boss shudders for this long, and then falls.
pub(super) const THROES: Ticks = Ticks::seconds(1.4);
const COLLAPSE: Ticks = Ticks::seconds(0.9);

/// The spot that the camera looks at in place of the monster.
pub(super) fn camera_focus(crypt: &Crypt) -> Option<Point> {
    let (Cutscene { at, elapsed, .. }, from) = (crypt.cutscene?, crypt.monster.body.at);
    let share = elapsed.share_of(GLIDE).min(1.0);
    Some(from + (at - from).scaled((100.0 * share * share * (3.0 - 2.0 * share)) as i32, 100))
}

/// The rules have made a corpse of the boss before its death is shown.
pub(super) fn dying_boss<'a>(crypt: &'a Crypt, rules: &CryptRules) -> Option<&'a Corpse> {
    crypt.cutscene.filter(|scene| scene.kind == CutsceneKind::Death)?;
    crypt.floor.corpses.iter().rfind(|corpse| is_boss(corpse, rules))
}

fn is_boss(corpse: &Corpse, rules: &CryptRules) -> bool {
    rules.creatures[&corpse.kind].traits.boss_of.is_some()
}

impl CryptScene<'_> {
    /// How far a corpse has fallen, unless it is still on its feet. A boss does its falling in the cutscene.
    pub(super) fn fall_of(&self, corpse: &Corpse) -> Option<Ticks> {
        match dying_boss(self.crypt, self.rules) {
            Some(boss) if std::ptr::eq(boss, corpse) => None,
            _ if is_boss(corpse, self.rules) => Some(FALL),
            _ => Some(corpse.age),
        }
    }

    pub(super) fn add_dying_boss(&self, sprites: &mut SpriteQueue, art: &mut Art) {
        let Some((boss, Cutscene { elapsed, .. })) =
            dying_boss(self.crypt, self.rules).zip(self.crypt.cutscene)
        else {
            return;
        };
        let (poses, (x, y)) = (&self.sheets.creatures[&boss.kind].poses, self.projection.point(boss.at));
        let (pose, shudder, glow) = if elapsed < THROES {
            let shudder = [-1, 1][elapsed.0 as usize / 3 % 2];
            (AnimationPose::looping(poses.hurt, elapsed.0, 18), shudder, elapsed.share_of(THROES))
        } else {
            let pose = AnimationPose::once(poses.death, elapsed - THROES, COLLAPSE);
            (pose, 0, 1.0 - pose.1)
        };
        let paint = Paint::new().flash(Color::hex(0xfff0c0), (150.0 * glow * glow) as u8);
        let cell = self.in_own_ramp(&boss.kind, ("dying boss", 0), pose.cell(art, boss.facing), art);
        let sprite = WorldSprite::new(cell, (x + shudder, y));
        sprites.add(WorldSprite { paint, ..sprite }.with_role(Role::Enemy));
    }
}
