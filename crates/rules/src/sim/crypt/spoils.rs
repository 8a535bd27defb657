//! What kills and broken things yield.

use rand::RngExt;

use super::level::{centre_of, tile_of};
use super::{Creature, Crypt, FixtureKind, Origin, Turn};
use crate::content::Stat;
use crate::content::units::percent_of;
use crate::sim::Event;
use crate::sim::dice::happens;
use crate::sim::items::{self, Item};
use crate::sim::skirmish::Point;

const SCORE_FOR_EXPERIENCE: u64 = 5;

impl Crypt {
    pub(super) fn reward_kill(&mut self, dead: &Creature, turn: &mut Turn) {
        let (rules, at, level) = (turn.rules, dead.body.at, dead.mind.level);
        let share = match dead.mind.origin {
            Origin::Dweller => dead.elite(rules).map_or(100, |elite| elite.health.0),
            Origin::Fragment => 30,
            Origin::Summoned => 0,
        };
        let worth = percent_of(dead.of(rules).worth.0.saturating_mul(level.max(1)), share);
        let score = u64::from(worth.unsigned_abs()) * SCORE_FOR_EXPERIENCE;
        self.tally.score = self.tally.score.saturating_add(score);
        self.tally.kills = self.tally.kills.saturating_add(1);
        turn.events.push(Event::FoeKilled { at, score, chain: 0 });
        let fury = percent_of(rules.monster.fury.per_kill.0, 100 + turn.hero.stat(Stat::FuryGain));
        self.monster.gain_fury(fury, &rules.monster);
        if turn.hero.gain_experience(worth) {
            turn.events.push(Event::LevelGained);
            self.heal(turn.hero.max_health(), turn);
        }
        if dead.mind.origin != Origin::Dweller {
            return;
        }
        let drops = &rules.host.drops;
        let treasures = if dead.is_boss(rules) {
            drops.boss.0
        } else {
            dead.mind.elite.as_ref().map_or(0, |_| drops.elite.0)
        };
        for _ in 0..treasures {
            let (level, luck) = (turn.hero.loot_level(level), turn.hero.stat(Stat::MagicFind));
            let item = items::roll_magic(&turn.all.items, level, luck, &mut self.dice);
            self.drop_item(item, at, turn);
        }
        self.scatter(at, level, turn);
    }

    /// The chance of gold and of an item that every dweller and every pot has.
    fn scatter(&mut self, at: Point, level: i32, turn: &mut Turn) {
        let (drops, level) = (&turn.rules.host.drops, turn.hero.loot_level(level));
        if happens(drops.gold, &mut self.dice) {
            let amount = turn.hero.gain_gold(self.dice.random_range(2..=4 + 2 * level));
            turn.events.push(Event::Gold { at, amount });
        }
        if happens(drops.item, &mut self.dice) {
            let item = items::roll(&turn.all.items, level, turn.hero.stat(Stat::MagicFind), &mut self.dice);
            self.drop_item(item, at, turn);
        }
    }

    fn drop_item(&mut self, item: Item, at: Point, turn: &mut Turn) {
        let tile = tile_of(self.floor.field.nearest_open(at).unwrap_or(at));
        self.floor.piles.drop_unseen(tile, item);
        turn.events.push(Event::ItemDropped { at: centre_of(tile) });
    }

    pub(super) fn smash(&mut self, index: usize, turn: &mut Turn) {
        let fixture = &mut self.floor.fixtures[index];
        fixture.done = true;
        let at = fixture.at;
        if fixture.kind == FixtureKind::Cage {
            self.tally.dwarves_freed = self.tally.dwarves_freed.saturating_add(1);
            turn.events.extend([Event::DwarfFreed { at }, Event::Progress]);
        } else {
            turn.events.push(Event::Smashed { at });
            self.scatter(at, self.floor.rank, turn);
        }
    }
}
