//! Items, as they meet the crypt's rules.

use std::collections::BTreeSet;

use super::*;
use crate::content::Stat;
use crate::content::item::{ItemKind, RULE_STATS, TOP_LEVEL};
use crate::sim::items::{self, BAG_SIZE, InventoryCommand, ItemLocation};
use crate::sim::skirmish::Heading;

/// This brawl has no dodges, abilities, hiding or water. The tests of builds try these stats, and those that are rules.
const TRIED_ON_THE_MOOR: [Stat; 7] = {
    use Stat::*;
    [Ambush, WaterSpeed, ShutSpeed, AbilityDamage, StatusDamage, AbilityHaste, DodgeRange]
};

fn give(trial: &mut CryptTester, base: &str) {
    let item = items::plain(&trial.rules.items, base, 1).unwrap();
    trial.game.hero.receive(item, &mut Default::default(), MIDDLE);
}

/// A long, losing fight against every element, and all that came of it.
fn brawl(boost: Option<(Stat, i32)>) -> String {
    let mut trial = CryptTester::new();
    boost
        .into_iter()
        .chain([(Stat::CriticalChance, 20)])
        .for_each(|(stat, amount)| trial.game.hero.boost(stat, amount));
    give(&mut trial, "healing_potion");
    trial.game.crypt_mut().floor.piles.drop_gold(MIDDLE, 10);
    trial.rules.crypt.enemies.drops.item.0 = 100;
    for (x, kind) in (1..).zip(["rat", "rat", "rat", "spider", "wraith", "cultist"]) {
        [-1, 0, 1].into_iter().for_each(|y| _ = trial.creature(kind, spot(x, y)));
    }
    let elite = trial.rules.crypt.enemies.elites.first_key_value().unwrap();
    for rat in trial.game.crypt_mut().floor.creatures.iter_mut().take(9) {
        rat.make_elite(elite);
        rat.body.health = 12;
    }
    trial.play(&[Command::Power(Some(spot(5, 0))), Command::Steer(Heading::from_degrees(180))], 0.6);
    let lights = format!("{:?}", trial.crypt().lights());
    trial.play(&[Command::Halt], 1.0);
    let fury = trial.crypt().monster.fury;
    (0..16).for_each(|_| trial.play(&[Command::Strike(None)], 0.6));
    trial.play(&[Command::Inventory(InventoryCommand::Drink)], 0.1);
    trial.play(&[], 40.0);
    let (hero, world) = (&trial.game.hero, serde_json::json!(trial.crypt()));
    format!("{lights} {fury} {world} {} {:?} {:?}", hero.gold, hero.experience_progress(), trial.events)
}

#[test]
fn every_stat_of_gear_changes_a_fight() {
    let (rules, mut rng) = (Rules::built_in(), GameRng::seed_from_u64(1));
    let loot = (0..20_000).map(|roll| items::roll(&rules.items, 1 + roll % TOP_LEVEL, 300, &mut rng));
    let stats: BTreeSet<_> =
        loot.filter(|item| item.kind != ItemKind::Potion).flat_map(|item| item.stats.into_keys()).collect();
    assert!(stats.len() >= 30, "{stats:?}");

    let plain = brawl(None);
    assert_eq!(plain, brawl(None));
    let idle: Vec<_> = stats
        .into_iter()
        .filter(|stat| !RULE_STATS.contains(stat) && !TRIED_ON_THE_MOOR.contains(stat))
        .filter(|&stat| brawl(Some((stat, if stat == Stat::MagicFind { 10_000 } else { 50 }))) == plain)
        .collect();
    assert_eq!(idle, []);
}

#[test]
fn the_world_waits_for_the_inventory_and_closing_it_puts_down_what_is_held() {
    let mut trial = CryptTester::new();
    (0..BAG_SIZE).for_each(|_| give(&mut trial, "mace"));
    let sword = items::plain(&trial.rules.items, "short_sword", 1).unwrap();
    trial.game.crypt_mut().floor.piles.drop(MIDDLE, sword.clone());
    trial.creature("skeleton", spot(1, 0));
    let [lift, swap] =
        [InventoryCommand::Lift(ItemLocation::Ground(0)), InventoryCommand::Place(ItemLocation::Bag(0))]
            .map(Command::Inventory);
    trial.play(&[Command::Browse(true), lift, swap], 10.0);
    assert_eq!((trial.wounds(), trial.crypt().age), (0, 0));
    trial.play(&[Command::Browse(false)], 3.0);
    let (inventory, ground) = (trial.game.hero.inventory(), trial.crypt().floor.piles.items_at(MIDDLE));
    assert_eq!(inventory.item_at(ItemLocation::Bag(0), &[]), Some(&sword));
    assert_eq!((inventory.held(), inventory.carried().count(), ground.len()), (None, BAG_SIZE, 1));
    assert!(trial.wounds() > 0);
}
