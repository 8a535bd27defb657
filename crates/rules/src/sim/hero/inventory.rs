//! The hero's dealings with items.

use super::Hero;
use crate::content::item::{ItemKind, ItemRules};
use crate::content::units::percent_of;
use crate::content::{Rules, Stat};
use crate::sim::GameRng;
use crate::sim::items::{
    Inventory, InventoryChange, InventoryCommand, InventoryRefusal, Item, ItemLocation, Piles, TileAt,
};

impl Hero {
    pub fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    pub fn weapon(&self) -> Option<&Item> {
        self.inventory.worn(ItemKind::Weapon)
    }

    pub fn healing_potions(&self) -> usize {
        self.inventory
            .carried()
            .filter(|(_, item)| item.is_healing_potion())
            .map(|(_, item)| item.count())
            .sum()
    }

    /// Carries out `command` with the pile on `tile` as the ground. A refusal changes nothing.
    pub fn handle(
        &mut self,
        command: InventoryCommand,
        piles: &mut Piles,
        tile: TileAt,
        rules: &ItemRules,
    ) -> Result<InventoryChange, InventoryRefusal> {
        let inventory = &mut self.inventory;
        inventory.check(command, piles.items_at(tile))?;
        let handled = match command {
            InventoryCommand::Take(index) => Some(inventory.take(index..index + 1, piles, tile)),
            InventoryCommand::TakeAll => Some(inventory.take(0..piles.items_at(tile).len(), piles, tile)),
            InventoryCommand::Lift(spot) => inventory.lift(spot, piles, tile),
            InventoryCommand::Place(spot) => inventory.place(spot, piles, tile),
            InventoryCommand::SendBack => inventory.send_back(piles, tile),
            InventoryCommand::Drop(spot) => inventory.remove(spot, piles, tile).map(|item| {
                piles.drop(tile, item);
                InventoryChange::Dropped
            }),
            InventoryCommand::Use(spot) => self.use_item(spot, piles, tile),
            InventoryCommand::Drink => {
                inventory.healing_potion().and_then(|spot| self.use_item(spot, piles, tile))
            }
            InventoryCommand::Sort => Some(inventory.sort(rules)),
            InventoryCommand::Close => inventory.send_back(piles, tile).or(Some(InventoryChange::Closed)),
        };
        if command != InventoryCommand::Drink {
            piles.visit(tile);
        }
        handled.ok_or(InventoryRefusal::NothingThere)
    }

    /// Empties the cursor, as closing the inventory must.
    pub fn put_down_held(&mut self, piles: &mut Piles, tile: TileAt) {
        self.inventory.send_back(piles, tile);
    }

    /// Puts `item` in the bag, or on `tile` if the bag is full. Returns whether it went in the bag.
    pub fn receive(&mut self, item: Item, piles: &mut Piles, tile: TileAt) -> bool {
        self.inventory.stow(item, piles, tile) == InventoryChange::Placed
    }

    /// Keeps an item of a missing mod for the mod's return.
    pub(in crate::sim) fn set_aside(&mut self, item: Item) {
        self.inventory.set_aside(item);
    }

    /// Takes the item in a slot out of the bag.
    pub fn hand_over(&mut self, slot: usize) -> Option<Item> {
        self.inventory.remove_from_bag(slot)
    }

    /// Takes one off the stack in a slot, or the item there if it is alone.
    pub fn hand_over_one(&mut self, slot: usize) -> Option<Item> {
        self.inventory.remove_one(ItemLocation::Bag(slot), &mut Piles::default(), (0, 0))
    }

    /// The hero as it would be with `item` worn.
    pub fn wearing(&self, item: &Item) -> Self {
        let mut hero = self.clone();
        hero.inventory.try_on(item.clone());
        hero
    }

    pub(in crate::sim) fn reroll(
        &mut self,
        spot: ItemLocation,
        affix: usize,
        rules: &Rules,
        rng: &mut GameRng,
    ) {
        if let Some(item) = self.inventory.item_mut(spot) {
            item.reroll(affix, rules, rng);
        }
    }

    pub fn temper(&mut self, spot: ItemLocation, percent: i32) {
        if let Some(item) = self.inventory.item_mut(spot) {
            item.temper(percent);
        }
    }

    fn use_item(&mut self, spot: ItemLocation, piles: &mut Piles, tile: TileAt) -> Option<InventoryChange> {
        let item = self.inventory.remove_one(spot, piles, tile)?;
        Some(match item.kind {
            ItemKind::Potion => self.drink(&item),
            _ => self.inventory.change_gear(item, spot, piles, tile),
        })
    }

    fn drink(&mut self, potion: &Item) -> InventoryChange {
        for (stat, amount) in potion.lasting_effects() {
            self.boost(stat, amount);
        }
        let health = percent_of(self.max_health(), potion.stat(Stat::Healing));
        InventoryChange::Drank {
            health: self.boosted(health, Stat::PotionPower),
            fury: potion.stat(Stat::Fury).max(0),
        }
    }
}
