//! Each mutation that works by a stat has a trial that comes out true with it and false without.

use super::*;

fn ahead() -> Point {
    spot(3.0, 0.0)
}

fn night(mutation: Option<&str>) -> MoorTester {
    mutation.into_iter().fold(MoorTester::at(Phase::Night).manual(), MoorTester::with)
}

fn day(mutation: Option<&str>) -> MoorTester {
    mutation.into_iter().fold(MoorTester::at(Phase::Day), MoorTester::with)
}

/// Whether doing `command` to a swordsman ahead also harms a second one at `other`.
fn also_harms(mut trial: MoorTester, command: fn(Option<Point>) -> Command, other: Point) -> bool {
    trial.dummy("swordsman", ahead());
    let other = trial.dummy("swordsman", other);
    trial.play(&[command(Some(ahead()))], 0.6);
    !trial.is_unhurt(other)
}

fn pounces_twice(mut trial: MoorTester, with_kill: bool) -> bool {
    if with_kill {
        trial.dummy("archer", ahead());
        trial.game.moor_mut().knights[0].body.health = 1;
    }
    trial.play(&[Command::Dodge(Some(ahead()))], 0.5);
    trial.play(&[Command::Dodge(Some(spot(0.0, 0.0)))], 0.5);
    trial.is_near(spot(0.0, 0.0), 0.5)
}

fn shows(id: &str, mutation: Option<&str>) -> bool {
    let (mut trial, glare) = (night(mutation), Command::Power(Some(ahead())));
    match id {
        "forked_eye" => also_harms(trial, Command::Power, spot(4.0, 1.15)),
        "piercing_gaze" => also_harms(trial, Command::Power, spot(6.0, 0.0)),
        "quake" => also_harms(trial, Command::Dodge, spot(3.0, 2.0)),
        "double_pounce" => pounces_twice(trial, false),
        "blood_rush" => pounces_twice(trial, true),
        "prism_eye" => {
            trial.dummy("mirror", ahead());
            trial.play(&[glare], 0.5);
            trial.health() == 200
        }
        "gorgon_stare" => {
            trial.dummy("swordsman", ahead());
            trial.play(&[Command::Look(Some(ahead()))], 1.0);
            trial.has(trial.moor().knights[0].id, "stone")
        }
        "ember_gaze" => {
            trial.post(ahead());
            let beside = trial.dummy("swordsman", spot(3.0, 0.8));
            trial.play(&[glare], 2.0);
            !trial.is_unhurt(beside)
        }
        "vault" => {
            trial.set_pike(ahead());
            trial.play(&[Command::Dodge(Some(ahead()))], 0.5);
            !trial.was_impaled()
        }
        "shadow_step" => {
            trial.play(&[Command::ShutEye(true)], 0.5);
            trial.tiles_in_a_second() > 2.0 && trial.moor().monster.hidden
        }
        "ambush" => {
            let captain = trial.dummy("captain", ahead());
            trial.play(&[Command::ShutEye(true)], 1.0);
            trial.play(&[glare], 0.5);
            trial.rules.moor.knights["captain"].health.0 - trial.health_of(captain) > 90
        }
        "slumber" => {
            let mut trial = trial.wounded();
            trial.dummy("swordsman", ahead());
            trial.play(&[Command::ShutEye(true)], 3.0);
            trial.health() > 100
        }
        "carrion" => {
            let mut trial = trial.wounded();
            trial.dummy("archer", ahead());
            trial.game.moor_mut().knights[0].body.health = 1;
            trial.play(&[Command::Dodge(Some(ahead()))], 1.0);
            trial.health() > 100 + trial.rules.moor.monster.kill_healing.0
        }
        "marsh_born" => {
            trial.flood();
            trial.tiles_in_a_second() > night(None).tiles_in_a_second()
        }
        "light_eater" => {
            let mut trial = trial.wounded();
            trial.fixture(MoorFixtureKind::Brazier, spot(1.5, 0.5));
            trial.dummy("torchbearer", spot(2.5, 0.8));
            trial.play(&[Command::GoTo(spot(4.0, 0.0))], 2.0);
            trial.moor().flames(&trial.rules.moor).count() == 0 && trial.health() > 100
        }
        "dread" => {
            trial.dummy("archer", ahead());
            trial.game.moor_mut().knights[0].body.health = 1;
            trial.dummy("swordsman", spot(3.0, 2.0));
            trial.play(&[glare], 0.3);
            trial.has(trial.moor().knights[0].id, "afraid")
        }
        "long_night" => {
            trial.dummy("archer", ahead());
            trial.game.moor_mut().knights[0].body.health = 1;
            trial.play(&[glare], 0.3);
            trial.moor().clock.length(&trial.rules.moor.hunt) > trial.rules.moor.hunt.night
        }
        _ => shows_by_day(id, day(mutation)),
    }
}

fn shows_by_day(id: &str, mut trial: MoorTester) -> bool {
    match id {
        "gale_roar" => {
            trial.fixture(MoorFixtureKind::Campfire, spot(5.0, 0.0));
            trial.play(&[Command::Power(None)], 0.2);
            trial.moor().usable().count() == 0
        }
        "thorn_hide" => {
            let knight = trial.knight("swordsman", spot(1.0, 0.0));
            trial.play(&[], 1.5);
            !trial.is_unhurt(knight)
        }
        "whirl" => also_harms(trial, Command::Strike, spot(-1.0, 0.0)),
        "second_heart" => {
            trial.game.moor_mut().monster.body.health = 1;
            trial.knight("swordsman", spot(1.0, 0.0));
            trial.play(&[], 1.5);
            trial.game.outcome().is_none()
        }
        "kin_call" => {
            trial.fixture(MoorFixtureKind::Cage, spot(1.0, 0.0));
            let knight = trial.dummy("swordsman", spot(1.0, 4.0));
            (0..2).for_each(|_| trial.play(&[Command::Use], 1.0));
            trial.play(&[], 3.0);
            !trial.is_unhurt(knight)
        }
        _ => panic!("the mutation {id} has no trial"),
    }
}

#[test]
fn each_does_what_it_says_and_nothing_else_does() {
    let ids = "forked_eye piercing_gaze quake double_pounce blood_rush prism_eye gorgon_stare ember_gaze vault shadow_step \
               ambush slumber carrion marsh_born light_eater dread long_night gale_roar thorn_hide whirl second_heart kin_call";
    for id in ids.split_whitespace() {
        assert_eq!((shows(id, Some(id)), shows(id, None)), (true, false), "{id}");
    }
}
