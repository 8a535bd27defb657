//! How a campaign ends.

use serde::Serialize;

use super::Campaign;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The siege was broken, and the Lamp put out.
    Stars,
    /// The siege was broken, and the Lamp hung in the chapel's tower.
    Nightlight,
    /// The village was given up, on the siege's eve or after losing it.
    Road,
    /// A handicap allowed no defeat, and there was one.
    Snuffed,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Stars, Self::Nightlight, Self::Road, Self::Snuffed];
}

impl Campaign {
    pub fn ending(&self) -> Option<Ending> {
        match self.is_won {
            true if self.awaits_choice => None,
            true if self.keeps_lamp => Some(Ending::Nightlight),
            true => Some(Ending::Stars),
            false if self.is_snuffed => Some(Ending::Snuffed),
            false => self.has_fled.then_some(Ending::Road),
        }
    }
}
