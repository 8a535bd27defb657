//! What meals, rooms, gear and medicine do for a dwarf.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Dwarf, Mine, Need};
use crate::content::Id;
use crate::content::mine::{BuildingPart, DwarfStat, DwarfStats, GearSlot, MineRules};
use crate::content::units::{Ticks, percent_of};

/// How long the good of a meal or a room lasts.
const LASTS: Ticks = Ticks::seconds(480.0);
/// Medicine reaches those in bed, and those this near a stockpile.
const FIRST_AID_WITHIN: i32 = 6;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Boost {
    source: BoostSource,
    stat: DwarfStat,
    amount: i16,
    /// The mine's age when it ends.
    until: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum BoostSource {
    Meal(Need),
    Room(Id),
    Gear(GearSlot),
}

impl Dwarf {
    /// Gives him `percent` of `stats`, in place of all that he had from this source.
    pub(super) fn boost(&mut self, source: BoostSource, stats: &DwarfStats, percent: i32, age: u32) {
        let until =
            if matches!(source, BoostSource::Gear(_)) { u32::MAX } else { age.saturating_add(LASTS.0) };
        self.boosts.retain(|boost| boost.source != source);
        self.boosts.extend(stats.iter().map(|(&stat, amount)| {
            let amount = percent_of(amount.0, percent).clamp(-1000, 1000) as i16;
            Boost { source: source.clone(), stat, amount, until }
        }));
    }

    pub(super) fn boosted(&self, stat: DwarfStat) -> i32 {
        let amounts = self.boosts.iter().filter(|boost| boost.stat == stat);
        amounts.fold(0, |sum, boost| (sum + i32::from(boost.amount)).clamp(-1000, 1000))
    }
}

impl Mine {
    /// Ends the boosts that have run out, and gives each dwarf who needs it one dose of medicine.
    pub(super) fn tend_dwarves(&mut self, rules: &MineRules) {
        let Self { dwarves, stockpiles, ground, stock, tally, age, .. } = self;
        for dwarf in dwarves {
            dwarf.boosts.retain(|boost| boost.until > *age);
            let (at, loss) = (dwarf.body.at, dwarf.max_health(rules) - dwarf.health);
            let is_near = |pile: &Cell| pile.distance(at) <= FIRST_AID_WITHIN;
            if (loss > 0 || dwarf.is_injured())
                && dwarf.health > 0
                && (ground.holds(at, BuildingPart::Bed) || stockpiles.iter().any(is_near))
                && let Some((id, good)) = rules.goods.iter().find(|(id, good)| {
                    let helps =
                        (1..=loss).contains(&good.heals.0) || good.treats.is_running() && dwarf.is_injured();
                    helps && stock.count(id) > 0
                })
            {
                stock.give(id, 1, &mut tally.spent);
                dwarf.health += good.heals.0.min(loss);
                dwarf.treat(good.treats);
            }
        }
    }
}
