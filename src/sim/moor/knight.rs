//! A knight's state, living and dead.

use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::knight::{Flame, KnightKind, Mirror, Pike};
use crate::content::moor::MoorRules;
use crate::content::units::Ticks;
use crate::sim::Event;
use crate::sim::skirmish::{Body, Heading, Point, Route};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct KnightId(pub u32);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Knight {
    pub id: KnightId,
    pub kind: Id,
    pub body: Body,
    pub deed: Deed,
    /// How long the deed has lasted.
    pub done: Ticks,
    /// Which of his attacks comes next.
    pub turn: u8,
    /// His torch, while it burns.
    pub torch: Option<Flame>,
    pub mirror_broken: bool,
    pub burning: Ticks,
    /// He knows of the monster and has left his post for it.
    pub hunting: bool,
    /// In the dark with no light or horn to hearten him.
    pub afraid: bool,
    pub(super) post: Point,
    pub(super) rest: Ticks,
    pub(super) rallied: Ticks,
    pub(super) route: Route,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    Stand,
    March(Point),
    /// It is his turn to close in and attack.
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

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Corpse {
    pub kind: Id,
    pub at: Point,
    pub facing: Heading,
    pub age: Ticks,
    pub eaten: bool,
}

impl Corpse {
    pub const LASTS: Ticks = Ticks::seconds(25.0);

    pub(super) fn of(knight: &Knight) -> Self {
        Self {
            kind: knight.kind.clone(),
            at: knight.body.at,
            facing: knight.body.facing,
            age: Ticks::ZERO,
            eaten: false,
        }
    }

    pub(super) fn is_edible(&self) -> bool {
        !self.eaten && self.age > Ticks::seconds(0.2)
    }
}

impl Knight {
    pub(super) fn new(id: KnightId, kind_id: &Id, at: Point, facing: Heading, rules: &MoorRules) -> Self {
        let kind = &rules.knights[kind_id];
        Self {
            id,
            kind: kind_id.clone(),
            body: Body::new(at, facing, kind.radius, kind.health.0.max(1)),
            deed: Deed::Stand,
            done: Ticks::ZERO,
            turn: 0,
            torch: kind.torch,
            mirror_broken: false,
            burning: Ticks::ZERO,
            hunting: false,
            afraid: false,
            post: at,
            rest: Ticks::ZERO,
            rallied: Ticks::ZERO,
            route: Route::default(),
        }
    }

    pub fn of<'a>(&self, rules: &'a MoorRules) -> &'a KnightKind {
        &rules.knights[&self.kind]
    }

    /// Taking up the same sort of deed again does not restart it, unless it is timed.
    pub(super) fn begin(&mut self, deed: Deed) {
        if std::mem::discriminant(&self.deed) != std::mem::discriminant(&deed) || self.is_committed() {
            self.done = Ticks::ZERO;
        }
        self.deed = deed;
    }

    /// Whether the deed must run its course before he thinks again.
    pub(super) fn is_committed(&self) -> bool {
        matches!(self.deed, Deed::WindUp(_) | Deed::Recover | Deed::Stagger | Deed::Panic(_) | Deed::Stone(_))
    }

    pub fn is_helpless(&self) -> bool {
        self.afraid && self.deed != Deed::Brace || matches!(self.deed, Deed::Panic(_) | Deed::Stone(_))
    }

    /// His mirror shield, if it stands between him and `point`.
    pub fn mirror_toward<'a>(&self, point: Point, rules: &'a MoorRules) -> Option<&'a Mirror> {
        let is_up = !self.mirror_broken && !matches!(self.deed, Deed::Stone(_) | Deed::Recover);
        self.of(rules).mirror.as_ref().filter(|mirror| is_up && self.body.faces(point, mirror.arc.0))
    }

    /// His pike, if it is braced and ready to take a charge.
    pub fn set_pike<'a>(&self, rules: &'a MoorRules) -> Option<&'a Pike> {
        self.of(rules).pike.as_ref().filter(|pike| self.deed == Deed::Brace && self.done >= pike.sets_in)
    }

    pub(super) fn attack_event(&self, released: bool) -> Event {
        Event::Attack { at: self.body.at, kind: self.kind.clone(), turn: self.turn, released }
    }

    pub(super) fn turn_to(&mut self, point: Point, degrees: i32) {
        self.body.facing = self.body.facing.turned_toward(self.body.at.heading_to(point), degrees);
    }
}
