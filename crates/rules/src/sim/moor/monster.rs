//! What is particular to the monster on the moor: its commands, firelight, and where it can hide.

use super::{Moor, MoorStage, TickContext};
use crate::content::units::Ticks;
use crate::content::{Rules, Stat};
use crate::sim::items::{InventoryCommand, Piles};
use crate::sim::skirmish::{Arena, ArenaRules, MonsterAction};
use crate::sim::{Command, Event, Hero, Refusal};

impl Moor {
    pub(super) fn apply_command(&mut self, command: Command, ctx: &mut TickContext) {
        match command {
            Command::Choose(index) => self.choose(index, ctx),
            Command::GoOn => self.go_on(ctx),
            Command::Manual(manual) => self.instinct.is_off = manual,
            _ if self.stage != MoorStage::Playing && command != Command::Halt => {}
            Command::Mark(id) if self.instinct.marked != Some(id) => {
                self.instinct.marked = Some(id);
                ctx.events.push(Event::Marked);
            }
            Command::ShutEye(true) if !self.is_night(ctx.rules) => ctx.refuse(Refusal::OnlyAtNight),
            Command::Inventory(InventoryCommand::Drink) => {
                self.drink(ctx).unwrap_or_else(|refusal| ctx.refuse(refusal))
            }
            _ => self.fight(ctx).command(command),
        }
    }

    fn drink(&mut self, ctx: &mut TickContext) -> Result<(), Refusal> {
        self.fight(ctx).check_drink()?;
        // Drinking drops nothing, so it needs no ground.
        let drunk = ctx.hero.handle(InventoryCommand::Drink, &mut Piles::default(), (0, 0), &ctx.rules.items);
        drunk.map(|change| self.fight(ctx).absorb(change)).map_err(Refusal::Inventory)
    }

    pub(super) fn move_monster(&mut self, ctx: &mut TickContext) {
        self.fight(ctx).tick_monster();
        if self.stage != MoorStage::Lost {
            self.follow_instinct(ctx);
            self.hide(ctx);
        }
    }

    /// The share of its speed, in percent, that flames leave the monster where it stands.
    pub fn speed_in_firelight(&self, hero: &Hero, rules: &Rules) -> i32 {
        let at = self.monster.body.at;
        if !self.is_night(rules) || hero.has(Stat::Undazzled) || self.is_darkened(at, rules) {
            return 100;
        }
        let shining = self.flames(&rules.moor).filter(|(flame, light)| flame.is_within(light.radius, at));
        shining.map(|(_, light)| light.monster_speed.0).min().unwrap_or(100)
    }

    /// A shut eye hides the monster at night, and reeds do by day. Knights hunt the spot where it was last seen.
    fn hide(&mut self, ctx: &mut TickContext) {
        let (monster, hiding) = (&self.monster, &ctx.rules.moor.monster.hiding);
        let is_covered = monster.eye_shut || !self.is_night(ctx.rules) && self.land.is_cover(monster.body.at);
        let is_quiet = !matches!(monster.action, MonsterAction::Move(_));
        let is_unseen = is_covered && is_quiet && self.nearest_enemy(hiding.found_within).is_none();
        self.unseen = if is_unseen { self.unseen + Ticks(1) } else { Ticks::ZERO };
        let is_concealed = self.unseen > hiding.takes.percent(if monster.eye_shut { 30 } else { 100 });
        self.fight(ctx).hide(is_concealed);
        if !self.monster.hidden {
            self.last_seen = self.monster.body.at;
        }
    }
}
