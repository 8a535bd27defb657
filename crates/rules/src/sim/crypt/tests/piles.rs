//! What falls on the floor can be picked up again.

use super::*;
use crate::content::units::UpTo;
use crate::sim::Target;
use crate::sim::items::{self, BAG_SIZE, InventoryCommand, ItemLocation};

/// The middle of the hall, a bare corner, and the corner that the shrine fills.
const CROWDED: [TileAt; 3] = [MIDDLE, (19, 19), (1, 1)];

/// Its base is the name that tells it from the others.
fn mace(trial: &CryptTester, name: String) -> Item {
    let mut item = items::plain(&trial.rules.items, "mace", 1).unwrap();
    item.base = name.into();
    item
}

/// A hall with a bag or a chest on every tile within two of `centre`, and the names of what they hold.
fn crowded_round(centre: TileAt) -> (CryptTester, Vec<String>) {
    let (mut trial, mut names) = (CryptTester::new(), Vec::new());
    for tile @ (x, y) in Area::around(centre, 2).tiles() {
        if tile == centre || !trial.crypt().floor.level.is_floor(x, y) {
            continue;
        }
        let item = mace(&trial, format!("lying at {tile:?}"));
        names.push(item.base.to_string());
        let piles = &mut trial.game.crypt_mut().floor.piles;
        if (x - centre.0).abs() == 2 && (y - centre.1).abs() == 2 {
            piles.place_chest(tile, [item]);
        } else {
            piles.drop(tile, item);
        }
    }
    trial.game.crypt_mut().floor.rebuild_field();
    (trial, names)
}

fn stand_by(trial: &mut CryptTester, at: Point) {
    let Crypt { monster, floor, .. } = trial.game.crypt_mut();
    monster.body.at = floor.field.nearest_open(at).unwrap();
}

/// Walks from across the hall to each pile and empties it. Returns the names of all that was taken.
fn gather_all(trial: &mut CryptTester) -> Vec<String> {
    stand_by(trial, spot(-5, 5));
    let tiles: Vec<_> = trial.crypt().floor.piles.iter().map(|pile| pile.tile).collect();
    let mut names = Vec::new();
    for tile in tiles {
        trial.play(&[Command::Approach(Target::Pile(tile.0, tile.1))], 0.0);
        let deadline = trial.game.ticks + u64::from(Ticks::seconds(30.0).0);
        loop {
            assert!(trial.game.ticks < deadline, "the pile at {tile:?} cannot be reached");
            let take = trial.crypt().browsing.map(|_| Command::Inventory(InventoryCommand::TakeAll));
            trial.play(take.as_slice(), 0.0);
            let taken = (0..BAG_SIZE).filter_map(|slot| trial.game.hero.hand_over(slot));
            names.extend(taken.flat_map(|item| vec![item.base.to_string(); item.count()]));
            if trial.crypt().floor.piles.items_at(tile).is_empty() {
                break;
            }
        }
        trial.play(&[Command::Browse(false)], 0.0);
    }
    names
}

#[test]
fn all_that_is_dropped_on_a_crowded_floor_can_be_fetched_again() {
    for centre in CROWDED {
        let (mut trial, mut expected) = crowded_round(centre);
        stand_by(&mut trial, centre_of(centre));
        trial.play(&[Command::Browse(true)], 0.0);
        for number in 0..2 * BAG_SIZE {
            let item = mace(&trial, format!("dropped {number}"));
            expected.push(item.base.to_string());
            trial.game.hero.receive(item, &mut Default::default(), MIDDLE);
            trial.play(&[Command::Inventory(InventoryCommand::Drop(ItemLocation::Bag(0)))], 0.0);
        }
        trial.play(&[Command::Browse(false)], 0.0);
        assert_eq!(trial.game.hero.inventory().carried().count(), 0);
        let mut found = gather_all(&mut trial);
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "round {centre:?}");
    }
}

#[test]
fn all_loot_that_spills_on_a_crowded_floor_can_be_fetched() {
    const KILLS: usize = 40;
    for centre in CROWDED {
        let (mut trial, lying) = crowded_round(centre);
        trial.rules.crypt.enemies.drops.item = UpTo(100);
        for _ in 0..KILLS {
            trial.creature("rat", centre_of(centre));
        }
        trial.game.crypt_mut().floor.creatures.iter_mut().for_each(|rat| rat.body.health = 0);
        trial.play(&[], 0.0);
        let found = gather_all(&mut trial);
        assert_eq!(found.len(), lying.len() + KILLS, "round {centre:?}");
        assert!(lying.iter().all(|name| found.contains(name)), "round {centre:?}");
    }
}

#[test]
fn gold_and_potions_are_walked_over_and_gear_takes_one_press() {
    let mut trial = CryptTester::new();
    let [potion, mace] =
        ["healing_potion", "mace"].map(|base| items::plain(&trial.rules.items, base, 1).unwrap());
    let piles = &mut trial.game.crypt_mut().floor.piles;
    piles.drop_gold((12, 10), 7);
    piles.drop_unseen((14, 10), potion);
    piles.drop_unseen((16, 10), mace);
    let owned = |trial: &CryptTester| (trial.game.hero.gold, trial.game.hero.inventory().carried().count());
    trial.play(&[], 0.5);
    assert_eq!(owned(&trial), (0, 0));
    trial.play(&[Command::GoTo(spot(6, 0))], 3.0);
    assert_eq!(owned(&trial), (7, 1));
    trial.play(&[Command::Use], 0.2);
    assert_eq!(
        (owned(&trial), trial.crypt().browsing, trial.crypt().floor.piles.iter().count()),
        ((7, 2), None, 0)
    );

    let drop = Command::Inventory(InventoryCommand::Drop(ItemLocation::Bag(0)));
    trial.play(&[Command::Browse(true), drop, Command::Browse(false)], 0.5);
    assert_eq!(trial.game.hero.healing_potions(), 0, "a potion that is put down stays down");
}

#[test]
fn each_drop_takes_a_tile_of_its_own() {
    let mut trial = CryptTester::new();
    trial.rules.crypt.enemies.drops.item = UpTo(100);
    (0..6).for_each(|_| _ = trial.creature("rat", spot(5, 5)));
    trial.game.crypt_mut().floor.creatures.iter_mut().for_each(|rat| rat.body.health = 0);
    trial.play(&[], 0.0);
    assert_eq!(trial.crypt().floor.piles.iter().filter(|pile| pile.items.len() == 1).count(), 6);
}
