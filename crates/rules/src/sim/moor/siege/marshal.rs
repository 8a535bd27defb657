//! The Marshal's part, from his coming to his death. In a duel he fights as any champion does.

use std::ops::Range;

use super::super::{DayCycle, Knight, Moor, MoorStage, Phase, SpokenLine, TickContext};
use super::{DAY, Payload, Siege, SiegeEvent, SiegeStep};
use crate::content::effect::Element;
use crate::content::moor::MoorRules;
use crate::content::units::{Length, Ticks, percent_of};
use crate::sim::Event;
use crate::sim::skirmish::{ArenaRules, Cause, EnemyState, Heading, Hit, Point, Statuses};

const ARRIVED: Length = Length::tiles(1.5);
const PACING: Length = Length::tiles(1.8);
/// If he cannot get this far on his way in this long, he steps through the light to where he is going.
const HEADWAY: (Length, Ticks) = (Length::tiles(1.0), Ticks::seconds(4.0));
const CLOSE_ENOUGH: Length = Length::tiles(3.0);
/// A blow is the player's own, and not instinct's, if an order came this lately.
const WILLED_WITHIN: Ticks = Ticks::seconds(1.5);
const SHOCK: Length = Length::tiles(3.5);
const ROUT: Ticks = Ticks::seconds(60.0);

/// The moments of his staged scenes, each counted from the start of its step.
impl SiegeStep {
    pub const ON_HIS_KNEES: Ticks = Ticks::seconds(0.8);
    pub const NEW_FORM: Ticks = Ticks::seconds(1.4);
    pub const RISEN: Ticks = Ticks::seconds(3.2);
    pub const LAMP_OUT: Ticks = Ticks::seconds(2.8);
    pub const FALLEN: Ticks = Ticks::seconds(3.8);
    pub const FIRST_LIGHT: Ticks = Ticks::seconds(5.5);
}

impl Moor {
    pub fn marshal(&self, rules: &MoorRules) -> Option<&Knight> {
        self.marshal_index(rules).map(|index| &self.knights[index])
    }

    fn marshal_index(&self, rules: &MoorRules) -> Option<usize> {
        self.knights.iter().position(|knight| rules.siege.boss_phases.contains(&knight.kind))
    }

    /// The phases whose forms are due: the one that he is in, and the next once he is nearly beaten.
    pub fn forms_due(&self, rules: &MoorRules) -> Range<usize> {
        let is_near = self
            .marshal(rules)
            .is_some_and(|marshal| marshal.body.health < self.full_health(marshal, rules) / 5);
        let phase = self.siege.as_ref().map(|siege| usize::from(siege.phase));
        phase.map_or(0..0, |phase| phase..phase + 1 + usize::from(is_near))
    }

    /// Puts him on the road, and returns his index.
    pub(super) fn bring_marshal(&mut self, rules: &MoorRules) -> Option<usize> {
        let kind = rules.siege.boss_phases.get(usize::from(self.siege.as_ref()?.phase))?;
        self.make_room(1, rules);
        self.spawn(kind, rules.siege_map.road.into(), rules)?.is_alerted = true;
        Some(self.knights.len() - 1)
    }

    fn begin_step(&mut self, step: SiegeStep) {
        self.siege.iter_mut().for_each(|siege| siege.begin(step));
    }

    pub(super) fn marshals_order(
        &self,
        siege: &Siege,
        marshal: &Knight,
        rules: &MoorRules,
    ) -> Option<EnemyState> {
        let ground = Point::from(rules.siege.ground(siege.phase).at);
        match siege.battle.step {
            SiegeStep::March => Some(EnemyState::MoveTo(self.open_spot_around(ground, 0, Length::ZERO))),
            SiegeStep::Challenge => {
                let degrees = (siege.battle.step_time.0 / 90 % 3 * 120).cast_signed();
                Some(marshal.go(self.open_spot_around(ground, degrees, PACING), EnemyState::Idle))
            }
            SiegeStep::Kneeling | SiegeStep::Changing | SiegeStep::Dying => Some(EnemyState::Idle),
            SiegeStep::Muster | SiegeStep::Assault | SiegeStep::Duel => None,
        }
    }

    /// The percent of a hit that he takes. On his knees he takes none, but a blow that the player willed strikes him down.
    pub(in crate::sim::moor) fn marshals_guard(&mut self, index: usize, hit: &Hit, rules: &MoorRules) -> i32 {
        let is_willed =
            !matches!(hit.cause, Cause::Passive | Cause::Zone) && self.monster.idle_for < WILLED_WITHIN;
        match &mut self.siege {
            Some(siege) if siege.battle.step == SiegeStep::Kneeling => {
                if is_willed && siege.battle.step_time >= SiegeStep::ON_HIS_KNEES {
                    let is_last = usize::from(siege.phase) + 1 >= rules.siege.boss_phases.len();
                    siege.begin(if is_last { SiegeStep::Dying } else { SiegeStep::Changing });
                }
                0
            }
            Some(siege) if siege.is_staged() => 0,
            _ if self.knights[index].state == EnemyState::Recover => rules.siege.damage_off_guard.0,
            _ => rules.siege.damage_on_guard.0,
        }
    }

    pub(super) fn direct_marshal(&mut self, ctx: &mut TickContext) {
        let (Some(siege), rules) = (&self.siege, &ctx.rules.moor) else { return };
        let (step, time, ground) =
            (siege.battle.step, siege.battle.step_time, rules.siege.ground(siege.phase).at.into());
        // A monster who is away putting out one fire is not punished with another.
        let is_all_quiet = siege.battle.worst_fire().is_none();
        let is_awaited = time < rules.siege.assault
            || time < rules.siege.longest_assault && !self.are_captains_spent(siege, rules);
        match step {
            SiegeStep::Muster if self.clock.phase == Phase::Night => {
                self.begin_step(SiegeStep::Assault);
                return self.send_wave(ctx);
            }
            SiegeStep::Muster => return,
            SiegeStep::Assault if is_awaited => return,
            SiegeStep::Dying => return self.stage_death(time, ctx),
            _ => {}
        }
        let Some(index) = self.marshal_index(rules).or_else(|| self.bring_marshal(rules)) else { return };
        let marshal = &mut self.knights[index];
        // Nothing puts out the Lamp but his death.
        (marshal.is_alerted, marshal.details.has_torch) = (true, marshal.of(rules).traits.torch.is_some());
        let (at, monster, holds) = (marshal.body.at, self.monster.body.at, rules.siege.marshal.holds);
        match step {
            _ if !marshal.body.is_alive() => self.kneel(index, ctx),
            SiegeStep::Assault => {
                ctx.events.push(Event::BossWoke);
                self.set_out(index, ctx);
            }
            SiegeStep::March if at.is_within(ARRIVED, ground) => self.begin_step(SiegeStep::Challenge),
            SiegeStep::March => self.keep_moving(index, ground, ctx),
            SiegeStep::Challenge if monster.is_within(holds.percent(80), ground) => {
                self.begin_step(SiegeStep::Duel)
            }
            SiegeStep::Duel if !monster.is_within(holds, ground) => self.begin_step(SiegeStep::March),
            SiegeStep::Challenge if is_all_quiet && rules.siege.marshal.hurls_every.divides(time.0) => {
                self.hurl_fire(index)
            }
            SiegeStep::Duel if !at.is_within(CLOSE_ENOUGH, self.last_seen) => {
                self.keep_moving(index, self.last_seen, ctx)
            }
            SiegeStep::Kneeling
                if time >= rules.siege.marshal.kneels_for.max(SiegeStep::ON_HIS_KNEES + Ticks(60)) =>
            {
                self.recover(index, ctx)
            }
            SiegeStep::Changing => self.stage_change(index, time, ctx),
            _ => {}
        }
    }

    fn set_out(&mut self, index: usize, ctx: &mut TickContext) {
        let (Some(siege), rules) = (&self.siege, &ctx.rules.moor) else { return };
        // The captain with a grudge comes with his first form, and those who were let go with his second.
        let let_go = siege.defence.setbacks(&rules.siege).filter_map(|setback| setback.champion.clone());
        let grudging = self.grudge.filter(|_| siege.phase == 0).map(|_| rules.enemies.captain.clone());
        let champions = Vec::from_iter(let_go.filter(|_| siege.phase == 1).chain(grudging));
        let misfires: i32 = siege.defence.boons(&rules.siege).map(|boon| boon.misfires.0).sum();
        (misfires..rules.siege.ground(siege.phase).fires.0).for_each(|_| self.hurl_fire(index));
        for kind in &champions {
            self.spawn_group(rules.siege_map.road.into(), Some(kind), 2, rules.enemies.rally, rules);
        }
        self.begin_step(SiegeStep::March);
        ctx.events.push(Event::Siege(SiegeEvent::Marching));
    }

    fn hurl_fire(&mut self, index: usize) {
        let Some(building) = self.any_unlit_building() else { return };
        let door = self.siege.as_ref().map_or(Point::ZERO, |siege| siege.battle.buildings[building].door);
        self.throw(Payload::Fire(building), (self.knights[index].body.at, door), None);
    }

    /// No wall, crowd or failed search keeps him from `goal` for long.
    fn keep_moving(&mut self, index: usize, goal: Point, ctx: &mut TickContext) {
        let (marshal, Some(siege)) = (&self.knights[index], &mut self.siege) else { return };
        let (from, (last, stuck_for)) = (marshal.body.at, &mut siege.battle.headway);
        if !from.is_within(HEADWAY.0, *last) {
            (*last, *stuck_for) = (from, Ticks::ZERO);
        } else if !matches!(marshal.state, EnemyState::WindUp(_) | EnemyState::Recover) {
            stuck_for.count_up();
        }
        if *stuck_for < HEADWAY.1 {
            return;
        }
        *stuck_for = Ticks::ZERO;
        let Some(to) = self.land.field.nearest_open(goal.toward(from, ARRIVED.percent(80))) else { return };
        (self.knights[index].body.at, self.knights[index].body.was) = (to, to);
        ctx.events.extend([from, to].map(|at| Event::Blast { at, radius: ARRIVED, element: Element::Fire }));
    }

    fn kneel(&mut self, index: usize, ctx: &mut TickContext) {
        let marshal = &mut self.knights[index];
        (marshal.body.health, marshal.body.facing, marshal.statuses) =
            (1, Heading::TO_VIEWER, Statuses::default());
        marshal.set_state(EnemyState::Idle);
        marshal.say(SpokenLine::Beaten, ctx);
        self.begin_step(SiegeStep::Kneeling);
    }

    fn recover(&mut self, index: usize, ctx: &mut TickContext) {
        let rules = &ctx.rules.moor;
        let health =
            percent_of(self.full_health(&self.knights[index], rules), rules.siege.marshal.rises_with.0);
        self.knights[index].body.health = health.max(1);
        self.throw_back(index, ctx);
        self.hurl_fire(index);
        self.begin_step(SiegeStep::Duel);
        ctx.events.push(Event::Siege(SiegeEvent::Recovered));
    }

    fn throw_back(&mut self, index: usize, ctx: &mut TickContext) {
        let at = self.knights[index].body.at;
        if self.monster.body.at.is_within(SHOCK, at) {
            self.monster.body.knock_back(at, SHOCK.percent(70));
        }
        ctx.events.push(Event::Blast { at, radius: SHOCK, element: Element::Fire });
    }

    fn stage_change(&mut self, index: usize, time: Ticks, ctx: &mut TickContext) {
        let rules = &ctx.rules.moor;
        self.monster.invulnerable_for = Ticks(2);
        if time >= SiegeStep::RISEN {
            return self.set_out(index, ctx);
        }
        let Some(siege) = self.siege.as_mut().filter(|_| time == SiegeStep::NEW_FORM) else { return };
        let Some(kind) = rules.siege.boss_phases.get(usize::from(siege.phase) + 1) else { return };
        siege.phase += 1;
        let marshal = &mut self.knights[index];
        (marshal.kind, marshal.next_attack, marshal.phase) = (kind.clone(), 0, 0);
        (marshal.body.radius, marshal.statuses) = (marshal.of(rules).radius, Statuses::default());
        marshal.say(SpokenLine::Entrance, ctx);
        self.knights[index].body.health = self.full_health(&self.knights[index], rules).max(1);
        self.throw_back(index, ctx);
        self.prepare_ground(rules);
        ctx.events.push(Event::BossEnraged);
    }

    /// The Lamp flares and goes out, he falls, his host runs, and the sun comes up.
    fn stage_death(&mut self, time: Ticks, ctx: &mut TickContext) {
        let (rules, index) = (&ctx.rules.moor, self.marshal_index(&ctx.rules.moor));
        // Nothing may snatch the win away.
        (self.monster.invulnerable_for, self.monster.statuses) = (Ticks(2), Statuses::default());
        if let Some(index) = index {
            let at = self.knights[index].body.at;
            if time == Ticks(1) {
                self.throw_back(index, ctx);
                ctx.events.push(Event::BossDied { at });
            } else if time == SiegeStep::LAMP_OUT {
                self.rout(at, ctx);
            } else if time >= SiegeStep::FALLEN {
                self.knights[index].body.health = 0;
                self.remove_dead(ctx);
                // He has done his falling.
                let his =
                    self.corpses.iter_mut().filter(|corpse| rules.siege.boss_phases.contains(&corpse.kind));
                his.for_each(|corpse| corpse.age = Ticks::seconds(1.0));
            }
        }
        if time < SiegeStep::FIRST_LIGHT {
            return;
        }
        self.knights.iter_mut().for_each(|knight| knight.is_alerted = false);
        ctx.events.extend((time == SiegeStep::FIRST_LIGHT).then_some(Event::Sunrise { covered: None }));
        // The dawn stops short of its end, which would begin a day of the hunt.
        let last = rules.hunt.dawn - Ticks(2);
        self.clock = DayCycle::at(DAY, Phase::Dawn);
        self.clock.elapsed = (time - SiegeStep::FIRST_LIGHT).min(last);
        if self.clock.elapsed == last {
            self.stage = MoorStage::Won;
            ctx.events.push(Event::Won);
        }
    }

    fn rout(&mut self, from: Point, ctx: &mut TickContext) {
        self.put_out_buildings();
        self.knights.iter_mut().for_each(|knight| knight.details.has_torch = false);
        // Champions know no fear, so they are simply gone when the light comes back.
        let rules = &ctx.rules.moor;
        self.knights
            .retain(|knight| !knight.of(rules).champion || rules.siege.boss_phases.contains(&knight.kind));
        let fear = &ctx.rules.combat.tuning.statuses.fear;
        (0..self.knights.len()).for_each(|index| self.fight(ctx).inflict(index, fear, 0, Some(ROUT)));
        self.dwarves.iter_mut().for_each(|dwarf| dwarf.freed = Ticks::ZERO);
        ctx.events.push(Event::Siege(SiegeEvent::LampOut(from)));
    }
}
