//! The trader who calls at a trading post: `data/mine/trade.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::GoodCounts;
use crate::content::Id;
use crate::content::units::{Percent, Points, Ticks, UpTo};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TradeRules {
    /// The good that is money.
    pub coin: Id,
    /// The time from the building of a post to his first call, and from each leaving to the next.
    pub first: Ticks,
    pub every: Ticks,
    pub stays: Ticks,
    /// The coins that he brings.
    pub purse: Points,
    /// The percent of a good's worth that he pays for it, and for one that he craves.
    pub pays: Percent,
    pub pays_craved: Percent,
    /// How many kinds of good he craves on one call, and how many of `wares` he brings.
    pub craves: UpTo<6>,
    pub brings: UpTo<12>,
    pub wares: GoodCounts,
}
