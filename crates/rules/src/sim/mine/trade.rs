//! The trader, who calls at a trading post with a few wares and a purse.

use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Blocker, Goods, LogLine, Mine, MineEvent, TickContext};
use crate::content::Id;
use crate::content::mine::{BuildingPart, MineRules};
use crate::content::units::{Ticks, percent_of};

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Trader {
    /// How long the post has waited for him.
    waited: Ticks,
    has_called: bool,
    /// It runs only while he is here.
    pub leaves_in: Ticks,
    /// The kinds of ware that he came with, and what is left of them.
    #[serde(default)]
    pub brought: Vec<Id>,
    pub wares: Goods,
    pub craves: Vec<Id>,
    pub purse: u32,
}

impl Trader {
    pub fn is_here(&self) -> bool {
        self.leaves_in.is_running()
    }

    pub fn comes_in(&self, rules: &MineRules) -> Ticks {
        (if self.has_called { rules.trade.every } else { rules.trade.first }) - self.waited
    }

    /// What he asks for one.
    pub fn price(&self, good: &str, rules: &MineRules) -> u32 {
        rules.goods.get(good).map_or(0, |good| good.worth.0.unsigned_abs()).max(1)
    }

    /// What he pays for one. It may be nothing.
    pub fn offer(&self, good: &Id, rules: &MineRules) -> u32 {
        let share = if self.craves.contains(good) { rules.trade.pays_craved } else { rules.trade.pays };
        let worth =
            rules.goods.get(good).filter(|_| *good != rules.trade.coin).map_or(0, |good| good.worth.0);
        percent_of(worth, share.0).unsigned_abs()
    }
}

impl Mine {
    /// He leaves when a raid begins, and waits for its end before he comes.
    pub(super) fn tick_trader(&mut self, elapsed: Ticks, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        let post = self.built(BuildingPart::Market).find(|&at| self.is_in_reach(at) && !self.is_raided());
        if self.trader.is_here() {
            self.trader.leaves_in =
                if post.is_some() { self.trader.leaves_in - elapsed } else { Ticks::ZERO };
            return;
        }
        let Some(post) = post else { return };
        self.trader.waited = self.trader.waited + elapsed;
        if self.trader.comes_in(rules).is_running() {
            return;
        }
        let (terms, mut wares, mut craves) = (&rules.trade, Goods::default(), Vec::new());
        for _ in 0..terms.brings.0 {
            let left = terms.wares.iter().filter(|(good, _)| wares.count(good) == 0);
            let Some((good, &count)) = left.choose_stable(&mut self.rng) else { break };
            wares.add(good, count.into());
        }
        for _ in 0..terms.craves.0 {
            // Only what a workshop that stands could make, so that he is worth preparing for.
            let wanted: Vec<_> = rules
                .recipes
                .iter()
                .filter(|recipe| self.standing(recipe.at).next().is_some())
                .map(|recipe| &recipe.makes.0)
                .filter(|&good| {
                    self.trader.offer(good, rules) > 0 && wares.count(good) == 0 && !craves.contains(good)
                })
                .collect();
            craves.extend(wanted.into_iter().choose_stable(&mut self.rng).cloned());
        }
        let (leaves_in, purse) = (terms.stays.max(Ticks(1)), terms.purse.0.unsigned_abs());
        let brought = wares.iter().map(|(good, _)| good.clone()).collect();
        self.trader =
            Trader { waited: Ticks::ZERO, has_called: true, leaves_in, brought, wares, craves, purse };
        self.record(LogLine::new("trader", post));
        ctx.tell(MineEvent::TraderCame);
    }

    pub fn buy_blocker(&self, good: &Id, rules: &MineRules) -> Option<Blocker> {
        if !self.trader.is_here() {
            Some(Blocker::NoTrader)
        } else if self.trader.wares.count(good) == 0 {
            Some(Blocker::SoldOut)
        } else {
            (self.stock.count(&rules.trade.coin) < self.trader.price(good, rules)).then_some(Blocker::NoCoins)
        }
    }

    pub fn sell_blocker(&self, good: &Id, rules: &MineRules) -> Option<Blocker> {
        match self.trader.offer(good, rules) {
            _ if !self.trader.is_here() => Some(Blocker::NoTrader),
            0 => Some(Blocker::Unwanted),
            _ if self.stock.count(good) == 0 => Some(Blocker::NoGoods),
            offer => (self.trader.purse < offer).then_some(Blocker::EmptyPurse),
        }
    }

    pub(super) fn buy(&mut self, index: usize, rules: &MineRules) -> Result<(), Blocker> {
        let good = rules.goods.keys().nth(index).ok_or(Blocker::NothingThere)?;
        self.buy_blocker(good, rules).map_or(Ok(()), Err)?;
        let price = self.trader.price(good, rules);
        self.stock.give(&rules.trade.coin, price, &mut self.tally.spent);
        self.trader.wares.give(good, 1, &mut self.stock);
        self.tally.bought.add(good, 1);
        self.trader.purse = self.trader.purse.saturating_add(price);
        self.tally.traded = self.tally.traded.saturating_add(price);
        Ok(())
    }

    pub(super) fn sell(&mut self, index: usize, rules: &MineRules) -> Result<(), Blocker> {
        let good = rules.goods.keys().nth(index).ok_or(Blocker::NothingThere)?;
        self.sell_blocker(good, rules).map_or(Ok(()), Err)?;
        let offer = self.trader.offer(good, rules);
        self.stock.give(good, 1, &mut self.tally.spent);
        self.stock.add(&rules.trade.coin, offer);
        self.tally.bought.add(&rules.trade.coin, offer);
        self.trader.purse -= offer;
        self.tally.traded = self.tally.traded.saturating_add(offer);
        Ok(())
    }
}
