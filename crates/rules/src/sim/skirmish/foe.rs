//! An enemy's body and the course of its attacks. What it decides to do is each place's business.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Body, Field, Heading, Hit, Missile, Point, Route, SearchBudget, Side};
use crate::content::Id;
use crate::content::foe::{AttackEffect, FoeKind, FoeKinds};
use crate::content::units::{Length, Ticks};
use crate::sim::{Event, SetAside};

/// A wind-up follows the monster for this much of its time; the rest is the chance to dodge.
const TRACKING_PERCENT: i32 = 55;
/// Foes think in turns, a few each tick.
const THINK: Ticks = Ticks(8);
pub const STAGGER: Ticks = Ticks::seconds(0.3);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct FoeId(pub u32);

/// `Mind` is what one place needs to remember of it besides.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Foe<Mind> {
    pub id: FoeId,
    pub kind: Id,
    pub body: Body,
    pub deed: Deed,
    /// How long the deed has lasted.
    pub done: Ticks,
    /// Which of its attacks comes next, and the wait before it may.
    pub turn: u8,
    pub rest: Ticks,
    /// Where the attack that is winding up is aimed.
    pub aim: Point,
    /// It knows of the monster and is after it.
    pub hunting: bool,
    pub mind: Mind,
    route: Route,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Stand,
    March(Point),
    /// It is its turn to close in and attack.
    Press,
    Flee(Point),
    Cower,
    Brace,
    /// Ends in the attack after this long.
    WindUp(Ticks),
    Recover,
    Stagger,
    Panic(Ticks),
    Stone(Ticks),
}

/// What the place must do about a foe's tick.
pub enum Upshot<'a> {
    Nothing,
    /// It wants a step toward this spot.
    Walk(Point),
    /// Its blow reached the monster.
    Hit(Hit),
    Call {
        count: i32,
        kind: Option<&'a Id>,
    },
}

/// What a foe is up against in one tick.
pub struct Quarry<'a> {
    pub body: &'a Body,
    /// Where it is believed to be.
    pub trail: Point,
    /// How long wind-ups take, in percent.
    pub slowness: i32,
}

impl<Mind> Foe<Mind> {
    pub fn new<Traits>(
        id: FoeId,
        (kind_id, kind): (&Id, &FoeKind<Traits>),
        at: Point,
        facing: Heading,
        mind: Mind,
    ) -> Self {
        Self {
            id,
            kind: kind_id.clone(),
            body: Body::new(at, facing, kind.radius, kind.health.0.max(1)),
            deed: Deed::Stand,
            done: Ticks::ZERO,
            turn: 0,
            rest: Ticks::ZERO,
            aim: at,
            hunting: false,
            mind,
            route: Route::default(),
        }
    }

    /// Taking up the same sort of deed again does not restart it, unless it is timed.
    pub fn begin(&mut self, deed: Deed) {
        if std::mem::discriminant(&self.deed) != std::mem::discriminant(&deed) || self.is_committed() {
            self.done = Ticks::ZERO;
        }
        self.deed = deed;
    }

    /// Whether the deed must run its course before it thinks again.
    fn is_committed(&self) -> bool {
        matches!(self.deed, Deed::WindUp(_) | Deed::Recover | Deed::Stagger | Deed::Panic(_) | Deed::Stone(_))
    }

    /// Lets a tick pass, and says whether it is time to decide afresh.
    pub fn pass_time(&mut self, age: u32) -> bool {
        self.done.count_up();
        self.rest.count_down();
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
    pub fn go(&self, goal: Point, on_arrival: Deed) -> Deed {
        let is_there =
            !matches!(self.deed, Deed::March(_)) && self.body.at.is_within(Length::tiles(0.55), goal);
        if is_there { on_arrival } else { Deed::March(goal) }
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
            None => self.begin(Deed::Stand),
        }
        heading
    }

    pub fn stagger(&mut self, hit: &Hit) {
        if hit.knock_back > Length::ZERO {
            self.body.shove(hit.from, hit.knock_back);
            self.begin(Deed::Stagger);
        }
    }

    /// Carries the deed on by a tick.
    pub fn carry_on<'a, Traits>(
        &mut self,
        kind: &'a FoeKind<Traits>,
        quarry: &Quarry,
        missiles: &mut Vec<Missile>,
        events: &mut Vec<Event>,
    ) -> Upshot<'a> {
        let (attack, at, monster) = (kind.attack(self.turn), self.body.at, quarry.body.at);
        match self.deed {
            Deed::Stand if self.hunting => self.turn_to(quarry.trail, kind.turn.0),
            Deed::March(goal) | Deed::Flee(goal) => return Upshot::Walk(goal),
            Deed::Press if !at.is_within(attack.range, monster) => return Upshot::Walk(monster),
            Deed::Press if !self.body.faces(monster, 45) => self.turn_to(monster, kind.turn.0),
            Deed::Press => {
                self.aim = monster;
                self.begin(Deed::WindUp(attack.wind_up.percent(quarry.slowness)));
                events.push(Event::Attack { at, sound: attack.sounds[0].clone() });
            }
            Deed::WindUp(length) if self.done >= length => {
                self.begin(Deed::Recover);
                events.push(Event::Attack { at, sound: attack.sounds[1].clone() });
                return self.release(kind, quarry.body, missiles, events);
            }
            Deed::WindUp(length) if self.done <= length.percent(TRACKING_PERCENT) => {
                self.turn_to(quarry.trail, kind.turn.0);
            }
            Deed::Recover if self.done >= attack.recovery => {
                self.rest = attack.rest;
                self.turn = ((usize::from(self.turn) + 1) % kind.attacks.len()) as u8;
                self.begin(Deed::Stand);
            }
            Deed::Stagger if self.done >= STAGGER => self.begin(Deed::Stand),
            Deed::Panic(length) | Deed::Stone(length) if self.done >= length => self.begin(Deed::Stand),
            _ => {}
        }
        Upshot::Nothing
    }

    /// The body that a blow spreads from: its own or, for an eruption, one on the spot that was aimed at.
    pub fn source_of(&self, effect: &AttackEffect) -> Body {
        let at = if matches!(effect, AttackEffect::Eruption(_)) { self.aim } else { self.body.at };
        Body::new(at, self.body.facing, Length::ZERO, 1)
    }

    fn release<'a, Traits>(
        &mut self,
        kind: &'a FoeKind<Traits>,
        monster: &Body,
        missiles: &mut Vec<Missile>,
        events: &mut Vec<Event>,
    ) -> Upshot<'a> {
        let attack = kind.attack(self.turn);
        let (source, element) = (self.source_of(&attack.effect), attack.element);
        let blow = match &attack.effect {
            AttackEffect::Call { count, kind } => {
                return Upshot::Call { count: count.0, kind: kind.as_ref() };
            }
            AttackEffect::Shot(shot) => {
                let fan = source.facing.fan(shot.count.0, shot.spread.0);
                let fan = fan.take(Missile::MOST.saturating_sub(missiles.len()));
                missiles
                    .extend(fan.map(|heading| Missile::new(Side::Enemy, source.at, heading, shot, element)));
                return Upshot::Nothing;
            }
            AttackEffect::Blow(blow) => blow,
            AttackEffect::Charge(blow) => {
                self.body.shove(source.at - source.facing.times(blow.reach), blow.reach);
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
            Upshot::Hit(Hit { element, ..Hit::of(blow, source.at) })
        } else {
            Upshot::Nothing
        }
    }
}

/// Foes within `range` of the monster make room for each other, and for it if it is `solid`.
pub fn part_bodies<Mind>(foes: &mut [Foe<Mind>], monster: &Body, solid: bool, range: Length, field: &Field) {
    let mut rest = foes;
    while let Some((foe, others)) = rest.split_first_mut() {
        rest = others;
        if !foe.body.at.is_within(range, monster.at) {
            continue;
        }
        for other in rest.iter_mut() {
            if let Some(apart) = foe.body.overlap(&other.body) {
                foe.body.nudge(apart.scaled(1, 3), field);
                other.body.nudge(apart.scaled(-1, 3), field);
            }
        }
        if let Some(apart) = foe.body.overlap(monster).filter(|_| solid) {
            foe.body.nudge(apart.scaled(1, 2), field);
        }
    }
}

/// The indices of the living foes that a ray of `width` meets, nearest first.
pub fn met_by_ray<Mind>(foes: &[Foe<Mind>], from: Point, to: Point, width: Length) -> Vec<usize> {
    let heading = from.heading_to(to);
    let ahead = foes
        .iter()
        .enumerate()
        .filter(|(_, foe)| foe.body.is_alive() && heading.is_within(90, from.heading_to(foe.body.at)));
    let mut met: Vec<_> = ahead
        .filter_map(|(index, foe)| Some((foe.body.at.met_along(foe.body.radius + width, from, to)?, index)))
        .collect();
    met.sort_unstable();
    met.into_iter().map(|(_, index)| index).collect()
}

/// Finds a foe in a list that is in order of id.
pub fn index_of<Mind>(foes: &[Foe<Mind>], id: FoeId) -> Option<usize> {
    foes.binary_search_by_key(&id, |foe| foe.id).ok()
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

    /// Ages the corpses, and takes the dead out of `foes` to join them. Until then, indices into `foes` hold.
    pub fn collect<Mind>(corpses: &mut Vec<Self>, foes: &mut Vec<Foe<Mind>>) -> Vec<Foe<Mind>> {
        corpses.retain_mut(|corpse| {
            corpse.age.count_up();
            corpse.age < Self::LASTS
        });
        let dead: Vec<_> = foes.extract_if(.., |foe| !foe.body.is_alive()).collect();
        corpses.extend(dead.iter().map(|Foe { kind, body, .. }| Self {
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

/// The foes and the dead of a missing mod.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct FoesSetAside<Mind> {
    foes: SetAside<Foe<Mind>>,
    corpses: SetAside<Corpse>,
}

impl<Mind> Default for FoesSetAside<Mind> {
    fn default() -> Self {
        Self { foes: SetAside::default(), corpses: SetAside::default() }
    }
}

impl<Mind> FoesSetAside<Mind> {
    /// Returns how many living foes are set aside.
    pub fn sift<Traits>(
        &mut self,
        (foes, corpses): (&mut Vec<Foe<Mind>>, &mut Vec<Corpse>),
        kinds: &FoeKinds<Traits>,
        is_known: impl Fn(&Mind) -> bool,
    ) -> usize {
        self.corpses.sift(corpses, |corpse| kinds.contains_key(&corpse.kind));
        let count = self.foes.sift(foes, |foe| kinds.contains_key(&foe.kind) && is_known(&foe.mind));
        foes.sort_by_key(|foe| foe.id);
        count
    }
}
