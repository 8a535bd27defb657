//! What an item's tooltip says.

use std::collections::{BTreeMap, BTreeSet};

use super::card::{Card, CardLine};
use super::icon::rarity_color;
use super::name::{adjective, item_flavour, item_name};
use crate::content::item::{ItemKind, Rarity};
use crate::content::{Phrase, Rules, Stat, Stats, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::Hero;
use crate::sim::items::Item;
use crate::view::canvas::{Canvas, ink};

const FLAVOUR: Color = Color::hex(0xc9a678);

/// Describes `item` to one side of `subject`, against what the hero wears in its place. Returns where.
pub(crate) fn draw_tooltip(
    canvas: &mut Canvas,
    item: &Item,
    hero: &Hero,
    rules: &Rules,
    subject: Rect,
) -> Rect {
    describe(item, hero, rules, canvas.text).draw(canvas, subject)
}

/// Stats in one line.
pub(crate) fn describe_stats(stats: &Stats, text: &Text) -> Phrase {
    let amounts = stats.iter().map(|(stat, amount)| (*stat, amount.0)).collect();
    text.list("list.items", stat_lines(&amounts, text).map(|(.., words)| words))
}

pub(super) fn describe(item: &Item, hero: &Hero, rules: &Rules, text: &Text) -> Card {
    let mut lines = vec![
        CardLine::Title(item_name(item, text).into_string()),
        CardLine::Words(subtitle(item, text), ink::DIM),
    ];
    lines.extend(class_line(item, rules, text));
    lines.push(CardLine::Rule);
    let amounts = item.stats.iter().map(|(stat, amount)| (*stat, amount.0)).collect();
    lines.extend(stat_lines(&amounts, text).map(|(stat, amount, words)| {
        let color = match item.affixes.iter().any(|affix| affix.stat == stat) {
            _ if amount < 0 => ink::DANGER,
            true => rarity_color(Rarity::Magic),
            false => ink::TEXT,
        };
        CardLine::Words(words, color)
    }));
    let note = |key| CardLine::Words(text.get(key).to_owned(), ink::DIM);
    if item.lasting_effects().next().is_some() {
        lines.push(note("inventory.tip.lasting"));
    }
    lines.extend(item_flavour(item, text).map(|flavour| CardLine::Words(flavour.into_string(), FLAVOUR)));
    if item.kind != ItemKind::Potion {
        lines.push(CardLine::Rule);
        match hero.inventory().worn(item.kind) {
            None => lines.push(note("inventory.tip.slot_empty")),
            Some(worn) if std::ptr::eq(worn, item) => lines.push(note("inventory.tip.worn")),
            Some(worn) => {
                let changes = compare(item, worn, text);
                lines.push(note(if changes.is_empty() {
                    "inventory.tip.same"
                } else {
                    "inventory.tip.against"
                }));
                lines.extend(changes);
            }
        }
    }
    Card { color: rarity_color(item.rarity), lines }
}

/// How a weapon strikes. A mod's class need not say.
fn class_line(item: &Item, rules: &Rules, text: &Text) -> Option<CardLine> {
    let base = rules.items.bases.get(&item.base).filter(|_| item.kind == ItemKind::Weapon)?;
    let key = phrase!("class.{}", base.class.as_ref().unwrap_or(&rules.combat.moves.armed));
    text.has(&key).then(|| CardLine::Words(text.get(&key).to_owned(), ink::GOLD))
}

fn subtitle(item: &Item, text: &Text) -> String {
    let key = phrase!("item.kind.{}", item.kind.id());
    if item.kind == ItemKind::Potion {
        return text.get(&key).to_owned();
    }
    let kind = text.noun(&key);
    let rarity = adjective("rarity", &id_of(item.rarity), &kind, text);
    text.fill("inventory.tip.subtitle", &[("rarity", &rarity), ("kind", &kind), ("level", &item.level)])
}

/// What wearing `item` in place of `worn` would change, gains first.
fn compare(item: &Item, worn: &Item, text: &Text) -> Vec<CardLine> {
    let stats: BTreeSet<Stat> = item.stats.keys().chain(worn.stats.keys()).copied().collect();
    let differences = stats.into_iter().map(|stat| (stat, item.stat(stat) - worn.stat(stat))).collect();
    let mut changes: Vec<_> = stat_lines(&differences, text).collect();
    changes.sort_by_key(|(_, amount, _)| *amount < 0);
    changes.into_iter().map(|(_, amount, words)| CardLine::Change { words, is_gain: amount >= 0 }).collect()
}

/// Each stat that is not zero, with its amount and its text. Minimum and maximum damage share one line.
pub(super) fn stat_lines(
    amounts: &BTreeMap<Stat, i32>,
    text: &Text,
) -> impl Iterator<Item = (Stat, i32, String)> {
    const ENDS: [Stat; 2] = [Stat::DamageMin, Stat::DamageMax];
    let [min, max] = ENDS.map(|end| amounts.get(&end).copied().unwrap_or(0));
    let damage = (min != 0 || max != 0).then(|| {
        let key = if min == max { "stat.damage" } else { "stat.damage_range" };
        let words = text.fill(key, &[("n", &text.signed(min)), ("most", &text.signed(max))]);
        (Stat::DamageMin, min + max, words)
    });
    let others = amounts.iter().filter(|(stat, amount)| **amount != 0 && !ENDS.contains(stat));
    damage.into_iter().chain(others.map(|(&stat, &amount)| {
        let words = text
            .fill(&phrase!("stat.{}", stat.id()), &[("n", &text.signed(amount)), ("size", &amount.abs())]);
        (stat, amount, words)
    }))
}
