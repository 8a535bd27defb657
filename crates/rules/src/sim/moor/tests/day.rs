use super::*;
use crate::sim::{Refusal, Target};

#[test]
fn knights_spread_round_the_monster() {
    let mut trial = MoorTester::at(Phase::Day);
    for index in 0..8 {
        trial.knight("swordsman", spot(4.0, f64::from(index) * 0.3));
    }
    trial.play(&[], 12.0);
    let at = trial.moor().monster.body.at;
    for side in [0, 90, 180, 270].map(Heading::from_degrees) {
        assert!(
            trial.moor().knights.iter().any(|knight| side.is_within(60, at.heading_to(knight.body.at))),
            "{side:?}"
        );
    }
}

#[test]
fn every_kind_warns_before_it_strikes() {
    for kind in Rules::built_in().moor.knights.keys() {
        let mut trial = MoorTester::at(Phase::Day);
        // An object cannot come to the monster.
        let tiles = if trial.rules.moor.knights[kind].traits.object { 0.8 } else { 3.0 };
        trial.knight(kind, spot(tiles, 0.0));
        let mut warning = 0;
        while trial.events.iter().filter(|event| matches!(event, Event::Attack { .. })).count() < 2 {
            assert_eq!(trial.health(), 200, "{kind}");
            assert!(trial.game.ticks < 600, "{kind} never attacked");
            warning += u32::from(matches!(trial.moor().knights[0].state, EnemyState::WindUp(_)));
            trial.play(&[], 0.0);
        }
        assert!(Ticks(warning) >= Ticks::seconds(0.5), "{kind}");
    }
}

#[test]
fn a_blow_follows_a_monster_that_walks_on_but_not_one_that_dodges_in_time() {
    for dodges in [false, true] {
        let mut trial = MoorTester::at(Phase::Day);
        trial.knight("swordsman", spot(1.0, 0.0));
        trial.play(&[], 0.2);
        trial.play(&[Command::Steer(Heading::from_degrees(90))], 0.45);
        trial.play(Vec::from_iter(dodges.then_some(Command::Dodge(None))).as_slice(), 0.5);
        assert_eq!(trial.health() == 200, dodges);
    }
}

#[test]
fn a_swing_hits_all_in_front_and_none_behind() {
    let mut trial = MoorTester::at(Phase::Day);
    let knights = [(1.0, 0.4), (1.0, -0.4), (-1.0, 0.0)].map(|(x, y)| trial.dummy("swordsman", spot(x, y)));
    trial.play(&[Command::Strike(Some(spot(1.0, 0.0)))], 0.5);
    assert_eq!(knights.map(|id| trial.is_unhurt(id)), [false, false, true]);
}

#[test]
fn a_roar_scatters_knights_until_the_fury_runs_out() {
    let mut trial = MoorTester::at(Phase::Day);
    let id = trial.knight("swordsman", spot(1.0, 0.0));
    trial.play(&[Command::Power(None)], 1.0);
    assert!(!trial.is_near(trial.moor().enemy(id).unwrap().body.at, 3.0));
    (0..3).for_each(|_| trial.play(&[Command::Power(None)], 2.0));
    assert!(trial.events.contains(&Event::Refused(Refusal::NoFury)));
}

#[test]
fn reeds_hide_the_monster_from_a_passing_knight() {
    for in_reeds in [false, true] {
        let mut trial = MoorTester::at(Phase::Day);
        trial.plant("reeds", spot(if in_reeds { 0.0 } else { 9.0 }, 0.0));
        trial.play(&[], 1.0);
        trial.knight("swordsman", spot(3.0, 0.0));
        trial.play(&[], 6.0);
        assert_eq!(trial.health() == 200, in_reeds);
    }
}

#[test]
fn meat_heals_the_hurt_and_is_refused_by_the_whole() {
    let mut trial = MoorTester::at(Phase::Day);
    trial.fixture(MoorFixtureKind::Meat, spot(1.0, 0.0));
    trial.play(&[Command::Use], 1.5);
    assert!(trial.events.contains(&Event::Refused(Refusal::FullHealth)));
    let mut trial = trial.wounded();
    trial.play(&[Command::Use], 1.5);
    assert_eq!((trial.health(), trial.moor().usable().count()), (145, 0));
}

#[test]
fn two_broken_cages_earn_a_second_mutation_at_dawn() {
    let mut trial = MoorTester::at(Phase::Day);
    for x in [3.0, -3.0] {
        trial.fixture(MoorFixtureKind::Cage, spot(x, 0.0));
        let (cage, _) = trial.moor().usable().next().unwrap();
        trial.play(&[Command::Approach(Target::Fixture(cage))], 6.0);
    }
    assert_eq!(trial.moor().tally.dwarves_freed, 2);
    trial.game.moor_mut().clock = DayCycle::at(1, Phase::Dawn);
    trial.play(&[], 5.0);
    (0..3).for_each(|_| trial.play(&[Command::Choose(0)], 0.1));
    assert_eq!(trial.game.hero.mutations().iter().map(|mutation| mutation.rank).sum::<u8>(), 2);
}

#[test]
fn water_slows_monster_and_knight_alike() {
    let [dry, wet] = [false, true].map(|flooded| {
        let mut trial = MoorTester::at(Phase::Day);
        if flooded {
            trial.flood();
        }
        trial.knight("swordsman", spot(-4.5, 0.0));
        (trial.tiles_in_a_second(), trial.moor().knights[0].body.stride as f32)
    });
    assert!(wet.0 < 0.6 * dry.0 && wet.1 < 0.6 * dry.1, "{wet:?} against {dry:?}");
}

#[test]
fn a_tree_stops_an_arrow() {
    for sheltered in [false, true] {
        let mut trial = MoorTester::at(Phase::Day);
        trial.plant("oak", spot(1.0, if sheltered { 0.0 } else { 5.0 }));
        trial.knight("archer", spot(4.5, 0.0));
        trial.play(&[], 2.0);
        assert_eq!(trial.health() == 200, sheltered);
    }
}

#[test]
fn hiding_beside_knights_spends_fury_and_then_gives_the_monster_away() {
    let mut trial = MoorTester::at(Phase::Day);
    trial.plant("reeds", spot(0.0, 0.0));
    trial.play(&[], 5.0);
    assert_eq!((trial.moor().monster.hidden, trial.moor().monster.fury), (true, 100));
    trial.dummy("swordsman", spot(4.0, 0.0));
    trial.play(&[], 5.0);
    assert!(trial.moor().monster.hidden && trial.moor().monster.fury < 60);
    trial.play(&[], 6.0);
    assert!(!trial.moor().monster.hidden && trial.events.contains(&Event::Exposed));
}

#[test]
fn the_strongbox_pays_and_raises_the_alarm_but_is_gone_by_dusk() {
    for is_in_time in [false, true] {
        let mut trial = MoorTester::at(Phase::Day);
        trial.fixture(MoorFixtureKind::Strongbox, spot(1.0, 0.0));
        trial.play(&[], if is_in_time { 0.0 } else { 51.0 });
        trial.play(&[Command::Use], 2.5);
        let hero = &trial.game.hero;
        assert_eq!(
            [hero.gold > 0, hero.healing_potions() == 1, !trial.moor().knights.is_empty()],
            [is_in_time; 3]
        );
    }
}

#[test]
fn knights_get_ahead_of_and_beside_a_monster_that_runs() {
    let mut trial = MoorTester::at(Phase::Day);
    trial.game.moor_mut().monster.body.health = POST_HEALTH;
    for place in 0..9 {
        trial.knight("swordsman", spot(-2.0 - 0.3 * f64::from(place), 0.0));
    }
    let mut offsets = Vec::new();
    trial.play(&[Command::Steer(Heading::from_degrees(0))], 5.0);
    for _ in 0..12 {
        trial.play(&[], 0.5);
        offsets
            .extend(trial.moor().knights.iter().map(|knight| knight.body.at - trial.moor().monster.body.at));
    }
    let any = |is_there: fn(&Point) -> bool| offsets.iter().any(is_there);
    assert!(
        any(|at| at.x > TILE) && any(|at| at.y.abs() > 3 * TILE / 2) && any(|at| at.x < -2 * TILE),
        "{offsets:?}"
    );
}
