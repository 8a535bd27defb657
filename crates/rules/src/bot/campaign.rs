//! The skilled bot between outings. It uses every counter, then takes the places in turn.

use super::build::BuildPlan;
use super::gear;
use crate::content::item::ItemKind;
use crate::sim::campaign::Campaign;
use crate::sim::items::{InventoryCommand, Item, ItemLocation};
use crate::sim::village::{Activity, Transaction, Village, VillageCommand};
use crate::sim::{Command, Place};

const ENOUGH_POTIONS: usize = 6;

pub(super) fn next_command(
    campaign: &Campaign,
    village: &Village,
    plan: BuildPlan,
    avoid: Option<Place>,
) -> Command {
    let BuildPlan { hero, rules, .. } = plan;
    let improves = |item: &Item| gear::improves(item, hero, &rules.items);
    if let Some((spot, _)) = hero.inventory().carried().find(|(_, item)| improves(item)) {
        return match village.activity {
            Activity::Browsing => Command::Inventory(InventoryCommand::Use(spot)),
            Activity::Idle => Command::Browse(true),
            _ => Command::VillageCommand(VillageCommand::Leave),
        };
    }
    let junk = hero.inventory().carried().filter_map(|(spot, item)| match spot {
        ItemLocation::Bag(slot) if !item.is_healing_potion() => Some(Transaction::Sell(slot)),
        _ => None,
    });
    let (shops, is_last) = (&village.shops, campaign.outings_left(rules) == 0);
    let stock = || shops.stock.iter().enumerate().filter_map(|(index, item)| Some((index, item.as_ref()?)));
    let potions =
        stock().filter(|(_, item)| item.is_healing_potion() && hero.healing_potions() < ENOUGH_POTIONS);
    let upgrades = stock().filter(|(_, item)| item.kind != ItemKind::Potion && improves(item));
    let for_sale = shops.for_sale.iter().enumerate().filter(|(_, (purchase, _))| {
        is_last || (purchase.flag().is_some() && campaign.outings_left(rules) < 7)
    });
    let mut transactions = plan
        .skills()
        .chain(plan.swap_ability())
        .chain(junk)
        .chain(potions.map(|(index, _)| Transaction::Buy(index)))
        .chain(for_sale.map(|(index, _)| Transaction::Purchase(index)))
        .chain(upgrades.map(|(index, _)| Transaction::Buy(index)));
    let visits = |place| campaign.outings.get(&place).copied().unwrap_or(0);
    let offers = shops.board.iter().enumerate();
    let outing = offers
        .min_by_key(|(_, outing)| (Some(outing.place) == avoid, visits(outing.place), outing.terms.risk))
        .map_or(0, |(index, _)| index);
    let transaction = transactions
        .find(|&transaction| village.check(transaction, hero, rules).is_ok())
        .unwrap_or(Transaction::SetOut(outing));
    deal(village, transaction)
}

/// The next step toward making a transaction.
pub(super) fn deal(village: &Village, transaction: Transaction) -> Command {
    let counter = transaction.counter();
    Command::VillageCommand(match village.activity {
        Activity::At(here) if here == counter => VillageCommand::Deal(transaction),
        Activity::At(_) | Activity::Idle => VillageCommand::Shortcut(counter),
        _ => VillageCommand::Leave,
    })
}
