//! The lists of saved games, and the questions that go with them.

use super::{Facts, Item, Page, Row, Screen, Widget};
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::snapshot::{THUMBNAIL, Unloadable};
use crate::persist::{Slot, SlotId};
use crate::sim::Mode;
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

/// What the menus know of the saves.
#[derive(Debug, Default)]
pub(in crate::app) struct Saves {
    pub slots: Vec<Slot>,
    /// As far as it has been typed.
    pub name: String,
    /// Why the last one did not load.
    pub fault: String,
}

impl Saves {
    /// In letters. A longer name, from a file that was changed by hand, is cut to this.
    pub const LONGEST_NAME: usize = 24;

    /// The run of a free-play mode that was saved last.
    pub(super) fn latest_of(&self, mode: Option<Mode>) -> Option<&Slot> {
        self.slots.iter().find(|slot| mode.is_some() && slot.label.mode == mode)
    }
}

fn name_of(slot: &Slot, facts: &Facts) -> String {
    match slot.id {
        SlotId::Auto(_) if slot.label.outings.is_some() => facts.line("saves.auto"),
        SlotId::Auto(_) => match slot.label.mode {
            Some(mode) => facts.text.fill("saves.auto.mode", &[("mode", &facts.name("mode", mode))]),
            None => facts.line("saves.auto.free"),
        },
        SlotId::Named(_) if slot.label.name.is_empty() => facts.line("saves.unnamed"),
        SlotId::Named(_) => slot.label.name.chars().take(Saves::LONGEST_NAME).collect(),
    }
}

pub(super) fn time_played(slot: &Slot, facts: &Facts) -> String {
    facts.text.fill("saves.minutes", &[("n", &(slot.label.ticks / u64::from(60 * TICKS_PER_SECOND)))])
}

fn row(slot: &Slot, item: Item, facts: &Facts) -> Row {
    let (label, time) = (&slot.label, time_played(slot, facts));
    let place = label.place.map_or(String::new(), |place| facts.name("place", place));
    let (about, color) = match (&slot.fault, label.outings) {
        (Some(Unloadable::Damaged(_)), _) => (facts.line("saves.damaged"), ink::DANGER),
        (Some(Unloadable::Newer(_)), _) => (facts.line("saves.newer"), ink::DANGER),
        (None, Some(outings)) => (
            facts.text.fill("saves.campaign", &[("place", &place), ("n", &outings), ("time", &time)]),
            ink::TEXT,
        ),
        (None, None) => (facts.text.fill("saves.free", &[("place", &place), ("time", &time)]), ink::TEXT),
    };
    let picture =
        Widget::Picture { size: THUMBNAIL, pixels: label.thumbnail.clone(), version: label.saved_at };
    let delete = facts.button(Item::Open(Screen::Delete(slot.id)), "saves.delete");
    let last = if matches!(item, Item::Load(_)) { delete } else { Widget::Space };
    Row::shared([
        (9, picture),
        (17, Widget::button(item, name_of(slot, facts))),
        (15, Widget::label(about, color, Align::Centre)),
        (6, last),
    ])
}

pub(super) fn load(facts: &Facts) -> Page {
    let mut page = facts.page(Dock::Middle, 480, "menu.load");
    page.body = facts.saves.slots.iter().map(|slot| row(slot, Item::Load(slot.id), facts)).collect();
    if page.body.is_empty() {
        page.body = page.lines(facts.ruler, facts.text.get("saves.none"), ink::DIM, Align::Centre);
    }
    page.foot.push(facts.back_row());
    page
}

pub(super) fn save(facts: &Facts) -> Page {
    let mut page = facts.page(Dock::Middle, 480, "menu.save");
    let named = facts.saves.slots.iter().filter(|slot| {
        matches!(slot.id, SlotId::Named(_)) && !matches!(slot.fault, Some(Unloadable::Newer(_)))
    });
    page.body = named.map(|slot| row(slot, Item::Open(Screen::Overwrite(slot.id)), facts)).collect();
    page.foot.push(Row::even([
        facts.button(Item::Open(Screen::Name), "saves.new"),
        facts.button(Item::Back, "menu.back"),
    ]));
    page
}

pub(super) fn name(facts: &Facts) -> Page {
    let mut page =
        facts.question("saves.new", facts.text.get("saves.type"), Some((Item::Save(None), "menu.save")));
    page.body.push(Row {
        band: Some(ink::STRIPE),
        ..Row::of(Widget::label(
            facts.text.fill("saves.typed", &[("name", &facts.saves.name)]),
            ink::BRIGHT,
            Align::Centre,
        ))
    });
    page.body.push(Row::of(Widget::Space));
    page
}

/// Asks before `item` is done to a slot. The lines are `KEY` and `KEY.warning`.
pub(super) fn confirm(facts: &Facts, slot: SlotId, item: Item, key: &str) -> Page {
    let name = facts
        .saves
        .slots
        .iter()
        .find(|listed| listed.id == slot)
        .map_or(String::new(), |slot| name_of(slot, facts));
    facts.question(key, &facts.text.fill(&format!("{key}.warning"), &[("name", &name)]), Some((item, key)))
}

pub(super) fn unloadable(facts: &Facts, earlier: Option<SlotId>) -> Page {
    let cause: String = facts.saves.fault.chars().take(400).collect();
    let words = facts.text.fill(
        if earlier.is_some() { "saves.fault.earlier" } else { "saves.fault.kept" },
        &[("cause", &cause)],
    );
    facts.question("saves.fault", &words, earlier.map(|slot| (Item::LoadEarlier(slot), "saves.earlier")))
}
