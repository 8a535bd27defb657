//! What kills and broken things yield, and where it falls.

use rand::RngExt;

use super::level::{Area, TileAt, centre_of, tile_of};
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

/// Loot falls on a free tile within this many of where it comes from.
const SCATTER: i32 = 2;

/// Each part of a creature that splits has this percent of its health.
const FRAGMENT: i32 = 35;
/// With this many on a floor, no more split.
const MAX_CREATURES: usize = 1000;

impl Crypt {
    pub(super) fn remove_dead(&mut self, ctx: &mut TickContext) {
        for dead in Corpse::collect(&mut self.floor.corpses, &mut self.floor.creatures) {
            let parts = if dead.details.origin == Origin::Fragment || self.cutscene.is_some() {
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

        if ctx.hero.gain_experience(self.experience_for(worth, ctx.rules)) {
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
        self.drop_treasures(treasures, dead.is_boss(rules), at, level, ctx);
        self.roll_drops(at, level, ctx);
    }

    /// Gear that is magic or better. A boss's first is a unique that the hero lacks.
    fn drop_treasures(&mut self, count: i32, is_of_boss: bool, at: Point, level: i32, ctx: &mut TickContext) {
        let (rules, level, luck) =
            (&ctx.rules.items, ctx.hero.loot_level(level), ctx.hero.stat(Stat::MagicFind));
        for number in 0..count {
            let (inventory, rng) = (ctx.hero.inventory(), &mut self.rng);
            let special = match number {
                0 if is_of_boss => items::roll_new_unique(rules, level, inventory, rng),
                _ if number == count - 1 && happens(rules.loot.set_piece, rng) => {
                    items::roll_set_piece(rules, level, inventory, rng)
                }
                _ => None,
            };
            let item = special.unwrap_or_else(|| items::roll_magic(rules, level, luck, rng));
            self.drop_item(item, at, ctx);
        }
    }

    /// The chance of gold and of an item that every placed creature and every pot has.
    fn roll_drops(&mut self, at: Point, level: i32, ctx: &mut TickContext) {
        let (drops, level) = (&ctx.rules.crypt.enemies.drops, ctx.hero.loot_level(level));
        if happens(drops.gold, &mut self.rng) {
            let (amount, tile) = (self.rng.random_range(2..=4 + 2 * level), self.landing_tile(at));
            self.floor.piles.drop_gold(tile, amount);
        }
        if happens(drops.item, &mut self.rng) {
            let item = items::roll(&ctx.rules.items, level, ctx.hero.stat(Stat::MagicFind), &mut self.rng);
            self.drop_item(item, at, ctx);
        }
    }

    /// The nearest tile with nothing on it. Where there is none, loot joins the pile that it falls on.
    fn landing_tile(&self, at: Point) -> TileAt {
        let (floor, at) = (&self.floor, self.floor.field.nearest_open(at).unwrap_or(at));
        let is_free = |&tile: &TileAt| {
            let centre = centre_of(tile);
            floor.piles.at(tile).is_none()
                && floor.field.is_open(centre)
                && floor.is_reachable(centre)
                && floor.is_in_sight(at, centre)
                && floor.fixtures.iter().all(|fixture| {
                    tile_of(fixture.at) != tile
                        || fixture.done && matches!(fixture.kind, CryptFixtureKind::Breakable(_))
                })
        };
        let free = Area::around(tile_of(at), SCATTER).tiles().filter(is_free);
        free.min_by_key(|&tile| centre_of(tile).distance_squared(at)).unwrap_or(tile_of(at))
    }

    pub(super) fn drop_item(&mut self, item: Item, at: Point, ctx: &mut TickContext) {
        let tile = self.landing_tile(at);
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
