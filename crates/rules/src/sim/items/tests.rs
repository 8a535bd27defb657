//! Loot keeps its promises, and no handling loses or copies an item.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::content::item::{ItemKind, Rarity, TOP_LEVEL};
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
    for item in (1..=TOP_LEVEL).flat_map(|level| loot(&rules, level, 0, 2000)) {
        assert!(item.stat(Stat::FireDamage) == 0 || item.stat(Stat::IceDamage) == 0);
        assert_eq!(rules.items.clash(item.stats.keys()), None);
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
    assert_eq!((bases.len(), affixes.len(), uniques.len()), (22, tiers, 12));
    assert!(tiers >= 60);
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

/// The serial numbers of all items, wherever they are.
fn frame_counts(hero: &Hero, piles: &Piles) -> Vec<i32> {
    let inventory = hero.inventory();
    let on_hero =
        inventory.carried().map(|(_, item)| item).chain(inventory.all_worn()).chain(inventory.held());
    let all = on_hero.chain(piles.iter().flat_map(|pile| &pile.items));
    let mut serials: Vec<i32> = all.map(|item| item.level).collect();
    serials.sort_unstable();
    serials
}

#[test]
fn no_handling_loses_or_copies_an_item_and_gear_leaves_nothing_behind() {
    let rules = Rules::built_in();
    let config = ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() };
    proptest!(config, |(seed: u64, stock in 0..2 * BAG_SIZE as i32, steps in steps())| {
        let (mut hero, mut piles, mut tile) = (Hero::new(&rules), Piles::default(), HERE);
        let mut rng = GameRng::seed_from_u64(seed);
        // An item's level serves as its serial number.
        let mut made = (0..).map(|serial| Item { level: serial, ..roll(&rules.items, 15, 300, &mut rng) });
        for item in made.by_ref().take(stock as usize) {
            hero.receive(item, &mut piles, tile);
        }
        let mut expected: Vec<i32> = (0..stock).collect();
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
                            expected.retain(|serial| *serial != potion.level);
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
                    expected.push(reward.level);
                    prop_assert_eq!(hero.receive(reward, &mut piles, tile), before.0.has_room());
                }
                Step::SaveAndLoad => {
                    (hero, piles) = (crate::sim::reloaded(&hero), crate::sim::reloaded(&piles));
                    piles.restore(&rules, &mut Vec::new());
                    hero.restore(&rules, &mut piles, HERE);
                    prop_assert_eq!((hero.inventory(), &piles), (&before.0, &before.1));
                }
            }
            prop_assert_eq!(&frame_counts(&hero, &piles), &expected);
        }
        for kind in hero.inventory().all_worn().map(|item| item.kind).collect::<Vec<_>>() {
            hero.handle(InventoryCommand::Drop(ItemLocation::Worn(kind)), &mut piles, tile, &rules.items).unwrap();
        }
        for &stat in rules.items.loot.worth.keys() {
            prop_assert_eq!(hero.stat(stat), twin.stat(stat), "{:?}", stat);
        }
    });
}
