//! Every part of a build changes how a fight goes.

use rayon::prelude::*;

use super::*;
use crate::bot::BotKind;
use crate::content::perk::{BodySlot, TOP_RANK};
use crate::sim::items::{self, InventoryCommand, Piles};

/// All that comes of a long fight that offers every occasion: enemies with each status, flames, wounds and hiding.
fn brawl(rules: &Rules, build: impl Fn(&mut Hero)) -> u64 {
    let mut trial = MoorTester::at(Phase::Dusk);
    trial.game.moor_mut().outing.terms.danger = 1;
    let hero = &mut trial.game.hero;
    ["gore", "flare"].into_iter().for_each(|id| hero.give_ability(id.into(), rules));
    hero.boost(Stat::Block, 20);
    build(hero);
    let mut record = String::new();
    let kinds = ["swordsman", "archer", "torchbearer", "swordsman", "mirror", "pikeman"];
    for round in 0..12 {
        let at = trial.moor().monster.body.at;
        trial.game.hero.receive(
            items::plain(&rules.items, "healing_potion", 1).unwrap(),
            &mut Piles::default(),
            (0, 0),
        );
        trial.fixture(MoorFixtureKind::Brazier, at + Point::new(TILE, 0));
        for (index, kind) in (0..).zip(kinds) {
            trial.knight(kind, at + Heading::from_degrees(60 * index).times(Length::tiles(2.0)));
        }
        let (Game { site: Site::Moor(moor), hero, .. }, events) = (&mut trial.game, &mut trial.events) else {
            unreachable!()
        };
        (moor.monster.body.health, moor.monster.fury) = ([180, 60][round % 2], [90, 25, 60][round % 3]);
        moor.knights.iter_mut().step_by(2).for_each(|knight| knight.body.health += 60);
        let status = ["burning", "bleeding", "lit", "chilled", "stone", "afraid"][round % 6].into();
        moor.fight(&mut TickContext { rules, hero, events }).inflict_around(
            at,
            Length::tiles(3.0),
            &status,
            None,
        );
        [BotKind::Skilled, BotKind::Masher, BotKind::Novice][round % 3].play(&mut trial.game, rules, 200);
        trial.play(&[Command::Halt, Command::Inventory(InventoryCommand::Drink), Command::Dodge(None)], 0.5);
        trial.play(&[Command::ShutEye(true), Command::Steer(Heading::from_degrees(0))], 1.1);
        (0..3).for_each(|_| trial.play(&[Command::Halt, Command::Strike(None)], 0.4));
        record = format!("{record} {} {}", trial.health(), trial.moor().monster.fury);
        trial.game.moor_mut().stage = MoorStage::Playing;
        trial.game.moor_mut().monster.begin(crate::sim::skirmish::MonsterAction::Idle);
    }
    trial.game.moor_mut().monster.body.health = 1;
    BotKind::Idle.play(&mut trial.game, rules, 300);
    trial.game.hero = Hero::default();
    xxhash_rust::xxh3::xxh3_64(format!("{record} {:?} {}", trial.events, trial.game.digest()).as_bytes())
}

#[test]
fn every_rank_of_every_mutation_changes_a_fight() {
    let rules = &Rules::built_in();
    let is_idle = |id: &&Id| {
        let mut outcomes: Vec<_> = (0..=TOP_RANK)
            .map(|rank| brawl(rules, |hero| (0..rank).for_each(|_| hero.mutate(id, rules))))
            .collect();
        outcomes.dedup();
        outcomes.len() <= TOP_RANK.into()
    };
    assert_eq!(
        Vec::from_iter(rules.mutations.keys()).into_par_iter().filter(is_idle).collect::<Vec<_>>(),
        Vec::<&Id>::new()
    );
}

#[test]
fn every_skill_and_relic_changes_a_fight() {
    let rules = &Rules::built_in();
    let plain = brawl(rules, |_| {});
    let passive = rules.village.skills.iter().filter(|skill| skill.ability.is_none()).map(|skill| &skill.id);
    let skills = passive.filter(|&id| brawl(rules, |hero| hero.learn(id.clone(), rules)) == plain);
    let relics = rules
        .campaign
        .relics
        .keys()
        .filter(|&id| brawl(rules, |hero| hero.find_relic(id.clone(), rules)) == plain);
    assert_eq!(skills.chain(relics).collect::<Vec<_>>(), Vec::<&Id>::new());
}

#[test]
fn each_lineage_can_fill_the_body_and_pays_at_every_second_mutation() {
    let rules = &Rules::built_in();
    for lineage in rules.lineages.keys() {
        let mut hero = Hero::new(rules);
        for (worn, slot) in (1..).zip(BodySlot::ALL) {
            let mut fitting = rules
                .mutations
                .iter()
                .filter(|(_, kind)| kind.slot == slot && kind.lineage.as_ref() == Some(lineage));
            hero.mutate(fitting.next().unwrap().0, rules);
            assert_eq!(hero.perks(rules).filter(|perk| perk.owner == lineage).count(), worn / 2);
            assert_eq!(hero.shown_lineage(rules), (worn >= 2).then_some((lineage, worn)));
        }
    }
    assert_eq!((rules.lineages.len(), rules.mutations.len()), (4, 36));
}

#[test]
fn a_mutation_takes_the_place_of_another_which_waits_with_its_rank() {
    let mut trial = MoorTester::at(Phase::Day).with("forked_eye").with("forked_eye").with("ember_gaze");
    let hero = &mut trial.game.hero;
    assert_eq!((hero.stat(Stat::Rays), hero.worn_mutations().count()), (1, 1));
    hero.wear_mutation(0, &trial.rules);
    assert_eq!((hero.stat(Stat::Rays), hero.rank_of("forked_eye"), hero.stat(Stat::RayBurn)), (3, 2, 0));
}
