//! The night of the new moon. There is no dawn: it ends when the Marshal has fallen in each of his phases.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::land::{Land, Prop};
use super::{DayCycle, Knight, Moor, MoorFixture, MoorFixtureKind, MoorStage, Phase, TickContext};
use crate::content::Id;
use crate::content::effect::Element;
use crate::content::moor::MoorRules;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{ArenaRules, EnemyState, Heading, Hit, Missile, Point, Team};

/// The knights are as many and as bold as on this day of a hunt.
const DAY: u32 = 3;
/// From the middle of the camp to the feast, and to the palisade.
const TABLES: Length = Length::tiles(1.6);
const RAMPART: Length = Length::tiles(3.5);
/// Nothing of the knights' is left this near it.
const HOME_GROUND: Length = Length::tiles(12.0);
const ROUT: Ticks = Ticks::seconds(60.0);

/// All that stands with the monster.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Defence {
    /// Every one counts: those beyond `most_dwarves` throw from the roofs.
    pub dwarves: u16,
    /// What the mine's best weapon adds to their axes.
    pub weapon_bonus: u8,
    /// The mine's traps, laid in the knights' way.
    pub traps: u8,
    pub palisade: bool,
    pub ballista: bool,
    pub feast: bool,
    /// The named captains who are still alive.
    #[serde(default)]
    pub captains: Vec<Id>,
    /// How often each objective was left undone.
    #[serde(default)]
    pub undone: BTreeMap<Id, u8>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Siege {
    pub defence: Defence,
    /// Which of his phases the Marshal is in.
    pub phase: u8,
}

impl Moor {
    pub(in crate::sim) fn begin_siege(&mut self, defence: Defence, rules: &MoorRules) {
        self.siege = Some(Siege { defence: defence.clone(), phase: 0 });
        self.clock = DayCycle::at(DAY, Phase::Day);
        self.clock.elapsed = rules.hunt.day - rules.siege.last_light;
        self.knights.clear();
        self.carry_off_strongbox();
        let (camp, mut layout) = (self.land.layout.start, self.land.layout.clone());
        let is_theirs = |kind: &str| matches!(kind, "tent" | "banner" | "footprint");
        layout.props.retain(|prop| {
            !(prop.at.is_within(RAMPART.percent(150), camp)
                || is_theirs(&prop.kind) && prop.at.is_within(HOME_GROUND, camp))
        });
        self.fixtures.retain(|fixture| !fixture.at.is_within(HOME_GROUND, camp));
        self.land = Land::new(layout.clone(), &rules.props);
        let around = |degrees: i32, radius| camp + Heading::from_degrees(degrees).times(radius);
        for (side, along) in (0..4)
            .flat_map(|side| [-3, -2, -1, 1, 2, 3].map(|along| (side, along)))
            .filter(|_| defence.palisade)
        {
            let at = around(90 * side, RAMPART)
                + Heading::from_degrees(90 * (side + 1)).times(Length::tiles(1.0)).scaled(along, 1);
            let kind = if side % 2 == 0 { "fence_y" } else { "fence_x" };
            layout.props.extend(self.land.field.is_open(at).then_some(Prop::new(kind, at)));
        }
        layout.props.extend(defence.ballista.then(|| Prop::new("ballista", self.ballista())));
        self.land = Land::new(layout, &rules.props);
        for table in (0..5).filter(|_| defence.feast) {
            self.fixtures.extend(
                self.land
                    .field
                    .nearest_open(around(72 * table, TABLES))
                    .map(|at| MoorFixture::new(MoorFixtureKind::Meat, at)),
            );
        }
        for dwarf in 0..i32::from(defence.dwarves).min(rules.siege.max_dwarves.0) {
            if let Some(at) = self.land.field.nearest_open(around(137 * dwarf, TABLES + Length::tiles(0.5))) {
                self.spawn_dwarf(at);
            }
        }
    }

    fn ballista(&self) -> Point {
        self.land.layout.start + Heading::from_degrees(225).times(Length::tiles(2.6))
    }

    pub fn marshal(&self, rules: &MoorRules) -> Option<&Knight> {
        self.knights.iter().find(|knight| rules.siege.boss_phases.contains(&knight.kind))
    }

    pub(super) fn tick_siege(&mut self, ctx: &mut TickContext) {
        let Some(Siege { defence, phase: guise }) = self.siege.clone() else { return };
        let (rules, siege) = (&ctx.rules.moor, &ctx.rules.moor.siege);
        if self.clock.phase != Phase::Night {
            return;
        }
        self.clock.elapsed = Ticks::ZERO;
        if self.marshal(rules).is_none() {
            let from = self.any_spawn_point(rules);
            self.make_room(1 + usize::from(self.grudge.is_some()), rules);
            self.spawn_group(from, siege.boss_phases.get(usize::from(guise)), 0, Ticks::ZERO, rules);
            self.spawn_group(
                from,
                self.grudge.map(|_| &rules.enemies.captain),
                2,
                rules.enemies.rally,
                rules,
            );
            ctx.events.push(Event::BossWoke);
        }
        if siege.wave_every.divides(self.age) && self.knights.len() < self.max_knights(rules) {
            let count = self.spawn_count(siege.wave, ctx.rules) + 2 * i32::from(guise)
                - if defence.palisade { siege.palisade_stops.0 } else { 0 };
            let (from, first) = (self.any_spawn_point(rules), self.knights.len());
            self.spawn_group(
                from,
                Some(&rules.enemies.patrol_leader),
                count.max(0),
                rules.enemies.rally,
                rules,
            );
            for index in (first..self.knights.len()).take(defence.traps.into()) {
                let (at, health) = (self.knights[index].body.at, self.knights[index].body.health);
                self.fight(ctx).hit_enemy(index, Hit::direct(health / 2, at));
            }
        }
        let from = self.ballista();
        let target = self
            .marshal(rules)
            .map(|marshal| marshal.body.at)
            .filter(|at| at.is_within(siege.bolt.flight, from));
        if let Some(at) = target.filter(|_| defence.ballista && siege.bolt_every.divides(self.age)) {
            self.missiles.push(Missile::new(Team::Monster, from, from.heading_to(at), &siege.bolt));
            ctx.events.push(Event::Attack { at: from, sound: "arrow".into() });
        }
    }

    /// Every torch goes out, and those who bore them run.
    fn rout(&mut self, from: Point, ctx: &mut TickContext) {
        self.stage = MoorStage::Won;
        self.knights.iter_mut().for_each(|knight| knight.details.has_torch = false);
        let fear = &ctx.rules.combat.tuning.statuses.fear;
        (0..self.knights.len()).for_each(|index| self.fight(ctx).inflict(index, fear, 0, Some(ROUT)));
        ctx.events
            .extend([Event::Won, Event::Blast { at: from, radius: RAMPART * 2, element: Element::Fire }]);
    }

    /// Call this before the dead are buried. A fallen Marshal rises in his next phase, until he has none.
    pub(super) fn advance_boss_phase(&mut self, ctx: &mut TickContext) {
        let guises = &ctx.rules.moor.siege.boss_phases;
        let fallen =
            self.knights.iter().position(|knight| guises.contains(&knight.kind) && !knight.body.is_alive());
        let Some((siege, index)) =
            self.siege.as_mut().zip(fallen).filter(|_| self.stage == MoorStage::Playing)
        else {
            return;
        };
        siege.phase = siege.phase.saturating_add(1);
        let Some(next) = guises.get(usize::from(siege.phase)) else {
            return self.rout(self.knights[index].body.at, ctx);
        };
        self.knights[index].kind = next.clone();
        let health = self.full_health(&self.knights[index], &ctx.rules.moor);
        let marshal = &mut self.knights[index];
        (marshal.body.health, marshal.next_attack, marshal.details.has_torch) =
            (health, 0, marshal.of(&ctx.rules.moor).traits.torch.is_some());
        marshal.set_state(EnemyState::Idle);
        self.monster.body.knock_back(marshal.body.at, RAMPART);
        ctx.events.extend([
            Event::BossEnraged,
            Event::Blast { at: marshal.body.at, radius: RAMPART, element: Element::Fire },
        ]);
    }
}
