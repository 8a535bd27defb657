//! What the hero wears, carries and holds. Items only ever move, and whatever fits nowhere goes on the floor.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::InventoryRefusal::{BagFull, HandFull, NoPotion, NothingThere, WrongSlot};
use super::{Item, Piles, TileAt};
use crate::content::item::{ItemKind, ItemRules};
use crate::content::{Id, Rules};

pub const BAG_SIZE: usize = 32;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Inventory {
    bag: [Option<Item>; BAG_SIZE],
    worn: BTreeMap<ItemKind, Item>,
    /// The item on the cursor, and where it goes if it is sent back.
    held: Option<(Item, ItemLocation)>,
    /// Those of a missing mod, each with where it was.
    #[serde(default)]
    set_aside: Vec<(Item, ItemLocation)>,
}

/// Somewhere an item can be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ItemLocation {
    Bag(usize),
    Worn(ItemKind),
    /// A place in the pile that the hero stands at.
    Ground(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum InventoryCommand {
    /// Sends a ground item to its stack in the bag, or to the first free slot.
    Take(usize),
    /// Takes as many as fit.
    TakeAll,
    /// Puts an item on the cursor.
    Lift(ItemLocation),
    /// Places, equips or drops the held item. What it displaces is held next.
    Place(ItemLocation),
    /// Returns the held item to where it came from.
    SendBack,
    /// Puts an item straight on the ground.
    Drop(ItemLocation),
    /// Drinks a potion, puts gear on, or takes it off.
    Use(ItemLocation),
    /// Drinks a healing potion from the bag.
    Drink,
    Sort,
    /// Puts down whatever is held.
    Close,
}

/// What came of a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InventoryChange {
    /// This many items went straight from the ground into the bag.
    Taken(usize),
    Lifted,
    Placed,
    Equipped,
    Dropped,
    Sorted,
    /// The place keeps the monster's health and fury, so it must add these.
    Drank {
        health: i32,
        fury: i32,
    },
    Closed,
}

/// Why a command changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InventoryRefusal {
    BagFull,
    NothingThere,
    WrongSlot,
    HandFull,
    NoPotion,
}

impl InventoryRefusal {
    pub fn text_key(self) -> &'static str {
        match self {
            Self::BagFull => "inventory.refused.bag_full",
            Self::NothingThere => "inventory.refused.nothing_there",
            Self::WrongSlot => "inventory.refused.wrong_slot",
            Self::HandFull => "inventory.refused.hand_full",
            Self::NoPotion => "inventory.refused.no_potion",
        }
    }
}

impl Inventory {
    /// Sets aside the items that `rules` lacks, and returns how many. Those that it has again go back where they were,
    /// or else into the bag, or else on the ground.
    pub(in crate::sim) fn restore(&mut self, rules: &Rules, piles: &mut Piles, tile: TileAt) -> usize {
        let bag = self
            .bag
            .iter_mut()
            .zip(0..)
            .filter_map(|(item, slot)| Some((item.take()?, ItemLocation::Bag(slot))));
        let worn =
            std::mem::take(&mut self.worn).into_iter().map(|(kind, item)| (item, ItemLocation::Worn(kind)));
        let mut all: Vec<_> = worn.chain(bag).chain(self.set_aside.drain(..)).collect();
        all.extend(self.held.take_if(|(item, _)| !item.restore(rules)));
        for (mut item, spot) in all {
            if item.restore(rules) {
                self.put(item, spot, piles, tile);
            } else {
                self.set_aside.push((item, spot));
            }
        }
        self.set_aside.len()
    }

    /// Keeps an item of a missing mod, which comes into the bag when the mod returns.
    pub(in crate::sim) fn set_aside(&mut self, item: Item) {
        self.set_aside.push((item, ItemLocation::Bag(0)));
    }

    pub fn worn(&self, kind: ItemKind) -> Option<&Item> {
        self.worn.get(&kind)
    }

    pub fn all_worn(&self) -> impl Iterator<Item = &Item> {
        self.worn.values()
    }

    /// The items in the bag, each with its spot.
    pub fn carried(&self) -> impl Iterator<Item = (ItemLocation, &Item)> {
        self.bag
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((ItemLocation::Bag(index), item.as_ref()?)))
    }

    /// All that is worn, carried or held.
    pub fn owned(&self) -> impl Iterator<Item = &Item> {
        self.all_worn().chain(self.bag.iter().flatten()).chain(self.held())
    }

    pub fn has_unique(&self, id: &Id) -> bool {
        self.owned().any(|item| item.unique.as_ref() == Some(id))
    }

    pub fn worn_of_set(&self, set: &Id) -> i32 {
        self.all_worn().filter(|item| item.set.as_ref() == Some(set)).count() as i32
    }

    /// Puts `item` on at once, and discards what it replaces. It is for a copy of the hero, to compare.
    pub(in crate::sim) fn try_on(&mut self, item: Item) {
        self.worn.insert(item.kind, item);
    }

    pub fn held(&self) -> Option<&Item> {
        self.held.as_ref().map(|(item, _)| item)
    }

    pub fn item_at<'a>(&'a self, spot: ItemLocation, ground: &'a [Item]) -> Option<&'a Item> {
        match spot {
            ItemLocation::Bag(index) => self.bag.get(index)?.as_ref(),
            ItemLocation::Worn(kind) => self.worn(kind),
            ItemLocation::Ground(index) => ground.get(index),
        }
    }

    pub(in crate::sim) fn item_mut(&mut self, spot: ItemLocation) -> Option<&mut Item> {
        match spot {
            ItemLocation::Bag(slot) => self.bag.get_mut(slot)?.as_mut(),
            ItemLocation::Worn(kind) => self.worn.get_mut(&kind),
            ItemLocation::Ground(_) => None,
        }
    }

    pub fn has_room(&self) -> bool {
        self.bag.iter().any(Option::is_none)
    }

    /// Whether all of it would go in the bag, in a free slot or on stacks.
    pub fn has_room_for(&self, item: &Item) -> bool {
        self.has_room()
            || self.carried().map(|(_, stack)| stack.room_for(item)).sum::<usize>() >= item.count()
    }

    /// Why `command` cannot be carried out over this ground, if it cannot.
    pub fn check(&self, command: InventoryCommand, ground: &[Item]) -> Result<(), InventoryRefusal> {
        let need = |is_met: bool, refusal| if is_met { Ok(()) } else { Err(refusal) };
        let present = |spot| need(self.item_at(spot, ground).is_some(), NothingThere);
        match command {
            InventoryCommand::Take(index) => {
                need(self.has_room_for(ground.get(index).ok_or(NothingThere)?), BagFull)
            }
            InventoryCommand::TakeAll => present(ItemLocation::Ground(0))
                .and(need(ground.iter().any(|item| self.has_room_for(item)), BagFull)),
            InventoryCommand::Lift(spot) => need(self.held.is_none(), HandFull).and(present(spot)),
            InventoryCommand::Place(spot) => need(fits(self.held().ok_or(NothingThere)?, spot), WrongSlot),
            InventoryCommand::SendBack => need(self.held.is_some(), NothingThere),
            InventoryCommand::Use(spot @ ItemLocation::Worn(_)) => {
                present(spot).and(need(self.has_room(), BagFull))
            }
            InventoryCommand::Drop(spot) | InventoryCommand::Use(spot) => present(spot),
            InventoryCommand::Drink => need(self.healing_potion().is_some(), NoPotion),
            InventoryCommand::Sort | InventoryCommand::Close => Ok(()),
        }
    }

    pub(in crate::sim) fn healing_potion(&self) -> Option<ItemLocation> {
        self.carried().find(|(_, item)| item.is_healing_potion()).map(|(spot, _)| spot)
    }

    pub(in crate::sim) fn remove(
        &mut self,
        spot: ItemLocation,
        piles: &mut Piles,
        tile: TileAt,
    ) -> Option<Item> {
        match spot {
            ItemLocation::Bag(index) => self.remove_from_bag(index),
            ItemLocation::Worn(kind) => self.worn.remove(&kind),
            ItemLocation::Ground(index) => piles.remove(tile, index),
        }
    }

    pub(in crate::sim) fn remove_from_bag(&mut self, slot: usize) -> Option<Item> {
        self.bag.get_mut(slot)?.take()
    }

    /// Takes one off the stack at `spot`, or the item there if it is alone.
    pub(in crate::sim) fn remove_one(
        &mut self,
        spot: ItemLocation,
        piles: &mut Piles,
        tile: TileAt,
    ) -> Option<Item> {
        match spot {
            ItemLocation::Ground(index) => piles.remove_one(tile, index),
            _ => self.item_mut(spot)?.split().or_else(|| self.remove(spot, piles, tile)),
        }
    }

    /// Puts `item` on its stacks in the bag, then in the first free slot, or else on the ground.
    pub(in crate::sim) fn stow(&mut self, item: Item, piles: &mut Piles, tile: TileAt) -> InventoryChange {
        let Some(item) = self.bag.iter_mut().flatten().try_fold(item, |rest, stack| stack.absorb(rest))
        else {
            return InventoryChange::Placed;
        };
        let free = self.bag.iter().position(Option::is_none);
        self.put(item, free.map_or(ItemLocation::Ground(usize::MAX), ItemLocation::Bag), piles, tile)
    }

    /// Puts `item` at `spot` if that is free and right for it, and stows it otherwise.
    fn put(&mut self, item: Item, spot: ItemLocation, piles: &mut Piles, tile: TileAt) -> InventoryChange {
        if !fits(&item, spot) || self.item_at(spot, &[]).is_some() {
            return self.stow(item, piles, tile);
        }
        match spot {
            ItemLocation::Bag(index) => {
                self.bag[index] = Some(item);
                InventoryChange::Placed
            }
            ItemLocation::Worn(kind) => {
                self.worn.insert(kind, item);
                InventoryChange::Equipped
            }
            ItemLocation::Ground(index) => {
                piles.insert(tile, index, item);
                InventoryChange::Dropped
            }
        }
    }

    /// Takes those of `wanted` that fit, by their places in the pile.
    pub(in crate::sim) fn take(
        &mut self,
        wanted: Range<usize>,
        piles: &mut Piles,
        tile: TileAt,
    ) -> InventoryChange {
        let mut taken = 0;
        for index in wanted {
            let fits = piles.items_at(tile).get(index - taken).is_some_and(|item| self.has_room_for(item));
            if fits && let Some(item) = piles.remove(tile, index - taken) {
                self.stow(item, piles, tile);
                taken += 1;
            }
        }
        InventoryChange::Taken(taken)
    }

    pub(in crate::sim) fn lift(
        &mut self,
        spot: ItemLocation,
        piles: &mut Piles,
        tile: TileAt,
    ) -> Option<InventoryChange> {
        self.held = Some((self.remove(spot, piles, tile)?, spot));
        Some(InventoryChange::Lifted)
    }

    pub(in crate::sim) fn place(
        &mut self,
        spot: ItemLocation,
        piles: &mut Piles,
        tile: TileAt,
    ) -> Option<InventoryChange> {
        let (item, from) = self.held.take()?;
        if let Some(stack) = self.item_mut(spot).filter(|stack| stack.room_for(&item) > 0) {
            self.held = stack.absorb(item).map(|rest| (rest, from));
            return Some(InventoryChange::Placed);
        }
        if !matches!(spot, ItemLocation::Ground(_)) {
            // Sending the displaced item back completes a swap, but never throws it on the floor needlessly.
            let back = if matches!(from, ItemLocation::Ground(_)) { spot } else { from };
            self.held = self.remove(spot, piles, tile).map(|displaced| (displaced, back));
        }
        Some(self.put(item, spot, piles, tile))
    }

    pub(in crate::sim) fn send_back(&mut self, piles: &mut Piles, tile: TileAt) -> Option<InventoryChange> {
        let (item, from) = self.held.take()?;
        Some(self.put(item, from, piles, tile))
    }

    /// Puts on gear that was taken from `from`, or stows it if it was being worn.
    pub(in crate::sim) fn change_gear(
        &mut self,
        item: Item,
        from: ItemLocation,
        piles: &mut Piles,
        tile: TileAt,
    ) -> InventoryChange {
        if matches!(from, ItemLocation::Worn(_)) {
            return self.stow(item, piles, tile);
        }
        match (self.worn.insert(item.kind, item), from) {
            (Some(old), ItemLocation::Bag(_)) => _ = self.put(old, from, piles, tile),
            (Some(old), _) => _ = self.stow(old, piles, tile),
            (None, _) => {}
        }
        InventoryChange::Equipped
    }

    /// By kind, and the best of each kind first. Stacks are joined.
    pub(in crate::sim) fn sort(&mut self, rules: &ItemRules) -> InventoryChange {
        for item in std::mem::take(&mut self.bag).into_iter().flatten() {
            self.stow(item, &mut Piles::default(), (0, 0));
        }
        self.bag.sort_by_cached_key(|slot| {
            let rank = slot
                .as_ref()
                .map(|item| (item.kind, Reverse(item.worth(&rules.loot.worth)), item.base.clone()));
            (slot.is_none(), rank)
        });
        InventoryChange::Sorted
    }
}

fn fits(item: &Item, spot: ItemLocation) -> bool {
    match spot {
        ItemLocation::Bag(index) => index < BAG_SIZE,
        ItemLocation::Worn(kind) => kind == item.kind && kind != ItemKind::Potion,
        ItemLocation::Ground(_) => true,
    }
}
