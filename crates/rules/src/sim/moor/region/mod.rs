//! The rules that set one region apart from another. A region may have any of them.

mod fog;
mod tracks;
mod wildfire;

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use fog::FogBanks;
pub use tracks::Footprint;
pub use wildfire::Blaze;

use super::{Moor, TickContext};
use crate::content::moor::MoorRules;
use crate::content::region::MoorRegion;
use crate::content::units::Ticks;

/// What a region's rule remembers. Where the region has no such rule, it stays empty.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RegionState {
    /// How long the monster has kept quiet in the fog, with no knight near.
    quiet_in_fog: Ticks,
    /// The oldest first.
    pub tracks: VecDeque<Footprint>,
    pub blazes: Vec<Blaze>,
}

impl Moor {
    pub fn region<'a>(&self, rules: &'a MoorRules) -> &'a MoorRegion {
        rules.region(self.outing.region.as_ref())
    }

    /// Call this before the dead are buried, since a torch that falls can start a fire.
    pub(super) fn tick_region(&mut self, ctx: &mut TickContext) {
        let rule = &self.region(&ctx.rules.moor).rule;
        if let Some(fog) = &rule.fog {
            self.tick_fog(fog, ctx);
        }
        match &rule.tracks {
            Some(tracks) => self.tick_tracks(tracks, ctx),
            None => self.region_state.tracks.clear(),
        }
        match &rule.wildfire {
            Some(fire) => self.tick_wildfire(fire, ctx),
            None => self.region_state.blazes.clear(),
        }
    }
}
