//! Items: how they are rolled, how they lie on the floor, and how they are carried.

mod inventory;
mod item;
mod loot;
mod piles;
mod price;
#[cfg(test)]
mod tests;

pub use inventory::{BAG_SIZE, Inventory, InventoryChange, InventoryCommand, InventoryRefusal, ItemLocation};
pub use item::{Affix, Item};
pub use loot::{plain, roll, roll_magic};
pub use piles::{Container, Piles, TileAt};
pub use price::list_price;
