//! What is particular to a creature of the crypt: its level, its rank and what it knows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ailments::Ailments;
use crate::content::Id;
use crate::content::crypt::{CreatureKind, CryptRules, Elite, Glow};
use crate::content::units::{Ticks, percent_of};
use crate::sim::skirmish::{Foe, Point};

pub type Creature = Foe<CreatureMind>;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct CreatureMind {
    pub level: i32,
    pub origin: Origin,
    pub elite: Option<Id>,
    pub most_health: i32,
    pub enraged: bool,
    pub ailments: Ailments,
    pub(super) post: Point,
    /// Where it last saw the monster, and how much longer it will search.
    pub(super) trail: Point,
    pub(super) patience: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Dweller,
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
        self.mind.elite.as_ref().map(|id| &rules.host.elites[id])
    }

    pub fn glow(&self, rules: &CryptRules) -> Option<Glow> {
        self.elite(rules).map(|elite| elite.glow).or(self.of(rules).traits.glow)
    }

    /// Its damage, in percent of its kind's.
    pub fn harm(&self, rules: &CryptRules) -> i32 {
        let by_level = 100 + percent_of(rules.host.harm_per_level.0 * 100, self.mind.level.saturating_sub(1));
        percent_of(by_level, self.elite(rules).map_or(100, |elite| elite.harm.0))
    }

    /// How fast it walks and strikes, in percent.
    pub(super) fn haste(&self, rules: &CryptRules) -> i32 {
        let by_rank = self.elite(rules).map_or(100, |elite| elite.speed.0);
        let by_rage = if self.mind.enraged { rules.host.rage.0 } else { 100 };
        percent_of(percent_of(by_rank, by_rage), self.mind.ailments.speed(&rules.host)).max(1)
    }

    pub(super) fn rouse(&mut self, trail: Point, rules: &CryptRules) {
        (self.hunting, self.mind.trail, self.mind.patience) = (true, trail, rules.host.patience);
    }

    pub(super) fn promote(&mut self, (id, elite): (&Id, &Elite)) {
        self.mind.elite = Some(id.clone());
        self.scale_health(elite.health.0);
    }

    pub(super) fn scale_health(&mut self, percent: i32) {
        self.mind.most_health = percent_of(self.mind.most_health, percent).max(1);
        self.body.health = self.mind.most_health;
    }
}
