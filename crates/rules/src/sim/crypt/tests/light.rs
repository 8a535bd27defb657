//! Light as a rule.

use super::*;
use crate::content::crypt::Aura;
use crate::sim::Target;
use crate::sim::skirmish::Heading;

#[test]
fn darkness_hides_a_covered_lantern_and_a_flame_gives_it_away() {
    let is_found = |covered: bool, by_a_flame: bool| {
        let mut trial = CryptTester::new();
        if by_a_flame {
            trial.fixture(CryptFixtureKind::Brazier(Aura::Heal), spot(0, 1));
        }
        trial.play(&[Command::ShutEye(covered)], 0.2);
        let id = trial.creature("skeleton", spot(4, 0));
        trial.play(&[], 1.0);
        trial.crypt().enemy(id).unwrap().is_alerted
    };
    assert_eq!([is_found(false, false), is_found(true, false), is_found(true, true)], [true, false, true]);
}

#[test]
fn a_blow_from_the_dark_does_far_more() {
    let [seen, unseen] = [false, true].map(|covered| {
        let mut trial = CryptTester::new();
        trial.play(&[Command::ShutEye(covered)], 0.2);
        let id = trial.creature("golem", spot(3, 0));
        trial.play(&[Command::Approach(Target::Enemy(id))], 1.5);
        trial.first_blow().unwrap()
    });
    assert!(unseen >= 2 * seen, "{unseen} against {seen}");
}

#[test]
fn a_ghoul_keeps_off_until_a_wraith_puts_the_flame_out() {
    let mut trial = CryptTester::new();
    let flame = trial.fixture(CryptFixtureKind::Brazier(Aura::Slow), spot(0, 1));
    trial.creature("ghoul", spot(5, 0));
    trial.play(&[], 8.0);
    assert_eq!(trial.wounds(), 0);
    trial.creature("wraith", spot(0, 5));
    trial.play(&[], 6.0);
    assert!(trial.crypt().floor.fixture(flame).unwrap().done);
    assert!(trial.saw(|event| matches!(event, Event::Attack { sound, .. } if &**sound == "growl")));
}

#[test]
fn coloured_flames_burn_slow_and_heal() {
    let beside = |aura: Option<Aura>| {
        let mut trial = CryptTester::new();
        aura.map(|aura| trial.fixture(CryptFixtureKind::Brazier(aura), spot(0, 1)));
        trial.game.crypt_mut().monster.body.health -= 100;
        trial.play(&[], 2.0);
        trial.play(&[Command::Steer(Heading::from_degrees(0))], 0.4);
        (trial.wounds(), trial.crypt().monster.body.at.x - spot(0, 0).x)
    };
    let [plain, burnt, slowed, healed] =
        [None, Some(Aura::Burn), Some(Aura::Slow), Some(Aura::Heal)].map(beside);
    assert!(burnt.0 > plain.0 && healed.0 < plain.0 && slowed.0 == plain.0);
    assert!(slowed.1 < plain.1 * 3 / 4 && burnt.1 == plain.1);
}
