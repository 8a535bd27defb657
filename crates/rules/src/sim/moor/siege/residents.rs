//! The residents. Each throws something of their own into the fight, until their home falls. No knight harms them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::super::{Knight, Moor, TickContext};
use super::{Payload, SiegeEvent, SiegeStep};
use crate::content::Id;
use crate::content::siege::{ResidentAim, ResidentRole};
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{Arena, Body, EnemyId, Field, Heading, Point, Route, SearchBudget};

pub(super) const RADIUS: Length = Length::tiles(0.2);
/// They stand this far from the middle of the Marshal's ground, on the side away from the gate.
const BYSTANDING: Length = Length::tiles(3.6);
const AT_HAND: Length = Length::tiles(3.0);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Defender {
    pub id: Id,
    pub body: Body,
    /// They go home and sit there, because it has fallen or because of what was left undone.
    pub is_out: bool,
    /// How long since the last throw.
    pub rested: Ticks,
    route: Route,
}

impl Defender {
    pub const THROW: Ticks = Ticks::seconds(0.5);

    pub(super) fn new(id: Id, at: Point, is_out: bool) -> Self {
        let body = Body::new(at, Heading::TO_VIEWER, RADIUS, 1);
        Self { id, body, is_out, rested: Self::THROW, route: Route::default() }
    }
}

/// Takes a step toward `goal`, unless `body` is within `near` of it. Returns whether it is.
pub(super) fn walk_up_to(
    (body, route): (&mut Body, &mut Route),
    (goal, near): (Point, Length),
    step: Length,
    (field, budget): (&Field, &mut SearchBudget),
) -> bool {
    let is_there = body.at.is_within(near, goal);
    if !is_there && let Some(heading) = route.steer(body.at, goal, field, budget) {
        body.facing = heading;
        body.walk(heading, step, field);
    }
    is_there
}

impl Moor {
    pub(super) fn move_residents(&mut self, budget: &mut SearchBudget, ctx: &mut TickContext) {
        let count = self.siege.as_ref().map_or(0, |siege| siege.battle.residents.len());
        (0..count).for_each(|index| _ = self.move_resident(index, budget, ctx));
    }

    fn move_resident(
        &mut self,
        index: usize,
        budget: &mut SearchBudget,
        ctx: &mut TickContext,
    ) -> Option<()> {
        let (rules, siege) = (&ctx.rules.moor.siege, self.siege.as_ref()?);
        let resident = &siege.battle.residents[index];
        let role = rules.role(&resident.id)?;
        let home = siege.battle.buildings.iter().find(|building| building.id == role.home);
        let is_out = resident.is_out || home.is_some_and(|home| !home.is_standing());
        let (centre, degrees, radius) = match (home.filter(|_| is_out), role.post) {
            (Some(home), _) => (home.door, 90, Length::tiles(0.6)),
            (None, Some(post)) => (post.into(), 0, Length::ZERO),
            (None, None) => (rules.ground(siege.phase).at.into(), 110 + 24 * (index % 8) as i32, BYSTANDING),
        };
        let is_fighting =
            !is_out && !self.is_over() && siege.battle.step != SiegeStep::Muster && !siege.is_staged();
        let from = resident.body.at;
        let is_quick = siege.defence.boons(rules).any(|boon| boon.quickens.as_ref() == Some(&role.id));
        let every = if is_quick { role.every.percent(50) } else { role.every };
        let target =
            (is_fighting && resident.rested >= every).then(|| self.aim_of(role, from, ctx)).flatten();
        let (goal, watched) = (self.open_spot_around(centre, degrees, radius), self.monster.body.at);

        let (field, resident) = (&self.land.field, &mut self.siege.as_mut()?.battle.residents[index]);
        resident.is_out = is_out;
        resident.body.begin_tick(field);
        resident.rested.count_up();
        if let Some((at, enemy)) = target {
            (resident.rested, resident.body.facing) = (Ticks::ZERO, from.heading_to(at));
            self.throw(Payload::Aid(role.id.clone()), (from, at), enemy);
            ctx.events.push(Event::Siege(SiegeEvent::Helped(role.id.clone())));
        } else if resident.rested >= Defender::THROW
            && walk_up_to(
                (&mut resident.body, &mut resident.route),
                (goal, RADIUS * 2),
                role.speed.step,
                (field, budget),
            )
        {
            resident.body.facing = from.heading_to(watched);
        }
        Some(())
    }

    /// Where a resident would throw now, and at which enemy if not at the monster.
    fn aim_of(
        &self,
        role: &ResidentRole,
        from: Point,
        ctx: &TickContext,
    ) -> Option<(Point, Option<EnemyId>)> {
        let monster = self.monster.body.at;
        let at_monster =
            |is_needed: bool| (is_needed && monster.is_within(role.range, from)).then_some((monster, None));
        let at_knight = |is_wanted: &dyn Fn(&Knight) -> bool| {
            let near = self
                .knights
                .iter()
                .filter(|knight| knight.body.at.is_within(role.range, from) && is_wanted(knight));
            near.min_by_key(|knight| knight.body.at.distance_squared(monster))
                .map(|knight| (knight.body.at, Some(knight.id)))
        };
        let is_champion = |knight: &Knight| knight.of(&ctx.rules.moor).champion;
        match role.aims_at {
            ResidentAim::FightingMonster => at_monster(self.nearest_enemy(AT_HAND).is_some()),
            ResidentAim::WoundedMonster => at_monster(self.monster.health_percent(ctx.hero) < 50),
            ResidentAim::Knight => at_knight(&|_| true),
            ResidentAim::Champion => at_knight(&is_champion),
            ResidentAim::Torchbearer => at_knight(&|knight| knight.details.has_torch && !is_champion(knight)),
            ResidentAim::Raider => at_knight(&|knight| self.is_raider(knight)),
        }
    }
}
