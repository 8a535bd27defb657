//! Those on the moor who are neither monster nor knight: sheep, and the dwarves let out of cages.

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Moor, MoorFixture, MoorFixtureKind, TickContext};
use crate::content::Stat;
use crate::content::effect::Shot;
use crate::content::moor::HuntRules;
use crate::content::units::{Length, Ticks, UpTo, percent_of};
use crate::sim::Event;
use crate::sim::skirmish::{Body, Heading, Missile, Point, Route, SearchBudget, Team};

const RADIUS: Length = Length::tiles(0.18);
const OUT_OF_SIGHT: Length = Length::tiles(13.0);
const SHEEP_FEAR: Length = Length::tiles(2.2);
const DWARF_HEEL: Length = Length::tiles(1.8);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Sheep {
    pub body: Body,
    /// How much longer it ambles before grazing again.
    ambling: Ticks,
    bolting: bool,
}

impl Sheep {
    pub(super) fn flock(centre: Point) -> impl Iterator<Item = Self> {
        (0..3).map(move |index| {
            let facing = Heading::from_degrees(index * 130);
            let body = Body::new(centre + facing.times(Length::tiles(0.6)), facing, RADIUS, 1);
            Self { body, ambling: Ticks::ZERO, bolting: false }
        })
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct FreedDwarf {
    pub body: Body,
    pub freed: Ticks,
    cooldown: Ticks,
    route: Route,
}

impl FreedDwarf {
    pub const CHEERS_FOR: Ticks = Ticks::seconds(1.3);
    /// Unless he stays to fight, he has slipped away by now.
    pub const GONE_AFTER: Ticks = Ticks::seconds(6.0);
}

impl Moor {
    /// Whether the last dwarf freed made up the number that earns a gift.
    pub fn has_just_earned_gift(&self, hunt: &HuntRules) -> bool {
        self.tally.dwarves_freed.is_multiple_of(hunt.dwarves_per_gift.0.unsigned_abs())
    }

    pub(super) fn free_dwarf(&mut self, at: Point, ctx: &mut TickContext) {
        let hunt = &ctx.rules.moor.hunt;
        self.tally.dwarves_freed = self.tally.dwarves_freed.saturating_add(1);
        self.tally.add(hunt.dwarf_score.0);
        if self.has_just_earned_gift(hunt) {
            self.bonus_offers = self.bonus_offers.saturating_add(1);
        }
        ctx.events.push(Event::DwarfFreed { at });
        self.spawn_dwarf(at + Heading::TO_VIEWER.times(Length::tiles(0.6)));
    }

    pub(super) fn spawn_dwarf(&mut self, at: Point) {
        let body = Body::new(at, Heading::TO_VIEWER, RADIUS, 1);
        self.dwarves.push(FreedDwarf {
            body,
            freed: Ticks::ZERO,
            cooldown: Ticks::ZERO,
            route: Route::default(),
        });
    }

    pub(super) fn slaughter_sheep(&mut self, is_struck: impl Fn(&Body) -> bool, ctx: &mut TickContext) {
        for sheep in self.sheep.extract_if(.., |sheep| is_struck(&sheep.body)) {
            ctx.events.push(Event::SheepKilled { at: sheep.body.at });
            self.fixtures.push(MoorFixture::new(MoorFixtureKind::Meat, sheep.body.at));
        }
    }

    pub(super) fn move_neutrals(&mut self, ctx: &mut TickContext) {
        self.move_sheep(ctx);
        let stays = ctx.hero.has(Stat::KinDamage) || self.siege.is_some();
        self.dwarves.retain(|dwarf| stays || dwarf.freed < FreedDwarf::GONE_AFTER);
        let mut budget = SearchBudget::CROWD;
        for index in 0..self.dwarves.len() {
            self.move_dwarf(index, stays, &mut budget, ctx);
        }
    }

    fn move_sheep(&mut self, ctx: &mut TickContext) {
        let (field, monster) = (&self.land.field, self.monster.body.at);
        for sheep in self.sheep.iter_mut().filter(|sheep| sheep.body.at.is_within(OUT_OF_SIGHT, monster)) {
            let body = &mut sheep.body;
            body.begin_tick(field);
            let fear = if sheep.bolting { SHEEP_FEAR.percent(140) } else { SHEEP_FEAR };
            let bolts = !self.monster.hidden && body.at.is_within(fear, monster);
            if bolts && !sheep.bolting {
                ctx.events.push(Event::Bleat { at: body.at });
            }
            sheep.bolting = bolts;
            sheep.ambling.count_down();
            if bolts {
                body.facing = monster.heading_to(body.at);
            } else if self.rng.random_ratio(1, 400) {
                (sheep.ambling, body.facing) =
                    (Ticks(70), body.facing.rotated(self.rng.random_range(100..260)));
            }
            if bolts || sheep.ambling.is_running() {
                let step = self.land.step_length(ctx.rules.moor.land.sheep_speed, body.at, &ctx.rules.moor);
                body.walk(body.facing, step.percent(if bolts { 100 } else { 35 }), field);
            }
        }
    }

    fn move_dwarf(&mut self, index: usize, stays: bool, budget: &mut SearchBudget, ctx: &mut TickContext) {
        let (kin, monster) = (&ctx.rules.moor.monster.kin, self.monster.body.at);
        let at = self.dwarves[index].body.at;
        let enemy = self
            .nearest_knight(at)
            .map(|knight| knight.body.at)
            .filter(|enemy| enemy.is_within(kin.range, at));
        let (field, dwarf) = (&self.land.field, &mut self.dwarves[index]);
        dwarf.body.begin_tick(field);
        dwarf.freed.count_up();
        dwarf.cooldown.count_down();
        if dwarf.freed == FreedDwarf::CHEERS_FOR.percent(20) {
            ctx.events.push(Event::DwarfCheered { at });
        }
        if dwarf.freed < FreedDwarf::CHEERS_FOR {
            return;
        }
        // Each has his own place round the monster, or a band of them would walk as one.
        let aside = Heading::from_degrees(137 * (index % 32) as i32)
            .times(DWARF_HEEL.percent(100 + 20 * (index % 3) as i32));
        let place = Some(monster + aside).filter(|&place| field.is_open(place)).unwrap_or(monster);
        let heading = match stays {
            false => Some(monster.heading_to(at)),
            true if at.is_within(DWARF_HEEL.percent(35), place) => None,
            true => dwarf.route.steer(at, place, field, budget),
        };
        if let Some(heading) = heading {
            dwarf.body.facing = heading;
            dwarf.body.walk(
                heading,
                self.land.step_length(ctx.rules.moor.land.dwarf_speed, at, &ctx.rules.moor),
                field,
            );
        }
        if let Some(enemy) = enemy.filter(|_| stays && !dwarf.cooldown.is_running()) {
            dwarf.cooldown = kin.cooldown;
            let in_siege = self.siege_axe_damage(&ctx.rules.moor);
            let by_kinship = percent_of(
                ctx.hero.mean_blow(),
                ctx.hero.as_percent_of_bare_blow(ctx.hero.stat(Stat::KinDamage)),
            );
            let damage = UpTo(by_kinship + in_siege);
            let axe = Shot {
                damage,
                speed: kin.axe_speed,
                flight: kin.range,
                count: UpTo(1),
                spread: UpTo(0),
                element: None,
                status: None,
            };
            self.missiles.push(Missile::new(Team::Monster, at, at.heading_to(enemy), &axe));
        }
    }
}
