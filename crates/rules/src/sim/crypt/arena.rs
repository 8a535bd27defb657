//! The crypt as the shared fighting sees it.

use super::creature::CreatureDetails;
use super::level::centre_of;
use super::{Creature, Crypt, CryptFixture, CryptFixtureKind, CryptStage, TickContext};
use crate::content::crypt::CreatureTraits;
use crate::content::effect::Element;
use crate::content::enemy::EnemyKinds;
use crate::content::units::{Length, percent_of};
use crate::content::{Id, Rules, Stat};
use crate::sim::skirmish::{
    Arena, ArenaParts, ArenaRules, EnemyState, Field, Guard, Heading, Hit, Missile, Monster, Point, Zone,
};
use crate::sim::{FixtureId, Refusal, Target};

/// To either side of its facing.
const SHELL_ARC: i32 = 70;
const SUMMONS_WITHIN: Length = Length::tiles(2.0);
/// A flame counts as shining on whatever is this near it.
pub const FLAME_REACH: Length = Length::tiles(3.0);

impl Arena for Crypt {
    type Details = CreatureDetails;
    type Traits = CreatureTraits;

    fn kinds(rules: &Rules) -> &EnemyKinds<CreatureTraits> {
        &rules.crypt.creatures
    }

    fn monster(&self) -> &Monster {
        &self.monster
    }

    fn enemies(&self) -> &[Creature] {
        &self.floor.creatures
    }

    fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    fn zones(&self) -> &[Zone] {
        &self.zones
    }

    fn field(&self) -> &Field {
        &self.floor.field
    }

    fn age(&self) -> u32 {
        self.age
    }

    fn is_night(&self, _: &Rules) -> bool {
        true
    }

    fn is_lit(&self, at: Point, rules: &Rules) -> bool {
        !self.is_darkened(at, rules) && self.flame_within(FLAME_REACH, at).is_some()
    }

    fn first_stop(&self, from: Point, to: Point) -> Option<Point> {
        self.floor.first_stop(from, to)
    }

    fn first_wall(&self, from: Point, to: Point) -> Option<Point> {
        self.floor.first_stop(from, to)
    }

    fn is_in_sight(&self, from: Point, to: Point) -> bool {
        self.floor.is_in_sight(from, to)
    }

    fn max_health(&self, creature: &Creature, _: &Rules) -> i32 {
        creature.details.max_health
    }

    fn position_of(&self, target: Target) -> Option<Point> {
        match target {
            Target::Enemy(id) => self.enemy(id).map(|creature| creature.body.at),
            Target::Fixture(id) => self.floor.fixture(id).map(|fixture| fixture.at),
            Target::Pile(x, y) => self.floor.piles.at((x, y)).map(|pile| centre_of(pile.tile)),
        }
    }
}

impl ArenaRules for Crypt {
    fn parts(&mut self) -> ArenaParts<'_, CreatureDetails> {
        let Self { monster, floor, missiles, zones, rng, .. } = self;
        ArenaParts {
            monster,
            enemies: &mut floor.creatures,
            corpses: &mut floor.corpses,
            missiles,
            zones,
            field: &floor.field,
            rng,
        }
    }

    fn is_playing(&self) -> bool {
        self.stage == CryptStage::Playing
    }

    /// The lantern stays covered, so that one creature after another can be crept up on.
    fn opens_eye_to_act(&self) -> bool {
        false
    }

    fn step_length(&self, ctx: &TickContext) -> Length {
        let (monster, rules) = (&self.monster, &ctx.rules.crypt);
        let mut webs = self.floor.fixtures.iter().filter(|fixture| fixture.kind == CryptFixtureKind::Web);
        let is_caught = webs.any(|web| web.at.is_within(rules.fixtures.trap.radius, monster.body.at));
        let sneaking = (rules.monster.hiding.speed.0 + ctx.hero.stat(Stat::ShutSpeed) / 2).max(0);
        let shares = [
            if monster.eye_shut { sneaking } else { 100 },
            if is_caught { rules.fixtures.web_speed.0 } else { 100 },
        ];
        shares.into_iter().fold(rules.monster.speed.step, Length::percent)
    }

    fn enemy_power(&self, index: usize, rules: &Rules) -> (i32, Option<Element>) {
        let creature = &self.floor.creatures[index];
        (creature.damage_percent(&rules.crypt), creature.elite(&rules.crypt).and_then(|elite| elite.element))
    }

    fn damage_percent(&self, rules: &Rules) -> i32 {
        self.outing.difficulty.rules(rules).damage.0
    }

    fn guard(&mut self, index: usize, hit: &Hit, rules: &Rules) -> Guard {
        let creature = &self.floor.creatures[index];
        if self.is_dormant(creature, &rules.crypt) {
            return Guard { share: 0, is_blocked: true, is_steady: true };
        }
        let is_guarded = !hit.overhead
            && creature.is_alerted
            && creature.state != EnemyState::Recover
            && !creature.statuses.is_disabled(rules)
            && creature.body.faces(hit.from, SHELL_ARC);
        let shell = creature.of(&rules.crypt).traits.frontal_damage.filter(|_| is_guarded);
        Guard {
            share: shell.map_or(100, |share| share.0),
            is_blocked: shell.is_some(),
            is_steady: creature.details.elite.is_some(),
        }
    }

    fn is_immune(&self, index: usize, element: Element, rules: &Rules) -> bool {
        self.floor.creatures[index].of(&rules.crypt).traits.immune == Some(element)
    }

    fn reflect(&mut self, index: usize, from: Point, bounces: u8, ctx: &mut TickContext) -> Option<i32> {
        let (creature, rules) = (&self.floor.creatures[index], &ctx.rules.crypt);
        if bounces > 0 {
            creature
                .habits(rules)
                .filter_map(|habits| habits.cracks.as_ref())
                .for_each(|status| self.fight(ctx).inflict(index, status, 0, None));
            return None;
        }
        let returned = creature.habits(rules).find_map(|habits| habits.reflects)?;
        let is_up = creature.body.faces(from, SHELL_ARC) && !creature.statuses.is_disabled(ctx.rules);
        (is_up && !ctx.hero.has(Stat::RayShatters))
            .then(|| percent_of(returned.0, creature.damage_percent(rules)))
    }

    fn turn_ray(&self, from: Point, to: Point, bounces: u8, rules: &Rules) -> Option<(Point, Heading)> {
        self.bend_ray(from, to, bounces, &rules.crypt)
    }

    fn shine_along(&mut self, from: Point, to: Point, bounces: u8, ctx: &mut TickContext) {
        self.shine_ray(from, to, bounces, ctx);
    }

    fn bounce(&self, missile: &Missile, rules: &Rules) -> Option<Heading> {
        let is_turned = i32::from(missile.bounces) < self.theme(&rules.crypt).rule.bounces.0;
        self.off_wall(missile.was, missile.heading).filter(|_| is_turned)
    }

    fn kindle(&mut self, centre: Point, radius: Length, ctx: &mut TickContext) {
        self.kindle_within(centre, radius, ctx);
    }

    fn alert(&mut self, index: usize, ctx: &mut TickContext) {
        self.alert_pack(index, ctx);
    }

    fn summon_near(&mut self, at: Point, kind: Option<&Id>, count: i32, ctx: &mut TickContext) {
        self.summon(
            kind.filter(|&kind| ctx.rules.crypt.creatures.contains_key(kind)),
            count,
            at,
            SUMMONS_WITHIN,
            ctx,
        );
    }

    fn douse(&mut self, centre: Point, radius: Length, ctx: &mut TickContext) -> i32 {
        let mut earned = 0;
        for flame in &mut self.floor.fixtures {
            if flame.at.is_within(radius, centre) && !flame.heals() && flame.put_out(ctx.events) {
                // A flame can be lit again, and only the first time pays.
                earned += i32::from(std::mem::replace(&mut flame.progress, 1) == 0);
            }
        }
        earned
    }

    fn strike_scenery(&mut self, is_struck: &dyn Fn(Point, Length) -> bool, ctx: &mut TickContext) {
        for index in 0..self.floor.fixtures.len() {
            let fixture = &self.floor.fixtures[index];
            let is_frail = matches!(fixture.kind, CryptFixtureKind::Breakable(_) | CryptFixtureKind::Cage)
                && !fixture.done;
            if is_frail && is_struck(fixture.at, CryptFixture::RADIUS) {
                self.smash(index, ctx);
            } else if matches!(fixture.kind, CryptFixtureKind::SecretWall(_))
                && !fixture.done
                && is_struck(fixture.at, Length::ZERO)
            {
                self.open_secret(index, ctx);
            }
        }
    }

    fn use_reach(rules: &Rules) -> Length {
        rules.crypt.monster.reach
    }

    fn in_reach(&self, rules: &Rules) -> Option<Target> {
        self.nearest_usable(&rules.crypt)
    }

    fn use_target(&mut self, target: Target, ctx: &mut TickContext) -> Result<(), Refusal> {
        match target {
            Target::Pile(x, y) => self.use_pile((x, y), ctx),
            Target::Fixture(id) => self.use_fixture(id, ctx),
            Target::Enemy(_) => return Err(Refusal::NothingInReach),
        }
        Ok(())
    }

    fn finish_use(&mut self, fixture: FixtureId, ctx: &mut TickContext) {
        self.use_fixture(fixture, ctx);
    }

    fn lose(&mut self, ctx: &mut TickContext) {
        self.stage = CryptStage::Lost;
        self.stop_browsing(ctx);
    }
}
