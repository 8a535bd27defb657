//! What sets the creatures apart.

use super::*;
use crate::sim::Target;
use crate::sim::skirmish::EnemyState;

#[test]
fn every_kind_warns_before_it_harms_and_goes_through_all_its_attacks() {
    for (id, kind) in &Rules::built_in().crypt.creatures {
        let mut trial = CryptTester::new();
        trial.game.crypt_mut().monster.body.health = 100_000;
        let enemy = trial.creature(id, spot(3, 0));
        let (mut warning, mut turns) = (0, BTreeSet::new());
        while let Some(creature) = trial.crypt().enemy(enemy).filter(|_| trial.game.ticks < 3600) {
            if matches!(creature.state, EnemyState::WindUp(_)) {
                warning += 1;
                turns.insert(creature.next_attack);
            }
            assert!(warning >= 20 || trial.crypt().monster.body.health == 100_000, "{id}");
            // A boss goes through its phases.
            let share = [100, 50, 20][trial.game.ticks as usize / 1200];
            if !kind.phases.is_empty() && trial.game.ticks.is_multiple_of(1200) {
                trial.game.crypt_mut().floor.creatures[0].body.health = kind.health.0 * share / 100;
            }
            trial.play(&[], 0.0);
        }
        assert_eq!(turns.len(), kind.attacks.len(), "{id}: {turns:?}");
        assert!(trial.crypt().monster.body.health < 100_000, "{id}");
    }
}

#[test]
fn a_slime_splits_once() {
    let mut trial = CryptTester::new();
    trial.creature("slime", spot(1, 0));
    while let Some(slime) = trial.crypt().floor.creatures.first() {
        trial.play(&[Command::Approach(Target::Enemy(slime.id))], 1.0);
    }
    assert_eq!(trial.crypt().tally.kills, 3);
}

#[test]
fn a_beetles_front_turns_a_blow() {
    let [beetle, golem] = ["tomb_beetle", "golem"].map(|kind| {
        let mut trial = CryptTester::new();
        trial.creature(kind, spot(-1, -1));
        trial.play(&[], 0.2);
        trial.play(&[Command::Strike(None)], 0.4);
        trial.first_blow().unwrap()
    });
    assert!(2 * beetle < golem, "{beetle} against {golem}");
}

#[test]
fn a_trap_harms_whoever_stands_on_it_and_nobody_beside_it() {
    let [on, beside] = [spot(0, 0), spot(1, 0)].map(|at| {
        let mut trial = CryptTester::new();
        trial.fixture(CryptFixtureKind::Trap(Trap::Spikes), at);
        trial.play(&[], 3.0);
        trial.wounds()
    });
    assert!(on > 0 && beside == 0);
}
