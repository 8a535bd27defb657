//! The Lamp's host: waves against the monster, raids against the buildings, and the named captains.

use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::super::{Knight, Moor, TickContext};
use super::{Siege, SiegeEvent, SiegeStep};
use crate::content::Id;
use crate::content::moor::MoorRules;
use crate::content::siege_map::Preparation;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::Event;
use crate::sim::skirmish::{Arena, EnemyId, EnemyState, Point, index_of};

/// Further from the monster than this, a knight does not lose heart.
const ON_THE_MARCH: Length = Length::tiles(6.0);
const AT_THE_DOOR: Length = Length::tiles(1.0);
/// The host has this long to come in before the first named captain does.
const CAPTAINS_AFTER: Ticks = Ticks::seconds(15.0);

/// A knight who has been sent to fire a building.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct FireRaiser {
    pub knight: EnemyId,
    building: usize,
    /// How long he has stood at its door.
    pub kindling: Ticks,
    /// He needs no time there, and goes up with it.
    is_incendiary: bool,
}

impl Moor {
    pub fn is_raider(&self, knight: &Knight) -> bool {
        self.siege.iter().flat_map(|siege| &siege.battle.raiders).any(|raider| raider.knight == knight.id)
    }

    /// Whether the siege is about to bring this kind by name.
    pub(in crate::sim::moor) fn is_due_in_siege(&self, kind: &Id, rules: &MoorRules) -> bool {
        let Some(Siege { defence, battle, .. }) = &self.siege else { return false };
        let of_setbacks =
            defence.setbacks(&rules.siege).flat_map(|setback| setback.raider.iter().chain(&setback.champion));
        let forms = self.forms_due(rules).filter_map(|phase| rules.siege.boss_phases.get(phase));
        let captains = defence.captains.iter().skip(battle.captains_sent.into());
        forms.chain(of_setbacks).chain(captains).chain([&rules.siege.raider]).any(|due| due == kind)
    }

    pub(super) fn send_host(&mut self, ctx: &mut TickContext) {
        let (rules, monster) = (&ctx.rules.moor, self.monster.body.at);
        for knight in
            self.knights.iter_mut().filter(|knight| !knight.body.at.is_within(ON_THE_MARCH, monster))
        {
            (knight.is_alerted, knight.details.rallied) = (true, rules.enemies.rally);
        }
        if rules.siege.wave_every.divides(self.age) {
            self.send_wave(ctx);
        }
        if rules.siege.raid_every.divides(self.age) {
            self.send_raid(ctx);
            if self.age >= rules.siege.overrun_after.0 {
                let count = self.siege.as_ref().map_or(0, |siege| siege.battle.buildings.len());
                (0..count).for_each(|building| self.fire_building(building, 100, ctx));
                ctx.events.push(Event::Siege(SiegeEvent::Overrun));
            }
        }
        self.send_captain(ctx);
    }

    fn any_way_in(&mut self, rules: &MoorRules) -> Point {
        let is_shut =
            self.siege.as_ref().is_some_and(|siege| siege.defence.has(Preparation::ShutWays, &rules.siege));
        let back_way = rules.siege_map.back_ways.choose(&mut self.rng).filter(|_| !is_shut);
        back_way.copied().unwrap_or(rules.siege_map.road).into()
    }

    pub(super) fn send_wave(&mut self, ctx: &TickContext) {
        let (Some(Siege { defence, phase, battle }), rules) = (&self.siege, &ctx.rules.moor) else { return };
        let ruins = battle.buildings.iter().filter(|building| !building.is_standing()).count() as i32;
        let more = rules.siege.ground(*phase).wave.0
            + ruins * rules.siege.fire.ruin_brings.0
            + defence.setbacks(&rules.siege).map(|setback| setback.wave.0).sum::<i32>();
        let deserters: i32 = defence.boons(&rules.siege).map(|boon| boon.deserters.0).sum();
        let stopped = deserters + if defence.palisade { rules.siege.palisade_stops.0 } else { 0 };
        let count = (self.spawn_count(rules.siege.wave, ctx.rules) + more - stopped)
            .clamp(0, rules.siege.max_knights.0);
        let leader = Some(&rules.enemies.patrol_leader);
        self.spawn_group(rules.siege_map.road.into(), leader, count, rules.enemies.rally, rules);
    }

    fn send_raid(&mut self, ctx: &mut TickContext) {
        let (Some(siege), rules) = (&mut self.siege, &ctx.rules.moor) else { return };
        siege.battle.raids_sent = siege.battle.raids_sent.wrapping_add(1);
        let setbacks = siege.defence.setbacks(&rules.siege).filter(|_| siege.battle.raids_sent % 2 == 0);
        let incendiaries = Vec::from_iter(setbacks.filter_map(|setback| setback.raider.clone()));
        let count = rules.siege.ground(siege.phase).raiders.0;
        (0..count).for_each(|_| self.send_raider(&rules.siege.raider, false, ctx));
        incendiaries.iter().for_each(|kind| self.send_raider(kind, true, ctx));
    }

    fn send_raider(&mut self, kind: &Id, is_incendiary: bool, ctx: &mut TickContext) {
        let (rules, Some(building)) = (&ctx.rules.moor, self.any_unlit_building()) else { return };
        let from = self.any_way_in(rules);
        let Some(knight) = self.spawn(kind, from, rules) else { return };
        knight.is_alerted = true;
        let raider = FireRaiser { knight: knight.id, building, kindling: Ticks::ZERO, is_incendiary };
        self.siege.iter_mut().for_each(|siege| siege.battle.raiders.push(raider.clone()));
        ctx.events.push(Event::Siege(SiegeEvent::Raid(kind.clone())));
    }

    /// They come one at a time.
    fn send_captain(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.moor;
        let is_due = |siege: &Siege| {
            siege.battle.step != SiegeStep::Assault || siege.battle.step_time >= CAPTAINS_AFTER
        };
        let is_one_abroad = self.named_captain(rules).is_some();
        let Some(siege) = self.siege.as_mut().filter(|siege| is_due(siege) && !is_one_abroad) else { return };
        let Some(id) = siege.defence.captains.get(usize::from(siege.battle.captains_sent)).cloned() else {
            return;
        };
        let Some(sent) = siege.battle.captains_sent.checked_add(1) else { return };
        siege.battle.captains_sent = sent;
        let wounds = siege.defence.boons(&rules.siege).map(|boon| boon.captains_wounded.0);
        let health = wounds.fold(rules.siege.captain_health.0, |left, wound| percent_of(left, 100 - wound));
        if let Some(captain) = self.spawn_captain(&id, rules.siege_map.road.into(), rules) {
            captain.body.health = percent_of(captain.body.health, health).max(1);
            captain.is_alerted = true;
        }
    }

    pub(super) fn are_captains_spent(&self, siege: &Siege, rules: &MoorRules) -> bool {
        usize::from(siege.battle.captains_sent) >= siege.defence.captains.len()
            && self.named_captain(rules).is_none()
    }

    pub(super) fn raiders_order(&self, siege: &Siege, knight: &Knight) -> Option<EnemyState> {
        let raider = siege.battle.raiders.iter().find(|raider| raider.knight == knight.id)?;
        let door = siege.battle.buildings.get(raider.building)?.door;
        Some(if knight.body.at.is_within(AT_THE_DOOR, door) {
            EnemyState::Idle
        } else {
            EnemyState::MoveTo(door)
        })
    }

    /// One whose torch is out, or whose building is already alight, joins the fight.
    pub(super) fn move_raiders(&mut self, ctx: &mut TickContext) {
        let Some(siege) = &mut self.siege else { return };
        let mut raiders = std::mem::take(&mut siege.battle.raiders);
        raiders.retain_mut(|raider| self.keep_raiding(raider, ctx).is_some());
        self.siege.iter_mut().for_each(|siege| siege.battle.raiders = std::mem::take(&mut raiders));
    }

    fn keep_raiding(&mut self, raider: &mut FireRaiser, ctx: &mut TickContext) -> Option<()> {
        let fire = &ctx.rules.moor.siege.fire;
        let boons = self.siege.as_ref()?.defence.boons(&ctx.rules.moor.siege);
        let kindling = boons.fold(fire.kindling, |time, boon| time + boon.kindling);
        let knight =
            self.enemy(raider.knight).filter(|knight| knight.body.is_alive() && knight.details.has_torch)?;
        let building = self.siege.as_ref()?.battle.buildings.get(raider.building)?;
        if !building.is_standing() || building.is_burning() && !raider.is_incendiary {
            return None;
        }
        let is_at_work =
            knight.body.at.is_within(AT_THE_DOOR, building.door) && !knight.statuses.is_disabled(ctx.rules);
        raider.kindling = if is_at_work { raider.kindling + Ticks(1) } else { Ticks::ZERO };
        if !is_at_work || raider.kindling < kindling && !raider.is_incendiary {
            return Some(());
        }
        self.fire_building(raider.building, if raider.is_incendiary { 100 } else { fire.starts_at.0 }, ctx);
        if raider.is_incendiary {
            let index = index_of(&self.knights, raider.knight)?;
            self.knights[index].body.health = 0;
        }
        None
    }
}
