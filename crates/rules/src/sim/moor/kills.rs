//! What a knight's death brings.

use super::{Moor, MoorStage, Phase, SpokenLine, TickContext};
use crate::content::Stat;
use crate::content::units::{Ticks, percent_of};
use crate::sim::Event;
use crate::sim::skirmish::{ArenaRules, Corpse, Point};

impl Moor {
    pub(super) fn remove_dead(&mut self, ctx: &mut TickContext) {
        self.set_off_the_dead(ctx);
        for mut knight in Corpse::collect(&mut self.corpses, &mut self.knights) {
            knight.say(SpokenLine::Death, ctx);
            if ctx.rules.moor.captains.contains_key(&knight.kind) {
                self.mourn(&knight, ctx);
            }
            let (kind, at) = (knight.of(&ctx.rules.moor), knight.body.at);
            if knight.kind == ctx.rules.moor.enemies.captain {
                self.tally.captains_killed = self.tally.captains_killed.saturating_add(1);
                self.grudge = None;
                ctx.events.push(Event::CaptainKilled);
            }
            if kind.traits.object {
                ctx.events.push(Event::Doused { at });
            } else if self.stage == MoorStage::Playing {
                self.reward_kill(at, kind.reward.0, ctx);
            }
        }
    }

    fn reward_kill(&mut self, at: Point, worth: i32, ctx: &mut TickContext) {
        let (rules, hunt) = (&ctx.rules.moor, &ctx.rules.moor.hunt);
        let worth = if self.clock.is_dawn_near(hunt) { percent_of(worth, hunt.late_kills.0) } else { worth };
        if self.clock.phase != Phase::Day {
            self.tally.kills_owed = self.tally.kills_owed.saturating_sub(1);
        }
        let score = self.tally.count_kill(worth, hunt);
        ctx.events.push(Event::EnemyKilled { at, score, chain: self.tally.chain });
        self.clock.hold_back_dawn(Ticks::from_millis(ctx.hero.stat(Stat::LongNightMs)), hunt);
        self.fight(ctx).heal(rules.monster.kill_healing.0);
    }
}
