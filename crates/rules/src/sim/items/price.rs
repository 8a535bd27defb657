//! What items cost.

use super::Item;
use crate::content::item::{ItemKind, ItemRules};

/// What a merchant asks for it. Of a stack, that is the price of one.
pub fn list_price(item: &Item, rules: &ItemRules) -> i32 {
    match item.kind {
        ItemKind::Potion if item.only_restores() => 24,
        ItemKind::Potion => 400,
        _ => 12 + 4 * item.level.clamp(0, 100) + (item.worth(&rules.loot.worth) / 5).clamp(0, 100_000) as i32,
    }
}
