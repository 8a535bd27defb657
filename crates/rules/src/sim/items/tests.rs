//! Loot keeps its promises, and no handling loses or copies an item.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::content::effect::Effect;
use crate::content::item::{ItemKind, Rarity, TOP_LEVEL};
use crate::content::units::Ticks;
use crate::content::{Rules, Stat};
use crate::sim::{GameRng, Hero};

const HERE: TileAt = (3, -4);

fn loot(rules: &Rules, level: i32, magic_find: i32, count: usize) -> Vec<Item> {
    let mut rng = GameRng::seed_from_u64(level as u64);
    (0..count).map(|_| roll(&rules.items, level, magic_find, &mut rng)).collect()
}

#[test]
fn all_content_turns_up_within_its_ranges() {
    let rules = Rules::built_in();
    let (mut bases, mut affixes, mut uniques) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for item in (1..=TOP_LEVEL).flat_map(|level| loot(&rules, level, 100, 2000)) {
        assert!(item.stat(Stat::FireDamage) == 0 || item.stat(Stat::IceDamage) == 0);
        assert_eq!(rules.items.clash(item.stats.keys()), None);
        assert!(item.triggers(&rules.items).count() <= 1);
        for affix in &item.affixes {
            match &*affix.id {
                "flaming" => assert!((1..=5).contains(&item.stat(Stat::FireDamage))),
                "burning" => assert!((6..=10).contains(&item.stat(Stat::FireDamage)) && item.level >= 6),
                "of_might" => assert!(item.stat(Stat::Strength) > 0),
                _ => {}
            }
            affixes.insert(affix.id.clone());
        }
        uniques.extend(item.unique);
        bases.insert(item.base);
    }
    let tiers: usize = rules.items.affixes.iter().map(|family| family.tiers.len()).sum();
    let all = (22, tiers + rules.items.triggered_affixes.len(), rules.items.uniques.len());
    assert_eq!((bases.len(), affixes.len(), uniques.len()), all);
    assert!(affixes.len() >= 130 && uniques.len() >= 60);
}

#[test]
fn materials_come_by_level() {
    let rules = Rules::built_in();
    for (level, expected) in [(1, "iron"), (7, "iron steel"), (12, "dwarf steel"), (20, "dwarf elven")] {
        let materials = loot(&rules, level, 0, 200).into_iter().filter_map(|item| item.material);
        let ids: BTreeSet<String> = materials.map(|material| material.to_string()).collect();
        assert_eq!(Vec::from_iter(ids).join(" "), expected);
    }
}

#[test]
fn magic_find_and_bosses_give_better_loot() {
    let rules = Rules::built_in();
    let fine = |find| loot(&rules, 5, find, 2000).iter().filter(|item| item.rarity > Rarity::Plain).count();
    assert!(fine(100) > fine(0) * 6 / 5);
    let mut rng = GameRng::seed_from_u64(1);
    for level in (-1..25).cycle().take(2000) {
        assert!(roll_magic(&rules.items, level, 0, &mut rng).rarity > Rarity::Plain);
    }
}

#[test]
fn an_emptied_bag_goes_and_an_emptied_chest_stays_open() {
    let rules = Rules::built_in();
    let (mut hero, mut piles) = (Hero::new(&rules), Piles::default());
    piles.place_chest((0, 0), loot(&rules, 1, 0, 2));
    piles.drop((0, 0), plain(&rules.items, "mace", 1).unwrap());
    loot(&rules, 1, 0, 3).into_iter().for_each(|item| piles.drop((1, 0), item));
    let states = |piles: &Piles| piles.iter().map(|pile| (pile.container, pile.visited)).collect::<Vec<_>>();
    assert_eq!(states(&piles), [(Container::Chest, false), (Container::Bag, false)]);
    for tile in [(0, 0), (1, 0)] {
        assert_eq!(
            hero.handle(InventoryCommand::TakeAll, &mut piles, tile, &rules.items),
            Ok(InventoryChange::Taken(3))
        );
    }
    assert_eq!(states(&piles), [(Container::Chest, true)]);
}

#[test]
fn potions_stack_and_are_drunk_one_at_a_time() {
    let rules = Rules::built_in();
    let (mut hero, mut piles, potions) = (Hero::new(&rules), Piles::default(), usize::from(STACK_SIZE) + 2);
    (1..=potions)
        .for_each(|level| piles.drop(HERE, plain(&rules.items, "healing_potion", level as i32).unwrap()));
    for (command, left, slots) in [
        (InventoryCommand::TakeAll, potions, 2),
        (InventoryCommand::Drink, potions - 1, 2),
        (InventoryCommand::Use(ItemLocation::Bag(0)), potions - 2, 2),
        (InventoryCommand::Sort, potions - 2, 1),
    ] {
        hero.handle(command, &mut piles, HERE, &rules.items).unwrap();
        assert_eq!((hero.healing_potions(), hero.inventory().carried().count()), (left, slots));
    }
}

#[test]
fn a_set_that_is_begun_can_be_finished() {
    let (rules, mut rng) = (Rules::built_in(), GameRng::seed_from_u64(1));
    for set in rules.items.sets.keys() {
        let mut hero = Hero::new(&rules);
        assert_eq!(roll_set_piece(&rules.items, TOP_LEVEL, hero.inventory(), &mut rng), None);
        let mut next = unique(&rules.items, rules.items.pieces_of(set).next().unwrap(), 1);
        while let Some(piece) = next {
            hero = hero.wearing(&piece);
            next = roll_set_piece(&rules.items, TOP_LEVEL, hero.inventory(), &mut rng);
        }
        assert_eq!(hero.gear_triggers(&rules).count(), rules.items.sets[set].bonuses.len(), "{set}");
    }
}

/// The triggers of one owner share a cooldown, so a second would make the first one's tooltip untrue.
#[test]
fn no_gear_has_two_cooldowns_or_heals_often() {
    let items = Rules::built_in().items;
    let uniques = items.uniques.values().map(|unique| Vec::from_iter(&unique.triggers));
    let affixes = items.triggered_affixes.values().map(|affix| Vec::from_iter(&affix.triggers));
    let sets = items.sets.values().map(|set| set.bonuses.iter().flat_map(|bonus| &bonus.triggers).collect());
    for triggers in uniques.chain(affixes).chain(sets) {
        assert!(triggers.iter().filter(|trigger| trigger.cooldown.is_running()).count() <= 1, "{triggers:?}");
        for trigger in triggers {
            let heals = trigger.effects.iter().any(|effect| matches!(effect, Effect::Heal(_)));
            assert!(!heals || trigger.cooldown >= Ticks::seconds(30.0), "{trigger:?}");
        }
    }
}

#[derive(Debug, Clone)]
enum Step {
    Command(InventoryCommand),
    Die,
    Walk,
    Reward,
    SaveAndLoad,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use InventoryCommand as Do;
    use ItemKind::*;
    let kinds = vec![Potion, Weapon, Shield, Head, Chest, Hands, Feet, Waist, Ring, Neck, Light];
    let spot = prop_oneof![
        (0..BAG_SIZE + 1).prop_map(ItemLocation::Bag),
        prop::sample::select(kinds).prop_map(ItemLocation::Worn),
        (0..6_usize).prop_map(ItemLocation::Ground),
    ];
    let on_spot =
        prop::sample::select(vec![Do::Lift as fn(ItemLocation) -> Do, Do::Place, Do::Drop, Do::Use]);
    let bare = vec![Do::TakeAll, Do::SendBack, Do::Drink, Do::Sort, Do::Close];
    let step = prop_oneof![
        12 => (on_spot, spot).prop_map(|(command, spot)| Step::Command(command(spot))),
        2 => (0..6_usize).prop_map(|index| Step::Command(Do::Take(index))),
        3 => prop::sample::select(bare).prop_map(Step::Command),
        2 => prop::sample::select(vec![Step::Die, Step::Walk, Step::Reward, Step::SaveAndLoad]),
    ];
    prop::collection::vec(step, 0..150)
}

/// Potions that stack cannot be told apart, so they go by their base. The level of any other item is its serial number.
fn label(item: &Item) -> String {
    if item.kind == ItemKind::Potion { item.base.to_string() } else { item.level.to_string() }
}

/// The labels of all items, wherever they are.
fn census(hero: &Hero, piles: &Piles) -> Vec<String> {
    let inventory = hero.inventory();
    let on_hero =
        inventory.carried().map(|(_, item)| item).chain(inventory.all_worn()).chain(inventory.held());
    let all = on_hero.chain(piles.iter().flat_map(|pile| &pile.items));
    let mut labels = Vec::from_iter(all.flat_map(|item| vec![label(item); item.count()]));
    labels.sort_unstable();
    labels
}

#[test]
fn no_handling_loses_or_copies_an_item_and_gear_leaves_nothing_behind() {
    let rules = Rules::built_in();
    let config = ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() };
    proptest!(config, |(seed: u64, stock in 0..3 * BAG_SIZE as i32, steps in steps())| {
        let (mut hero, mut piles, mut tile) = (Hero::new(&rules), Piles::default(), HERE);
        let mut rng = GameRng::seed_from_u64(seed);
        let mut made = (0..).map(|serial| Item { level: serial, ..roll(&rules.items, 15, 300, &mut rng) });
        for item in made.by_ref().take(stock as usize) {
            hero.receive(item, &mut piles, tile);
        }
        let mut expected = census(&hero, &piles);
        prop_assert_eq!(expected.len(), stock as usize);
        // Drinks what the hero drinks, and never wears a thing.
        let mut twin = Hero::new(&rules);
        for step in steps {
            let before = (hero.inventory().clone(), piles.clone());
            match step {
                Step::Command(command) => {
                    let spot = if let InventoryCommand::Use(spot) = command { Some(spot) } else { before.0.healing_potion() };
                    match hero.handle(command, &mut piles, tile, &rules.items) {
                        Ok(InventoryChange::Drank { .. }) => {
                            let potion = before.0.item_at(spot.unwrap(), before.1.items_at(tile)).unwrap();
                            expected.remove(expected.binary_search(&label(potion)).unwrap());
                            let mut table = Piles::default();
                            table.drop(HERE, potion.clone());
                            twin.handle(InventoryCommand::Use(ItemLocation::Ground(0)), &mut table, HERE, &rules.items).unwrap();
                        }
                        Ok(_) => prop_assert!(command != InventoryCommand::Close || hero.inventory().held().is_none()),
                        Err(_) => prop_assert_eq!((hero.inventory(), &piles), (&before.0, &before.1)),
                    }
                }
                Step::Die => {
                    hero.put_down_held(&mut piles, tile);
                    prop_assert!(hero.inventory().held().is_none());
                }
                Step::Walk => tile.0 ^= 1,
                Step::Reward => {
                    let reward = made.next().unwrap();
                    expected.push(label(&reward));
                    expected.sort_unstable();
                    prop_assert_eq!(hero.receive(reward.clone(), &mut piles, tile), before.0.has_room_for(&reward));
                }
                Step::SaveAndLoad => {
                    (hero, piles) = (crate::sim::reloaded(&hero), crate::sim::reloaded(&piles));
                    piles.restore(&rules, &mut Vec::new());
                    hero.restore(&rules, &mut piles, HERE);
                    prop_assert_eq!((hero.inventory(), &piles), (&before.0, &before.1));
                }
            }
            prop_assert_eq!(&census(&hero, &piles), &expected);
        }
        for kind in hero.inventory().all_worn().map(|item| item.kind).collect::<Vec<_>>() {
            hero.handle(InventoryCommand::Drop(ItemLocation::Worn(kind)), &mut piles, tile, &rules.items).unwrap();
        }
        for &stat in rules.items.loot.worth.keys() {
            prop_assert_eq!(hero.stat(stat), twin.stat(stat), "{:?}", stat);
        }
    });
}
