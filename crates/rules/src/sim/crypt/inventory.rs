//! The inventory as the crypt sees it: which pile it shows, what is picked up without it, and what its commands do to the monster.

use super::level::{TileAt, centre_of, tile_of};
use super::{Crypt, CryptStage, TickContext};
use crate::content::crypt::CryptRules;
use crate::content::units::Length;
use crate::sim::items::{InventoryCommand, Item, ItemPile};
use crate::sim::skirmish::{ArenaRules, MoveOrder};
use crate::sim::{Event, Refusal};

/// Gold and potions this near are picked up in passing.
const POCKETS_WITHIN: Length = Length::tiles(1.1);

impl Crypt {
    /// The tile that the inventory's ground row stands for: the nearest pile's, or the monster's own.
    pub fn ground_tile(&self, rules: &CryptRules) -> TileAt {
        let from = self.monster.body.at;
        let piles =
            self.floor.piles.iter().filter(|pile| self.is_at_hand(centre_of(pile.tile), rules.monster.reach));
        let nearest =
            piles.min_by_key(|pile| (pile.items.is_empty(), centre_of(pile.tile).distance_squared(from)));
        self.browsing.or(nearest.map(|pile| pile.tile)).unwrap_or(tile_of(from))
    }

    /// Takes what lies loose on `tile`, or opens the chest or bag there.
    pub(super) fn use_pile(&mut self, tile: TileAt, ctx: &mut TickContext) {
        self.collect_gold(tile, ctx);
        match self.floor.piles.at(tile).map(ItemPile::is_loose) {
            Some(true) => self.handle_at(InventoryCommand::Take(0), tile, ctx),
            Some(false) => self.browse(tile, ctx),
            None => {}
        }
    }

    /// Picks up the gold and the potions that the monster walks over. A potion with no room is left in silence.
    pub(super) fn pocket_drops(&mut self, ctx: &mut TickContext) {
        let piles =
            self.floor.piles.iter().filter(|pile| self.stage == CryptStage::Playing && pile.is_pocketed());
        let near =
            piles.map(|pile| pile.tile).filter(|&tile| self.is_at_hand(centre_of(tile), POCKETS_WITHIN));
        for tile in Vec::from_iter(near) {
            self.collect_gold(tile, ctx);
            let fits =
                |pile: &ItemPile| pile.items.iter().all(|item| ctx.hero.inventory().has_room_for(item));
            if self.floor.piles.at(tile).is_some_and(|pile| pile.is_pocketed() && fits(pile)) {
                self.handle_at(InventoryCommand::Take(0), tile, ctx);
            }
        }
    }

    fn collect_gold(&mut self, tile: TileAt, ctx: &mut TickContext) {
        let gold = self.floor.piles.take_gold(tile);
        if gold > 0 {
            ctx.events.push(Event::Gold { at: centre_of(tile), amount: ctx.hero.gain_gold(gold) });
        }
    }

    pub(super) fn browse(&mut self, tile: TileAt, ctx: &mut TickContext) {
        (self.browsing, self.monster.order) = (Some(tile), MoveOrder::None);
        if self.floor.piles.visit(tile) {
            ctx.events.push(Event::PileOpened { at: centre_of(tile) });
        }
    }

    pub(super) fn stop_browsing(&mut self, ctx: &mut TickContext) {
        let tile = self.ground_tile(&ctx.rules.crypt);
        ctx.hero.put_down_held(&mut self.floor.piles, tile);
        self.browsing = None;
        self.fit_health(ctx);
    }

    /// Taking gear off may lower the most health. It is left until the screen closes, so trying things on is free.
    fn fit_health(&mut self, ctx: &TickContext) {
        self.monster.body.health = self.monster.body.health.min(ctx.hero.max_health());
    }

    /// Only a healing potion can be reached without opening the inventory.
    pub(super) fn handle_items(&mut self, command: InventoryCommand, ctx: &mut TickContext) {
        match command {
            InventoryCommand::Close => return self.stop_browsing(ctx),
            InventoryCommand::Drink => {}
            _ if self.browsing.is_none() => return,
            _ => {}
        }
        let tile = self.ground_tile(&ctx.rules.crypt);
        let used = if let InventoryCommand::Use(spot) = command {
            ctx.hero.inventory().item_at(spot, self.floor.piles.items_at(tile))
        } else {
            None
        };
        if (command == InventoryCommand::Drink || used.is_some_and(Item::is_healing_potion))
            && let Err(refusal) = self.fight(ctx).check_drink()
        {
            return ctx.refuse(refusal);
        }
        self.handle_at(command, tile, ctx);
    }

    fn handle_at(&mut self, command: InventoryCommand, tile: TileAt, ctx: &mut TickContext) {
        let on_ground = self.floor.piles.items_at(tile).len();
        match ctx.hero.handle(command, &mut self.floor.piles, tile, &ctx.rules.items) {
            Err(refusal) => ctx.refuse(Refusal::Inventory(refusal)),
            Ok(handled) => {
                let taken = on_ground.saturating_sub(self.floor.piles.items_at(tile).len());
                self.tally.items_looted = self.tally.items_looted.saturating_add(taken as u32);
                self.fight(ctx).absorb(handled);
            }
        }
    }
}
