//! What relics change about instinct.

use super::*;

fn night_with(relic: Option<&str>) -> MoorTester {
    let mut trial = MoorTester::at(Phase::Night);
    trial.game.moor_mut().monster.idle_for = Ticks::seconds(1.0);
    if let Some(id) = relic {
        trial.game.hero.find_relic(id.into(), &trial.rules);
    }
    trial
}

fn step(trial: &mut MoorTester, ticks: u32) {
    (0..ticks).for_each(|_| trial.game.tick(&trial.rules, &[], &mut trial.events));
}

#[test]
fn each_leaning_turns_instinct_from_the_nearer_knight_to_the_further() {
    type Prepare = fn(&mut [Knight]);
    let cases: [(&str, &str, &str, Prepare); 8] = [
        ("snuffer", "swordsman", "torchbearer", |_| {}),
        ("cracked_horn", "swordsman", "hornblower", |_| {}),
        ("broken_arrow", "swordsman", "archer", |_| {}),
        ("red_tooth", "swordsman", "swordsman", |knights| knights[1].body.health = 1),
        ("hares_heart", "swordsman", "swordsman", |knights| knights[1].details.afraid = true),
        ("kings_knuckle", "swordsman", "captain", |_| {}),
        ("black_glass", "mirror", "swordsman", |_| {}),
        ("bent_pike", "pikeman", "swordsman", |knights| knights[0].state = EnemyState::Brace),
    ];
    for (relic, near, far, prepare) in cases {
        for is_slotted in [false, true] {
            let mut trial = night_with(is_slotted.then_some(relic));
            let knights = [trial.dummy(near, spot(3.0, 0.0)), trial.dummy(far, spot(-5.5, 0.0))];
            prepare(&mut trial.game.moor_mut().knights);
            step(&mut trial, 1);
            assert_eq!(trial.game.moor().instinct.prey, Some(knights[usize::from(is_slotted)]), "{relic}");
        }
    }
}

#[test]
fn the_cats_paw_pounces_unbidden() {
    for relic in [None, Some("cats_paw")] {
        let mut trial = night_with(relic);
        trial.dummy("swordsman", spot(3.0, 0.0));
        step(&mut trial, 10);
        assert_eq!(
            trial.events.iter().any(|event| matches!(event, Event::MoveBegan { id: MoveId::Pounce, .. })),
            relic.is_some()
        );
    }
}
