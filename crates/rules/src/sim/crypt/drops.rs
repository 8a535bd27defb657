//! What kills and broken things yield.

use rand::RngExt;

use super::level::{centre_of, tile_of};
use super::{Creature, Crypt, CryptFixtureKind, CryptStage, Origin, TickContext};
use crate::content::Stat;
use crate::content::units::{Length, percent_of};
use crate::sim::Event;
use crate::sim::items::{self, Item};
use crate::sim::rng::happens;
use crate::sim::skirmish::{ArenaRules, Corpse, Point};

const SCORE_FOR_EXPERIENCE: u64 = 5;
/// The percent of its health that a new level restores.
const LEVEL_HEALING: i32 = 50;

/// Each part of a creature that splits has this percent of its health.
const FRAGMENT: i32 = 35;
/// With this many on a floor, no more split.
const MAX_CREATURES: usize = 1000;

impl Crypt {
    pub(super) fn remove_dead(&mut self, ctx: &mut TickContext) {
        for dead in Corpse::collect(&mut self.floor.corpses, &mut self.floor.creatures) {
            let parts = if dead.details.origin == Origin::Fragment {
                0
            } else {
                dead.of(&ctx.rules.crypt).traits.splits.0
            };
            let room = MAX_CREATURES.saturating_sub(self.floor.creatures.len());
            for heading in dead.body.facing.fan(parts, 360 / parts.max(1)).take(room) {
                let part = self.floor.spawn(
                    &dead.kind,
                    dead.body.at,
                    dead.details.level,
                    Origin::Fragment,
                    &ctx.rules.crypt,
                );
                part.scale_health(FRAGMENT);
                part.body.radius = part.body.radius.percent(70);
                part.body.knock_back(dead.body.at - heading.times(Length::tiles(1.0)), Length::tiles(0.8));
                part.alert(self.monster.body.at, &ctx.rules.crypt);
            }
            if dead.is_boss(&ctx.rules.crypt) {
                let servants = self
                    .floor
                    .creatures
                    .iter_mut()
                    .filter(|creature| creature.details.origin == Origin::Summoned);
                servants.for_each(|servant| servant.body.health = 0);
                ctx.events.push(Event::Progress);
            }
            if self.stage == CryptStage::Playing {
                self.reward_kill(&dead, ctx);
            }
        }
    }

    fn reward_kill(&mut self, dead: &Creature, ctx: &mut TickContext) {
        let (rules, at, level) = (&ctx.rules.crypt, dead.body.at, dead.details.level);
        let share = match dead.details.origin {
            Origin::Placed => dead.elite(rules).map_or(100, |elite| elite.health.0),
            Origin::Fragment => 30,
            Origin::Summoned => 0,
        };
        let worth = percent_of(dead.of(rules).reward.0.saturating_mul(level.max(1)), share);
        let score = u64::from(worth.unsigned_abs()) * SCORE_FOR_EXPERIENCE;
        self.tally.score = self.tally.score.saturating_add(score);
        self.tally.kills = self.tally.kills.saturating_add(1);
        ctx.events.push(Event::EnemyKilled { at, score, chain: 0 });

        if ctx.hero.gain_experience(worth) {
            ctx.events.push(Event::LevelGained);
            let health = percent_of(ctx.hero.max_health(), LEVEL_HEALING);
            self.fight(ctx).heal(health);
        }
        if dead.details.origin != Origin::Placed {
            return;
        }
        let drops = &rules.enemies.drops;
        let treasures = if dead.is_boss(rules) {
            drops.boss.0
        } else {
            dead.details.elite.as_ref().map_or(0, |_| drops.elite.0)
        };
        for _ in 0..treasures {
            let (level, luck) = (ctx.hero.loot_level(level), ctx.hero.stat(Stat::MagicFind));
            let item = items::roll_magic(&ctx.rules.items, level, luck, &mut self.rng);
            self.drop_item(item, at, ctx);
        }
        self.roll_drops(at, level, ctx);
    }

    /// The chance of gold and of an item that every placed creature and every pot has.
    fn roll_drops(&mut self, at: Point, level: i32, ctx: &mut TickContext) {
        let (drops, level) = (&ctx.rules.crypt.enemies.drops, ctx.hero.loot_level(level));
        if happens(drops.gold, &mut self.rng) {
            let amount = ctx.hero.gain_gold(self.rng.random_range(2..=4 + 2 * level));
            ctx.events.push(Event::Gold { at, amount });
        }
        if happens(drops.item, &mut self.rng) {
            let item = items::roll(&ctx.rules.items, level, ctx.hero.stat(Stat::MagicFind), &mut self.rng);
            self.drop_item(item, at, ctx);
        }
    }

    fn drop_item(&mut self, item: Item, at: Point, ctx: &mut TickContext) {
        let tile = tile_of(self.floor.field.nearest_open(at).unwrap_or(at));
        self.floor.piles.drop_unseen(tile, item);
        ctx.events.push(Event::ItemDropped { at: centre_of(tile) });
    }

    pub(super) fn smash(&mut self, index: usize, ctx: &mut TickContext) {
        let fixture = &mut self.floor.fixtures[index];
        fixture.done = true;
        let at = fixture.at;
        if fixture.kind == CryptFixtureKind::Cage {
            self.tally.dwarves_freed = self.tally.dwarves_freed.saturating_add(1);
            ctx.events.extend([Event::DwarfFreed { at }, Event::Progress]);
        } else {
            ctx.events.push(Event::Smashed { at });
            self.roll_drops(at, self.floor.base_level, ctx);
        }
    }
}
