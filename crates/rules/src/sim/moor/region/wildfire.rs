//! Fire that runs through whatever burns. It hurts and lights both sides, and leaves nothing to hide in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::effect::Element;
use crate::content::moor::{Flame, MoorRules};
use crate::content::prop::Fuel;
use crate::content::region::WildfireRule;
use crate::content::units::{Length, Ticks};
use crate::sim::moor::{Moor, TickContext};
use crate::sim::skirmish::{ArenaRules, Hit, Point, Statuses};
use crate::sim::{Event, noise};

/// While so many burn, no more catch.
const MAX_BLAZES: usize = 160;
/// The flames hurt, and burning bodies drop sparks, this often.
const PULSE: Ticks = Ticks::seconds(0.5);
/// How near a spark must fall.
const SPARK: Length = Length::tiles(0.6);
/// One blaze in so many is heard as it flares.
const HEARD_ONE_IN: u32 = 5;

/// A prop on fire. It smoulders first, which is its warning.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Blaze {
    pub at: Point,
    /// Its index among the land's props.
    prop: u32,
    /// The time until it flares, and then the time until it is out.
    pub smoulders: Ticks,
    pub burns: Ticks,
}

impl Blaze {
    pub fn is_alight(&self) -> bool {
        !self.smoulders.is_running()
    }
}

impl Moor {
    fn wildfire<'a>(&self, rules: &'a MoorRules) -> Option<&'a WildfireRule> {
        self.region(rules).rule.wildfire.as_ref()
    }

    fn fuel<'a>(&self, prop: u32, rules: &'a MoorRules) -> Option<&'a Fuel> {
        rules.props.get(&self.land.layout.props.get(prop as usize)?.kind)?.burns.as_ref()
    }

    pub(in crate::sim::moor) fn wildfire_flames(
        &self,
        rules: &MoorRules,
    ) -> impl Iterator<Item = (Point, Flame)> {
        let blazes = &self.region_state.blazes;
        let light = if blazes.is_empty() { None } else { self.wildfire(rules).map(|rule| rule.light) };
        blazes.iter().filter(|blaze| blaze.is_alight()).filter_map(move |blaze| Some((blaze.at, light?)))
    }

    /// How soon flames will be on a spot, if they are there or about to be.
    pub fn wildfire_at(&self, at: Point, rules: &MoorRules) -> Option<Ticks> {
        let reach = self.wildfire(rules)?.reach;
        let near = self.region_state.blazes.iter().filter(|blaze| blaze.at.is_within(reach, at));
        near.map(|blaze| blaze.smoulders).min()
    }

    /// Sets light to all that burns within `radius`, in a region where fire spreads.
    pub fn ignite(&mut self, centre: Point, radius: Length, rules: &MoorRules) {
        let Some(rule) = self.wildfire(rules) else { return };
        for (prop, at) in self.land.unburnt_near(centre, radius) {
            let Some(fuel) = self.fuel(prop, rules) else { continue };
            let blazes = &mut self.region_state.blazes;
            if blazes.len() < MAX_BLAZES && blazes.iter().all(|blaze| blaze.prop != prop) {
                // Each takes its own time, so that the front is ragged.
                let delay = 70 + (noise::hash(prop, 0, 0) % 60).cast_signed();
                let smoulders = rule.smoulders.percent(delay).max(Ticks(1));
                blazes.push(Blaze { at, prop, smoulders, burns: fuel.lasts.max(Ticks(1)) });
            }
        }
    }

    pub(in crate::sim::moor) fn ignite_along(&mut self, from: Point, to: Point, rules: &MoorRules) {
        let steps = from.distance(to).0 / SPARK.0 + 1;
        // The first stretch is spared, or the monster would always set light to its own feet.
        (3..=steps).for_each(|step| self.ignite(from + (to - from).scaled(step, steps), SPARK, rules));
    }

    /// A fire that is put out, or a torch that falls, scatters its embers.
    pub(in crate::sim::moor) fn spill_embers(&mut self, at: Point, rules: &MoorRules) {
        if let Some(rule) = self.wildfire(rules) {
            self.ignite(at, rule.embers, rules);
        }
    }

    pub(super) fn tick_wildfire(&mut self, rule: &WildfireRule, ctx: &mut TickContext) {
        let rules = &ctx.rules.moor;
        for index in 0..self.region_state.blazes.len() {
            let blaze = &mut self.region_state.blazes[index];
            let Blaze { at, prop, .. } = *blaze;
            if blaze.is_alight() {
                blaze.burns.count_down();
            } else if blaze.smoulders.count_down() {
                self.land.layout.props.get_mut(prop as usize).into_iter().for_each(|prop| prop.burnt = true);
                self.ignite(at, self.fuel(prop, rules).map_or(Length::ZERO, |fuel| fuel.spreads), rules);
                ctx.events.extend(prop.is_multiple_of(HEARD_ONE_IN).then_some(Event::Lit { at }));
            }
        }
        self.region_state.blazes.retain(|blaze| blaze.burns.is_running());
        if PULSE.divides(self.age) {
            self.scorch(rule, ctx);
            self.drop_sparks(rule, ctx);
        }
        for index in 0..self.knights.len() {
            let knight = &self.knights[index];
            if knight.details.has_torch && !knight.body.is_alive() {
                self.spill_embers(knight.body.at, rules);
            }
        }
    }

    fn scorch(&mut self, rule: &WildfireRule, ctx: &mut TickContext) {
        let (rules, burning) = (&ctx.rules.moor, &ctx.rules.combat.tuning.statuses.fire);
        let flames = |damage: i32, at| Hit { element: Element::Fire, ..Hit::direct(damage, at) };
        for index in 0..self.knights.len() {
            let at = self.knights[index].body.at;
            if self.wildfire_at(at, rules) == Some(Ticks::ZERO) {
                let mut fight = self.fight(ctx);
                fight.hit_enemy(index, flames(rule.enemy_damage.0, at));
                fight.inflict(index, burning, rule.enemy_damage.0, None);
            }
        }
        let at = self.monster.body.at;
        if self.wildfire_at(at, rules) == Some(Ticks::ZERO) && !self.monster.is_in_the_air() {
            self.fight(ctx).hit_monster(flames(rule.damage.0, at), None);
        }
    }

    /// From whoever is on fire, from burning ground, and from the torch of a knight who has lost the monster.
    fn drop_sparks(&mut self, rule: &WildfireRule, ctx: &TickContext) {
        let (rules, combat) = (&ctx.rules.moor, &ctx.rules.combat);
        let is_burning = |statuses: &Statuses| statuses.has(&combat.tuning.statuses.fire);
        for index in 0..self.knights.len() {
            let (knight, at) = (&self.knights[index], self.knights[index].body.at);
            let smokes_out = knight.details.has_torch && knight.is_alerted && self.monster.hidden;
            if smokes_out && at.is_within(rules.enemies.day_sight, self.last_seen) {
                self.ignite(at, rule.embers, rules);
            } else if is_burning(&knight.statuses) {
                self.ignite(at, SPARK, rules);
            }
        }
        if is_burning(&self.monster.statuses) {
            self.ignite(self.monster.body.at, SPARK, rules);
        }
        for index in 0..self.zones.len() {
            let Some(kind) = combat.zones.get(&self.zones[index].kind) else { continue };
            let mut blows = kind.effects.iter().filter_map(|effect| effect.blow());
            if self.zones[index].age >= kind.warns && blows.any(|blow| blow.element == Some(Element::Fire)) {
                self.ignite(self.zones[index].at, kind.radius(), rules);
            }
        }
    }
}
