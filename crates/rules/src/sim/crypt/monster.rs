//! What is particular to the monster in the crypt: its commands, what it sees, and where it can hide.

use super::level::tile_of;
use super::{Crypt, CryptStage, TickContext};
use crate::content::perk::Occasion;
use crate::sim::skirmish::{Arena, ArenaRules};
use crate::sim::{Command, Refusal};

impl Crypt {
    pub(super) fn apply_command(&mut self, command: Command, ctx: &mut TickContext) {
        match command {
            Command::Choose(index) => self.choose_quest(index, ctx),
            Command::Browse(false) => self.stop_browsing(ctx),
            _ if self.stage != CryptStage::Playing && command != Command::Halt => {}
            Command::Browse(true) => self.browse(self.ground_tile(&ctx.rules.crypt), ctx),
            Command::Inventory(command) => self.handle_items(command, ctx),
            Command::Approach(target)
                if !self.position_of(target).is_some_and(|at| self.floor.is_reachable(at)) =>
            {
                ctx.refuse(Refusal::NoWay);
            }
            _ => self.fight(ctx).command(command),
        }
    }

    pub(super) fn move_monster(&mut self, ctx: &mut TickContext) {
        if self.age == 1 {
            self.fight(ctx).fire(Occasion::Dusk, None);
        }
        self.fight(ctx).tick_monster();
        if self.stage == CryptStage::Lost {
            return;
        }
        // The rules need the light only for this, so a game that is not drawn can do without it otherwise.
        if self.monster.eye_shut {
            self.relight(ctx.rules, ctx.hero);
        }
        let (body, (x, y)) = (&self.monster.body, tile_of(self.monster.body.at));
        if (x, y) != tile_of(body.was) {
            self.floor.reveal_from(body.at);
        }
        // Darkness hides the monster, which means that its own lantern must be covered. A creature that is on its
        // trail must first be shaken off.
        let hiding = &ctx.rules.crypt.monster.hiding;
        let is_dark = || self.floor.light.tile(x, y).into_iter().all(|channel| channel <= hiding.darkness);
        let is_watched =
            || self.nearest_enemy(ctx.rules.crypt.enemies.ring).is_some_and(|creature| creature.is_alerted);
        let is_concealed =
            self.monster.eye_shut && (is_dark() || self.is_darkened(body.at, ctx.rules)) && !is_watched();
        self.fight(ctx).hide(is_concealed);
    }
}
