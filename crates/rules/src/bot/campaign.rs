//! The skilled bot between outings. It uses every counter, then takes the places in turn.

use super::build::BuildPlan;
use super::fighter::Fighter;
use super::gear;
use crate::content::crypt::QuestKind;
use crate::content::item::ItemKind;
use crate::sim::campaign::Campaign;
use crate::sim::crypt::{Crypt, CryptFixtureKind, QuestGoal};
use crate::sim::items::{InventoryCommand, Item, ItemLocation};
use crate::sim::village::{Activity, Transaction, Village, VillageCommand};
use crate::sim::{Chapter, Command, Outing, Place, Risk, Target};

const ENOUGH_POTIONS: usize = 6;
/// The deepest that it goes in a descent.
const FLOORS: usize = 5;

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
    let offers = shops.board.iter().enumerate();
    let outing =
        offers.min_by_key(|(_, outing)| rank(outing, campaign, plan, avoid)).map_or(0, |(index, _)| index);
    let transaction = transactions
        .find(|&transaction| village.check(transaction, hero, rules).is_ok())
        .unwrap_or(Transaction::SetOut(outing));
    deal(village, transaction)
}

/// The lowest is taken. It uses all of a respite, meets every captain, and otherwise takes the places in turn.
fn rank(outing: &Outing, campaign: &Campaign, plan: BuildPlan, avoid: Option<Place>) -> impl Ord + use<> {
    let BuildPlan { hero, rules, .. } = plan;
    let (risk, place) = (outing.risk(hero, rules), outing.place);
    let turn = [Place::Crypt, Place::Mine, Place::Moor].iter().position(|&each| each == place);
    // Only fights make it stronger in time for another siege.
    let is_idle = campaign.sieges_lost > 0 && place == Place::Mine;
    let visits = campaign.outings.get(&place).copied().unwrap_or(0);
    let is_urgent = campaign.lamp_move.as_ref().is_some_and(|next| next.is(outing));
    let descents = campaign.log.iter().filter(|entry| entry.quest == Some(QuestKind::Descent)).count();
    let wants_descent = descents + 1 < usize::from(campaign.act(rules));
    let is_wanted =
        is_urgent || place == Place::Crypt && (outing.quest == Some(QuestKind::Descent)) == wants_descent;
    let shunned =
        (outing.terms.chapter == Chapter::Siege, Some(place) == avoid, risk == Risk::Deadly, is_idle);
    (shunned, outing.captain.is_none(), visits, turn, !is_wanted, outing.terms.danger)
}

impl Fighter<'_, Crypt> {
    /// In a campaign's descent it passes the portal and takes the stairs, while it has the potions for another floor.
    pub(super) fn press_on(&self, goal: QuestGoal) -> Option<Target> {
        let (crypt, stairs) = (self.place, self.place.campaign_stairs()?);
        let is_bold =
            goal == QuestGoal::Exit && crypt.depth() + 1 < FLOORS && self.hero.healing_potions() >= 2;
        let (id, _) = crypt
            .floor
            .numbered_fixtures()
            .find(|(_, fixture)| fixture.at == stairs && fixture.kind == CryptFixtureKind::StairsDown)?;
        (is_bold && crypt.floor.is_reachable(stairs)).then_some(Target::Fixture(id))
    }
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
