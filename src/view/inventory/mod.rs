//! The inventory screen: the portrait and the equipment, the stats, the bag and the ground.

mod card;
mod controls;
mod draw;
mod icon;
mod layout;
mod name;
mod portrait;
mod rule_text;
mod summary;
#[cfg(test)]
mod tests;
mod tooltip;
mod touch;
mod touch_layout;

use std::collections::BTreeMap;

pub(crate) use self::card::{Card, CardLine};
pub(crate) use self::icon::{
    draw_enlarged_item, draw_enlarged_trend, draw_gems, draw_item_icon, draw_trend, gems_width, item_color,
    item_zoom,
};
pub(crate) use self::layout::WORN;
use self::layout::{GROUND_SLOTS, InventoryLayout, InventoryTarget};
pub(crate) use self::name::{affix_name, item_flavour, item_name};
pub(crate) use self::portrait::Portrait;
pub(crate) use self::tooltip::{
    affix_words, describe as describe_item, describe_stats, describe_tempering, draw_tooltip,
};
use self::touch::TouchBag;
use super::input::{Control, Device, Input};
use super::widgets::MenuInputReader;
use crate::art::{Art, SheetId};
use crate::content::item::ItemKind;
use crate::content::{FileError, Rules, Stat, Stats};
use crate::sim::items::{InventoryRefusal, Item, ItemLocation};

/// Holds only what the player is looking at. Every item, the one on the cursor included, is in the game's state.
pub(crate) struct InventoryScreen {
    sheets: InventorySheets,
    portrait: Portrait,
    /// Copied from the rules, to mark upgrades and to explain strength, vitality and agility.
    worth: Stats,
    per_point: BTreeMap<Stat, Stats>,
    /// As last drawn.
    layout: InventoryLayout,
    focus: Option<InventoryTarget>,
    /// The index of the item in the first ground slot.
    scroll: usize,
    drag: Option<Drag>,
    /// The last refusal, and the time for which it still shows.
    notice: Option<(InventoryRefusal, std::time::Duration)>,
    menu_reader: MenuInputReader,
    controls: InventoryControls,
    touch: TouchBag,
}

struct InventorySheets {
    slot: SheetId,
    gold: SheetId,
    empty_slots: BTreeMap<ItemKind, SheetId>,
}

/// A press of the left button on an item, until its release.
#[derive(Debug, Clone, Copy)]
struct Drag {
    from: ItemLocation,
    start: (i32, i32),
    /// An item on the ground is lifted only once the pointer moves, since a click takes it.
    lifted: bool,
}

/// The device and the bindings in use, for the cursor and the hints.
#[derive(Debug, Clone, Copy)]
struct InventoryControls {
    device: Device,
    pointer: Option<(i32, i32)>,
    use_control: Option<Control>,
    drop_control: Option<Control>,
    take_all_control: Option<Control>,
}

impl InventoryScreen {
    pub fn new(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        for base in rules.items.bases.keys() {
            art.sheet(&icon::sheet_name(base))?;
        }
        let empty_slot = |kind: ItemKind| Ok((kind, art.sheet(&format!("icon/slot/{}", kind.id()))?));
        Ok(Self {
            sheets: InventorySheets {
                slot: art.sheet("hud/slot")?,
                gold: art.sheet("icon/item/gold")?,
                empty_slots: layout::WORN.into_iter().map(empty_slot).collect::<Result<_, FileError>>()?,
            },
            portrait: Portrait::new(art, rules)?,
            worth: rules.items.loot.worth.clone(),
            per_point: rules.items.growth.per_point.clone(),
            layout: InventoryLayout::default(),
            focus: Some(InventoryTarget::Bag(0)),
            scroll: 0,
            drag: None,
            notice: None,
            menu_reader: MenuInputReader::default(),
            controls: InventoryControls::of(&Input::default()),
            touch: TouchBag::over(&[]),
        })
    }

    /// Starts afresh, with the focus on the loot if there is any.
    pub fn open(&mut self, ground: &[Item]) {
        self.focus =
            Some(if ground.is_empty() { InventoryTarget::Bag(0) } else { InventoryTarget::Ground(0) });
        (self.scroll, self.drag, self.notice, self.menu_reader) = Default::default();
        self.touch = TouchBag::over(ground);
    }

    fn spot_of(&self, target: InventoryTarget) -> Option<ItemLocation> {
        match target {
            InventoryTarget::Bag(index) => Some(ItemLocation::Bag(index)),
            InventoryTarget::Worn(kind) => Some(ItemLocation::Worn(kind)),
            InventoryTarget::Ground(column) => Some(ItemLocation::Ground(self.scroll + column)),
            _ => None,
        }
    }

    /// Returns whether the row moved.
    fn scroll_by(&mut self, slots: i32, ground: &[Item]) -> bool {
        let before = self.scroll;
        self.scroll = before.saturating_add_signed(slots as isize).min(last_scroll(ground));
        self.scroll != before
    }
}

fn last_scroll(ground: &[Item]) -> usize {
    ground.len().saturating_sub(GROUND_SLOTS)
}
