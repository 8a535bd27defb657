use super::*;

#[test]
fn the_monster_is_twice_as_fast_at_night() {
    assert!(
        MoorTester::at(Phase::Night).tiles_in_a_second()
            > 2.0 * MoorTester::at(Phase::Day).tiles_in_a_second()
    );
}

#[test]
fn instinct_takes_the_nearest_unless_another_is_looked_at_or_marked() {
    let (near, far) = (spot(2.0, 0.0), spot(-4.0, 0.0));
    for hint in 0..3 {
        let mut trial = MoorTester::at(Phase::Night);
        let knights = [near, far].map(|at| trial.dummy("archer", at));
        trial.play(&[[Command::Halt, Command::Look(Some(far)), Command::Mark(knights[1])][hint]], 1.6);
        assert_eq!(knights.map(|id| trial.is_unhurt(id)), [hint > 0, hint == 0]);
    }
}

#[test]
fn under_manual_control_nothing_moves_by_itself() {
    let mut trial = MoorTester::at(Phase::Night).manual();
    let id = trial.dummy("swordsman", spot(0.9, 0.0));
    trial.play(&[], 1.0);
    assert!(trial.is_unhurt(id) && trial.is_near(spot(0.0, 0.0), 0.01));
    trial.play(&[Command::Strike(None)], 0.3);
    assert!(!trial.is_unhurt(id));
}

#[test]
fn a_shut_eye_halts_the_chase_and_hides() {
    let mut trial = MoorTester::at(Phase::Night);
    trial.play(&[Command::ShutEye(true)], 0.5);
    trial.knight("archer", spot(4.0, 0.0));
    trial.play(&[], 4.0);
    assert!(trial.is_near(spot(0.0, 0.0), 0.01) && trial.health() == 200);
    trial.play(&[Command::ShutEye(false)], 3.0);
    assert_eq!(trial.moor().tally.kills, 1);
}

#[test]
fn a_set_pike_punishes_a_charge_but_not_the_ray() {
    let at = spot(3.5, 0.0);
    for (command, is_punished) in
        [(Command::Halt, true), (Command::Dodge(Some(at)), true), (Command::Power(Some(at)), false)]
    {
        let mut trial = MoorTester::at(Phase::Night);
        trial.set_pike(at);
        trial.game.moor_mut().knights[0].body.health = 20;
        trial.play(&[command], 1.0);
        assert_eq!(trial.was_impaled(), is_punished, "{command:?}");
    }
}

#[test]
fn a_set_pike_can_be_run_round() {
    let mut trial = MoorTester::at(Phase::Night);
    let id = trial.set_pike(spot(2.0, 0.0));
    for degrees in [70, 20, -30] {
        trial.play(&[Command::Steer(Heading::from_degrees(degrees))], 0.33);
    }
    trial.play(&[Command::Approach(crate::sim::Target::Enemy(id))], 0.6);
    assert!(!trial.was_impaled() && !trial.is_unhurt(id));
}

#[test]
fn a_mirror_returns_the_ray_and_softens_claws_but_not_a_pounce() {
    let at = spot(3.0, 0.0);
    let mut trial = MoorTester::at(Phase::Night).manual();
    let id = trial.dummy("mirror", at);
    trial.play(&[Command::Power(Some(at))], 0.5);
    assert!(trial.is_unhurt(id) && trial.health() < 200);
    trial.play(&[Command::Dodge(Some(at))], 0.5);
    assert!(
        !trial.is_unhurt(id) && !trial.saw(|event| matches!(event, Event::EnemyHit { blocked: true, .. }))
    );

    let mut trial = MoorTester::at(Phase::Night);
    trial.dummy("mirror", at);
    trial.play(&[], 1.5);
    assert!(trial.saw(|event| matches!(event, Event::EnemyHit { blocked: true, .. })));
}

#[test]
fn a_torch_slows_the_monster() {
    let mut trial = MoorTester::at(Phase::Night).manual();
    trial.dummy("torchbearer", spot(1.2, 1.0));
    assert!(trial.tiles_in_a_second() < 0.5 * MoorTester::at(Phase::Night).tiles_in_a_second());
}

#[test]
fn a_horn_brings_help() {
    let mut trial = MoorTester::at(Phase::Night).manual();
    trial.knight("hornblower", spot(4.5, 0.0));
    trial.play(&[], 2.5);
    assert_eq!(trial.moor().knights.len(), 4);
}

#[test]
fn knights_huddle_by_a_fire_and_are_helpless_once_it_is_doused() {
    let mut trial = MoorTester::at(Phase::Night).manual();
    let fire = spot(8.0, 0.0);
    trial.fixture(MoorFixtureKind::Brazier, fire);
    trial.knight("swordsman", spot(8.0, 7.0));
    trial.play(&[], 6.0);
    let knight = &trial.moor().knights[0];
    assert!(knight.body.at.is_within(Length::tiles(2.0), fire) && !knight.is_cowed());
    trial.play(&[Command::GoTo(spot(7.2, 0.0))], 2.5);
    trial.play(&[Command::Use], 1.0);
    assert!(trial.moor().knights[0].is_cowed());
}

#[test]
fn quick_kills_multiply_the_score_and_a_lull_ends_the_chain() {
    let mut trial = MoorTester::at(Phase::Night);
    for index in 1..=5 {
        trial.dummy("swordsman", spot(2.0 * f64::from(index), 0.0));
    }
    trial.play(&[], 14.0);
    let tally = &trial.moor().tally;
    assert_eq!((tally.score, tally.best_chain, tally.chain), (100 + 100 + 100 + 200 + 200, 5, 0));
}

#[test]
fn dawn_is_announced_and_rewards_cover() {
    for in_reeds in [false, true] {
        let mut trial = MoorTester::at(Phase::Night).wounded();
        trial.plant("reeds", spot(if in_reeds { 0.0 } else { 9.0 }, 0.0));
        trial.play(&[], 61.0);
        assert_eq!(trial.events, [Event::DawnAnnounced]);
        trial.play(&[], 10.0);
        assert_eq!(trial.health() > 100, in_reeds);
    }
}

#[test]
fn the_captain_comes_on_the_third_night_only() {
    for day in 1..=3 {
        let mut trial = MoorTester::at(Phase::Night);
        trial.game.moor_mut().clock.day = day;
        trial.play(&[], 13.0);
        assert_eq!(trial.moor().captain(&trial.rules.moor).is_some(), day == 3);
    }
}

#[test]
fn each_dawn_offers_three_mutations_and_the_third_wins_but_play_can_go_on() {
    let mut trial = MoorTester::at(Phase::Dawn);
    for night in 1..=4 {
        trial.game.moor_mut().clock = DayCycle::at(night, Phase::Dawn);
        trial.play(&[], 5.0);
        assert_eq!(trial.game.outcome().is_some_and(|outcome| outcome.won), night == 3);
        trial.play(&[Command::GoOn], 0.1);
        let MoorStage::Choosing(offer) = &trial.moor().stage else { panic!("no offer after night {night}") };
        assert_eq!(std::collections::BTreeSet::from_iter(offer).len(), 3);
        trial.play(&[Command::Choose(1)], 0.1);
        assert_eq!(
            trial.game.hero.mutations().iter().map(|mutation| u32::from(mutation.rank)).sum::<u32>(),
            night
        );
    }
}

#[test]
fn steering_takes_the_body_from_instinct_at_once_and_instinct_never_dodges() {
    let mut trial = MoorTester::at(Phase::Night);
    trial.post(spot(1.0, 0.0));
    trial.knight("captain", spot(0.0, 2.0));
    trial.game.moor_mut().monster.body.health = POST_HEALTH;
    trial.play(&[], 8.0);
    assert!(
        trial.health() < POST_HEALTH
            && !trial.saw(|event| matches!(event, Event::MoveBegan { id: MoveId::Pounce, .. }))
    );
    while !trial.moor().monster.is_striking() {
        trial.play(&[], 0.0);
    }
    trial.play(&[Command::Steer(Heading::from_degrees(180))], 0.0);
    let monster = &trial.moor().monster;
    assert!(!monster.is_striking() && monster.body.walking && trial.moor().instinct.prey.is_none());
}

#[test]
fn the_dawn_that_wins_catches_nobody_in_the_open() {
    let mut trial = MoorTester::at(Phase::Night);
    trial.game.moor_mut().tally.nights = 2;
    trial.play(&[], 75.0);
    assert!(trial.events.contains(&Event::Sunrise { covered: None }) && trial.moor().was_won());
}
