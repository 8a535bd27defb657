//! Items: how they are rolled, how they lie on the floor, and how they are carried.

mod affixes;
mod inventory;
mod item;
mod loot;
mod piles;
mod price;
#[cfg(test)]
mod tests;

pub use inventory::{BAG_SIZE, Inventory, InventoryChange, InventoryCommand, InventoryRefusal, ItemLocation};
pub use item::{Affix, Item, STACK_SIZE};
pub use loot::{plain, roll, roll_magic, roll_new_unique, roll_set_piece, unique};
pub use piles::{Container, ItemPile, Piles, TileAt};
pub use price::list_price;
