//! The lists of saved games, and the questions that go with them.

use super::{MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen};
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::snapshot::{LoadError, THUMBNAIL};
use crate::persist::{SaveSlot, SlotId};
use crate::sim::Mode;
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

/// What the menus know of the saves.
#[derive(Debug, Default)]
pub(in crate::app) struct Saves {
    pub slots: Vec<SaveSlot>,
    /// As far as it has been typed.
    pub name: String,
    /// Why the last one did not load.
    pub fault: String,
}

impl Saves {
    /// In letters. A longer name, from a file that was changed by hand, is cut to this.
    pub const LONGEST_NAME: usize = 24;

    /// The run of a free-play mode that was saved last.
    pub(super) fn latest_of(&self, mode: Option<Mode>) -> Option<&SaveSlot> {
        self.slots.iter().find(|slot| mode.is_some() && slot.label.mode == mode)
    }
}

fn name_of(slot: &SaveSlot, ctx: &PageContext) -> String {
    match slot.id {
        SlotId::Auto(_) if slot.label.outings.is_some() => ctx.line("saves.auto"),
        SlotId::Auto(_) => match slot.label.mode {
            Some(mode) => ctx.text.fill("saves.auto.mode", &[("mode", &ctx.name("mode", mode))]),
            None => ctx.line("saves.auto.free"),
        },
        SlotId::Named(_) if slot.label.name.is_empty() => ctx.line("saves.unnamed"),
        SlotId::Named(_) => slot.label.name.chars().take(Saves::LONGEST_NAME).collect(),
    }
}

pub(super) fn time_played(slot: &SaveSlot, ctx: &PageContext) -> String {
    ctx.text.fill("saves.minutes", &[("n", &(slot.label.ticks / u64::from(60 * TICKS_PER_SECOND)))])
}

fn row(slot: &SaveSlot, item: MenuItem, ctx: &PageContext) -> MenuRow {
    let (label, time) = (&slot.label, time_played(slot, ctx));
    let place = label.place.map_or(String::new(), |place| ctx.name("place", place));
    let (about, color) = match (&slot.fault, label.outings) {
        (Some(LoadError::Damaged(_)), _) => (ctx.line("saves.damaged"), ink::DANGER),
        (Some(LoadError::Newer(_)), _) => (ctx.line("saves.newer"), ink::DANGER),
        (None, Some(outings)) => (
            ctx.text.fill("saves.campaign", &[("place", &place), ("n", &outings), ("time", &time)]),
            ink::TEXT,
        ),
        (None, None) => (ctx.text.fill("saves.free", &[("place", &place), ("time", &time)]), ink::TEXT),
    };
    let picture =
        MenuWidget::Picture { size: THUMBNAIL, pixels: label.thumbnail.clone(), version: label.saved_at };
    let delete = ctx.button(MenuItem::Open(Screen::Delete(slot.id)), "saves.delete");
    let last = if matches!(item, MenuItem::Load(_)) { delete } else { MenuWidget::Space };
    MenuRow::shared([
        (9, picture),
        (17, MenuWidget::button(item, name_of(slot, ctx))),
        (15, MenuWidget::label(about, color, Align::Centre)),
        (6, last),
    ])
}

pub(super) fn load(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 480, "menu.load");
    page.body = ctx.saves.slots.iter().map(|slot| row(slot, MenuItem::Load(slot.id), ctx)).collect();
    if page.body.is_empty() {
        page.body = page.lines(ctx.ruler, ctx.text.get("saves.none"), ink::DIM, Align::Centre);
    }
    let export = (!ctx.saves.slots.is_empty()).then_some((MenuItem::Open(Screen::Export), "saves.export"));
    let buttons =
        [(MenuItem::Import, "saves.import")].into_iter().chain(export).chain([(MenuItem::Back, "menu.back")]);
    page.foot.push(MenuRow::even(buttons.map(|(item, key)| ctx.button(item, key))));
    page
}

pub(super) fn export(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 480, "saves.export");
    page.body = ctx.saves.slots.iter().map(|slot| row(slot, MenuItem::Export(slot.id), ctx)).collect();
    page.foot = ctx.hint(&page, ctx.text.get("saves.export.hint"));
    page.foot.push(ctx.back_row());
    page
}

pub(super) fn save(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 480, "menu.save");
    let named = ctx.saves.slots.iter().filter(|slot| {
        matches!(slot.id, SlotId::Named(_)) && !matches!(slot.fault, Some(LoadError::Newer(_)))
    });
    page.body = named.map(|slot| row(slot, MenuItem::Open(Screen::Overwrite(slot.id)), ctx)).collect();
    page.foot.push(MenuRow::even([
        ctx.button(MenuItem::Open(Screen::Name), "saves.new"),
        ctx.button(MenuItem::Back, "menu.back"),
    ]));
    page
}

pub(super) fn name(ctx: &PageContext) -> MenuPage {
    let (save, typed) = (MenuItem::Save(None), ctx.text.fill("saves.typed", &[("name", &ctx.saves.name)]));
    let mut field = MenuRow {
        band: Some(ink::STRIPE),
        ..MenuRow::of(MenuWidget::label(typed, ink::BRIGHT, Align::Centre))
    };
    if ctx.is_touch() {
        // A phone's keyboard covers the lower half of the screen.
        let mut page = ctx.page(Dock::Top, 300, "saves.new");
        field.cells[0].0 = 3;
        field.cells.push((1, ctx.button(save, "menu.save")));
        page.body = [vec![field], ctx.hint(&page, ctx.text.get("saves.type"))].concat();
        page.foot.push(ctx.back_row());
        return page;
    }
    let mut page = ctx.question("saves.new", ctx.text.get("saves.type"), Some((save, "menu.save")));
    page.body.extend([field, MenuRow::of(MenuWidget::Space)]);
    page
}

/// Asks before `item` is done to a slot. The lines are `KEY` and `KEY.warning`.
pub(super) fn confirm(ctx: &PageContext, slot: SlotId, item: MenuItem, key: &str) -> MenuPage {
    let name = ctx
        .saves
        .slots
        .iter()
        .find(|listed| listed.id == slot)
        .map_or(String::new(), |slot| name_of(slot, ctx));
    ctx.question(key, &ctx.text.fill(&format!("{key}.warning"), &[("name", &name)]), Some((item, key)))
}

pub(super) fn unloadable(ctx: &PageContext, earlier: Option<SlotId>) -> MenuPage {
    let cause: String = ctx.saves.fault.chars().take(400).collect();
    let words = ctx.text.fill(
        if earlier.is_some() { "saves.fault.earlier" } else { "saves.fault.kept" },
        &[("cause", &cause)],
    );
    ctx.question("saves.fault", &words, earlier.map(|slot| (MenuItem::LoadEarlier(slot), "saves.earlier")))
}
