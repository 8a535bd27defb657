//! How hard an outing would be for a hero, judged from the numbers that its fights will use.

use serde::Serialize;

use super::{Chapter, Hero, Outing, Place};
use crate::content::crypt::QuestKind;
use crate::content::effect::Element;
use crate::content::item::TOP_LEVEL;
use crate::content::{Rules, Stat};

/// A descent is judged by the floor this far down, where it can first be left.
const DESCENT_JUDGED_AT: i32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Risk {
    Low,
    Fair,
    High,
    Deadly,
}

impl Risk {
    pub const ALL: [Self; 4] = [Self::Low, Self::Fair, Self::High, Self::Deadly];
}

fn product(percents: impl IntoIterator<Item = i32>) -> i64 {
    percents.into_iter().fold(100, |all: i64, one| all.saturating_mul(one.max(1).into()) / 100).max(1)
}

/// The damage that it deals times the damage that it can take, in percent of a new monster's.
fn strength(hero: &Hero) -> i64 {
    let elemental: i32 =
        [Stat::FireDamage, Stat::IceDamage, Stat::PoisonDamage].map(|stat| hero.stat(stat)).iter().sum();
    let avoiding = |chance: i32| 10_000 / (100 - chance.clamp(0, 90));
    product([
        hero.as_percent_of_bare_blow(hero.mean_blow() + elemental),
        100 + hero.stat(Stat::AttackSpeed),
        100 + hero.stat(Stat::CriticalChance).saturating_mul(hero.stat(Stat::CriticalDamage)) / 100,
        hero.scaled_to_health(100),
        avoiding(hero.protection(Element::Physical)),
        avoiding(hero.stat(Stat::Dodge)),
        avoiding(hero.stat(Stat::Block)),
    ])
}

impl Outing {
    /// In the crypt, the level that its quest begins at.
    pub fn crypt_level(&self, hero: &Hero) -> i32 {
        (hero.level() + i32::from(self.terms.danger)).clamp(1, TOP_LEVEL)
    }

    /// What its quest pays in free play.
    pub fn quest_gold(&self, hero: &Hero, rules: &Rules) -> i32 {
        super::crypt::Quest::gold_at(self.crypt_level(hero), &rules.crypt)
    }

    /// The enemies' health times their damage, in percent of the hero's strength.
    pub fn pressure(&self, hero: &Hero, rules: &Rules) -> i32 {
        let (moor, crypt, difficulty) =
            (&rules.moor.enemies, &rules.crypt.enemies, self.difficulty.rules(rules));
        let (steps, rates) = match self.place {
            Place::Moor => (self.terms.danger.into(), [moor.health_per_danger, moor.damage_per_danger]),
            Place::Crypt => {
                let deeper = if self.quest == Some(QuestKind::Descent) { DESCENT_JUDGED_AT } else { 0 };
                (self.crypt_level(hero) + deeper - 1, [crypt.health_per_level, crypt.damage_per_level])
            }
            // The monster does not fight there.
            Place::Mine | Place::Village => return 0,
        };
        let growth = rates.map(|rate| 100 + rate.0 * steps);
        let enemies = product(growth.into_iter().chain([difficulty.damage.0, difficulty.enemy_count.0]));
        (enemies.saturating_mul(100) / strength(hero)).min(i32::MAX.into()) as i32
    }

    pub fn risk(&self, hero: &Hero, rules: &Rules) -> Risk {
        let scales = &rules.campaign.tuning.risk;
        let scale = match self.place {
            _ if self.terms.chapter == Chapter::Siege => &scales.siege,
            _ if self.captain.is_some() => &scales.captain,
            Place::Crypt => &scales.crypt,
            _ => &scales.moor,
        };
        let pressure = self.pressure(hero, rules);
        Risk::ALL[scale.iter().filter(|limit| pressure > limit.0).count()]
    }
}
