//! Strikes, dodges, abilities and boss phases. The code is the crypt's too.

use super::*;
use crate::content::Files;
use crate::sim::Refusal;
use crate::sim::items::{self, InventoryCommand, ItemLocation, Piles};

impl MoorTester {
    fn carry(&mut self, base: &str) {
        self.game.hero.receive(
            items::plain(&self.rules.items, base, 1).unwrap(),
            &mut Piles::default(),
            (0, 0),
        );
    }

    fn holding(base: &str) -> Self {
        let mut trial = Self::at(Phase::Night).manual();
        trial.carry(base);
        let wear = InventoryCommand::Use(ItemLocation::Bag(0));
        trial.game.hero.handle(wear, &mut Piles::default(), (0, 0), &trial.rules.items).unwrap();
        trial
    }

    /// Holds the strike button down.
    fn hold_strike(&mut self, seconds: f64) {
        for _ in 0..Ticks::seconds(seconds).0 {
            self.play(
                Vec::from_iter(self.moor().monster.is_free().then_some(Command::Strike(None))).as_slice(),
                0.0,
            );
        }
    }
}

#[test]
fn the_five_classes_differ_in_reach_speed_arc_and_finisher() {
    let styles = ["long_sword", "axe", "maul", "spear", "dagger"].map(|base| {
        let mut trial = MoorTester::holding(base);
        trial.hold_strike(12.0);
        let sweeps = trial.events.iter().filter_map(|event| match *event {
            Event::Swung { reach, arc, heavy, .. } => Some((heavy, reach.0, arc)),
            _ => None,
        });
        let [first, finisher] =
            [false, true].map(|heavy| sweeps.clone().find(|sweep| sweep.0 == heavy).unwrap());
        [first.1, first.2, sweeps.count() as i32, finisher.1 * 1000 + finisher.2]
    });
    for aspect in 0..4 {
        assert_eq!(
            std::collections::BTreeSet::from(styles.map(|style| style[aspect])).len(),
            5,
            "{styles:?}"
        );
    }
}

#[test]
fn a_held_strike_goes_on_to_the_next_knight() {
    let mut trial = MoorTester::holding("short_sword");
    for at in [spot(1.0, 0.0), spot(-1.0, 2.0), spot(-3.0, 3.0)] {
        trial.dummy("archer", at);
    }
    trial.hold_strike(5.0);
    assert_eq!(trial.moor().tally.kills, 3);
}

#[test]
fn a_dodge_cancels_a_swing_and_passes_through_a_blow_by_day_and_at_night() {
    for (phase, dodge) in [(Phase::Day, MoveId::Lurch), (Phase::Night, MoveId::Pounce)] {
        for dodges in [false, true] {
            let mut trial = MoorTester::at(phase).manual();
            trial.knight("captain", spot(1.2, 0.0));
            while trial.moor().knights[0].wind_up_left() != Some(Ticks(8)) {
                trial.play(&[], 0.0);
            }
            trial.play(&[Command::Strike(None)], 0.05);
            // It ends where the blow falls.
            trial
                .play(Vec::from_iter(dodges.then_some(Command::Dodge(Some(spot(0.3, 0.0))))).as_slice(), 0.2);
            let began = trial.saw(|event| matches!(event, Event::MoveBegan { id, .. } if *id == dodge));
            let swung = trial.saw(|event| matches!(event, Event::Swung { .. }));
            assert_eq!(
                [began, trial.health() == 200, trial.events.contains(&Event::CloseCall), !swung],
                [dodges; 4],
                "{phase:?}"
            );
        }
    }
}

#[test]
fn a_press_a_moment_early_counts_and_one_far_too_early_does_not() {
    for (wait, dodges) in [(0.5, 1), (2.2, 2)] {
        let mut trial = MoorTester::at(Phase::Night);
        trial.play(&[Command::Dodge(None)], wait);
        trial.play(&[Command::Dodge(None), Command::Strike(None)], 1.5);
        let began =
            trial.events.iter().filter(|event| matches!(event, Event::MoveBegan { id: MoveId::Pounce, .. }));
        assert_eq!(began.count(), dodges);
    }
}

#[test]
fn only_a_heavy_blow_breaks_a_wind_up() {
    let mut trial = MoorTester::at(Phase::Night).manual();
    trial.post(spot(1.0, 0.0));
    let states = [(); 3].map(|()| {
        trial.play(&[Command::Strike(None)], 0.4);
        trial.moor().knights[0].wind_up_left().is_some()
    });
    assert_eq!(states, [true, true, false]);
}

#[test]
fn a_potion_heals_on_the_moor_but_not_twice_running() {
    let mut trial = MoorTester::at(Phase::Day).wounded();
    (0..2).for_each(|_| trial.carry("healing_potion"));
    (0..2).for_each(|_| trial.play(&[Command::Inventory(InventoryCommand::Drink)], 1.0));
    assert_eq!((trial.health(), trial.game.hero.healing_potions()), (180, 1));
    assert!(trial.events.contains(&Event::Refused(Refusal::TooSoon)));
}

#[test]
fn each_of_eighteen_abilities_has_an_outcome_a_picture_and_a_sound_of_its_own() {
    let (rules, mut outcomes) = (Rules::built_in(), std::collections::BTreeSet::new());
    for id in rules.combat.abilities.keys() {
        let mut trial = MoorTester::at(Phase::Night).manual();
        trial.game.hero.give_ability(id.clone(), &rules);
        for at in [spot(1.2, 0.0), spot(3.0, 0.3), spot(-1.5, 0.0)] {
            trial.post(at);
        }
        trial.play(
            &[Command::Ability(0, Some(spot(3.0, 0.0)))],
            if *id == "sunlance".into() { 0.65 } else { 0.5 },
        );
        let (moor, statuses) =
            (trial.moor(), |of: &crate::sim::skirmish::Statuses| serde_json::json!(of).to_string());
        let knights = Vec::from_iter(
            moor.knights.iter().map(|knight| (POST_HEALTH - knight.body.health, statuses(&knight.statuses))),
        );
        let outcome = (knights, statuses(&moor.monster.statuses), moor.zones.len());
        assert!(outcome != (vec![(0, "[]".into()); 3], "[]".into(), 0) && outcomes.insert(outcome), "{id}");
        assert!(moor.monster.ready(MoveId::Ability(0), &trial.game.hero, &rules).is_err(), "{id}");
    }
    let abilities = || rules.combat.abilities.values();
    let pictures =
        std::collections::BTreeSet::from_iter(abilities().filter_map(|ability| ability.picture.as_ref()));
    let sounds =
        std::collections::BTreeSet::from_iter(abilities().filter_map(|ability| ability.sound.as_ref()));
    assert_eq!([outcomes.len(), pictures.len(), sounds.len()], [18; 3]);
}

#[test]
fn a_parry_answers_a_blow_and_a_decoy_draws_one() {
    for ability in ["parry", "decoy"] {
        let mut trial = MoorTester::at(Phase::Day);
        trial.game.hero.give_ability(ability.into(), &trial.rules);
        let id = trial.knight("swordsman", spot(if ability == "parry" { 1.0 } else { 2.5 }, 0.0));
        while ability == "parry" && trial.moor().knights[0].wind_up_left() != Some(Ticks(8)) {
            trial.play(&[], 0.0);
        }
        trial.play(&[Command::Ability(0, Some(spot(3.0, 0.0)))], if ability == "parry" { 1.0 } else { 3.8 });
        assert!(trial.health() == 200 && !trial.is_unhurt(id), "{ability}");
    }
}

#[test]
fn a_phase_in_data_changes_what_a_boss_does() {
    let phases = r#"{"swordsman": {"health": 100, "phases": [{"below": 50, "effects": [{"gain": "enraged"}]}], "attacks": [
        {"animation": "attack", "sounds": ["sword", "sword"], "range": 9, "wind_up": 0.2, "recovery": 0, "rest": 0,
         "phases": [1], "effect": {"fury": 1}},
        {"animation": "attack", "sounds": ["sword", "sword"], "range": 9, "wind_up": 0.2, "recovery": 0, "rest": 0,
         "phases": [2], "effect": {"ray": {"damage": 9, "range": 9, "width": 0.3, "status": "chilled"}}}]}}"#;
    let rules = Rules::load(&Files::with_files(&[("data/moor/knights.json", phases.as_bytes())])).unwrap();
    let mut trial = MoorTester::under(rules, Phase::Day);
    let id = trial.knight("swordsman", spot(3.0, 0.0));
    trial.play(&[], 3.0);
    assert_eq!(trial.health(), 200);
    trial.game.moor_mut().knights[0].body.health = 50;
    trial.play(&[], 2.0);
    assert!(
        trial.has(id, "enraged")
            && trial.health() < 200
            && trial.moor().monster.statuses.has(&"chilled".into())
    );
}

#[test]
fn triggers_that_set_each_other_off_come_to_an_end() {
    let endless = r#"{"whirl": {"triggers": [
        {"on": "block", "effects": [{"ray": {"damage": 1, "range": 9, "width": 0.3}}]},
        {"on": "second", "effects": [{"gain": "parrying"}, {"ray": {"damage": 1, "range": 9, "width": 0.3}}]}]}}"#;
    let files =
        [("data/mutations.json", endless.as_bytes()), ("data/combat/tuning.json", br#"{"grace": 0}"#)];
    let mut trial =
        MoorTester::under(Rules::load(&Files::with_files(&files)).unwrap(), Phase::Day).with("whirl");
    trial.game.moor_mut().monster.body.facing = Heading::from_degrees(0);
    trial.dummy("mirror", spot(4.0, 0.0));
    trial.play(&[], 1.2);
    assert!(
        (2..10).contains(&trial.events.iter().filter(|event| matches!(event, Event::Ray { .. })).count())
    );
}
