//! The inventory as the crypt sees it: which pile it shows, and what its commands do to the monster.

use super::level::{TileAt, centre_of, tile_of};
use super::{Crypt, Turn};
use crate::content::crypt::CryptRules;
use crate::sim::items::{Handled, InventoryCommand};
use crate::sim::skirmish::Order;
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

    pub(super) fn browse(&mut self, tile: TileAt, turn: &mut Turn) {
        (self.browsing, self.monster.order) = (Some(tile), Order::None);
        if self.floor.piles.visit(tile) {
            turn.events.push(Event::PileOpened { at: centre_of(tile) });
        }
    }

    pub(super) fn stop_browsing(&mut self, turn: &mut Turn) {
        let tile = self.ground_tile(turn.rules);
        turn.hero.put_down_held(&mut self.floor.piles, tile);
        self.browsing = None;
        self.fit_health(turn);
    }

    /// Taking gear off may lower the most health. It is left until the screen closes, so trying things on is free.
    fn fit_health(&mut self, turn: &Turn) {
        self.monster.body.health = self.monster.body.health.min(turn.hero.max_health());
    }

    /// Only a healing potion can be reached without opening the inventory.
    pub(super) fn handle_items(&mut self, command: InventoryCommand, turn: &mut Turn) {
        match command {
            InventoryCommand::Close => return self.stop_browsing(turn),
            InventoryCommand::Drink if self.monster.wounds(turn.hero) == 0 => {
                return turn.refuse(Refusal::NotHungry);
            }
            InventoryCommand::Drink => {}
            _ if self.browsing.is_none() => return,
            _ => {}
        }
        let tile = self.ground_tile(turn.rules);
        let on_ground = self.floor.piles.items_at(tile).len();
        match turn.hero.handle(command, &mut self.floor.piles, tile, &turn.all.items) {
            Err(refusal) => turn.refuse(Refusal::Inventory(refusal)),
            Ok(handled) => {
                let taken = on_ground.saturating_sub(self.floor.piles.items_at(tile).len());
                self.tally.items_looted = self.tally.items_looted.saturating_add(taken as u32);
                turn.events.push(Event::Handled(handled));
                if let Handled::Drank { health, fury } = handled {
                    self.heal(health, turn);
                    self.monster.gain_fury(fury, &turn.rules.monster);
                }
            }
        }
    }
}
