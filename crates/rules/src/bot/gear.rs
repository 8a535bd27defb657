//! How the skilled bot handles loot.

use crate::content::item::{ItemKind, ItemRules};
use crate::sim::Hero;
use crate::sim::items::{InventoryCommand, Item, Piles, TileAt};

/// Healing potions beyond this many are left, to keep room in the bag.
const ENOUGH_POTIONS: usize = 10;

/// Whether wearing or drinking it would leave the hero better for good.
pub(super) fn improves(item: &Item, hero: &Hero, rules: &ItemRules) -> bool {
    item.is_upgrade(hero.inventory(), &rules.loot.worth) || item.lasting_effects().next().is_some()
}

/// Whether it is worth picking up, and there is room for it.
pub(super) fn wants(item: &Item, hero: &Hero, rules: &ItemRules) -> bool {
    let is_needed = item.is_healing_potion() && hero.healing_potions() < ENOUGH_POTIONS;
    (is_needed || improves(item, hero, rules)) && hero.inventory().has_room_for(item)
}

/// The next sensible step at `tile`. The steps always come to an end, since nothing that is dropped is wanted.
pub(super) fn next_command(
    hero: &Hero,
    piles: &Piles,
    tile: TileAt,
    rules: &ItemRules,
) -> Option<InventoryCommand> {
    let inventory = hero.inventory();
    if inventory.held().is_some() {
        return Some(InventoryCommand::SendBack);
    }
    if let Some((spot, _)) = inventory.carried().find(|(_, item)| improves(item, hero, rules)) {
        return Some(InventoryCommand::Use(spot));
    }
    if let Some((spot, _)) = inventory.carried().find(|(_, item)| item.kind != ItemKind::Potion) {
        return Some(InventoryCommand::Drop(spot));
    }
    piles.items_at(tile).iter().position(|item| wants(item, hero, rules)).map(InventoryCommand::Take)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::content::Rules;
    use crate::sim::GameRng;
    use crate::sim::items::roll;

    #[test]
    fn it_ends_in_the_best_gear_with_potions_and_no_junk() {
        let rules = Rules::built_in();
        let items = &rules.items;
        for seed in 0..10 {
            let (mut hero, mut piles) = (Hero::new(&rules), Piles::default());
            let mut rng = GameRng::seed_from_u64(seed);
            for _ in 0..150 {
                hero.receive(roll(items, 9, 0, &mut rng), &mut piles, (0, 0));
            }
            let mut steps = 0;
            while let Some(command) = next_command(&hero, &piles, (0, 0), items) {
                hero.handle(command, &mut piles, (0, 0), items).unwrap();
                steps += 1;
                assert!(steps < 500, "seed {seed} never ends");
            }
            assert!(hero.healing_potions() >= ENOUGH_POTIONS);
            assert!(hero.inventory().carried().all(|(_, item)| item.kind == ItemKind::Potion));
            for left in piles.items_at((0, 0)) {
                assert_eq!(left.lasting_effects().count(), 0);
                let worn = hero.inventory().worn(left.kind);
                assert!(
                    left.kind == ItemKind::Potion
                        || worn.unwrap().worth(&items.loot.worth) >= left.worth(&items.loot.worth)
                );
            }
        }
    }
}
