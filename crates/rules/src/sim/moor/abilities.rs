//! What the monster can do: swing and roar by day; slash, pounce and glare at night.

use super::grudge::AttackKind;
use super::{Knight, Moor, MoorAction, MoorFixture, TickContext};
use crate::content::Stat;
use crate::content::enemy::Blow;
use crate::content::units::{Length, Ticks, UpTo, percent_of};
use crate::sim::skirmish::{EnemyState, Heading, Hit, MAX_RAYS, Point, hit_by_ray};
use crate::sim::{Event, Refusal};

impl Moor {
    /// The spot given, or else the knight being looked at, the prey, the nearest within `range`, or straight ahead.
    fn aim(&self, spot: Option<Point>, range: Length) -> Point {
        let monster = &self.monster;
        let in_range = |at: &Point| at.is_within(range, monster.body.at);
        let wanted = [monster.last_looked_at.map(|(id, _)| id), monster.prey].into_iter().flatten();
        let knights = wanted.filter_map(|id| self.knight(id)).chain(self.nearest_knight(monster.body.at));
        spot.or_else(|| knights.map(|knight| knight.body.at).find(in_range))
            .unwrap_or(monster.body.at + monster.body.facing.times(range))
    }

    fn face(&mut self, spot: Point) {
        self.monster.body.facing = self.monster.body.at.heading_to(spot);
    }

    fn spend_fury(&mut self, cost: i32) -> Result<(), Refusal> {
        if self.monster.fury < cost {
            return Err(Refusal::NoFury);
        }
        self.monster.fury -= cost;
        Ok(())
    }

    pub(super) fn swing(&mut self, spot: Option<Point>, ctx: &TickContext) {
        self.face(self.aim(spot, ctx.rules.moor.monster.swing.blow.reach.percent(160)));
        self.monster.begin(MoorAction::Swing);
    }

    /// A pounce. Under manual control nothing slashes by itself, so a knight in reach gets a slash instead.
    pub(super) fn strike_at_night(
        &mut self,
        spot: Option<Point>,
        ctx: &mut TickContext,
    ) -> Result<(), Refusal> {
        let (rules, from) = (&ctx.rules.moor.monster, self.monster.body.at);
        let aim = self.aim(spot, rules.pounce.range);
        let is_ready = self.monster.pounces_ready(ctx.hero) > 0;
        if self.monster.manual && (!is_ready || aim.is_within(rules.slash.blow.reach.percent(130), from)) {
            self.face(aim);
            self.monster.begin(MoorAction::Slash);
            return Ok(());
        }
        if !is_ready {
            return Err(Refusal::PounceNotReady);
        }
        let to = self.land.field.nearest_open(from.toward(aim, rules.pounce.range)).ok_or(Refusal::NoWay)?;
        if self.monster.pounces_spent == 0 {
            self.monster.pounce_cooldown = rules.pounce.cooldown;
        }
        self.monster.pounces_spent = self.monster.pounces_spent.saturating_add(1);
        self.face(aim);
        self.monster.begin(MoorAction::Pounce { from, to });
        ctx.events.push(Event::Leapt { at: from });
        Ok(())
    }

    pub(super) fn roar(&mut self, ctx: &mut TickContext) -> Result<(), Refusal> {
        let (roar, at) = (&ctx.rules.moor.monster.roar, self.monster.body.at);
        self.spend_fury(roar.cost.0)?;
        self.monster.begin(MoorAction::Roar);
        let force = if ctx.hero.has(Stat::Gale) { ctx.rules.moor.monster.mutated.gale.0 } else { 100 };
        let radius = roar.radius.percent(force);
        ctx.events.push(Event::Roared { at, radius });
        self.frighten(at, radius, roar.panic, ctx);
        for knight in self.knights.iter_mut().filter(|knight| knight.body.at.is_within(radius, at)) {
            if !knight.of(&ctx.rules.moor).champion {
                knight.body.knock_back(at, roar.knock_back.percent(force));
            }
            if ctx.hero.has(Stat::Gale) && std::mem::take(&mut knight.details.has_torch) {
                ctx.events.push(Event::Doused { at: knight.body.at });
            }
        }
        if ctx.hero.has(Stat::Gale) {
            self.douse_within(radius, ctx);
            self.missiles.retain(|missile| !missile.at.is_within(radius, at));
        }
        Ok(())
    }

    pub(super) fn fire_ray(&mut self, spot: Option<Point>, ctx: &mut TickContext) -> Result<(), Refusal> {
        let rules = &ctx.rules.moor.monster;
        self.spend_fury(rules.ray.cost.0)?;
        self.face(self.aim(spot, rules.ray.range));
        self.monster.begin(MoorAction::Ray);
        let (facing, damage) = (
            self.monster.body.facing,
            self.scale_damage(percent_of(rules.ray.damage.0, 100 + ctx.hero.stat(Stat::RayDamage)), ctx),
        );
        for heading in facing.fan(ctx.hero.stat(Stat::Rays).min(MAX_RAYS), rules.mutated.fork_angle.0) {
            self.cast_ray(heading, damage, ctx);
        }
        Ok(())
    }

    fn cast_ray(&mut self, heading: Heading, damage: i32, ctx: &mut TickContext) {
        let (ray, from) = (&ctx.rules.moor.monster.ray, self.monster.body.at);
        let far = from + heading.times(ray.range);
        let mut to = self.land.field.first_tall(from, far).unwrap_or(far);
        let mut returned = None;
        for (passed, index) in hit_by_ray(&self.knights, from, to, ray.width).into_iter().enumerate() {
            let knight = &mut self.knights[index];
            let at = knight.body.at;
            if let Some(mirror) = knight.mirror_toward(from, &ctx.rules.moor) {
                if !ctx.hero.has(Stat::RayShatters) {
                    (to, returned) = (at, Some(mirror.returns.0));
                    break;
                }
                knight.details.mirror_broken = true;
                ctx.events.push(Event::MirrorShattered { at });
            }
            if ctx.hero.has(Stat::RayBurn) {
                self.ignite(at, ctx.rules.moor.monster.mutated.burns_for);
            }
            self.attack_knight(
                index,
                Hit { overhead: true, ..Hit::new(damage, from, Length::tiles(0.5)) },
                AttackKind::Ray,
                ctx,
            );
            if passed as i32 >= ctx.hero.stat(Stat::RayPierce) {
                to = from + heading.times(from.distance(at));
                break;
            }
        }
        ctx.events.push(Event::Ray { from, to, returned: returned.is_some() });
        if let Some(damage) = returned {
            self.hit_monster(Hit::new(damage, to, Length::tiles(0.6)), ctx);
        }
    }

    /// Adds what levels and gear give to `damage`, and uses up any ambush.
    fn scale_damage(&mut self, damage: i32, ctx: &TickContext) -> i32 {
        let bonus = if std::mem::take(&mut self.monster.ambushing) { ctx.hero.stat(Stat::Ambush) } else { 0 };
        let gained = |stat| ctx.hero.stat(stat) - ctx.rules.hero.get(&stat).map_or(0, |amount| amount.0);
        let elemental: i32 =
            [Stat::FireDamage, Stat::IceDamage, Stat::PoisonDamage].map(gained).into_iter().sum();
        let might = ctx.rules.moor.monster.damage_scaling.0
            * (gained(Stat::DamageMin).midpoint(gained(Stat::DamageMax)) + elemental);
        percent_of(damage, 100 + bonus + might + ctx.hero.stat(Stat::DamageBonus))
    }

    /// Advances whatever the monster is busy with, and frees it at the end.
    pub(super) fn tick_action(&mut self, ctx: &mut TickContext) {
        let (rules, action, action_time) =
            (&ctx.rules.moor.monster, self.monster.action, self.monster.action_time);
        let Some(length) = action.length(rules) else { return };
        let is_done = action_time >= length;
        if is_done {
            self.monster.begin(MoorAction::Idle);
        }
        match action {
            MoorAction::Swing if action_time == rules.swing.wind_up.max(Ticks(1)) => {
                self.claw(rules.swing.blow, true, ctx)
            }
            MoorAction::Slash if action_time == rules.slash.wind_up.max(Ticks(1)) => {
                self.claw(rules.slash.blow, false, ctx)
            }
            MoorAction::Pounce { to, .. } if is_done => self.land_at(to, ctx),
            MoorAction::Pounce { from, to } => {
                self.monster.body.at =
                    from + (to - from).scaled(action_time.0.cast_signed(), length.0.cast_signed());
            }
            MoorAction::Eat(id) | MoorAction::Douse(id) if is_done => self.spend(id, ctx),
            _ => {}
        }
    }

    fn claw(&mut self, mut blow: Blow, heavy: bool, ctx: &mut TickContext) {
        let all_round = ctx.hero.has(Stat::Whirl);
        if all_round {
            blow.arc = UpTo(180);
        }
        let body = &self.monster.body;
        ctx.events.push(Event::Swung { at: body.at, facing: body.facing, heavy, all_round });
        self.land_blow(&blow, false, ctx);
    }

    fn land_at(&mut self, at: Point, ctx: &mut TickContext) {
        let rules = &ctx.rules.moor.monster;
        self.monster.body.at = at;
        self.monster.route.forget();
        let quake = ctx.hero.has(Stat::QuakeDamage).then_some(rules.mutated.quake_radius);
        ctx.events.push(Event::Landed { at, quake });
        self.land_blow(&rules.pounce.landing, true, ctx);
        if let Some(reach) = quake {
            let damage = UpTo(ctx.hero.stat(Stat::QuakeDamage));
            self.land_blow(&Blow { damage, reach, ..rules.pounce.landing }, true, ctx);
        }
    }

    /// Lands a blow on every knight, cage and sheep in its sector.
    fn land_blow(&mut self, blow: &Blow, overhead: bool, ctx: &mut TickContext) {
        let body = self.monster.body.clone();
        let is_struck = |knight: &Knight| body.reaches(blow, knight.body.at, knight.body.radius);
        if self.knights.iter().any(is_struck) {
            let damage = self.scale_damage(blow.damage.0, ctx);
            for index in 0..self.knights.len() {
                if is_struck(&self.knights[index]) {
                    self.attack_knight(
                        index,
                        Hit { damage, overhead, ..Hit::of(blow, body.at) },
                        if overhead { AttackKind::Pounce } else { AttackKind::Claw },
                        ctx,
                    );
                }
            }
        }
        self.hit_cages(|at| body.reaches(blow, at, MoorFixture::RADIUS), ctx);
        self.slaughter_sheep(|sheep| body.reaches(blow, sheep.at, sheep.radius), ctx);
    }

    pub(super) fn frighten(&mut self, centre: Point, radius: Length, lasts: Ticks, ctx: &mut TickContext) {
        for knight in self.knights.iter_mut().filter(|knight| knight.body.at.is_within(radius, centre)) {
            if knight.body.is_alive()
                && !knight.of(&ctx.rules.moor).champion
                && !matches!(knight.state, EnemyState::Petrified(_))
            {
                knight.set_state(EnemyState::Panic(lasts));
                ctx.events.push(Event::Panicked { at: knight.body.at });
            }
        }
    }
}
