//! What the monster can do: swing and roar by day; slash, pounce and glare at night.

use super::grudge::Means;
use super::{Act, Fixture, Knight, Moor, Turn};
use crate::content::Stat;
use crate::content::foe::Blow;
use crate::content::units::{Length, Ticks, UpTo, percent_of};
use crate::sim::skirmish::{Deed, Heading, Hit, MOST_RAYS, Point, met_by_ray};
use crate::sim::{Event, Refusal};

impl Moor {
    /// The spot given, or else the knight being looked at, the prey, the nearest within `range`, or straight ahead.
    fn aim(&self, spot: Option<Point>, range: Length) -> Point {
        let monster = &self.monster;
        let in_range = |at: &Point| at.is_within(range, monster.body.at);
        let wanted = [monster.glimpsed.map(|(id, _)| id), monster.prey].into_iter().flatten();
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

    pub(super) fn swing(&mut self, spot: Option<Point>, turn: &Turn) {
        self.face(self.aim(spot, turn.rules.monster.swing.blow.reach.percent(160)));
        self.monster.begin(Act::Swing);
    }

    /// A pounce. Under manual control nothing slashes by itself, so a knight in reach gets a slash instead.
    pub(super) fn strike_at_night(&mut self, spot: Option<Point>, turn: &mut Turn) -> Result<(), Refusal> {
        let (rules, from) = (&turn.rules.monster, self.monster.body.at);
        let aim = self.aim(spot, rules.pounce.range);
        let is_ready = self.monster.pounces_ready(turn.hero) > 0;
        if self.monster.manual && (!is_ready || aim.is_within(rules.slash.blow.reach.percent(130), from)) {
            self.face(aim);
            self.monster.begin(Act::Slash);
            return Ok(());
        }
        if !is_ready {
            return Err(Refusal::PounceNotReady);
        }
        let to = self.land.field.nearest_open(from.toward(aim, rules.pounce.range)).ok_or(Refusal::NoWay)?;
        if self.monster.pounces_spent == 0 {
            self.monster.pounce_wait = rules.pounce.recharge;
        }
        self.monster.pounces_spent = self.monster.pounces_spent.saturating_add(1);
        self.face(aim);
        self.monster.begin(Act::Pounce { from, to });
        turn.events.push(Event::Leapt { at: from });
        Ok(())
    }

    pub(super) fn roar(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        let (roar, at) = (&turn.rules.monster.roar, self.monster.body.at);
        self.spend_fury(roar.fury.0)?;
        self.monster.begin(Act::Roar);
        let force = if turn.hero.has(Stat::Gale) { turn.rules.monster.mutated.gale.0 } else { 100 };
        let radius = roar.radius.percent(force);
        turn.events.push(Event::Roared { at, radius });
        self.frighten(at, radius, roar.panic, turn);
        for knight in self.knights.iter_mut().filter(|knight| knight.body.at.is_within(radius, at)) {
            if !knight.of(turn.rules).champion {
                knight.body.shove(at, roar.knock_back.percent(force));
            }
            if turn.hero.has(Stat::Gale) && std::mem::take(&mut knight.mind.has_torch) {
                turn.events.push(Event::Doused { at: knight.body.at });
            }
        }
        if turn.hero.has(Stat::Gale) {
            self.douse_within(radius, turn);
            self.missiles.retain(|missile| !missile.at.is_within(radius, at));
        }
        Ok(())
    }

    pub(super) fn glare(&mut self, spot: Option<Point>, turn: &mut Turn) -> Result<(), Refusal> {
        let rules = &turn.rules.monster;
        self.spend_fury(rules.ray.fury.0)?;
        self.face(self.aim(spot, rules.ray.range));
        self.monster.begin(Act::Ray);
        let (facing, damage) = (
            self.monster.body.facing,
            self.empower(percent_of(rules.ray.damage.0, 100 + turn.hero.stat(Stat::RayDamage)), turn),
        );
        for heading in facing.fan(turn.hero.stat(Stat::Rays).min(MOST_RAYS), rules.mutated.fork_angle.0) {
            self.cast_ray(heading, damage, turn);
        }
        Ok(())
    }

    fn cast_ray(&mut self, heading: Heading, damage: i32, turn: &mut Turn) {
        let (ray, from) = (&turn.rules.monster.ray, self.monster.body.at);
        let far = from + heading.times(ray.range);
        let mut to = self.land.field.first_tall(from, far).unwrap_or(far);
        let mut returned = None;
        for (passed, index) in met_by_ray(&self.knights, from, to, ray.width).into_iter().enumerate() {
            let knight = &mut self.knights[index];
            let at = knight.body.at;
            if let Some(mirror) = knight.mirror_toward(from, turn.rules) {
                if !turn.hero.has(Stat::RayShatters) {
                    (to, returned) = (at, Some(mirror.returns.0));
                    break;
                }
                knight.mind.mirror_broken = true;
                turn.events.push(Event::MirrorShattered { at });
            }
            if turn.hero.has(Stat::RayBurn) {
                self.kindle(at, turn.rules.monster.mutated.burns_for);
            }
            self.maul(
                index,
                Hit { overhead: true, ..Hit::new(damage, from, Length::tiles(0.5)) },
                Means::Ray,
                turn,
            );
            if passed as i32 >= turn.hero.stat(Stat::RayPierce) {
                to = from + heading.times(from.distance(at));
                break;
            }
        }
        turn.events.push(Event::Ray { from, to, returned: returned.is_some() });
        if let Some(damage) = returned {
            self.hit_monster(Hit::new(damage, to, Length::tiles(0.6)), turn);
        }
    }

    /// Adds what levels and gear give to `damage`, and uses up any ambush.
    fn empower(&mut self, damage: i32, turn: &Turn) -> i32 {
        let bonus =
            if std::mem::take(&mut self.monster.ambushing) { turn.hero.stat(Stat::Ambush) } else { 0 };
        let gained = |stat| turn.hero.stat(stat) - turn.all.hero.get(&stat).map_or(0, |amount| amount.0);
        let elemental: i32 =
            [Stat::FireDamage, Stat::IceDamage, Stat::PoisonDamage].map(gained).into_iter().sum();
        let might = turn.rules.monster.might.0
            * (gained(Stat::DamageMin).midpoint(gained(Stat::DamageMax)) + elemental);
        percent_of(damage, 100 + bonus + might + turn.hero.stat(Stat::DamageBonus))
    }

    /// Advances whatever the monster is busy with, and frees it at the end.
    pub(super) fn carry_on_act(&mut self, turn: &mut Turn) {
        let (rules, act, acted) = (&turn.rules.monster, self.monster.act, self.monster.acted);
        let Some(length) = act.length(rules) else { return };
        let is_done = acted >= length;
        if is_done {
            self.monster.begin(Act::Free);
        }
        match act {
            Act::Swing if acted == rules.swing.wind_up.max(Ticks(1)) => {
                self.claw(rules.swing.blow, true, turn)
            }
            Act::Slash if acted == rules.slash.wind_up.max(Ticks(1)) => {
                self.claw(rules.slash.blow, false, turn)
            }
            Act::Pounce { to, .. } if is_done => self.land_at(to, turn),
            Act::Pounce { from, to } => {
                self.monster.body.at =
                    from + (to - from).scaled(acted.0.cast_signed(), length.0.cast_signed());
            }
            Act::Eat(id) | Act::Douse(id) if is_done => self.spend(id, turn),
            _ => {}
        }
    }

    fn claw(&mut self, mut blow: Blow, heavy: bool, turn: &mut Turn) {
        let all_round = turn.hero.has(Stat::Whirl);
        if all_round {
            blow.arc = UpTo(180);
        }
        let body = &self.monster.body;
        turn.events.push(Event::Swung { at: body.at, facing: body.facing, heavy, all_round });
        self.deal(&blow, false, turn);
    }

    fn land_at(&mut self, at: Point, turn: &mut Turn) {
        let rules = &turn.rules.monster;
        self.monster.body.at = at;
        self.monster.route.forget();
        let quake = turn.hero.has(Stat::QuakeDamage).then_some(rules.mutated.quake_radius);
        turn.events.push(Event::Landed { at, quake });
        self.deal(&rules.pounce.landing, true, turn);
        if let Some(reach) = quake {
            let damage = UpTo(turn.hero.stat(Stat::QuakeDamage));
            self.deal(&Blow { damage, reach, ..rules.pounce.landing }, true, turn);
        }
    }

    /// Lands a blow on every knight, cage and sheep in its sector.
    fn deal(&mut self, blow: &Blow, overhead: bool, turn: &mut Turn) {
        let body = self.monster.body.clone();
        let is_struck = |knight: &Knight| body.reaches(blow, knight.body.at, knight.body.radius);
        if self.knights.iter().any(is_struck) {
            let damage = self.empower(blow.damage.0, turn);
            for index in 0..self.knights.len() {
                if is_struck(&self.knights[index]) {
                    self.maul(
                        index,
                        Hit { damage, overhead, ..Hit::of(blow, body.at) },
                        if overhead { Means::Pounce } else { Means::Claw },
                        turn,
                    );
                }
            }
        }
        self.batter_cages(|at| body.reaches(blow, at, Fixture::RADIUS), turn);
        self.slaughter_sheep(|sheep| body.reaches(blow, sheep.at, sheep.radius), turn);
    }

    pub(super) fn frighten(&mut self, centre: Point, radius: Length, lasts: Ticks, turn: &mut Turn) {
        for knight in self.knights.iter_mut().filter(|knight| knight.body.at.is_within(radius, centre)) {
            if knight.body.is_alive()
                && !knight.of(turn.rules).champion
                && !matches!(knight.deed, Deed::Stone(_))
            {
                knight.begin(Deed::Panic(lasts));
                turn.events.push(Event::Panicked { at: knight.body.at });
            }
        }
    }
}
