//! What an item's tooltip says.

use std::collections::{BTreeMap, BTreeSet};

use super::card::{Card, CardLine};
use super::icon::{SET, item_color, rarity_color};
use super::name::{adjective, item_flavour, item_name, item_noun};
use super::rule_text::{RuleWriter, decimal};
use crate::content::item::{ItemKind, Rarity};
use crate::content::{Id, Phrase, Rules, Stat, Stats, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::Hero;
use crate::sim::items::{Affix, Item};
use crate::view::canvas::{Canvas, ink};

const FLAVOUR: Color = Color::hex(0xc9a678);
const RULE: Color = Color::hex(0xe0b4ff);
const FOOTNOTE: Color = Color::hex(0x9488a4);

/// Describes `item` to one side of `subject`, against what the hero wears in its place. Returns where.
pub(crate) fn draw_tooltip(
    canvas: &mut Canvas,
    item: &Item,
    hero: &Hero,
    rules: &Rules,
    subject: Rect,
) -> Rect {
    describe(item, hero, rules, canvas.text).draw(canvas, subject, std::iter::empty())
}

/// Stats in one line.
pub(crate) fn describe_stats(stats: &Stats, text: &Text) -> Phrase {
    let amounts = stats.iter().map(|(stat, amount)| (*stat, amount.0)).collect();
    text.list("list.items", stat_lines(&amounts, text).map(|(.., words)| words))
}

pub(crate) fn describe(item: &Item, hero: &Hero, rules: &Rules, text: &Text) -> Card {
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
    lines.extend(rule_lines(item, hero, rules, text));
    let note = |key| CardLine::Words(text.get(key).to_owned(), ink::DIM);
    if item.lasting_effects().next().is_some() {
        lines.push(note("inventory.tip.lasting"));
    }
    lines.extend(item_flavour(item, text).map(|flavour| CardLine::Aside(flavour.into_string(), FLAVOUR)));
    if item.kind != ItemKind::Potion {
        lines.push(CardLine::Rule);
        match hero.inventory().worn(item.kind) {
            None => lines.push(note("inventory.tip.slot_empty")),
            Some(worn) if std::ptr::eq(worn, item) => lines.push(note("inventory.tip.worn")),
            Some(worn) => {
                let changes = compare(item, worn, hero, rules, text);
                lines.push(note(if changes.is_empty() {
                    "inventory.tip.same"
                } else {
                    "inventory.tip.against"
                }));
                lines.extend(changes);
            }
        }
    }
    Card { color: item_color(item), lines }
}

/// The stat that an affix gives, or the name of its rule as it is in the name of `item`.
pub(crate) fn affix_words(affix: &Affix, item: &Item, rules: &Rules, text: &Text) -> Phrase {
    match rules.items.triggered_affixes.contains_key(&affix.id) {
        true => adjective("affix", &affix.id, &item_noun(item, text), text),
        false => describe_stats(&[(affix.stat, affix.amount)].into(), text),
    }
}

/// What the smith would make of `item`, which is `tempered`.
pub(crate) fn describe_tempering(item: &Item, tempered: &Item, text: &Text) -> Vec<CardLine> {
    let gains = tempered.stats.keys().map(|&stat| (stat, tempered.stat(stat) - item.stat(stat))).collect();
    stat_lines(&gains, text).map(|(.., words)| CardLine::Change { words, is_gain: true }).collect()
}

/// Its own triggers, the bonuses of its set, and what the words in them mean.
fn rule_lines(item: &Item, hero: &Hero, rules: &Rules, text: &Text) -> Vec<CardLine> {
    let writer = RuleWriter { text, combat: &rules.combat };
    let mut triggers = Vec::from_iter(item.triggers(&rules.items).flat_map(|(_, triggers)| triggers));
    let mut lines =
        Vec::from_iter(triggers.iter().map(|one| CardLine::Words(writer.sentence(one).into_string(), RULE)));
    if let Some((id, set)) = item.set.as_ref().and_then(|id| rules.items.sets.get_key_value(id)) {
        let (worn, all) = (hero.inventory().worn_of_set(id), rules.items.pieces_of(id).count());
        let name = text.noun(&phrase!("item.set.{id}"));
        lines.push(CardLine::Words(
            text.fill("inventory.tip.set", &[("set", &name), ("n", &worn), ("all", &all)]),
            SET,
        ));
        for (needed, trigger) in
            set.bonuses.iter().flat_map(|bonus| bonus.triggers.iter().map(|one| (bonus.worn.0, one)))
        {
            let words =
                text.fill("inventory.tip.set_bonus", &[("n", &needed), ("rule", &writer.sentence(trigger))]);
            lines.push(CardLine::Words(words, if needed <= worn { RULE } else { ink::DIM }));
            triggers.extend((needed <= worn).then_some(trigger));
        }
    }
    lines.extend(
        writer
            .footnotes(triggers.into_iter())
            .into_iter()
            .map(|note| CardLine::Aside(note.into_string(), FOOTNOTE)),
    );
    lines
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
    let rarity =
        adjective("rarity", &if item.set.is_some() { "set".into() } else { id_of(item.rarity) }, &kind, text);
    text.fill("inventory.tip.subtitle", &[("rarity", &rarity), ("kind", &kind), ("level", &item.level)])
}

/// What wearing `item` in place of `worn` would change, gains first.
fn compare(item: &Item, worn: &Item, hero: &Hero, rules: &Rules, text: &Text) -> Vec<CardLine> {
    let changed = hero.wearing(item);
    let stats: BTreeSet<Stat> = item.stats.keys().chain(worn.stats.keys()).copied().collect();
    let differences = stats.into_iter().map(|stat| (stat, item.stat(stat) - worn.stat(stat))).collect();
    let of_stats = stat_lines(&differences, text).map(|(stat, amount, words)| {
        let limit = rules.items.growth.limits.get(&stat);
        let is_wasted = amount > 0 && limit.is_some_and(|limit| hero.stat(stat) + amount > limit.0);
        (
            amount >= 0,
            if is_wasted { text.fill("inventory.tip.at_limit", &[("stat", &words)]) } else { words },
        )
    });
    let mut changes: Vec<_> = blow_change(hero, &changed, text)
        .into_iter()
        .chain(rule_changes(hero, &changed, rules, text))
        .chain(of_stats)
        .collect();
    changes.sort_by_key(|(is_gain, _)| !is_gain);
    changes.into_iter().map(|(is_gain, words)| CardLine::Change { words, is_gain }).collect()
}

/// Damage, strength and bonuses all feed the blow, so it is what their sum comes to. `true` is for a gain.
fn blow_change(now: &Hero, then: &Hero, text: &Text) -> Option<(bool, String)> {
    let [before, after] = [now, then].map(Hero::blow_range);
    let [old, new] = [&before, &after]
        .map(|range| text.phrase("number.range", &[("n", range.start()), ("most", range.end())]));
    let is_gain = after.start() + after.end() >= before.start() + before.end();
    (before != after).then(|| (is_gain, text.fill("inventory.tip.blow", &[("now", &old), ("then", &new)])))
}

/// The triggers that would be gained or lost, by the name of what brings them.
fn rule_changes(now: &Hero, then: &Hero, rules: &Rules, text: &Text) -> Vec<(bool, String)> {
    let mut counts = BTreeMap::<&Id, i32>::new();
    for (hero, sign) in [(now, -1), (then, 1)] {
        hero.gear_triggers(rules).for_each(|(id, _)| *counts.entry(id).or_default() += sign);
    }
    let changes = counts.into_iter().filter(|(_, count)| *count != 0).map(|(id, count)| {
        let (key, group) = match () {
            () if rules.items.sets.contains_key(id) => ("inventory.tip.bonus", "set"),
            () if rules.items.uniques.contains_key(id) => ("inventory.tip.rule", "unique"),
            () => ("inventory.tip.rule", "affix"),
        };
        (count > 0, text.fill(key, &[("name", &text.noun(&phrase!("item.{group}.{id}")))]))
    });
    changes.collect()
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
        let sign = if amount < 0 { "number.loss" } else { "number.gain" };
        let seconds = text.phrase(sign, &[("n", &decimal((amount.unsigned_abs() + 50) / 100, text))]);
        let words = text.fill(
            &phrase!("stat.{}", stat.id()),
            &[("n", &text.signed(amount)), ("size", &amount.abs()), ("seconds", &seconds)],
        );
        (stat, amount, words)
    }))
}
