//! Reads an enemy's warning as a player would.

use crate::content::enemy::{AttackEffect, EnemyKind};
use crate::sim::skirmish::{Body, Enemy, EnemyState, Heading};

/// The way out from under the attack that `enemy` is winding up, if it would do more than `tolerated`.
pub(super) fn way_out<Details, Traits>(
    enemy: &Enemy<Details>,
    kind: &EnemyKind<Traits>,
    monster: &Body,
    tolerated: i32,
) -> Option<Heading> {
    let (effect, EnemyState::WindUp(_)) = (&kind.attack(enemy.next_attack).effect, enemy.state) else {
        return None;
    };
    let source = enemy.source_of(effect);
    let away = source.at.heading_to(monster.at);
    let aside = aside(source.facing, away, 80);
    match effect {
        AttackEffect::Blow(blow)
        | AttackEffect::Charge(blow)
        | AttackEffect::Burst(blow)
        | AttackEffect::Eruption(blow) => {
            let is_feared = blow.damage.0 > tolerated && source.reaches(blow, monster.at, monster.radius);
            is_feared.then_some(if blow.arc.0 > 45 { away } else { aside })
        }
        AttackEffect::Shot(shot) => {
            (shot.damage.0 > tolerated && source.faces(monster.at, 8)).then_some(aside)
        }
        AttackEffect::Summon { .. } => None,
    }
}

/// `away` from an enemy, turned by `degrees` toward whichever side of its `facing` is already nearer.
pub(super) fn aside(facing: Heading, away: Heading, degrees: i32) -> Heading {
    away.rotated(if facing.rotated(90).is_within(90, away) { degrees } else { -degrees })
}
