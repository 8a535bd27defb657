//! The monster's body in a fight: what it is doing, and what it is waiting for.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Body, EnemyId, Heading, Point, Route, Statuses};
use crate::content::combat::{Move, Travel};
use crate::content::units::Ticks;
use crate::content::{Id, Rules, Stat};
use crate::sim::hero::ABILITY_SLOTS;
use crate::sim::{Command, FixtureId, Hero, Refusal, Target};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Monster {
    pub body: Body,
    pub action: MonsterAction,
    /// How long the action has lasted.
    pub action_time: Ticks,
    pub order: MoveOrder,
    pub route: Route,
    pub fury: i32,
    /// In the crypt, the lantern is covered instead.
    pub eye_shut: bool,
    pub hidden: bool,
    pub gaze: Option<Point>,
    pub(in crate::sim) invulnerable_for: Ticks,
    pub(super) lives_spent: u8,
    #[serde(default)]
    pub statuses: Statuses,
    #[serde(default)]
    pub cooldowns: Cooldowns,
    /// The next strike of its weapon's class, and how long it is remembered.
    #[serde(default)]
    pub combo: (u8, Ticks),
    /// While this runs, an attack comes out of hiding.
    #[serde(default)]
    pub ambush: Ticks,
    /// How long the player has given no order.
    #[serde(default)]
    pub idle_for: Ticks,
    /// The action was not the player's, so any order breaks it off.
    #[serde(default)]
    pub(in crate::sim) by_instinct: bool,
    /// While this runs, attacks pass through it.
    #[serde(default)]
    pub safe_for: Ticks,
    /// The action stands still for a moment as a blow lands, which gives the blow its weight.
    #[serde(default)]
    pub(super) hit_stop: Ticks,
    /// A press that came while it was busy, and how much longer it counts.
    #[serde(default)]
    pub(super) queued: Option<(Command, Ticks)>,
    /// The enemy that the gaze rests on, and for how long it has.
    #[serde(default)]
    pub stare: Option<(EnemyId, Ticks)>,
    /// Hundredths of a point of stolen life, kept until they make a whole one.
    #[serde(default)]
    pub(super) life_steal_carry: i32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Cooldowns {
    /// Dodges used and not yet regained, and the wait for the next.
    pub dodges_spent: u8,
    pub dodge: Ticks,
    pub power: Ticks,
    pub abilities: [Ticks; ABILITY_SLOTS],
    pub potion: Ticks,
    /// By the mutation, skill, relic or status that has the trigger.
    pub(super) triggers: BTreeMap<Id, Ticks>,
}

/// Where the player has sent it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoveOrder {
    None,
    Steer(Heading),
    GoTo(Point),
    Approach(Target),
}

/// What the body is busy with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MonsterAction {
    Idle,
    Move(MoveInProgress),
    /// Works at a fixture for this long. A hit breaks it off.
    Use(FixtureId, Ticks),
    Dead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoveId {
    /// By its place in the weapon's class.
    Strike(u8),
    Lurch,
    Pounce,
    Roar,
    Ray,
    /// By its slot.
    Ability(u8),
}

/// Its times depend on the stats and statuses that held as it began.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MoveInProgress {
    pub id: MoveId,
    pub aim: Point,
    /// Where the body travels during the wind-up.
    pub from: Point,
    pub to: Point,
    pub is_leap: bool,
    pub lands: Ticks,
    pub ends: Ticks,
}

impl MoveId {
    pub fn dodge(is_night: bool) -> Self {
        if is_night { Self::Pounce } else { Self::Lurch }
    }

    pub fn power(is_night: bool) -> Self {
        if is_night { Self::Ray } else { Self::Roar }
    }

    pub fn is_dodge(self) -> bool {
        matches!(self, Self::Lurch | Self::Pounce)
    }

    /// `None` for an empty slot.
    pub fn of<'r>(self, hero: &Hero, rules: &'r Rules) -> Option<&'r Move> {
        let moves = &rules.combat.moves;
        Some(match self {
            Self::Strike(step) => {
                let strikes = hero.strikes(rules);
                &strikes[usize::from(step) % strikes.len()]
            }
            Self::Lurch => &moves.lurch,
            Self::Pounce => &moves.pounce,
            Self::Roar => &moves.roar,
            Self::Ray => &moves.ray,
            Self::Ability(slot) => rules.combat.abilities.get(hero.ability(slot.into())?)?,
        })
    }

    pub fn is_finisher(self, hero: &Hero, rules: &Rules) -> bool {
        matches!(self, Self::Strike(step) if usize::from(step) + 1 == hero.strikes(rules).len())
    }
}

impl Monster {
    pub(in crate::sim) fn new(at: Point, rules: &Rules, hero: &Hero) -> Self {
        let tuning = &rules.combat.tuning;
        Self {
            body: Body::new(at, Heading::TO_VIEWER, tuning.radius, hero.max_health()),
            action: MonsterAction::Idle,
            action_time: Ticks::ZERO,
            order: MoveOrder::None,
            route: Route::default(),
            fury: tuning.fury.max.0,
            eye_shut: false,
            hidden: false,
            gaze: None,
            invulnerable_for: Ticks::ZERO,
            lives_spent: 0,
            statuses: Statuses::default(),
            cooldowns: Cooldowns::default(),
            combo: (0, Ticks::ZERO),
            ambush: Ticks::ZERO,
            idle_for: Ticks::ZERO,
            by_instinct: false,
            safe_for: Ticks::ZERO,
            hit_stop: Ticks::ZERO,
            queued: None,
            stare: None,
            life_steal_carry: 0,
        }
    }

    pub fn missing_health(&self, hero: &Hero) -> i32 {
        hero.max_health().saturating_sub(self.body.health).max(0)
    }

    pub fn health_percent(&self, hero: &Hero) -> i32 {
        self.body.health.saturating_mul(100) / hero.max_health()
    }

    pub fn current_move(&self) -> Option<&MoveInProgress> {
        if let MonsterAction::Move(current) = &self.action { Some(current) } else { None }
    }

    pub fn is_in_the_air(&self) -> bool {
        self.current_move().is_some_and(|current| current.is_leap && self.action_time < current.lands)
    }

    pub fn is_striking(&self) -> bool {
        self.current_move().is_some_and(|current| matches!(current.id, MoveId::Strike(_)))
    }

    /// Whether a strike would begin at once.
    pub fn is_free(&self) -> bool {
        self.action == MonsterAction::Idle || self.by_instinct && self.is_striking()
    }

    pub fn dodges_ready(&self, hero: &Hero) -> i32 {
        hero.stat(Stat::Pounces) - i32::from(self.cooldowns.dodges_spent)
    }

    /// The strike that the next press makes.
    pub fn next_strike(&self, hero: &Hero, rules: &Rules) -> MoveId {
        let count = hero.strikes(rules).len() as u8;
        MoveId::Strike(if hero.has(Stat::OnlyFinishers) { count - 1 } else { self.combo.0 % count })
    }

    /// How long until the move's cooldown is over.
    pub fn wait_for(&self, id: MoveId, hero: &Hero) -> Ticks {
        match id {
            MoveId::Lurch | MoveId::Pounce if self.dodges_ready(hero) <= 0 => {
                self.cooldowns.dodge.max(Ticks(1))
            }
            MoveId::Strike(_) | MoveId::Lurch | MoveId::Pounce => Ticks::ZERO,
            MoveId::Roar | MoveId::Ray => self.cooldowns.power,
            MoveId::Ability(slot) => {
                self.cooldowns.abilities.get(usize::from(slot)).copied().unwrap_or_default()
            }
        }
    }

    fn can_pay_in_blood(&self, hero: &Hero) -> bool {
        hero.has(Stat::BloodPrice) && self.health_percent(hero) > 50
    }

    /// The move, if it is learnt, recharged and can be paid for.
    pub fn ready<'r>(&self, id: MoveId, hero: &Hero, rules: &'r Rules) -> Result<&'r Move, Refusal> {
        match id.of(hero, rules).ok_or(Refusal::NoAbility)? {
            _ if self.wait_for(id, hero).is_running() => Err(Refusal::NotReady),
            wanted if self.fury < wanted.fury.0 && !self.can_pay_in_blood(hero) => Err(Refusal::NoFury),
            wanted => Ok(wanted),
        }
    }

    pub(in crate::sim) fn begin(&mut self, action: MonsterAction) {
        (self.action, self.action_time) = (action, Ticks::ZERO);
        (self.by_instinct, self.hit_stop) = (false, Ticks::ZERO);
    }

    pub(in crate::sim) fn gain_fury(&mut self, fury: i32, rules: &Rules) {
        self.fury = self.fury.saturating_add(fury).clamp(0, rules.combat.tuning.fury.max.0);
    }
}

impl Move {
    pub fn is_leap(&self) -> bool {
        self.travel == Some(Travel::Leap)
    }
}
