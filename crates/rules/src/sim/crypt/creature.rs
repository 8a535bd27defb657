//! What is particular to a creature of the crypt: its level, its rank and what it knows.

use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::crypt::{CreatureKind, CryptRules, Elite, Glow};
use crate::content::units::{Ticks, percent_of};
use crate::sim::GameRng;
use crate::sim::skirmish::{Enemy, Point};

pub type Creature = Enemy<CreatureDetails>;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct CreatureDetails {
    pub level: i32,
    pub origin: Origin,
    pub elite: Option<Id>,
    pub max_health: i32,

    pub home: Point,
    /// Where it last saw the monster, and how much longer it will search.
    pub(super) last_seen: Point,
    pub(super) search_time: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Placed,
    /// Sent after the monster. It yields no loot or experience, so that nothing is gained by waiting for more.
    Summoned,
    /// A part of one that split. It is smaller, and does not split again.
    Fragment,
}

impl Creature {
    pub fn of<'a>(&self, rules: &'a CryptRules) -> &'a CreatureKind {
        &rules.creatures[&self.kind]
    }

    pub fn is_boss(&self, rules: &CryptRules) -> bool {
        self.of(rules).traits.boss_of.is_some()
    }

    pub fn elite<'a>(&self, rules: &'a CryptRules) -> Option<&'a Elite> {
        self.details.elite.as_ref().map(|id| &rules.enemies.elites[id])
    }

    pub fn glow(&self, rules: &CryptRules) -> Option<Glow> {
        self.elite(rules).map(|elite| elite.glow).or(self.of(rules).traits.glow)
    }

    /// Its damage, in percent of its kind's.
    pub fn damage_percent(&self, rules: &CryptRules) -> i32 {
        let by_level =
            100 + percent_of(rules.enemies.damage_per_level.0 * 100, self.details.level.saturating_sub(1));
        percent_of(by_level, self.elite(rules).map_or(100, |elite| elite.damage.0))
    }

    /// How fast it walks and strikes, in percent.
    pub(super) fn speed_percent(&self, rules: &CryptRules) -> i32 {
        self.elite(rules).map_or(100, |elite| elite.speed.0).max(1)
    }

    pub(super) fn alert(&mut self, trail: Point, rules: &CryptRules) {
        (self.is_alerted, self.details.last_seen, self.details.search_time) =
            (true, trail, rules.enemies.search_time);
    }

    pub(super) fn make_elite(&mut self, (id, elite): (&Id, &Elite)) {
        self.details.elite = Some(id.clone());
        self.scale_health(elite.health.0);
    }

    pub(super) fn make_any_elite(&mut self, rules: &CryptRules, rng: &mut GameRng) {
        rules.enemies.elites.iter().choose(rng).into_iter().for_each(|elite| self.make_elite(elite));
    }

    pub(super) fn scale_health(&mut self, percent: i32) {
        self.details.max_health = percent_of(self.details.max_health, percent).max(1);
        self.body.health = self.details.max_health;
    }
}
