//! Items on the floor. All those on one tile form one pile.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Item;
use crate::content::Rules;
use crate::content::item::ItemKind;

/// A tile's column and row.
pub type TileAt = (i32, i32);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Piles(Vec<ItemPile>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ItemPile {
    pub tile: TileAt,
    pub container: Container,
    /// A visited pile shows open.
    pub visited: bool,
    pub items: Vec<Item>,
    #[serde(default)]
    pub gold: i32,
}

impl ItemPile {
    /// Whether it is gold or a single item, which lies on the floor as itself and is taken without being opened.
    pub fn is_loose(&self) -> bool {
        self.container == Container::Bag && self.items.len() <= 1
    }

    /// Whether it is picked up in passing, as gold is, and a potion that the hero did not put down.
    pub fn is_pocketed(&self) -> bool {
        self.gold > 0
            || self.is_loose() && !self.visited && self.items.iter().any(|item| item.kind == ItemKind::Potion)
    }

    fn is_spent(&self) -> bool {
        self.container == Container::Bag && self.items.is_empty() && self.gold <= 0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Container {
    /// Placed by the level. It stays when emptied.
    Chest,
    /// Dropped. It goes with its last item.
    Bag,
}

impl Piles {
    /// Moves the items that `rules` lacks into `set_aside`, and those that it has again out. Returns how many are there.
    pub(in crate::sim) fn restore(&mut self, rules: &Rules, set_aside: &mut Vec<(TileAt, Item)>) -> usize {
        set_aside.drain(..).for_each(|(tile, item)| self.drop(tile, item));
        self.0.retain_mut(|pile| {
            let unknown = pile.items.extract_if(.., |item| !item.restore(rules));
            set_aside.extend(unknown.map(|item| (pile.tile, item)));
            !pile.is_spent()
        });
        set_aside.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &ItemPile> {
        self.0.iter()
    }

    pub fn at(&self, tile: TileAt) -> Option<&ItemPile> {
        self.iter().find(|pile| pile.tile == tile)
    }

    pub fn items_at(&self, tile: TileAt) -> &[Item] {
        self.at(tile).map_or(&[], |pile| &pile.items)
    }

    pub fn place_chest(&mut self, tile: TileAt, items: impl IntoIterator<Item = Item>) {
        let pile = self.find_or_start(tile);
        pile.container = Container::Chest;
        pile.items.extend(items);
    }

    pub fn drop(&mut self, tile: TileAt, item: Item) {
        self.find_or_start(tile).items.push(item);
    }

    /// Drops what the hero has not yet seen, so that the pile shows shut again.
    pub fn drop_unseen(&mut self, tile: TileAt, item: Item) {
        let pile = self.find_or_start(tile);
        pile.visited = false;
        pile.items.push(item);
    }

    pub fn drop_gold(&mut self, tile: TileAt, amount: i32) {
        let pile = self.find_or_start(tile);
        pile.gold = pile.gold.saturating_add(amount);
    }

    /// Returns how much there was.
    pub(in crate::sim) fn take_gold(&mut self, tile: TileAt) -> i32 {
        let gold = self.position(tile).map_or(0, |found| std::mem::take(&mut self.0[found].gold));
        self.0.retain(|pile| !pile.is_spent());
        gold
    }

    /// Takes one off the stack at `index`, or the item there if it is alone.
    pub(super) fn remove_one(&mut self, tile: TileAt, index: usize) -> Option<Item> {
        let found = self.position(tile)?;
        self.0[found].items.get_mut(index)?.split().or_else(|| self.remove(tile, index))
    }

    /// Opens the pile on `tile`, and returns whether it was shut.
    pub fn visit(&mut self, tile: TileAt) -> bool {
        self.position(tile).is_some_and(|found| !std::mem::replace(&mut self.0[found].visited, true))
    }

    /// Puts `item` at `index` in the pile, or at its end.
    pub(super) fn insert(&mut self, tile: TileAt, index: usize, item: Item) {
        let items = &mut self.find_or_start(tile).items;
        items.insert(index.min(items.len()), item);
    }

    pub(super) fn remove(&mut self, tile: TileAt, index: usize) -> Option<Item> {
        let found = self.position(tile)?;
        let pile = &mut self.0[found];
        let item = (index < pile.items.len()).then(|| pile.items.remove(index));
        if pile.is_spent() {
            self.0.remove(found);
        }
        item
    }

    fn position(&self, tile: TileAt) -> Option<usize> {
        self.iter().position(|pile| pile.tile == tile)
    }

    fn find_or_start(&mut self, tile: TileAt) -> &mut ItemPile {
        let found = self.position(tile).unwrap_or_else(|| {
            self.0.push(ItemPile {
                tile,
                container: Container::Bag,
                visited: false,
                items: Vec::new(),
                gold: 0,
            });
            self.0.len() - 1
        });
        &mut self.0[found]
    }
}
