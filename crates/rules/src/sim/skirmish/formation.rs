//! How a crowd surrounds a monster on the move. Some run ahead to cut it off, some take its flanks and some hold back.

use super::{Body, Enemy, Heading, Point};
use crate::content::units::Length;

/// An enemy leads the monster by no more than the ground that it covers in this many ticks.
const LONGEST_LEAD: i32 = 45;
/// The percent of its speed at which an enemy runs to cut the monster off.
const SPRINT: i32 = 140;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum FormationRole {
    CutOff,
    Flank,
    HoldBack,
}

/// Where the monster will be in `ticks`, if it keeps on.
pub(super) fn ahead_of(monster: &Body, ticks: i32) -> Point {
    monster.at
        + (monster.at - monster.was).scaled(if monster.walking { ticks.min(LONGEST_LEAD) } else { 0 }, 1)
}

impl<Details> Enemy<Details> {
    fn role(&self) -> FormationRole {
        [FormationRole::CutOff, FormationRole::Flank, FormationRole::HoldBack][self.id.0 as usize % 3]
    }

    /// A direction of its own. Successive multiples of the golden angle never bunch, so a crowd spreads out.
    pub fn bearing(&self) -> Heading {
        Heading::from_degrees((self.id.0 % 360 * 137).cast_signed())
    }

    /// Where it waits for its turn to attack: a centre, the way from there, and the percent of the usual distance.
    pub fn station(&self, monster: &Body) -> (Point, Heading, i32) {
        let (outward, course) = (monster.at.heading_to(self.body.at), monster.was.heading_to(monster.at));
        let side = if course.rotated(90).is_within(90, outward) { 1 } else { -1 };
        // It works round toward its place, rather than crossing the ring.
        match self.role() {
            FormationRole::CutOff if monster.walking => {
                (ahead_of(monster, LONGEST_LEAD), outward.turned_toward(course.rotated(15 * side), 70), 100)
            }
            FormationRole::Flank if monster.walking => {
                (ahead_of(monster, LONGEST_LEAD), course.rotated(85 * side), 100)
            }
            role => {
                let distance = if role == FormationRole::HoldBack {
                    145
                } else {
                    100 + 12 * (self.id.0 % 2).cast_signed()
                };
                (monster.at, outward.turned_toward(self.bearing(), 30), distance)
            }
        }
    }

    /// The percent of its speed at which it goes to its station.
    pub fn station_speed(&self, monster: &Body) -> i32 {
        if monster.walking && self.is_alerted && self.role() != FormationRole::HoldBack {
            SPRINT
        } else {
            100
        }
    }

    /// Where to head for, with steps of `step`, to meet the monster.
    pub(super) fn intercept(&self, monster: &Body, step: Length) -> Point {
        ahead_of(monster, self.body.at.distance(monster.at).0 / step.0.max(1) / 2)
    }
}
