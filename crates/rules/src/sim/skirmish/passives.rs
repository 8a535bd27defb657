//! The rules that single stats switch on. Unlike triggers they can be on any item, and they add up.

use super::{ArenaRules, Cause, EffectSource, Fight, Hit, MoveId, index_of};
use crate::content::Stat;
use crate::content::effect::{Blow, Effect, Recharge};
use crate::content::perk::Occasion;
use crate::content::units::{Length, TICKS_PER_SECOND, Ticks, UpTo};

const REGENERATES_EVERY: Ticks = Ticks::seconds(5.0);
/// How near a flame or a corpse must be to be swallowed in passing.
const TOUCH: Length = Length::tiles(1.1);
const QUAKE_KNOCK_BACK: Length = Length::tiles(0.8);

impl<A: ArenaRules> Fight<'_, '_, A> {
    pub(super) fn tick_stats(&mut self) {
        let (age, at) = (self.place.age(), self.monster_at());
        if REGENERATES_EVERY.divides(age) {
            self.heal(self.ctx.hero.stat(Stat::Regeneration));
        }
        if self.place.monster().eye_shut
            && self.place.monster().hidden
            && Ticks(TICKS_PER_SECOND).divides(age)
        {
            // Only while it costs fury, or every wound could be slept off.
            let is_costly = self.place.nearest_enemy(self.ctx.rules.combat.tuning.hiding.near).is_some();
            self.heal(if is_costly { self.ctx.hero.stat(Stat::ShutHealing) } else { 0 });
        }
        if self.ctx.hero.has(Stat::FlameHealing) {
            self.douse(at, TOUCH);
        }
        if self.ctx.hero.has(Stat::CorpseHealing)
            && let Some(corpse) = self
                .place
                .parts()
                .corpses
                .iter_mut()
                .find(|corpse| corpse.is_edible() && corpse.at.is_within(TOUCH, at))
        {
            corpse.eaten = true;
            self.heal(self.ctx.hero.stat(Stat::CorpseHealing));
        }
        self.stare();
    }

    /// Notes which enemy the gaze rests on, and turns it to stone in time.
    fn stare(&mut self) {
        let (tuning, monster) = (&self.ctx.rules.combat.tuning, self.place.monster());
        let looked_at = monster.gaze.filter(|_| !monster.eye_shut).and_then(|gaze| {
            let near = self
                .place
                .enemies()
                .iter()
                .filter(|enemy| enemy.body.at.is_within(tuning.stats.gaze_radius, gaze));
            near.min_by_key(|enemy| enemy.body.at.distance_squared(gaze))
        });
        let held = |id| {
            monster.stare.filter(|(last, _)| *last == id).map_or(Ticks::ZERO, |(_, time)| time + Ticks(1))
        };
        let stare = looked_at.map(|enemy| (enemy.id, held(enemy.id)));
        self.monster().stare = stare;
        // It works once for each stare, so the eye must leave an enemy to turn it again.
        let due =
            stare.filter(|(_, time)| *time == tuning.stats.stare_takes && self.ctx.hero.has(Stat::StoneMs));
        if let Some(index) = due.and_then(|(id, _)| index_of(self.place.enemies(), id)) {
            self.inflict(
                index,
                &tuning.statuses.stone,
                0,
                Some(Ticks::from_millis(self.ctx.hero.stat(Stat::StoneMs))),
            );
        }
    }

    /// What stats add to a move as it lands.
    pub(super) fn add_stats_to(&mut self, id: MoveId, source: EffectSource) {
        let (hero, tuning) = (&*self.ctx.hero, &self.ctx.rules.combat.tuning.stats);
        if id.is_dodge() && hero.has(Stat::QuakeDamage) {
            let damage = UpTo(hero.as_percent_of_bare_blow(hero.stat(Stat::QuakeDamage)));
            let quake = Blow {
                damage,
                reach: tuning.quake_radius,
                arc: UpTo(180),
                knock_back: QUAKE_KNOCK_BACK,
                ..Blow::default()
            };
            self.apply(&Effect::Blow(quake), source);
        } else if id == MoveId::Roar && hero.has(Stat::Gale) {
            let roar = &self.ctx.rules.combat.moves.roar;
            let (radius, source) =
                (roar.range.percent(tuning.gale.0), EffectSource { cause: Cause::Passive, ..source });
            let gust = Blow {
                reach: radius,
                arc: UpTo(180),
                knock_back: roar.range.percent(60),
                heavy: true,
                ..Blow::default()
            };
            self.apply_all(&[Effect::Blow(gust), Effect::Douse(radius), Effect::Deflect(radius)], source);
        }
    }

    pub(super) fn burn_by_ray(&mut self, index: usize) {
        let (hero, rules) = (&*self.ctx.hero, &self.ctx.rules.combat);
        if hero.has(Stat::RayBurn) {
            let fire = &rules.tuning.statuses.fire;
            let per_second =
                hero.mean_blow() * hero.as_percent_of_bare_blow(hero.stat(Stat::RayBurn)).min(10_000);
            self.inflict(index, fire, per_second / (2 * rules.statuses[fire].damage.0).max(1), None);
        }
    }

    pub(super) fn steal_life(&mut self, dealt: i32) {
        let stolen = dealt.saturating_mul(self.ctx.hero.stat(Stat::LifeSteal).max(0));
        let carry = &mut self.monster().life_steal_carry;
        let hundredths = carry.saturating_add(stolen);
        *carry = hundredths % 100;
        self.heal(hundredths / 100);
    }

    pub(super) fn return_thorns(&mut self, attacker: Option<usize>) {
        let (thorns, at) = (self.ctx.hero.stat(Stat::Thorns), self.monster_at());
        attacker.filter(|_| thorns > 0).inspect(|&index| _ = self.hit_enemy(index, Hit::direct(thorns, at)));
    }

    pub fn reward_douse(&mut self) {
        self.heal(self.ctx.hero.stat(Stat::FlameHealing));
        self.fire(Occasion::Douse, None);
    }

    pub(super) fn reward_kill_by_stats(&mut self, index: usize) {
        let (tuning, at) = (&self.ctx.rules.combat.tuning, self.place.enemies()[index].body.at);
        if self.ctx.hero.has(Stat::KillRenewsPounce) {
            self.recharge(Recharge::Dodge);
        }
        if self.ctx.hero.has(Stat::DreadMs) {
            let lasts = Ticks::from_millis(self.ctx.hero.stat(Stat::DreadMs));
            self.inflict_around(at, tuning.stats.dread_radius, &tuning.statuses.fear, Some(lasts));
        }
    }
}
