//! The list of mods, and the page that tells of one.

use super::{Facts, Item, Page, Row, Screen, Widget};
use crate::content::mods::{ListedMod, ModState};
use crate::raster::Color;
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

const WIDTH: i32 = 480;
/// A mod's own words, and an error that quotes them, are cut to this many letters.
const MOST_LETTERS: usize = 600;
const MOST_CONFLICTS_SHOWN: usize = 50;

fn title_of(facts: &Facts, one: &ListedMod) -> String {
    let version = one.package.as_ref().and_then(|package| package.manifest.version.as_ref());
    version.map_or(one.name(), |version| {
        facts.text.fill("mods.title", &[("name", &one.name()), ("version", &version.to_string())])
    })
}

fn conflicts_of(facts: &Facts, index: usize) -> impl Iterator<Item = String> {
    let own = facts
        .mods
        .conflicts
        .iter()
        .filter(move |conflict| [conflict.loser, conflict.winner].contains(&index));
    own.map(move |conflict| {
        let (key, other) = if conflict.winner == index {
            ("mods.wins", conflict.loser)
        } else {
            ("mods.loses", conflict.winner)
        };
        facts.text.fill(key, &[("other", &facts.mods.list.0[other].name()), ("place", &conflict.describe())])
    })
}

fn status(facts: &Facts, index: usize, one: &ListedMod) -> (String, Color) {
    match (&one.state, conflicts_of(facts, index).count()) {
        (ModState::Broken(_), _) => (facts.line("mods.broken"), ink::DANGER),
        (ModState::Off, _) => (facts.line("mods.off"), ink::DIM),
        (ModState::On, 0) => (facts.line("mods.on"), ink::TEXT),
        (ModState::On, count) => (facts.text.fill("mods.conflicts", &[("n", &count)]), ink::GOLD),
    }
}

/// What matters most about a mod comes first.
fn remarks(facts: &Facts, index: usize, one: &ListedMod) -> Vec<(String, Color)> {
    let mut remarks = Vec::new();
    if let ModState::Broken(error) = &one.state {
        remarks.push((one.shorten(error).to_string(), ink::DANGER));
    }
    remarks.extend(conflicts_of(facts, index).take(MOST_CONFLICTS_SHOWN).map(|line| (line, ink::GOLD)));
    if let Some(manifest) = one.package.as_ref().map(|package| &package.manifest) {
        let by = manifest.author.as_ref().map(|author| facts.text.fill("mods.author", &[("author", author)]));
        let after = (!manifest.after.is_empty()).then(|| {
            facts.text.fill("mods.after", &[("others", &facts.text.list("list.items", &manifest.after))])
        });
        remarks.extend(
            [manifest.description.clone(), by, after].into_iter().flatten().map(|line| (line, ink::TEXT)),
        );
    }
    remarks.extend((!one.is_installed).then(|| (facts.line("mods.named"), ink::DIM)));
    remarks.into_iter().map(|(line, color)| (line.chars().take(MOST_LETTERS).collect(), color)).collect()
}

fn row(facts: &Facts, index: usize, one: &ListedMod) -> Row {
    let (status, color) = status(facts, index, one);
    let switch = if one.state == ModState::Off { "mods.turn_on" } else { "mods.turn_off" };
    let installed = facts.mods.list.0.iter().filter(|one| one.is_installed).count();
    let offer = |is_offered: bool, item, key| {
        if one.is_installed && is_offered { facts.button(item, key) } else { Widget::gap() }
    };
    Row::shared([
        (18, Widget::button(Item::Open(Screen::Mod(index)), title_of(facts, one))),
        (10, Widget::label(status, color, Align::Centre)),
        (8, offer(true, Item::SwitchMod(index), switch)),
        (5, offer(index > 0, Item::MoveMod { from: index, to: index.saturating_sub(1) }, "mods.up")),
        (5, offer(index + 1 < installed, Item::MoveMod { from: index, to: index + 1 }, "mods.down")),
    ])
}

pub(super) fn list(facts: &Facts) -> Page {
    let (mut page, mods) = (facts.page(Dock::Middle, WIDTH, "menu.mods"), &facts.mods.list.0);
    page.body = mods.iter().enumerate().map(|(index, one)| row(facts, index, one)).collect();
    if mods.is_empty() {
        let advice = match &facts.mods.folder {
            Some(folder) => facts.text.fill("mods.none", &[("folder", &folder.display())]),
            None => facts.line("mods.homeless"),
        };
        page.body = page.lines(facts.ruler, &advice, ink::TEXT, Align::Centre);
    }
    let remark = match facts.focus {
        Item::Open(Screen::Mod(index)) | Item::SwitchMod(index) | Item::MoveMod { from: index, .. } => {
            mods.get(index).and_then(|one| remarks(facts, index, one).into_iter().next())
        }
        _ => None,
    };
    page.foot = facts.hint(&page, &remark.map_or(facts.line("mods.hint"), |(line, _)| line));
    page.foot.push(Row::even([
        facts.button(Item::ReloadMods, "mods.reload"),
        facts.button(Item::Back, "menu.back"),
    ]));
    page
}

pub(super) fn details(facts: &Facts, index: usize) -> Page {
    let mut page = Page::new(Dock::Middle, WIDTH, facts.ruler, facts.frame_width);
    if let Some(one) = facts.mods.list.0.get(index) {
        page.head.push(Row::of(Widget::Title { text: title_of(facts, one), color: ink::GOLD }));
        let path = (one.path.display().to_string(), ink::DIM);
        for (line, color) in remarks(facts, index, one).into_iter().chain([path]) {
            let lines = page.lines(facts.ruler, &line, color, Align::Left);
            page.body.extend(lines.into_iter().chain([Row::of(Widget::Space)]));
        }
    }
    page.foot.push(facts.back_row());
    page
}
