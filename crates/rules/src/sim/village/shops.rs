//! The shop, the smith, the stash, the quest board and the trainer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activity, HEAP, TickContext, Village};
use crate::content::Rules;
use crate::content::campaign::Purchase;
use crate::content::units::percent_of;
use crate::content::village::Counter;
use crate::sim::items::{self, InventoryChange, InventoryRefusal, Item, ItemLocation};
use crate::sim::{ABILITY_SLOTS, Difficulty, Event, GameRng, Hero, Outing, Refusal};

pub const STASH_SIZE: usize = 48;
/// How many of the things last sold can be bought back.
const BUY_BACK: usize = 16;
const ALWAYS_STOCKED: [&str; 4] = ["healing_potion", "healing_potion", "healing_potion", "fury_potion"];

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Shops {
    /// What is bought leaves a gap, so that a double click does not buy its neighbour too.
    pub stock: Vec<Option<Item>>,
    /// The latest first.
    pub sold: Vec<Item>,
    pub stash: Vec<Item>,
    pub board: Vec<Outing>,
    /// In the campaign: what else can be bought, and its price.
    #[serde(skip)]
    pub for_sale: Vec<(Purchase, i32)>,
    /// The item that the smith has been shown. It stays where it is.
    #[serde(skip)]
    pub shown: Option<ItemLocation>,
}

/// A number is a place in the list that the transaction takes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Transaction {
    Buy(usize),
    Sell(usize),
    BuyBack(usize),
    /// Asks what the smith can do with an item.
    Show(ItemLocation),
    Temper(ItemLocation),
    /// Replaces one of an item's affixes with another, at random.
    Reroll {
        spot: ItemLocation,
        affix: usize,
    },
    Store(usize),
    Fetch(usize),
    SetOut(usize),
    Learn(usize),
    Refund,
    /// Slots a relic, or takes it out.
    SwapRelic(usize),
    WearMutation(usize),
    /// Puts one of the known abilities in a slot.
    SlotAbility {
        ability: usize,
        slot: usize,
    },
    Purchase(usize),
}

impl Transaction {
    pub fn counter(self) -> Counter {
        match self {
            Self::Buy(_) | Self::Sell(_) | Self::BuyBack(_) => Counter::Shop,
            Self::Show(_) | Self::Temper(_) | Self::Reroll { .. } => Counter::Smith,
            Self::Store(_) | Self::Fetch(_) => Counter::Stash,
            Self::SetOut(_) => Counter::Board,
            Self::Learn(_) | Self::Refund => Counter::Trainer,
            Self::SwapRelic(_) | Self::WearMutation(_) | Self::SlotAbility { .. } => Counter::Lair,
            Self::Purchase(_) => Counter::Works,
        }
    }
}

impl Shops {
    pub(super) fn renew(&mut self, rules: &Rules, hero: &Hero, difficulty: Difficulty, rng: &mut GameRng) {
        let level = hero.level();
        let staples = ALWAYS_STOCKED.into_iter().filter_map(|base| items::plain(&rules.items, base, level));
        let finds = (0..rules.village.tuning.stock.0).map(|_| items::roll(&rules.items, level + 1, 100, rng));
        self.stock = staples.chain(finds).map(Some).collect();
        self.board = Outing::on_offer(difficulty, rules, rng);
    }
}

impl Village {
    /// The item that a transaction is about.
    pub fn subject<'a>(&'a self, transaction: Transaction, hero: &'a Hero) -> Option<&'a Item> {
        let Shops { stock, sold, stash, .. } = &self.shops;
        match transaction {
            Transaction::Buy(index) => stock.get(index)?.as_ref(),
            Transaction::BuyBack(index) => sold.get(index),
            Transaction::Fetch(index) => stash.get(index),
            Transaction::Sell(slot) | Transaction::Store(slot) => {
                hero.inventory().item_at(ItemLocation::Bag(slot), &[])
            }
            Transaction::Show(spot) | Transaction::Temper(spot) | Transaction::Reroll { spot, .. } => {
                hero.inventory().item_at(spot, &[])
            }
            Transaction::SetOut(_)
            | Transaction::Learn(_)
            | Transaction::Refund
            | Transaction::SwapRelic(_)
            | Transaction::WearMutation(_)
            | Transaction::SlotAbility { .. }
            | Transaction::Purchase(_) => None,
        }
    }

    /// The gold that a transaction takes, which is negative for a sale.
    pub fn price(&self, transaction: Transaction, hero: &Hero, rules: &Rules) -> i32 {
        if let Transaction::Purchase(index) = transaction {
            return self.shops.for_sale.get(index).map_or(0, |(_, price)| *price);
        }
        let (Some(item), tuning) = (self.subject(transaction, hero), &rules.village.tuning) else { return 0 };
        let price = items::list_price(item, &rules.items);
        let favour = if self.flags.contains(&tuning.smiths_favour) { 2 } else { 1 };
        match transaction {
            Transaction::Buy(_) => price,
            Transaction::Sell(_) => -percent_of(price, tuning.shop_pays.0),
            Transaction::BuyBack(_) => percent_of(price, tuning.shop_pays.0),
            Transaction::Temper(_) => (20 + price / 2) * (1 + i32::from(item.tempers)) / favour,
            // It goes by the level, since the item's own price may fall with a reroll.
            Transaction::Reroll { .. } => {
                (30 + 6 * item.level.clamp(0, 100)) * (1 + i32::from(item.rerolls)) / favour
            }
            _ => 0,
        }
    }

    pub fn check(&self, transaction: Transaction, hero: &Hero, rules: &Rules) -> Result<(), Refusal> {
        let nothing = Refusal::Inventory(InventoryRefusal::NothingThere);
        let refusal = match (transaction, self.subject(transaction, hero)) {
            (Transaction::SetOut(index), _) => (index >= self.shops.board.len()).then_some(nothing),
            (Transaction::Purchase(index), _) => {
                (self.shops.for_sale.get(index).ok_or(nothing)?.1 > hero.gold).then_some(Refusal::NoGold)
            }
            (Transaction::SwapRelic(index), _) => {
                let is_full = hero.slotted_relics().count() >= rules.campaign.tuning.relic_slots.0 as usize;
                (!hero.relics().get(index).ok_or(nothing)?.is_slotted && is_full).then_some(Refusal::NoSlot)
            }
            (Transaction::WearMutation(index), _) => (index >= hero.mutations().len()).then_some(nothing),
            (Transaction::SlotAbility { ability, slot }, _) => {
                (ability >= hero.known_abilities(rules).len() || slot >= ABILITY_SLOTS).then_some(nothing)
            }
            (Transaction::Refund, _) => hero.skills().is_empty().then_some(nothing),
            (Transaction::Learn(index), _) => match rules.village.skills.get(index).ok_or(nothing)? {
                skill if hero.knows(&skill.id) => Some(Refusal::Known),
                skill if skill.needs.as_ref().is_some_and(|needed| !hero.knows(needed)) => {
                    Some(Refusal::NotYet)
                }
                skill if hero.has_ruled_out(skill, rules) => Some(Refusal::Excluded),
                _ => (hero.skill_points() == 0).then_some(Refusal::NoPoints),
            },
            (_, None) => Some(nothing),
            (Transaction::Temper(_), Some(item))
                if !item.can_be_tempered()
                    || i32::from(item.tempers) >= rules.village.tuning.max_tempers.0 =>
            {
                Some(Refusal::Untemperable)
            }
            (Transaction::Reroll { affix, .. }, Some(item)) if !item.can_reroll(affix, &rules.items) => {
                Some(nothing)
            }
            (Transaction::Store(_), _) => {
                (self.shops.stash.len() >= STASH_SIZE).then_some(Refusal::StashFull)
            }
            _ if self.price(transaction, hero, rules) > hero.gold => Some(Refusal::NoGold),
            (Transaction::Buy(_) | Transaction::BuyBack(_) | Transaction::Fetch(_), Some(item)) => {
                (!hero.inventory().has_room_for(item))
                    .then_some(Refusal::Inventory(InventoryRefusal::BagFull))
            }
            _ => None,
        };
        refusal.map_or(Ok(()), Err)
    }

    pub(super) fn transact(&mut self, transaction: Transaction, ctx: &mut TickContext) {
        if let Err(refusal) = self.check(transaction, ctx.hero, ctx.rules) {
            return ctx.events.push(Event::Refused(refusal));
        }
        let price = self.price(transaction, ctx.hero, ctx.rules);
        let (hero, Shops { stock, sold, stash, board, for_sale, shown }) = (&mut *ctx.hero, &mut self.shops);
        hero.gold = hero.gold.saturating_sub(price);
        match transaction {
            Transaction::Buy(index) => {
                _ = stock[index].take().map(|item| hero.receive(item, &mut self.heap, HEAP))
            }
            Transaction::BuyBack(index) => _ = hero.receive(sold.remove(index), &mut self.heap, HEAP),
            Transaction::Fetch(index) => _ = hero.receive(stash.remove(index), &mut self.heap, HEAP),
            Transaction::Store(slot) => stash.extend(hero.hand_over(slot)),
            Transaction::Sell(slot) => {
                sold.splice(..0, hero.hand_over_one(slot));
                sold.truncate(BUY_BACK);
            }
            Transaction::Temper(spot) => hero.temper(spot, ctx.rules.village.tuning.temper.0),
            Transaction::Show(spot) => *shown = Some(spot),
            Transaction::Reroll { spot, affix } => hero.reroll(spot, affix, ctx.rules, &mut self.rng),
            Transaction::SetOut(index) => {
                (self.departure, self.activity) = (Some(board[index].clone()), Activity::Idle)
            }
            Transaction::Learn(index) => hero.learn(ctx.rules.village.skills[index].id.clone(), ctx.rules),
            Transaction::Refund => hero.forget_skills(ctx.rules),
            Transaction::SwapRelic(index) => hero.swap_relic(index, ctx.rules),
            Transaction::WearMutation(index) => hero.wear_mutation(index, ctx.rules),
            Transaction::SlotAbility { ability, slot } => {
                hero.slot_ability(slot, hero.known_abilities(ctx.rules)[ability].clone())
            }
            Transaction::Purchase(index) => self.purchase = Some(for_sale[index].0),
        }
        ctx.events.push(match transaction.counter() {
            Counter::Shop | Counter::Works => Event::Paid,
            Counter::Smith if matches!(transaction, Transaction::Show(_)) => {
                Event::Inventory(InventoryChange::Lifted)
            }
            Counter::Smith => Event::Tempered,
            Counter::Trainer | Counter::Lair => Event::Mutated,
            Counter::Stash | Counter::Board => Event::Inventory(InventoryChange::Placed),
        });
    }
}
