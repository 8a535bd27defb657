//! What sets each specialist apart, which outings they come to, and the bot's answers.

use std::collections::BTreeSet;

use super::*;
use crate::bot::BotKind;
use crate::sim::skirmish::{ArenaRules, Hit};

impl MoorTester {
    pub(super) fn bears(&self, status: &str) -> bool {
        self.moor().monster.statuses.has(&status.into())
    }

    fn was_given(&self, id: &str) -> bool {
        self.saw(|event| matches!(event, Event::Afflicted { status, .. } if **status == *id))
    }

    pub(super) fn knight_mut(&mut self, id: EnemyId) -> &mut Knight {
        self.game.moor_mut().knights.iter_mut().find(|knight| knight.id == id).unwrap()
    }

    /// The damage that a hit of 100 from `from` does, which is then undone.
    pub(super) fn share_taken(&mut self, id: EnemyId, from: Point, heavy: bool) -> i32 {
        let health = std::mem::replace(&mut self.knight_mut(id).body.health, POST_HEALTH);
        let Game { site: Site::Moor(moor), hero, .. } = &mut self.game else { unreachable!() };
        let index = crate::sim::skirmish::index_of(&moor.knights, id).unwrap();
        let ctx = &mut TickContext { rules: &self.rules, hero, events: &mut self.events };
        let dealt = moor
            .fight(ctx)
            .hit_enemy(index, Hit { heavy, overhead: heavy, ..Hit::new(100, from, Length::ZERO) });
        self.knight_mut(id).body.health = health;
        dealt
    }

    /// Lets time pass until `is_done`, for at most so many seconds, and returns whether it came to be.
    pub(super) fn until(&mut self, bot: BotKind, seconds: f64, is_done: impl Fn(&Self) -> bool) -> bool {
        (0..Ticks::seconds(seconds).0).any(|_| {
            let mut commands = Vec::new();
            bot.command(&self.game, &self.rules, &mut commands);
            self.game.tick_rules(&self.rules, &commands, &mut self.events);
            is_done(self)
        })
    }
}

fn kinds_in(rules: &Rules, seed: u64, act: u8, region: Option<&str>, day: u32) -> BTreeSet<String> {
    let mut moor = MoorTester::under(Rules::built_in(), Phase::Day).moor().clone();
    (moor.outing.seed, moor.outing.terms.act, moor.outing.region) = (seed, act, region.map(Id::from));
    rules
        .moor
        .knights
        .keys()
        .filter(|id| moor.weight_of(id, day, &rules.moor) > 0)
        .map(Id::to_string)
        .collect()
}

#[test]
fn each_act_brings_new_kinds_and_no_outing_has_them_all() {
    let rules = Rules::built_in();
    let [first, second, third] = [1, 2, 3].map(|act| kinds_in(&rules, 1, act, None, 2));
    assert!(first.contains("hound") && !first.contains("mirror") && !first.contains("netter"));
    assert!(["mirror", "netter", "priest", "rider"].iter().all(|kind| second.contains(*kind)));
    assert!(
        ["lamp_cart", "dazzler", "taper"].iter().all(|kind| third.contains(*kind) && !second.contains(*kind))
    );
    assert_eq!(third.len(), 10);
    assert!(kinds_in(&rules, 1, 1, None, 1).len() < kinds_in(&rules, 1, 0, None, 1).len());
}

#[test]
fn free_play_meets_specialists_from_the_third_day_on_the_heath_and_at_once_elsewhere() {
    let rules = Rules::built_in();
    assert_eq!(kinds_in(&rules, 1, 0, None, 2).len(), 6);
    let mut met: BTreeSet<_> = (1..=6).flat_map(|seed| kinds_in(&rules, seed, 0, None, 3)).collect();
    met.insert(rules.moor.enemies.captain.to_string());
    assert_eq!(met.len(), 14, "{met:?}");
    assert!((1..=3).all(|seed| kinds_in(&rules, seed, 0, Some("fen"), 1).contains("netter")));
}

#[test]
fn only_the_kinds_of_this_outing_are_expected_with_those_that_they_call() {
    let mut test = MoorTester::at(Phase::Day);
    let expects =
        |test: &MoorTester, kind: &str| test.moor().expected_kinds(&test.rules.moor).any(|id| **id == *kind);
    assert!(
        expects(&test, "swordsman") && ["hound", "wick", "marshal"].iter().all(|kind| !expects(&test, kind))
    );
    test.game.moor_mut().outing.captain = Some("wick".into());
    assert!(["wick", "lantern", "hound"].iter().all(|kind| expects(&test, kind)));
}

#[test]
fn a_hound_finds_the_hidden_monster_unless_it_stands_in_water() {
    for (kind, is_wet, is_found) in
        [("hound", false, true), ("hound", true, false), ("torchbearer", false, false)]
    {
        let mut test = MoorTester::at(Phase::Night).manual();
        if is_wet {
            test.flood();
        }
        test.play(&[Command::ShutEye(true)], 0.5);
        test.knight(kind, spot(6.0, 0.0));
        test.play(&[], 2.0);
        assert_eq!(test.saw(|event| *event == Event::Exposed), is_found, "{kind}, wet: {is_wet}");
        assert_eq!(test.moor().monster.hidden, !is_found);
    }
}

fn netted() -> MoorTester {
    let mut test = MoorTester::at(Phase::Day);
    test.knight("netter", spot(-3.0, 0.0));
    assert!(test.until(BotKind::Idle, 4.0, |test| test.bears("netted")));
    test
}

#[test]
fn a_net_holds_the_monster_until_it_dodges() {
    let mut test = netted();
    assert!(test.tiles_in_a_second() < 0.2);
    test.play(&[Command::Dodge(None)], 0.1);
    assert!(!test.bears("netted"));
    assert!(netted().until(BotKind::Skilled, 0.3, |test| !test.bears("netted")));
}

#[test]
fn a_priests_blessing_softens_all_but_the_heavy_blow_that_breaks_it() {
    let mut test = MoorTester::at(Phase::Day);
    let (priest, man) = (test.knight("priest", spot(3.6, 0.0)), test.post(spot(3.0, 1.5)));
    assert!(test.until(BotKind::Idle, 4.0, |test| test.has(man, "blessed")));
    assert!(!test.has(priest, "blessed"));
    let shares = [false, true, false].map(|heavy| test.share_taken(man, spot(0.0, 0.0), heavy));
    assert_eq!(shares, [25, 100, 100]);
}

#[test]
fn a_rider_charges_past_and_is_soft_only_while_he_reins_in() {
    let mut test = MoorTester::at(Phase::Day);
    let rider = test.knight("rider", spot(3.6, 0.0));
    assert!(test.share_taken(rider, spot(0.0, 0.0), true) < 50);
    assert!(test.until(BotKind::Idle, 4.0, |test| test.health() < 200));
    test.play(&[], 0.8);
    assert!(test.moor().enemy(rider).unwrap().body.at.x < spot(0.5, 0.0).x);
    assert!(test.share_taken(rider, spot(0.0, 0.0), false) > 150);
}

#[test]
fn a_wheeled_lamp_lights_and_exposes_what_is_ahead_and_is_soft_behind() {
    let mut test = MoorTester::at(Phase::Night).manual();
    let lamp = test.knight("lamp_cart", spot(4.0, 0.0));
    test.play(&[], 0.3);
    assert!(test.bears("lit") && test.moor().speed_in_firelight(&test.game.hero, &test.rules) < 100);
    assert!(
        !test.moor().is_lit(spot(6.0, 0.0), &test.rules) && !test.moor().is_lit(spot(2.0, 2.5), &test.rules)
    );
    assert_eq!([spot(3.0, 0.0), spot(5.0, 0.0)].map(|from| test.share_taken(lamp, from, true)), [15, 100]);
}

#[test]
fn a_wheeled_lamp_that_is_out_cannot_burn() {
    let mut test = MoorTester::at(Phase::Day);
    let lamp = test.knight("lamp_cart", spot(4.0, 0.0));
    test.knight_mut(lamp).details.has_torch = false;
    test.play(&[], 4.0);
    assert_eq!(test.health(), 200);
}

#[test]
fn the_bot_gets_behind_a_wheeled_lamp() {
    for phase in [Phase::Day, Phase::Night] {
        let mut test = MoorTester::at(phase);
        test.knight("lamp_cart", spot(1.5, 0.0));
        assert!(test.until(BotKind::Skilled, 12.0, |test| test.moor().knights.is_empty()), "{phase:?}");
    }
}

#[test]
fn a_flash_blinds_only_an_open_eye_that_faces_it() {
    for (degrees, eye_shut, bot, is_blinded) in [
        (0, false, BotKind::Idle, true),
        (180, false, BotKind::Idle, false),
        (0, true, BotKind::Idle, false),
        (0, false, BotKind::Skilled, false),
    ] {
        let mut test = MoorTester::at(Phase::Night).manual();
        let dazzler = test.knight("dazzler", spot(3.4, 0.0));
        test.knight_mut(dazzler).set_state(EnemyState::WindUp(Ticks::seconds(0.6)));
        let monster = &mut test.game.moor_mut().monster;
        (monster.body.facing, monster.eye_shut) = (Heading::from_degrees(degrees), eye_shut);
        assert!(test.until(bot, 1.0, |test| test.saw(|event| matches!(event, Event::Glared { .. }))));
        assert_eq!(test.was_given("blinded"), is_blinded, "{degrees}, {eye_shut}, {bot:?}");
    }
}

#[test]
fn a_taper_blows_himself_up_once_and_if_killed_takes_his_friends_along() {
    let mut test = MoorTester::at(Phase::Day);
    test.knight("taper", spot(2.0, 0.0));
    assert!(test.until(BotKind::Idle, 4.0, |test| test.moor().knights.is_empty()));
    assert!(test.health() < 200 && test.moor().zones.is_empty());

    let mut test = MoorTester::at(Phase::Day);
    let (taper, friend) = (test.knight("taper", spot(4.0, 0.0)), test.post(spot(4.0, 1.0)));
    test.knight_mut(taper).body.health = 0;
    test.play(&[], 1.5);
    assert!(test.health_of(friend) < POST_HEALTH - 20 && test.health() == 200);
}
