//! The shop, the smith, the stash, the quest board and the trainer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Busy, HEAP, Turn, Village};
use crate::content::Rules;
use crate::content::campaign::Venture;
use crate::content::item::{ItemRules, Kind};
use crate::content::units::percent_of;
use crate::content::village::Counter;
use crate::sim::items::{self, Handled, InventoryRefusal, Item, Spot};
use crate::sim::{Dice, Difficulty, Event, Hero, Modifier, Outing, Refusal};

pub const STASH_SIZE: usize = 48;
/// How many of the things last sold can be bought back.
const BUY_BACK: usize = 16;
const ALWAYS_STOCKED: [&str; 4] = ["healing_potion", "healing_potion", "healing_potion", "fury_potion"];

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Dealings {
    /// What is bought leaves a gap, so that a double click does not buy its neighbour too.
    pub stock: Vec<Option<Item>>,
    /// The latest first.
    pub sold: Vec<Item>,
    pub stash: Vec<Item>,
    pub board: Vec<Outing>,
    /// In the campaign: what else can be bought, and its price.
    #[serde(skip)]
    pub ventures: Vec<(Venture, i32)>,
}

/// A number is a place in the list that the deal takes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    Buy(usize),
    Sell(usize),
    BuyBack(usize),
    Temper(Spot),
    Store(usize),
    Fetch(usize),
    SetOut(usize),
    Learn(usize),
    Refund,
    /// Slots a relic, or takes it out.
    SwapRelic(usize),
    Commission(usize),
}

impl Deal {
    pub fn counter(self) -> Counter {
        match self {
            Self::Buy(_) | Self::Sell(_) | Self::BuyBack(_) => Counter::Shop,
            Self::Temper(_) => Counter::Smith,
            Self::Store(_) | Self::Fetch(_) => Counter::Stash,
            Self::SetOut(_) => Counter::Board,
            Self::Learn(_) | Self::Refund => Counter::Trainer,
            Self::SwapRelic(_) => Counter::Relics,
            Self::Commission(_) => Counter::Works,
        }
    }
}

impl Dealings {
    pub(super) fn renew(&mut self, rules: &Rules, hero: &Hero, difficulty: Difficulty, dice: &mut Dice) {
        let level = hero.level();
        let staples = ALWAYS_STOCKED.into_iter().filter_map(|base| items::plain(&rules.items, base, level));
        let finds = (0..rules.village.life.stock.0).map(|_| items::roll(&rules.items, level + 1, 100, dice));
        self.stock = staples.chain(finds).map(Some).collect();
        self.board = Outing::on_offer(difficulty, dice);
    }
}

fn list_price(item: &Item, rules: &ItemRules) -> i32 {
    match item.kind {
        Kind::Potion if item.only_restores() => 24,
        Kind::Potion => 400,
        _ => 12 + 4 * item.level.clamp(0, 100) + (item.worth(&rules.loot.worth) / 5).clamp(0, 100_000) as i32,
    }
}

impl Village {
    /// The item that a deal is about.
    pub fn subject<'a>(&'a self, deal: Deal, hero: &'a Hero) -> Option<&'a Item> {
        let Dealings { stock, sold, stash, .. } = &self.dealings;
        match deal {
            Deal::Buy(index) => stock.get(index)?.as_ref(),
            Deal::BuyBack(index) => sold.get(index),
            Deal::Fetch(index) => stash.get(index),
            Deal::Sell(slot) | Deal::Store(slot) => hero.inventory().item_at(Spot::Bag(slot), &[]),
            Deal::Temper(spot) => hero.inventory().item_at(spot, &[]),
            Deal::SetOut(_) | Deal::Learn(_) | Deal::Refund | Deal::SwapRelic(_) | Deal::Commission(_) => {
                None
            }
        }
    }

    /// The gold that a deal takes, which is negative for a sale.
    pub fn price(&self, deal: Deal, hero: &Hero, rules: &Rules) -> i32 {
        if let Deal::Commission(index) = deal {
            return self.dealings.ventures.get(index).map_or(0, |(_, price)| *price);
        }
        let (Some(item), life) = (self.subject(deal, hero), &rules.village.life) else { return 0 };
        let price = list_price(item, &rules.items);
        match deal {
            Deal::Buy(_) => price,
            Deal::Sell(_) => -percent_of(price, life.shop_pays.0),
            Deal::BuyBack(_) => percent_of(price, life.shop_pays.0),
            Deal::Temper(_) => {
                (20 + price / 2) * (1 + i32::from(item.tempers))
                    / if self.flags.contains(&life.smiths_favour) { 2 } else { 1 }
            }
            _ => 0,
        }
    }

    pub fn check(&self, deal: Deal, hero: &Hero, rules: &Rules) -> Result<(), Refusal> {
        let nothing = Refusal::Inventory(InventoryRefusal::NothingThere);
        let refusal = match (deal, self.subject(deal, hero)) {
            (Deal::SetOut(index), _) => (index >= self.dealings.board.len()).then_some(nothing),
            (Deal::Commission(index), _) => {
                (self.dealings.ventures.get(index).ok_or(nothing)?.1 > hero.gold).then_some(Refusal::NoGold)
            }
            (Deal::SwapRelic(index), _) => {
                let is_full = hero.slotted_relics().count() >= rules.campaign.course.relic_slots.0 as usize;
                (!hero.relics().get(index).ok_or(nothing)?.is_slotted && is_full).then_some(Refusal::NoSlot)
            }
            (Deal::Refund, _) => hero.skills().is_empty().then_some(nothing),
            (Deal::Learn(index), _) => match rules.village.skills.get(index).ok_or(nothing)? {
                skill if hero.knows(&skill.id) => Some(Refusal::Known),
                skill if skill.needs.as_ref().is_some_and(|needed| !hero.knows(needed)) => {
                    Some(Refusal::NotYet)
                }
                _ => (hero.skill_points() == 0).then_some(Refusal::NoPoints),
            },
            (_, None) => Some(nothing),
            (Deal::Temper(_), Some(item))
                if !item.can_be_tempered()
                    || i32::from(item.tempers) >= rules.village.life.most_tempers.0 =>
            {
                Some(Refusal::Untemperable)
            }
            (Deal::Store(_), _) => (self.dealings.stash.len() >= STASH_SIZE).then_some(Refusal::StashFull),
            _ if self.price(deal, hero, rules) > hero.gold => Some(Refusal::NoGold),
            (Deal::Buy(_) | Deal::BuyBack(_) | Deal::Fetch(_), _) => {
                (!hero.inventory().has_room()).then_some(Refusal::Inventory(InventoryRefusal::BagFull))
            }
            _ => None,
        };
        refusal.map_or(Ok(()), Err)
    }

    pub(super) fn deal(&mut self, deal: Deal, turn: &mut Turn) {
        if let Err(refusal) = self.check(deal, turn.hero, turn.all) {
            return turn.events.push(Event::Refused(refusal));
        }
        let price = self.price(deal, turn.hero, turn.all);
        let (hero, Dealings { stock, sold, stash, board, ventures }) = (&mut *turn.hero, &mut self.dealings);
        hero.gold = hero.gold.saturating_sub(price);
        match deal {
            Deal::Buy(index) => _ = stock[index].take().map(|item| hero.receive(item, &mut self.heap, HEAP)),
            Deal::BuyBack(index) => _ = hero.receive(sold.remove(index), &mut self.heap, HEAP),
            Deal::Fetch(index) => _ = hero.receive(stash.remove(index), &mut self.heap, HEAP),
            Deal::Store(slot) => stash.extend(hero.hand_over(slot)),
            Deal::Sell(slot) => {
                sold.splice(..0, hero.hand_over(slot));
                sold.truncate(BUY_BACK);
            }
            Deal::Temper(spot) => hero.temper(spot, turn.all.village.life.temper.0),
            Deal::SetOut(index) => (self.departure, self.busy) = (Some(board[index]), Busy::Free),
            Deal::Learn(index) => {
                let skill = &turn.all.village.skills[index];
                hero.learn(Modifier { id: skill.id.clone(), stats: skill.stats.clone() });
            }
            Deal::Refund => hero.forget_skills(),
            Deal::SwapRelic(index) => hero.swap_relic(index),
            Deal::Commission(index) => self.commission = Some(ventures[index].0),
        }
        turn.events.push(match deal.counter() {
            Counter::Shop | Counter::Works => Event::Paid,
            Counter::Smith => Event::Tempered,
            Counter::Trainer | Counter::Relics => Event::Mutated,
            Counter::Stash | Counter::Board => Event::Handled(Handled::Placed),
        });
    }
}
