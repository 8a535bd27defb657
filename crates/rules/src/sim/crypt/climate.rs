//! What the place itself does: the rule of its theme, and the habits of its creatures.

use super::{Creature, Crypt, CryptFixtureKind, TickContext};
use crate::content::crypt::{Aura, CryptRules, Habits};
use crate::content::theme::{Hazard, Theme, Tide};
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::Event;
use crate::sim::skirmish::{Arena, ArenaRules};

/// Statuses that go by light or water are given this often, for a little longer than that.
const REFRESH: Ticks = Ticks(20);
const LASTS: Option<Ticks> = Some(Ticks(25));
/// The water takes this long to rise or fall.
const TIDE_TURNS: Ticks = Ticks::seconds(3.0);
/// Only flames and creatures this near the monster are touched.
const NEAR: Length = Length::tiles(8.0);
/// A hazard is laid where the monster will be in this many ticks.
const HAZARD_LEAD: i32 = 30;

impl Creature {
    /// Those of its kind, and of its rank.
    pub fn habits<'a>(&self, rules: &'a CryptRules) -> impl Iterator<Item = &'a Habits> + use<'a> {
        [Some(&self.of(rules).traits.habits), self.elite(rules).map(|elite| &elite.habits)]
            .into_iter()
            .flatten()
    }
}

impl Crypt {
    pub fn theme<'a>(&self, rules: &'a CryptRules) -> &'a Theme {
        rules.themes.get_or_first(&self.floor.level.theme).1
    }

    /// How high the water stands, in percent. It takes effect at 100.
    pub fn water_level(&self, rules: &CryptRules) -> i32 {
        let Some(Tide { ebb, flood, .. }) = self.theme(rules).rule.tide else { return 0 };
        let time = Ticks(self.age % (ebb + flood).0.max(1));
        ((time - ebb).min(ebb + flood - time).min(TIDE_TURNS).0 * 100 / TIDE_TURNS.0).cast_signed()
    }

    pub(super) fn tick_climate(&mut self, ctx: &mut TickContext) {
        let (rules, at) = (&ctx.rules.crypt, self.monster.body.at);
        let rule = &self.theme(rules).rule;
        if rule.gutters.is_some_and(|every| every.divides(self.age))
            && let Some(flame) = self.flame_within(NEAR, at)
        {
            self.floor.put_out(|other| other.at == flame && !other.heals(), ctx.events);
        }
        rule.hazard
            .iter()
            .chain(&rules.quests.size(self.quest.kind).hazard)
            .for_each(|hazard| self.tick_hazard(hazard, ctx));
        rule.tide.iter().for_each(|tide| self.tick_tide(tide, ctx));
        for index in 0..self.floor.creatures.len() {
            let creature = &self.floor.creatures[index];
            if creature.body.at.is_within(NEAR, at) && creature.body.is_alive() {
                self.tick_habits(index, ctx);
            }
        }
    }

    /// The damage of the place's own zones, in percent.
    fn hazard_power(&self, rules: &CryptRules) -> i32 {
        100 + percent_of(rules.enemies.damage_per_level.0 * 100, self.floor.base_level - 1)
    }

    fn tick_hazard(&mut self, hazard: &Hazard, ctx: &mut TickContext) {
        let body = &self.monster.body;
        if hazard.every.divides(self.age) {
            let ahead = body.at + (body.at - body.was).scaled(if body.walking { HAZARD_LEAD } else { 0 }, 1);
            let (at, power) = (
                self.floor.field.nearest_open(ahead).unwrap_or(body.at),
                self.hazard_power(&ctx.rules.crypt),
            );
            self.fight(ctx).lay_hazard(&hazard.zone, at, power);
        }
    }

    fn tick_tide(&mut self, tide: &Tide, ctx: &mut TickContext) {
        let (time, monster) = (Ticks(self.age % (tide.ebb + tide.flood).0.max(1)), self.monster.body.at);
        if time == tide.ebb || time == tide.ebb + tide.flood - TIDE_TURNS {
            ctx.events.push(Event::Tide(time == tide.ebb));
        }
        if self.water_level(&ctx.rules.crypt) < 100 || !REFRESH.divides(self.age) {
            return;
        }
        if time < tide.ebb + TIDE_TURNS + REFRESH {
            let is_low = |kind| {
                matches!(kind, CryptFixtureKind::Brazier(Aura::Burn | Aura::Slow) | CryptFixtureKind::Lamp(_))
            };
            self.floor
                .put_out(|flame| is_low(flame.kind) && flame.at.is_within(NEAR * 2, monster), ctx.events);
        }
        self.fight(ctx).afflict_monster(&tide.status, 0, LASTS);
        for index in 0..self.floor.creatures.len() {
            let creature = &self.floor.creatures[index];
            let traits = &creature.of(&ctx.rules.crypt).traits;
            if !traits.flies && creature.body.at.is_within(NEAR, monster) {
                self.fight(ctx).inflict(
                    index,
                    if traits.swims { &tide.swimmers } else { &tide.status },
                    0,
                    LASTS,
                );
            }
        }
    }

    fn tick_habits(&mut self, index: usize, ctx: &mut TickContext) {
        let (creature, rules) = (&self.floor.creatures[index], &ctx.rules.crypt);
        let (at, time, is_fighting) =
            (creature.body.at, self.age.wrapping_add(creature.id.0), creature.is_alerted);
        let is_able = is_fighting && !creature.statuses.is_disabled(ctx.rules);
        let by_theme = self.theme(rules).rule.in_dark.as_ref().filter(|_| !creature.is_boss(rules));
        let is_lit = (is_fighting && REFRESH.divides(time)).then(|| self.is_lit(at, ctx.rules));
        for habits in creature.habits(rules) {
            if is_able && habits.every.is_running() && habits.every.divides(time) {
                self.fight(ctx).enemy_makes(index, &habits.effects);
            }
            let by_light = is_lit.and_then(|is_lit| {
                if is_lit { habits.in_light.as_ref() } else { habits.in_dark.as_ref().or(by_theme) }
            });
            by_light.inspect(|status| self.fight(ctx).inflict(index, status, 0, LASTS));
        }
    }

    /// What the creatures that died in this tick leave behind. Call it before they are taken away.
    pub(super) fn tick_deaths(&mut self, ctx: &mut TickContext) {
        let (rules, mut fallen_boss) = (&ctx.rules.crypt, None);
        for index in 0..self.floor.creatures.len() {
            let creature = &self.floor.creatures[index];
            if creature.body.is_alive() {
                continue;
            }
            let (at, is_boss) = (creature.body.at, creature.is_boss(rules));
            let is_burning = creature.statuses.has(&ctx.rules.combat.tuning.statuses.fire);
            creature.habits(rules).for_each(|habits| self.fight(ctx).enemy_makes(index, &habits.on_death));
            if is_boss {
                fallen_boss = Some(at);
            } else if let Some(zone) = self.theme(rules).rule.corpses.as_ref().filter(|_| !is_burning) {
                let power = self.hazard_power(rules);
                self.fight(ctx).lay_hazard(zone, at, power);
            }
        }
        fallen_boss.inspect(|&at| self.begin_death(at, ctx));
    }
}
