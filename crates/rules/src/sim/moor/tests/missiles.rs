//! Nothing slips through a body between two ticks.

use super::*;
use crate::content::effect::Shot;
use crate::content::units::{Speed, UpTo};
use crate::sim::skirmish::{Body, Team};

/// The most that a file may give. No stat adds to a missile's speed.
fn fastest() -> Speed {
    assert!(Speed::try_from(20.1).is_err());
    Speed::try_from(20.0).unwrap()
}

/// Shoots from many sides and distances at a knight as small as any enemy, passing `off_centre` percent of his
/// radius from his middle. `prepare` is given his body and the missile's heading. Says of each shot whether it hit.
fn volley(speed: Speed, off_centre: i32, prepare: impl Fn(&mut Body, Heading)) -> Vec<bool> {
    let (mut trial, target) = (MoorTester::at(Phase::Day), spot(10.0, 10.0));
    let knights = trial.rules.moor.knights.values().map(|kind| kind.radius);
    let radius = knights.chain(trial.rules.crypt.creatures.values().map(|kind| kind.radius)).min().unwrap();
    let shot = Shot { damage: UpTo(1), speed, ..trial.rules.moor.siege.bolt.clone() };
    let mut hits = Vec::new();
    for heading in [0, 45, 110, 200, 270].map(Heading::from_degrees) {
        for further in 0..13 {
            let id = trial.dummy("archer", target);
            let from = target - heading.times(Length::tiles(4.0) + Length::tiles(0.05) * further)
                + heading.rotated(90).times(radius.percent(off_centre));
            let moor = trial.game.moor_mut();
            moor.knights[0].body.radius = radius;
            prepare(&mut moor.knights[0].body, heading);
            moor.missiles = vec![Missile::new(Team::Monster, from, heading, &shot)];
            trial.play(&[], 0.3);
            hits.push(!trial.is_unhurt(id));
            trial.game.moor_mut().knights.clear();
        }
    }
    hits
}

#[test]
fn no_missile_is_fast_enough_to_pass_through_the_smallest_enemy() {
    for speed in [fastest(), Speed { step: fastest().step * 8 }] {
        for (off_centre, should_hit) in [(0, true), (90, true), (120, false)] {
            let hits = volley(speed, off_centre, |_, _| {});
            assert!(hits.iter().all(|&hit| hit == should_hit), "{speed:?}, {off_centre}% off: {hits:?}");
        }
    }
}

#[test]
fn an_enemy_who_is_thrown_at_a_missile_does_not_pass_through_it() {
    let throw = |body: &mut Body, heading: Heading| {
        body.knock_back(body.at + heading.times(Length::tiles(1.0)), Length::tiles(8.0))
    };
    for (off_centre, should_hit) in [(0, true), (90, true), (120, false)] {
        let hits = volley(fastest(), off_centre, throw);
        assert!(hits.iter().all(|&hit| hit == should_hit), "{off_centre}% off: {hits:?}");
    }
}
