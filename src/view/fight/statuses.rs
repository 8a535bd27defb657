//! How a status shows on its bearer: a tint, and an icon over the head.

use super::FightScene;
use crate::art::Art;
use crate::content::combat::StatusRule;
use crate::content::units::Ticks;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::skirmish::{Arena, Enemy, Point, Statuses};
use crate::view::pose::AnimationPose;
use crate::view::sheets::EnemySheets;

/// Pixels from the monster's feet to just over its head.
const MONSTER_HEIGHT: i32 = 62;
const ICON_STEP: i32 = 10;
const MAX_ICONS: usize = 4;
/// An icon blinks for this long before its status ends.
const ENDING: Ticks = Ticks::seconds(0.6);

impl<A: Arena> FightScene<'_, A> {
    /// The tint of the newest status, if there is one. Stone covers the body, and the rest pulse over it.
    pub fn status_paint(&self, statuses: &Statuses) -> Option<Paint> {
        let stone = &self.rules.combat.tuning.statuses.stone;
        let (status, kind) = statuses.iter(self.rules).max_by_key(|(status, _)| status.id == *stone)?;
        let pulse = (self.arena.age() % 40).abs_diff(20) as f32 * self.flash;
        let amount = if status.id == *stone { 185 } else { 40 + pulse as u8 };
        Some(Paint::new().flash(Color::from_channels(kind.color), amount))
    }

    /// An enemy that is held fast does not even breathe.
    pub fn enemy_pose(&self, enemy: &Enemy<A::Details>, sheets: &EnemySheets) -> AnimationPose {
        if enemy.statuses.has_rule(StatusRule::Holds, self.rules) {
            return AnimationPose(sheets.poses.hurt, 0.0);
        }
        AnimationPose::of_enemy(enemy, A::kind_of(enemy, self.rules), sheets, self.arena.age())
    }

    pub(super) fn draw_status_icons(
        &self,
        list: &mut DrawList,
        art: &Art,
        shows: impl Fn(Point) -> bool,
        height: impl Fn(&Enemy<A::Details>) -> i32,
    ) {
        let is_afflicted = |enemy: &&Enemy<A::Details>| enemy.statuses.iter(self.rules).next().is_some();
        for enemy in self.arena.enemies().iter().filter(is_afflicted).filter(|enemy| shows(enemy.body.at)) {
            let (x, y) = self.projection.feet(&enemy.body);
            self.draw_overlays(list, art, &enemy.statuses, (x, y));
            self.draw_icon_row(list, art, &enemy.statuses, (x, y - height(enemy)));
        }
        let monster = self.arena.monster();
        if monster.body.is_alive() {
            let (x, y) = self.projection.feet(&monster.body);
            let head = y - MONSTER_HEIGHT - self.lift();
            self.draw_overlays(list, art, &monster.statuses, (x, y - self.lift()));
            self.draw_icon_row(list, art, &monster.statuses, (x, head));
            if monster.ambush.is_running() {
                let (icon, bob) = (&art[self.sheets.ambush], (self.arena.age() / 10 % 2) as i32);
                let (x, y) = (x - ICON_STEP / 2 + icon.anchor().0, head - 2 * ICON_STEP + icon.anchor().1);
                list.sprite(icon.cell(0, 0).body, x, y - bob);
            }
        }
    }

    fn draw_overlays(&self, list: &mut DrawList, art: &Art, statuses: &Statuses, (x, y): (i32, i32)) {
        for sheet in
            statuses.iter(self.rules).filter_map(|(_, kind)| self.sheets.named(kind.overlay.as_ref()?))
        {
            list.sprite(art[sheet].cell(0, self.arena.age() as usize / 7).body, x, y);
        }
    }

    /// Centred on `x`, and standing on `y`.
    fn draw_icon_row(&self, list: &mut DrawList, art: &Art, statuses: &Statuses, (x, y): (i32, i32)) {
        let shown = || statuses.iter(self.rules).take(MAX_ICONS);
        let left = x - shown().count() as i32 * ICON_STEP / 2;
        for (place, (status, kind)) in (0..).zip(shown()) {
            let Some(sheet) = self.sheets.named(&kind.icon).map(|icon| &art[icon]) else { continue };
            let is_dim = status.left < ENDING && status.left.0 % 12 < 6;
            let (x, y) = (left + place * ICON_STEP + sheet.anchor().0, y - ICON_STEP + sheet.anchor().1);
            list.sprite_with(
                sheet.cell(0, 0).body,
                x,
                y,
                Paint::new().opacity(if is_dim { 110 } else { 255 }),
            );
        }
    }
}
