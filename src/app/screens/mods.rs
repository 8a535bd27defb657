//! The list of mods, and the page that tells of one.

use super::{MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen};
use crate::content::mods::{ListedMod, ModState};
use crate::raster::Color;
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

const WIDTH: i32 = 480;
/// A mod's own words, and an error that quotes them, are cut to this many letters.
const MAX_LETTERS: usize = 600;
const MAX_CONFLICTS_SHOWN: usize = 50;

fn title_of(ctx: &PageContext, one: &ListedMod) -> String {
    let version = one.package.as_ref().and_then(|package| package.manifest.version.as_ref());
    version.map_or(one.name(), |version| {
        ctx.text.fill("mods.title", &[("name", &one.name()), ("version", &version.to_string())])
    })
}

fn conflicts_of(ctx: &PageContext, index: usize) -> impl Iterator<Item = String> {
    let own =
        ctx.mods.conflicts.iter().filter(move |conflict| [conflict.loser, conflict.winner].contains(&index));
    own.map(move |conflict| {
        let (key, other) = if conflict.winner == index {
            ("mods.wins", conflict.loser)
        } else {
            ("mods.loses", conflict.winner)
        };
        ctx.text.fill(key, &[("other", &ctx.mods.list.0[other].name()), ("place", &conflict.describe())])
    })
}

fn status(ctx: &PageContext, index: usize, one: &ListedMod) -> (String, Color) {
    match (&one.state, conflicts_of(ctx, index).count()) {
        (ModState::Broken(_), _) => (ctx.line("mods.broken"), ink::DANGER),
        (ModState::Off, _) => (ctx.line("mods.off"), ink::DIM),
        (ModState::On, 0) => (ctx.line("mods.on"), ink::TEXT),
        (ModState::On, count) => (ctx.text.fill("mods.conflicts", &[("n", &count)]), ink::GOLD),
    }
}

/// What matters most about a mod comes first.
fn remarks(ctx: &PageContext, index: usize, one: &ListedMod) -> Vec<(String, Color)> {
    let mut remarks = Vec::new();
    if let ModState::Broken(error) = &one.state {
        remarks.push((one.shorten(error).to_string(), ink::DANGER));
    }
    remarks.extend(conflicts_of(ctx, index).take(MAX_CONFLICTS_SHOWN).map(|line| (line, ink::GOLD)));
    if let Some(manifest) = one.package.as_ref().map(|package| &package.manifest) {
        let by = manifest.author.as_ref().map(|author| ctx.text.fill("mods.author", &[("author", author)]));
        let after = (!manifest.after.is_empty()).then(|| {
            ctx.text.fill("mods.after", &[("others", &ctx.text.list("list.items", &manifest.after))])
        });
        remarks.extend(
            [manifest.description.clone(), by, after].into_iter().flatten().map(|line| (line, ink::TEXT)),
        );
    }
    remarks.extend((!one.is_installed).then(|| (ctx.line("mods.named"), ink::DIM)));
    remarks.into_iter().map(|(line, color)| (line.chars().take(MAX_LETTERS).collect(), color)).collect()
}

/// Large text needs a second row for the buttons.
fn rows(ctx: &PageContext, index: usize, one: &ListedMod) -> Vec<MenuRow> {
    let (status, color) = status(ctx, index, one);
    let switch = if one.state == ModState::Off { "mods.turn_on" } else { "mods.turn_off" };
    let installed = ctx.mods.list.0.iter().filter(|one| one.is_installed).count();
    let offer = |is_offered: bool, item, key| {
        if one.is_installed && is_offered { ctx.button(item, key) } else { MenuWidget::gap() }
    };
    let cells = [
        (18, MenuWidget::button(MenuItem::Open(Screen::Mod(index)), title_of(ctx, one))),
        (10, MenuWidget::label(status, color, Align::Centre)),
        (8, offer(true, MenuItem::SwitchMod(index), switch)),
        (5, offer(index > 0, MenuItem::MoveMod { from: index, to: index.saturating_sub(1) }, "mods.up")),
        (5, offer(index + 1 < installed, MenuItem::MoveMod { from: index, to: index + 1 }, "mods.down")),
    ];
    let lines =
        if ctx.is_roomy() || ctx.is_touch() { vec![&cells[..]] } else { vec![&cells[..2], &cells[2..]] };
    lines.into_iter().map(|cells| MenuRow::shared(cells.iter().cloned())).collect()
}

pub(super) fn list(ctx: &PageContext) -> MenuPage {
    let (mut page, mods) = (ctx.page(Dock::Middle, WIDTH, "menu.mods"), &ctx.mods.list.0);
    page.body = mods.iter().enumerate().flat_map(|(index, one)| rows(ctx, index, one)).collect();
    if mods.is_empty() {
        let advice = match &ctx.mods.folder {
            _ if ctx.is_browser => ctx.line("mods.none.browser"),
            Some(folder) => ctx.text.fill("mods.none", &[("folder", &folder.display())]),
            None => ctx.line("mods.homeless"),
        };
        page.body = page.lines(ctx.ruler, &advice, ink::TEXT, Align::Centre);
    }
    let remark = match ctx.focus {
        MenuItem::Open(Screen::Mod(index))
        | MenuItem::SwitchMod(index)
        | MenuItem::MoveMod { from: index, .. } => {
            mods.get(index).and_then(|one| remarks(ctx, index, one).into_iter().next())
        }
        _ => None,
    };
    page.foot = ctx.hint(&page, &remark.map_or(ctx.line("mods.hint"), |(line, _)| line));
    let add = ctx.is_browser.then_some((MenuItem::AddMod, "mods.add"));
    let buttons =
        add.into_iter().chain([(MenuItem::ReloadMods, "mods.reload"), (MenuItem::Back, "menu.back")]);
    page.foot.push(MenuRow::even(buttons.map(|(item, key)| ctx.button(item, key))));
    page
}

pub(super) fn details(ctx: &PageContext, index: usize) -> MenuPage {
    let mut page = MenuPage::new(Dock::Middle, WIDTH, ctx.ruler, ctx.frame_width);
    if let Some(one) = ctx.mods.list.0.get(index) {
        page.head.push(MenuRow::of(MenuWidget::Title { text: title_of(ctx, one), color: ink::GOLD }));
        let path = (one.path.display().to_string(), ink::DIM);
        for (line, color) in remarks(ctx, index, one).into_iter().chain([path]) {
            let lines = page.lines(ctx.ruler, &line, color, Align::Left);
            page.body.extend(lines.into_iter().chain([MenuRow::of(MenuWidget::Space)]));
        }
    }
    page.foot.push(if ctx.is_browser {
        MenuRow::even([
            ctx.button(MenuItem::RemoveMod(index), "mods.remove"),
            ctx.button(MenuItem::Back, "menu.back"),
        ])
    } else {
        ctx.back_row()
    });
    page
}
