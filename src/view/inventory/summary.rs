//! The hero's main stats, and their tooltips.

use std::collections::BTreeMap;

use super::InventoryScreen;
use super::card::{Card, CardLine};
use super::tooltip::stat_lines;
use crate::content::effect::Element;
use crate::content::{Phrase, Stat, Text, phrase};
use crate::sim::Hero;
use crate::view::canvas::ink;

/// Down the first column, then down the second.
pub(super) const STAT_ROWS: [Stat; 12] = {
    use Stat::*;
    [
        MaxHealth,
        DamageMin,
        CriticalChance,
        Strength,
        Vitality,
        Agility,
        Armour,
        Dodge,
        Block,
        FireResistance,
        IceResistance,
        PoisonResistance,
    ]
};

/// A stat's name and its value.
pub(super) fn stat_row(stat: Stat, hero: &Hero, text: &Text) -> (Phrase, Phrase) {
    let value = match stat {
        Stat::DamageMin => text
            .phrase("number.range", &[("n", hero.blow_range().start()), ("most", hero.blow_range().end())]),
        Stat::MaxHealth | Stat::Strength | Stat::Vitality | Stat::Agility | Stat::Armour => {
            phrase!("{}", hero.stat(stat))
        }
        _ => text.phrase("number.percent", &[("n", &hero.stat(stat))]),
    };
    (text.get(&phrase!("inventory.reading.{}", stat.id())).into(), value)
}

impl InventoryScreen {
    pub(super) fn stat_tooltip(&self, stat: Stat, hero: &Hero, text: &Text) -> Card {
        let (name, value) = stat_row(stat, hero, text);
        let help = text.fill(
            &phrase!("inventory.reading.{}.help", stat.id()),
            &[
                ("softened", &hero.protection(Element::Physical)),
                ("critical", &hero.stat(Stat::CriticalDamage)),
            ],
        );
        let title = text.fill("inventory.reading.title", &[("name", &name), ("value", &value)]);
        let mut lines = vec![CardLine::Title(title), CardLine::Words(help, ink::DIM)];
        let rates =
            self.per_point.get(&stat).into_iter().flatten().map(|(fed, each)| (*fed, each.0)).collect();
        lines.extend(listed(&rates, text));
        Card { color: ink::GOLD, lines }
    }

    /// The stats that have no row of their own.
    pub(super) fn extras_tooltip(&self, hero: &Hero, text: &Text) -> Card {
        // Minimum and maximum damage share a row, and the first ray is not a bonus.
        let is_extra = |stat: &&Stat| !STAT_ROWS.contains(stat) && **stat != Stat::DamageMax;
        let total = |stat: &Stat| (*stat, hero.stat(*stat) - i32::from(*stat == Stat::Rays));
        let mut lines = vec![CardLine::Title(text.get("inventory.tip.extras").to_owned()), CardLine::Rule];
        lines.extend(listed(&self.worth.keys().filter(is_extra).map(total).collect(), text));
        Card { color: ink::GOLD, lines }
    }
}

fn listed(amounts: &BTreeMap<Stat, i32>, text: &Text) -> impl Iterator<Item = CardLine> {
    stat_lines(amounts, text).map(|(.., words)| CardLine::Words(words, ink::TEXT))
}
