//! An enemy's body and the course of its attacks. What it decides to do is each place's business.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Body, Field, Heading, Hit, Missile, Point, Route, SearchBudget, Team};
use crate::content::Id;
use crate::content::enemy::{AttackEffect, EnemyKind, EnemyKinds};
use crate::content::units::{Length, Ticks};
use crate::sim::{Event, SetAside};

/// A wind-up follows the monster for this much of its time; the rest is the chance to dodge.
const TRACKING_PERCENT: i32 = 55;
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
    Panic(Ticks),
    Petrified(Ticks),
}

/// What the place must do about an enemy's tick.
pub enum EnemyAction<'a> {
    None,
    /// It wants a step toward this spot.
    Walk(Point),
    /// Its blow reached the monster.
    Hit(Hit),
    Summon {
        count: i32,
        kind: Option<&'a Id>,
    },
}

/// What an enemy is up against in one tick.
pub struct EnemyTarget<'a> {
    pub body: &'a Body,
    /// Where it is believed to be.
    pub last_seen: Point,
    /// How long wind-ups take, in percent.
    pub wind_up_percent: i32,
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
    fn is_committed(&self) -> bool {
        matches!(
            self.state,
            EnemyState::WindUp(_)
                | EnemyState::Recover
                | EnemyState::Stagger
                | EnemyState::Panic(_)
                | EnemyState::Petrified(_)
        )
    }

    /// Lets a tick pass, and returns whether it is time to decide afresh.
    pub fn tick_timers(&mut self, age: u32) -> bool {
        self.state_time.count_up();
        self.cooldown.count_down();
        !self.is_committed() && THINK.divides(age.wrapping_add(self.id.0))
    }

    pub fn turn_to(&mut self, point: Point, degrees: i32) {
        self.body.facing = self.body.facing.turned_toward(self.body.at.heading_to(point), degrees);
    }

    /// A direction of its own. Successive multiples of the golden angle never bunch, so a crowd spreads out.
    pub fn bearing(&self) -> Heading {
        Heading::from_degrees((self.id.0 % 360 * 137).cast_signed())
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

    pub fn stagger(&mut self, hit: &Hit) {
        if hit.knock_back > Length::ZERO {
            self.body.knock_back(hit.from, hit.knock_back);
            self.set_state(EnemyState::Stagger);
        }
    }

    /// Carries the state on by a tick.
    pub fn tick_state<'a, Traits>(
        &mut self,
        kind: &'a EnemyKind<Traits>,
        target: &EnemyTarget,
        missiles: &mut Vec<Missile>,
        events: &mut Vec<Event>,
    ) -> EnemyAction<'a> {
        let (attack, at, monster) = (kind.attack(self.next_attack), self.body.at, target.body.at);
        match self.state {
            EnemyState::Idle if self.is_alerted => self.turn_to(target.last_seen, kind.turn_rate.0),
            EnemyState::MoveTo(goal) | EnemyState::Flee(goal) => return EnemyAction::Walk(goal),
            EnemyState::Engage if !at.is_within(attack.range, monster) => return EnemyAction::Walk(monster),
            EnemyState::Engage if !self.body.faces(monster, 45) => self.turn_to(monster, kind.turn_rate.0),
            EnemyState::Engage => {
                self.aim = monster;
                self.set_state(EnemyState::WindUp(attack.wind_up.percent(target.wind_up_percent)));
                events.push(Event::Attack { at, sound: attack.sounds[0].clone() });
            }
            EnemyState::WindUp(length) if self.state_time >= length => {
                self.set_state(EnemyState::Recover);
                events.push(Event::Attack { at, sound: attack.sounds[1].clone() });
                return self.release(kind, target.body, missiles, events);
            }
            EnemyState::WindUp(length) if self.state_time <= length.percent(TRACKING_PERCENT) => {
                self.turn_to(target.last_seen, kind.turn_rate.0);
            }
            EnemyState::Recover if self.state_time >= attack.recovery => {
                self.cooldown = attack.cooldown;
                self.next_attack = ((usize::from(self.next_attack) + 1) % kind.attacks.len()) as u8;
                self.set_state(EnemyState::Idle);
            }
            EnemyState::Stagger if self.state_time >= STAGGER => self.set_state(EnemyState::Idle),
            EnemyState::Panic(length) | EnemyState::Petrified(length) if self.state_time >= length => {
                self.set_state(EnemyState::Idle)
            }
            _ => {}
        }
        EnemyAction::None
    }

    /// The body that a blow spreads from: its own or, for an eruption, one on the spot that was aimed at.
    pub fn source_of(&self, effect: &AttackEffect) -> Body {
        let at = if matches!(effect, AttackEffect::Eruption(_)) { self.aim } else { self.body.at };
        Body::new(at, self.body.facing, Length::ZERO, 1)
    }

    fn release<'a, Traits>(
        &mut self,
        kind: &'a EnemyKind<Traits>,
        monster: &Body,
        missiles: &mut Vec<Missile>,
        events: &mut Vec<Event>,
    ) -> EnemyAction<'a> {
        let attack = kind.attack(self.next_attack);
        let (source, element) = (self.source_of(&attack.effect), attack.element);
        let blow = match &attack.effect {
            AttackEffect::Summon { count, kind } => {
                return EnemyAction::Summon { count: count.0, kind: kind.as_ref() };
            }
            AttackEffect::Shot(shot) => {
                let fan = source.facing.fan(shot.count.0, shot.spread.0);
                let fan = fan.take(Missile::MOST.saturating_sub(missiles.len()));
                missiles
                    .extend(fan.map(|heading| Missile::new(Team::Enemy, source.at, heading, shot, element)));
                return EnemyAction::None;
            }
            AttackEffect::Blow(blow) => blow,
            AttackEffect::Charge(blow) => {
                self.body.knock_back(source.at - source.facing.times(blow.reach), blow.reach);
                blow
            }
            AttackEffect::Burst(blow) | AttackEffect::Eruption(blow) => {
                if matches!(attack.effect, AttackEffect::Burst(_)) {
                    self.body.health = 0;
                }
                events.push(Event::Blast { at: source.at, radius: blow.reach, element });
                blow
            }
        };
        // Only the monster's middle counts, so a blow lands just where its warning was drawn.
        if source.reaches(blow, monster.at, monster.radius.percent(50)) {
            EnemyAction::Hit(Hit { element, ..Hit::of(blow, source.at) })
        } else {
            EnemyAction::None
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

/// The indices of the living enemies that a ray of `width` meets, nearest first.
pub fn hit_by_ray<Details>(enemies: &[Enemy<Details>], from: Point, to: Point, width: Length) -> Vec<usize> {
    let heading = from.heading_to(to);
    let ahead = enemies
        .iter()
        .enumerate()
        .filter(|(_, enemy)| enemy.body.is_alive() && heading.is_within(90, from.heading_to(enemy.body.at)));
    let mut met: Vec<_> = ahead
        .filter_map(|(index, enemy)| {
            Some((enemy.body.at.met_along(enemy.body.radius + width, from, to)?, index))
        })
        .collect();
    met.sort_unstable();
    met.into_iter().map(|(_, index)| index).collect()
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
        !self.eaten && self.age > Ticks::seconds(0.2)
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
