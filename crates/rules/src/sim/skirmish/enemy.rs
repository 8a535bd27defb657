//! An enemy's body and state, and what is left of it when it dies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Body, Field, Heading, Point, Route, SearchBudget, Statuses};
use crate::content::Id;
use crate::content::effect::Effect;
use crate::content::enemy::{EnemyKind, EnemyKinds};
use crate::content::units::{Length, Ticks};
use crate::sim::SetAside;

/// Enemies think in turns, a few each tick.
const THINK: Ticks = Ticks(8);
pub const STAGGER: Ticks = Ticks::seconds(0.3);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct EnemyId(pub u32);

/// `Details` is what one place needs to remember of it besides.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Enemy<Details> {
    pub id: EnemyId,
    pub kind: Id,
    pub body: Body,
    pub state: EnemyState,
    /// How long the state has lasted.
    pub state_time: Ticks,
    /// Which of its attacks comes next, and the wait before it may.
    pub next_attack: u8,
    pub cooldown: Ticks,
    /// Where the attack that is winding up is aimed.
    pub aim: Point,
    /// It knows of the monster and is after it.
    pub is_alerted: bool,
    pub details: Details,
    route: Route,
    #[serde(default)]
    pub statuses: Statuses,
    /// While this runs, only a heavy blow staggers it.
    #[serde(default)]
    pub(super) poise: Ticks,
    /// How many of its kind's later phases have begun.
    #[serde(default)]
    pub phase: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EnemyState {
    Idle,
    MoveTo(Point),
    /// It is its turn to close in and attack.
    Engage,
    Flee(Point),
    Cower,
    Brace,
    /// Ends in the attack after this long.
    WindUp(Ticks),
    Recover,
    Stagger,
}

impl<Details> Enemy<Details> {
    pub fn new<Traits>(
        id: EnemyId,
        (kind_id, kind): (&Id, &EnemyKind<Traits>),
        at: Point,
        facing: Heading,
        details: Details,
    ) -> Self {
        Self {
            id,
            kind: kind_id.clone(),
            body: Body::new(at, facing, kind.radius, kind.health.0.max(1)),
            state: EnemyState::Idle,
            state_time: Ticks::ZERO,
            next_attack: 0,
            cooldown: Ticks::ZERO,
            aim: at,
            is_alerted: false,
            details,
            route: Route::default(),
            statuses: Statuses::default(),
            poise: Ticks::ZERO,
            phase: 0,
        }
    }

    /// Taking up the same kind of state again does not restart it, unless it is timed.
    pub fn set_state(&mut self, state: EnemyState) {
        if std::mem::discriminant(&self.state) != std::mem::discriminant(&state) || self.is_committed() {
            self.state_time = Ticks::ZERO;
        }
        self.state = state;
    }

    /// Whether the state must run its course before it thinks again.
    pub(super) fn is_committed(&self) -> bool {
        matches!(self.state, EnemyState::WindUp(_) | EnemyState::Recover | EnemyState::Stagger)
    }

    /// Lets a tick pass, and returns whether it is time to decide afresh.
    pub fn tick_timers(&mut self, age: u32) -> bool {
        self.state_time.count_up();
        self.cooldown.count_down();
        self.poise.count_down();
        !self.is_committed() && THINK.divides(age.wrapping_add(self.id.0))
    }

    pub fn turn_to(&mut self, point: Point, degrees: i32) {
        self.body.facing = self.body.facing.turned_toward(self.body.at.heading_to(point), degrees);
    }

    /// Marches to `goal`, unless it is already so near that moving would be a shuffle.
    pub fn go(&self, goal: Point, on_arrival: EnemyState) -> EnemyState {
        let is_there =
            !matches!(self.state, EnemyState::MoveTo(_)) && self.body.at.is_within(Length::tiles(0.55), goal);
        if is_there { on_arrival } else { EnemyState::MoveTo(goal) }
    }

    /// Takes a step on the way to `goal`, and returns its heading. On arrival it stands.
    pub fn walk_to(
        &mut self,
        goal: Point,
        step: Length,
        field: &Field,
        budget: &mut SearchBudget,
    ) -> Option<Heading> {
        let heading = self.route.steer(self.body.at, goal, field, budget);
        match heading {
            Some(heading) => self.body.walk(heading, step, field),
            None => self.set_state(EnemyState::Idle),
        }
        heading
    }

    /// How long until the attack that it is winding up lands.
    pub fn wind_up_left(&self) -> Option<Ticks> {
        if let EnemyState::WindUp(length) = self.state { Some(length - self.state_time) } else { None }
    }

    /// The body that a blow spreads from: its own or, for an eruption, one on the spot that was aimed at.
    pub fn source_of(&self, effect: &Effect) -> Body {
        let at = if matches!(effect, Effect::Eruption(_)) { self.aim } else { self.body.at };
        Body::new(at, self.body.facing, Length::ZERO, 1)
    }

    /// Whether its next attack, as it is aimed now, would meet a circle.
    pub fn threatens<Traits>(&self, kind: &EnemyKind<Traits>, at: Point, radius: Length) -> bool {
        let (effect, from) = (&kind.attack(self.next_attack).effect, self.body.at);
        let is_along = |heading: Heading, length, width| {
            at.met_along(radius + width, from, from + heading.times(length)).is_some()
        };
        match effect {
            Effect::Shot(shot) => self
                .body
                .facing
                .fan(shot.count.0, shot.spread.0)
                .any(|heading| is_along(heading, shot.flight, Length::ZERO)),
            Effect::Ray(ray) => is_along(self.body.facing, ray.range, ray.width),
            _ => effect.blow().is_some_and(|blow| self.source_of(effect).reaches(blow, at, radius)),
        }
    }
}

/// Enemies within `range` of the monster make room for each other, and for it if it is `solid`.
pub fn separate_bodies<Details>(
    enemies: &mut [Enemy<Details>],
    monster: &Body,
    solid: bool,
    range: Length,
    field: &Field,
) {
    let mut rest = enemies;
    while let Some((enemy, others)) = rest.split_first_mut() {
        rest = others;
        if !enemy.body.at.is_within(range, monster.at) {
            continue;
        }
        for other in rest.iter_mut() {
            if let Some(apart) = enemy.body.overlap(&other.body) {
                enemy.body.move_by(apart.scaled(1, 3), field);
                other.body.move_by(apart.scaled(-1, 3), field);
            }
        }
        if let Some(apart) = enemy.body.overlap(monster).filter(|_| solid) {
            enemy.body.move_by(apart.scaled(1, 2), field);
        }
    }
}

/// Finds an enemy in a list that is in order of id.
pub fn index_of<Details>(enemies: &[Enemy<Details>], id: EnemyId) -> Option<usize> {
    enemies.binary_search_by_key(&id, |enemy| enemy.id).ok()
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Corpse {
    pub kind: Id,
    pub at: Point,
    pub facing: Heading,
    pub age: Ticks,
    pub eaten: bool,
}

impl Corpse {
    pub const LASTS: Ticks = Ticks::seconds(25.0);
    const MOST: usize = 60;

    /// Ages the corpses, and takes the dead out of `enemies` to join them. Until then, indices into `enemies` hold.
    pub fn collect<Details>(
        corpses: &mut Vec<Self>,
        enemies: &mut Vec<Enemy<Details>>,
    ) -> Vec<Enemy<Details>> {
        corpses.retain_mut(|corpse| {
            corpse.age.count_up();
            corpse.age < Self::LASTS
        });
        let dead: Vec<_> = enemies.extract_if(.., |enemy| !enemy.body.is_alive()).collect();
        corpses.extend(dead.iter().map(|Enemy { kind, body, .. }| Self {
            kind: kind.clone(),
            at: body.at,
            facing: body.facing,
            age: Ticks::ZERO,
            eaten: false,
        }));
        corpses.drain(..corpses.len().saturating_sub(Self::MOST));
        dead
    }

    pub fn is_edible(&self) -> bool {
        !self.eaten && self.age > Ticks::seconds(0.2) && self.age < Self::LASTS
    }
}

/// The enemies and the dead of a missing mod.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct EnemiesSetAside<Details> {
    enemies: SetAside<Enemy<Details>>,
    corpses: SetAside<Corpse>,
}

impl<Details> Default for EnemiesSetAside<Details> {
    fn default() -> Self {
        Self { enemies: SetAside::default(), corpses: SetAside::default() }
    }
}

impl<Details> EnemiesSetAside<Details> {
    /// Returns how many living enemies are set aside.
    pub fn sift<Traits>(
        &mut self,
        (enemies, corpses): (&mut Vec<Enemy<Details>>, &mut Vec<Corpse>),
        kinds: &EnemyKinds<Traits>,
        is_known: impl Fn(&Details) -> bool,
    ) -> usize {
        self.corpses.sift(corpses, |corpse| kinds.contains_key(&corpse.kind));
        let count =
            self.enemies.sift(enemies, |enemy| kinds.contains_key(&enemy.kind) && is_known(&enemy.details));
        enemies.sort_by_key(|enemy| enemy.id);
        count
    }
}
