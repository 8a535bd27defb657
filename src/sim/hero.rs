//! The monster as it lasts from place to place.

use serde::{Deserialize, Serialize};

use crate::content::{Id, Rules, Stat, Stats};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Hero {
    base: Stats,
    modifiers: Vec<Modifier>,
}

/// Anything that changes the hero. It carries its own stats, so a save outlives the data it came from.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Modifier {
    pub id: Id,
    pub stats: Stats,
}

impl Hero {
    pub fn new(rules: &Rules) -> Self {
        Self { base: rules.hero.clone(), modifiers: Vec::new() }
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        let sources = self.modifiers.iter().map(|modifier| &modifier.stats).chain([&self.base]);
        sources.filter_map(|stats| stats.get(&stat)).fold(0, |sum, value| (sum + value.0).min(100_000))
    }

    pub fn has(&self, stat: Stat) -> bool {
        self.stat(stat) > 0
    }

    pub fn modifiers(&self) -> &[Modifier] {
        &self.modifiers
    }

    pub fn gain(&mut self, modifier: Modifier) {
        self.modifiers.push(modifier);
    }
}
