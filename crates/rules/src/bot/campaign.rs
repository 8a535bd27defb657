//! The skilled bot between outings. It uses every counter, then takes the places in turn.

use super::gear;
use crate::content::Rules;
use crate::content::item::Kind;
use crate::sim::campaign::Campaign;
use crate::sim::items::{InventoryCommand, Item, Spot};
use crate::sim::village::{Busy, Deal, Errand, Village};
use crate::sim::{Command, Hero, Place};

const ENOUGH_POTIONS: usize = 6;

pub(super) fn next_command(
    campaign: &Campaign,
    village: &Village,
    hero: &Hero,
    rules: &Rules,
    avoid: Option<Place>,
) -> Command {
    let improves = |item: &Item| gear::improves(item, hero, &rules.items);
    if let Some((spot, _)) = hero.inventory().carried().find(|(_, item)| improves(item)) {
        return match village.busy {
            Busy::Browsing => Command::Inventory(InventoryCommand::Use(spot)),
            Busy::Free => Command::Browse(true),
            _ => Command::Errand(Errand::Leave),
        };
    }
    let junk = hero.inventory().carried().filter_map(|(spot, item)| match spot {
        Spot::Bag(slot) if !item.is_healing_potion() => Some(Deal::Sell(slot)),
        _ => None,
    });
    let (dealings, is_last) = (&village.dealings, campaign.outings_left(rules) == 0);
    let stock =
        || dealings.stock.iter().enumerate().filter_map(|(index, item)| Some((index, item.as_ref()?)));
    let potions =
        stock().filter(|(_, item)| item.is_healing_potion() && hero.healing_potions() < ENOUGH_POTIONS);
    let upgrades = stock().filter(|(_, item)| item.kind != Kind::Potion && improves(item));
    let ventures = dealings.ventures.iter().enumerate().filter(|(_, (venture, _))| {
        is_last || (venture.flag().is_some() && campaign.outings_left(rules) < 7)
    });
    let mut deals = (0..rules.village.skills.len())
        .map(Deal::Learn)
        .chain(junk)
        .chain(potions.map(|(index, _)| Deal::Buy(index)))
        .chain(ventures.map(|(index, _)| Deal::Commission(index)))
        .chain(upgrades.map(|(index, _)| Deal::Buy(index)));
    let visits = |place| campaign.outings.get(&place).copied().unwrap_or(0);
    let offers = dealings.board.iter().enumerate();
    let outing = offers
        .min_by_key(|(_, outing)| (Some(outing.place) == avoid, visits(outing.place), outing.terms.risk))
        .map_or(0, |(index, _)| index);
    let deal = deals.find(|&deal| village.check(deal, hero, rules).is_ok()).unwrap_or(Deal::SetOut(outing));
    let counter = deal.counter();
    Command::Errand(match village.busy {
        Busy::At(here) if here == counter => Errand::Deal(deal),
        Busy::At(_) | Busy::Free => Errand::Shortcut(counter),
        _ => Errand::Leave,
    })
}
