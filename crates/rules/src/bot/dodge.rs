//! Reads a foe's warning as a player would.

use crate::content::foe::{AttackEffect, FoeKind};
use crate::sim::skirmish::{Body, Deed, Foe, Heading};

/// The way out from under the attack that `foe` is winding up, if it would do more than `bearable`.
pub(super) fn way_out<Mind, Traits>(
    foe: &Foe<Mind>,
    kind: &FoeKind<Traits>,
    monster: &Body,
    bearable: i32,
) -> Option<Heading> {
    let (effect, Deed::WindUp(_)) = (&kind.attack(foe.turn).effect, foe.deed) else { return None };
    let source = foe.source_of(effect);
    let away = source.at.heading_to(monster.at);
    let aside = aside(source.facing, away, 80);
    match effect {
        AttackEffect::Blow(blow)
        | AttackEffect::Charge(blow)
        | AttackEffect::Burst(blow)
        | AttackEffect::Eruption(blow) => {
            let is_feared = blow.damage.0 > bearable && source.reaches(blow, monster.at, monster.radius);
            is_feared.then_some(if blow.arc.0 > 45 { away } else { aside })
        }
        AttackEffect::Shot(shot) => {
            (shot.damage.0 > bearable && source.faces(monster.at, 8)).then_some(aside)
        }
        AttackEffect::Call { .. } => None,
    }
}

/// `away` from a foe, turned by `degrees` toward whichever side of its `facing` is already nearer.
pub(super) fn aside(facing: Heading, away: Heading, degrees: i32) -> Heading {
    away.rotated(if facing.rotated(90).is_within(90, away) { degrees } else { -degrees })
}
