//! The traits of the specialists at work: scent, armour, beams, objects, and what a death sets off.

use rand::RngExt;

use super::{Knight, Moor, TickContext};
use crate::content::effect::Effect;
use crate::content::moor::{Flame, MoorRules};
use crate::content::units::{Length, Ticks, percent_of};
use crate::content::{Id, Rules};
use crate::sim::Event;
use crate::sim::skirmish::{Arena, ArenaRules, EnemyState, Point};

/// A beam is this many pools of light in a row.
const BEAM_POOLS: i32 = 5;
/// How long the monster stays exposed after it has left a beam.
const AFTERGLOW: Ticks = Ticks::seconds(1.0);
/// Objects are set out this far from whoever calls them. With this many of a kind, no more are.
const OBJECT_RING: Length = Length::tiles(1.9);
const MAX_OBJECTS: usize = 5;

impl Knight {
    /// The light of his torch and then, if he has a beam, its pools from near to far.
    pub fn lights(&self, rules: &MoorRules) -> impl Iterator<Item = (Point, Flame)> {
        let traits = &self.of(rules).traits;
        let torch = traits.torch.filter(|_| self.details.has_torch);
        let count = torch.map_or(0, |_| traits.beam.map_or(1, |_| 1 + BEAM_POOLS));
        (0..count).filter_map(move |pool| {
            let Some(beam) = traits.beam.filter(|_| pool > 0) else { return Some((self.body.at, torch?)) };
            let (share, far) = (100 * pool / BEAM_POOLS, (beam.reach - beam.width).max(Length::ZERO));
            let radius = beam.width.percent(40 + share * 60 / 100);
            Some((self.body.at + self.body.facing.times(far.percent(share)), Flame { radius, ..torch? }))
        })
    }

    /// Whether he has a plate that stands between him and `point`.
    pub fn is_plated_toward(&self, point: Point, rules: &MoorRules) -> bool {
        let front = self.of(rules).traits.armour.front.as_ref();
        // Damage from within, such as a burn's, comes from his own spot.
        front.is_some_and(|plate| point != self.body.at && self.body.faces(point, plate.arc.0))
    }
}

impl Moor {
    /// The flames that harden a knight whose armour feeds on firelight.
    pub fn flames_shielding<'a>(
        &'a self,
        knight: &'a Knight,
        rules: &'a Rules,
    ) -> impl Iterator<Item = Point> {
        let at = knight.body.at;
        let feeds =
            knight.of(&rules.moor).traits.armour.in_firelight.is_some() && !self.is_darkened(at, rules);
        let flames = feeds.then(|| self.flames(&rules.moor)).into_iter().flatten();
        flames
            .filter(move |(flame, light)| *flame != at && flame.is_within(light.radius, at))
            .map(|(at, _)| at)
    }

    /// The percent of a hit from `from` that a knight's armour lets through, and whether it rings off.
    pub fn through_armour(&self, knight: &Knight, from: Point, rules: &Rules) -> (i32, bool) {
        let armour = &knight.of(&rules.moor).traits.armour;
        let is_open = knight.state == EnemyState::Recover || knight.statuses.is_disabled(rules);
        let stance = if is_open { armour.off_guard } else { armour.on_guard };
        let plate = armour.front.as_ref().filter(|_| knight.is_plated_toward(from, &rules.moor));
        let light = armour.in_firelight.filter(|_| self.flames_shielding(knight, rules).next().is_some());
        let shares = [stance, plate.map(|plate| plate.lets_through), light].into_iter().flatten();
        (
            shares.fold(100, |all, each| percent_of(all, each.0)),
            plate.is_some() || light.is_some() && from != knight.body.at,
        )
    }

    /// Whether a knight's nose has the trail of the hidden monster.
    pub fn has_scent(&self, knight: &Knight, rules: &MoorRules) -> bool {
        let at = self.monster.body.at;
        self.monster.hidden
            && knight
                .of(rules)
                .traits
                .scent
                .as_ref()
                .is_some_and(|scent| knight.body.at.is_within(scent.range, at))
            && !self.land.field.is_wet(at)
    }

    /// Lets a nose or a beam find the monster out.
    pub(super) fn seek_out(&mut self, index: usize, ctx: &mut TickContext) {
        let (rules, knight, monster) = (&ctx.rules.moor, &self.knights[index], self.monster.body.at);
        let (traits, at, exposed) =
            (&knight.of(rules).traits, knight.body.at, &ctx.rules.combat.tuning.statuses.exposed);
        let is_in_beam =
            || knight.lights(rules).skip(1).any(|(pool, light)| pool.is_within(light.radius, monster));
        if let Some(scent) = &traits.scent
            && self.has_scent(knight, rules)
            && at.is_within(scent.finds_within, monster)
        {
            ctx.events.extend([Event::Attack { at, sound: scent.sound.clone() }, Event::Exposed]);
            self.monster.eye_shut = false;
            self.fight(ctx).afflict_monster(exposed, 0, None);
        } else if traits.beam.is_some() && is_in_beam() && !self.is_darkened(monster, ctx.rules) {
            self.fight(ctx).afflict_monster(exposed, 0, Some(AFTERGLOW));
        }
    }

    /// An object attacks whatever comes in range. A lamp that has been put out is broken.
    pub(super) fn decide_for_object(&mut self, index: usize, rules: &MoorRules) {
        let (knight, monster) = (&mut self.knights[index], &self.monster);
        let kind = knight.of(rules);
        let is_near = !monster.hidden
            && knight.body.at.is_within(kind.attack(knight.next_attack).range, monster.body.at);
        knight.set_state(if is_near && !knight.cooldown.is_running() {
            EnemyState::Engage
        } else {
            EnemyState::Idle
        });
        if kind.traits.torch.is_some() && !knight.details.has_torch {
            knight.body.health = 0;
        }
    }

    pub(super) fn set_out_objects(&mut self, kind: &Id, count: i32, around: Point, ctx: &mut TickContext) {
        let standing = self.knights.iter().filter(|knight| knight.kind == *kind).count();
        let side = self.any_heading();
        for place in (0..count).take(MAX_OBJECTS.saturating_sub(standing)) {
            let distance = OBJECT_RING.percent(self.rng.random_range(85..115));
            let at = around + side.rotated(360 * place / count).times(distance);
            let placed = self.spawn(kind, at, &ctx.rules.moor).map(|object| object.body.at);
            ctx.events.extend(placed.map(|at| Event::Lit { at }));
        }
    }

    /// Call this before the dead are taken away. One who has blown himself up has nothing left to give.
    pub(super) fn set_off_the_dead(&mut self, ctx: &mut TickContext) {
        for index in 0..self.knights.len() {
            let knight = &self.knights[index];
            if knight.body.is_alive() {
                continue;
            }
            let kind = knight.of(&ctx.rules.moor);
            let has_burst = knight.state == EnemyState::Recover
                && matches!(kind.attack(knight.next_attack).effect, Effect::Burst(_));
            if !has_burst {
                ctx.events
                    .extend(kind.traits.cry.clone().map(|sound| Event::Attack { at: knight.body.at, sound }));
                self.fight(ctx).enemy_makes(index, &kind.traits.last);
            }
        }
    }
}
