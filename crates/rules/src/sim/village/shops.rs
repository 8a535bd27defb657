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
/// How many transactions can be undone in a row.
const UNDO_DEPTH: usize = 64;
const ALWAYS_STOCKED: [&str; 4] = ["healing_potion", "healing_potion", "healing_potion", "fury_potion"];

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Shops {
    /// What is bought leaves a gap, so that a double click does not buy its neighbour too.
    pub stock: Vec<Option<Item>>,
    /// The latest first. This and the stash keep their gaps too.
    pub sold: Vec<Option<Item>>,
    pub stash: Vec<Option<Item>>,
    pub board: Vec<Outing>,
    /// In the campaign: what else can be bought, and its price.
    #[serde(skip)]
    pub for_sale: Vec<(Purchase, i32)>,
    /// The item that the smith has been shown. It stays where it is.
    #[serde(skip)]
    pub shown: Option<ItemLocation>,
    /// One for each transaction since the monster came to this counter.
    #[serde(skip)]
    undo_points: Vec<UndoPoint>,
}

/// All that a transaction can change, as it was before.
#[derive(Debug, Clone)]
struct UndoPoint {
    counter: Counter,
    hero: Hero,
    stock: Vec<Option<Item>>,
    sold: Vec<Option<Item>>,
    stash: Vec<Option<Item>>,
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
    /// Takes back the last transaction at this counter, with its price.
    Undo(Counter),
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
            Self::Undo(counter) => counter,
        }
    }

    /// Whether it can never be undone, since it rolls dice or changes the campaign.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Reroll { .. } | Self::Purchase(_) | Self::SetOut(_))
    }
}

impl Shops {
    /// Away from the counter the hero may change, and undoing would then copy or lose things.
    pub(super) fn expire_undo(&mut self, activity: &Activity) {
        self.undo_points.retain(|point| *activity == Activity::At(point.counter));
    }

    fn record_undo(&mut self, transaction: Transaction, hero: &Hero) {
        let (counter, Self { stock, sold, stash, undo_points, .. }) = (transaction.counter(), self);
        if transaction.is_final() {
            undo_points.clear();
        } else if counter != Counter::Lair
            && !matches!(transaction, Transaction::Show(_) | Transaction::Undo(_))
        {
            undo_points.drain(..undo_points.len().saturating_sub(UNDO_DEPTH - 1));
            let [stock, sold, stash] = [stock, sold, stash].map(|items| items.clone());
            undo_points.push(UndoPoint { counter, hero: hero.clone(), stock, sold, stash });
        }
    }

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
            Transaction::BuyBack(index) => sold.get(index)?.as_ref(),
            Transaction::Fetch(index) => stash.get(index)?.as_ref(),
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
            | Transaction::Undo(_)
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
            (Transaction::Undo(counter), _) => {
                self.shops.undo_points.last().is_none_or(|point| point.counter != counter).then_some(nothing)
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
                (self.shops.stash.iter().flatten().count() >= STASH_SIZE).then_some(Refusal::StashFull)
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
        self.shops.record_undo(transaction, ctx.hero);
        let (hero, Shops { stock, sold, stash, board, for_sale, shown, undo_points }) =
            (&mut *ctx.hero, &mut self.shops);
        hero.gold = hero.gold.saturating_sub(price);
        let mut take =
            |place: &mut Option<Item>| _ = place.take().map(|item| hero.receive(item, &mut self.heap, HEAP));
        match transaction {
            Transaction::Buy(index) => take(&mut stock[index]),
            Transaction::BuyBack(index) => take(&mut sold[index]),
            Transaction::Fetch(index) => take(&mut stash[index]),
            Transaction::Store(slot) => match stash.iter().position(Option::is_none) {
                Some(gap) => stash[gap] = hero.hand_over(slot),
                None => stash.push(hero.hand_over(slot)),
            },
            Transaction::Undo(_) => {
                if let Some(before) = undo_points.pop() {
                    (*hero, *stock, *sold, *stash) = (before.hero, before.stock, before.sold, before.stash);
                }
            }
            Transaction::Sell(slot) => {
                sold.retain(Option::is_some);
                sold.insert(0, hero.hand_over_one(slot));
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
            _ if matches!(transaction, Transaction::Undo(_)) => Event::Inventory(InventoryChange::Placed),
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
