//! Traps that spring, and engines that shoot.

use super::{Cell, Mine, MineEvent, TickContext};
use crate::content::mine::{DefenceKind, MineRules};
use crate::content::units::Ticks;

/// Shorter than an enemy's quickest step, so that none runs over a trap between two looks.
const LOOKS_EVERY: Ticks = Ticks(6);

impl Mine {
    /// The first defence that has nothing to shoot.
    pub fn unloaded_defence(&self, rules: &MineRules) -> Option<Cell> {
        self.defences(rules).find(|(_, kind)| !self.has_ammo(kind)).map(|(at, _)| at)
    }

    fn defences<'r>(&self, rules: &'r MineRules) -> impl Iterator<Item = (Cell, &'r DefenceKind)> {
        self.buildings
            .iter()
            .filter_map(|(&at, placed)| Some((at, rules.builds[&placed.building].defence.as_ref()?)))
    }

    fn has_ammo(&self, kind: &DefenceKind) -> bool {
        kind.ammo.as_ref().is_none_or(|good| self.stock.count(good) > 0)
    }

    pub(super) fn tick_defences(&mut self, ctx: &mut TickContext) {
        if self.raiders.is_empty() || !LOOKS_EVERY.divides(self.age) {
            return;
        }
        let ready = self.defences(&ctx.rules.mine).filter(|(at, kind)| self.since(*at) >= kind.reload);
        let aimed: Vec<_> = ready.filter(|(at, kind)| self.in_range(*at, kind).next().is_some()).collect();
        for (at, kind) in aimed {
            self.fire(at, kind, ctx);
        }
    }

    /// The living enemies that a defence could hit.
    fn in_range(&self, at: Cell, kind: &DefenceKind) -> impl Iterator<Item = usize> {
        (0..self.raiders.len()).filter(move |&index| {
            let (enemy, range) = (&self.raiders[index], kind.range.0);
            enemy.health > 0
                && enemy.body.at.distance(at) <= range
                && self.is_clear_between(at, enemy.body.at)
        })
    }

    fn fire(&mut self, at: Cell, kind: &DefenceKind, ctx: &mut TickContext) {
        let place = |index: usize| self.raiders[index].body.at;
        let mut victims: Vec<_> = self.in_range(at, kind).collect();
        victims.sort_by_key(|&index| place(index).distance(at));
        let Some(aim) = victims.first().map(|&index| place(index)).filter(|_| self.has_ammo(kind)) else {
            return;
        };
        victims.retain(|&index| (place(index).x - at.x).signum() == (aim.x - at.x).signum());
        victims.truncate(1 + kind.pierce.0 as usize);
        let to = victims.last().map_or(aim, |&index| place(index));
        let splashed = (0..self.raiders.len()).filter(|&index| {
            let is_near = kind.splash.0 > 0 && place(index).distance(aim) <= kind.splash.0;
            is_near && !victims.contains(&index) && self.is_clear_between(aim, place(index))
        });
        victims.extend(splashed.collect::<Vec<_>>());
        if let Some(good) = &kind.ammo {
            self.stock.give(good, 1, &mut self.tally.spent);
        }
        self.buildings.entry(at).and_modify(|placed| placed.since = self.age);
        if let Some(missile) = kind.missile.clone() {
            ctx.tell(MineEvent::Shot { from: at, to, missile });
        }
        for index in victims {
            self.hit_enemy(index, kind.damage.0, ctx);
            kind.status.iter().for_each(|status| self.inflict(index, status, kind.damage.0, ctx));
        }
    }
}
