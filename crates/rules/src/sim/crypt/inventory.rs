//! The inventory as the crypt sees it: which pile it shows, and what its commands do to the monster.

use super::level::{TileAt, centre_of, tile_of};
use super::{Crypt, TickContext};
use crate::content::crypt::CryptRules;
use crate::sim::items::{InventoryCommand, Item};
use crate::sim::skirmish::{ArenaRules, MoveOrder};
use crate::sim::{Event, Refusal};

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
