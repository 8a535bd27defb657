//! The moor as the shared fighting sees it.

use super::grudge::AttackKind;
use super::{Knight, KnightDetails, Moor, MoorFixture, MoorFixtureKind, MoorStage, TickContext};
use crate::content::effect::Element;
use crate::content::enemy::EnemyKinds;
use crate::content::moor::KnightTraits;
use crate::content::units::{Length, Ticks, percent_of};
use crate::content::{Id, Rules, Stat};
use crate::sim::skirmish::{Arena, ArenaParts, ArenaRules, Field, Guard, Hit, Missile, Monster, Point, Zone};
use crate::sim::{Event, FixtureId, Refusal, Target};

impl Arena for Moor {
    type Details = KnightDetails;
    type Traits = KnightTraits;

    fn kinds(rules: &Rules) -> &EnemyKinds<KnightTraits> {
        &rules.moor.knights
    }

    fn monster(&self) -> &Monster {
        &self.monster
    }

    fn enemies(&self) -> &[Knight] {
        &self.knights
    }

    fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    fn zones(&self) -> &[Zone] {
        &self.zones
    }

    fn field(&self) -> &Field {
        &self.land.field
    }

    fn age(&self) -> u32 {
        self.age
    }

    fn is_night(&self, rules: &Rules) -> bool {
        self.clock.is_dark(&rules.moor.hunt)
    }

    fn is_lit(&self, at: Point, rules: &Rules) -> bool {
        let by_flame = || self.flames(&rules.moor).any(|(flame, light)| flame.is_within(light.radius, at));
        !self.is_darkened(at, rules) && (!self.is_night(rules) || by_flame())
    }

    fn first_stop(&self, from: Point, to: Point) -> Option<Point> {
        self.land.field.first_tall(from, to)
    }

    fn hazard_at(&self, at: Point, rules: &Rules) -> Option<Ticks> {
        self.wildfire_at(at, &rules.moor)
    }

    fn first_wall(&self, _: Point, _: Point) -> Option<Point> {
        None
    }

    fn is_in_sight(&self, _: Point, _: Point) -> bool {
        true
    }

    fn max_health(&self, knight: &Knight, rules: &Rules) -> i32 {
        self.full_health(knight, &rules.moor)
    }

    fn position_of(&self, target: Target) -> Option<Point> {
        match target {
            Target::Enemy(id) => self.enemy(id).map(|knight| knight.body.at),
            Target::Fixture(id) => self.fixture(id).map(|fixture| fixture.at),
            Target::Pile(..) => None,
        }
    }
}

impl ArenaRules for Moor {
    fn parts(&mut self) -> ArenaParts<'_, KnightDetails> {
        let Self { monster, knights: enemies, corpses, missiles, zones, land, rng, .. } = self;
        ArenaParts { monster, enemies, corpses, missiles, zones, field: &land.field, rng }
    }

    fn is_playing(&self) -> bool {
        !self.is_over()
    }

    fn opens_eye_to_act(&self) -> bool {
        true
    }

    fn step_length(&self, ctx: &TickContext) -> Length {
        let (rules, hero) = (&ctx.rules.moor.monster, &*ctx.hero);
        let speed = if self.is_night(ctx.rules) { rules.night_speed } else { rules.day_speed };
        let is_wet = self.land.field.is_wet(self.monster.body.at);
        let shares = [
            self.speed_in_firelight(hero, ctx.rules),
            if is_wet { rules.water_speed.0 + hero.stat(Stat::WaterSpeed) } else { 100 },
            if self.monster.eye_shut { hero.stat(Stat::ShutSpeed).max(0) } else { 100 },
        ];
        shares.into_iter().fold(speed.step, Length::percent)
    }

    fn enemy_power(&self, _: usize, _: &Rules) -> (i32, Option<Element>) {
        (100, None)
    }

    fn damage_percent(&self, rules: &Rules) -> i32 {
        let enemies = &rules.moor.enemies;
        let by_danger = 100 + enemies.damage_per_danger.0 * i32::from(self.outing.terms.danger);
        [enemies.damage.on(self.clock.day), by_danger]
            .into_iter()
            .fold(self.outing.difficulty.rules(rules).damage.0, percent_of)
    }

    fn guard(&mut self, index: usize, hit: &Hit, all_rules: &Rules) -> Guard {
        let (knight, rules) = (&self.knights[index], &all_rules.moor);
        let mirror = knight.mirror_toward(hit.from, all_rules).filter(|_| !hit.overhead);
        let share = match mirror {
            Some(mirror) => mirror.lets_through.0,
            None if knight.is_cowed() => rules.enemies.frightened_damage.0,
            None if !rules.siege.boss_phases.contains(&knight.kind) => 100,
            None => self.marshals_guard(index, hit, rules),
        };
        let ward =
            AttackKind::of(hit.cause).map_or(100, |means| self.note_attack(index, means, hit.damage, rules));
        let (armour, rings_off) = self.through_armour(&self.knights[index], hit.from, all_rules);
        let share = percent_of(percent_of(share, ward), armour);
        Guard { share, is_blocked: mirror.is_some() || rings_off, is_steady: armour < 100 }
    }

    fn is_immune(&self, _: usize, _: Element, _: &Rules) -> bool {
        false
    }

    fn reflect(&mut self, index: usize, from: Point, _: u8, ctx: &mut TickContext) -> Option<i32> {
        let knight = &mut self.knights[index];
        let mirror = knight.mirror_toward(from, ctx.rules)?;
        knight.details.mirror_broken = ctx.hero.has(Stat::RayShatters);
        ctx.events
            .extend(knight.details.mirror_broken.then_some(Event::MirrorShattered { at: knight.body.at }));
        (!knight.details.mirror_broken).then_some(mirror.returns.0)
    }

    fn alert(&mut self, index: usize, _: &mut TickContext) {
        self.knights[index].is_alerted = true;
    }

    fn summon_near(&mut self, at: Point, kind: Option<&Id>, count: i32, ctx: &mut TickContext) {
        match kind.filter(|&kind| ctx.rules.moor.knights.get(kind).is_some_and(|kind| kind.traits.object)) {
            Some(object) => self.set_out_objects(object, count, at, ctx),
            None => self.answer_horn(at, kind, count, &ctx.rules.moor),
        }
    }

    fn begin_phase(&mut self, index: usize, ctx: &mut TickContext) {
        self.begin_knights_phase(index, ctx);
    }

    fn gloat(&mut self, index: usize, ctx: &mut TickContext) {
        self.taunt(index, ctx);
    }

    fn douse(&mut self, centre: Point, radius: Length, ctx: &mut TickContext) -> i32 {
        let (before, rules) = (ctx.events.len(), &ctx.rules.moor);
        for fire in
            self.fixtures.iter_mut().filter(|fire| fire.at.is_within(radius, centre) && fire.is_burning())
        {
            fire.spent = true;
            self.tally.add(rules.hunt.douse_score.0);
            ctx.events.push(Event::Doused { at: fire.at });
        }
        let bearers = self.knights.iter_mut().filter(|knight| knight.details.has_torch);
        for knight in
            bearers.filter(|knight| knight.body.at.is_within(radius, centre) && !knight.of(rules).champion)
        {
            knight.details.has_torch = false;
            ctx.events.push(Event::Doused { at: knight.body.at });
        }
        for event in &ctx.events[before..] {
            if let Event::Doused { at } = *event {
                self.spill_embers(at, rules);
            }
        }
        (ctx.events.len() - before) as i32
    }

    fn kindle(&mut self, centre: Point, radius: Length, ctx: &mut TickContext) {
        let is_fire = |fixture: &MoorFixture| {
            matches!(fixture.kind, MoorFixtureKind::Campfire | MoorFixtureKind::Brazier)
        };
        for fire in self
            .fixtures
            .iter_mut()
            .filter(|fire| fire.spent && is_fire(fire) && fire.at.is_within(radius, centre))
        {
            fire.spent = false;
            ctx.events.push(Event::Lit { at: fire.at });
        }
    }

    fn shine_along(&mut self, from: Point, to: Point, _: u8, ctx: &mut TickContext) {
        self.ignite_along(from, to, &ctx.rules.moor);
    }

    fn strike_scenery(&mut self, is_struck: &dyn Fn(Point, Length) -> bool, ctx: &mut TickContext) {
        self.hit_cages(|at| is_struck(at, MoorFixture::RADIUS), ctx);
        self.hit_pieces(is_struck, ctx);
        self.slaughter_sheep(|sheep| is_struck(sheep.at, sheep.radius), ctx);
    }

    fn use_reach(rules: &Rules) -> Length {
        rules.moor.monster.interactions.reach
    }

    fn in_reach(&self, rules: &Rules) -> Option<Target> {
        self.fixture_within(Self::use_reach(rules)).map(|(id, _)| Target::Fixture(id))
    }

    fn use_target(&mut self, target: Target, ctx: &mut TickContext) -> Result<(), Refusal> {
        let Target::Fixture(id) = target else { return Err(Refusal::NothingInReach) };
        self.use_fixture(id, ctx)
    }

    fn finish_use(&mut self, fixture: FixtureId, ctx: &mut TickContext) {
        self.spend(fixture, ctx);
    }

    fn lose(&mut self, _: &mut TickContext) {
        self.instinct.forget();
        self.stage = MoorStage::Lost;
    }
}
