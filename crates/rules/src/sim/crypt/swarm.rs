//! The timedemo's load: a floor full of coloured flames, and a swarm of glowing creatures that never thins.

use rand::RngExt;

use super::level::{centre_of, tile_of};
use super::{Creature, Crypt, CryptFixture, CryptFixtureKind, Origin, TickContext};
use crate::content::crypt::{CryptRules, Glow};
use crate::content::units::{Length, Ticks, UpTo};
use crate::sim::rng::one_of;
use crate::sim::skirmish::{EnemyState, Point};

const NEAR: Length = Length::tiles(4.0);
const COLORS: [[u8; 3]; 6] =
    [[150, 30, 20], [30, 130, 50], [30, 60, 170], [130, 40, 150], [140, 110, 20], [20, 120, 130]];

#[derive(Debug, Clone, Copy)]
pub struct Swarm {
    /// Flames on the floor.
    pub flames: u16,
    /// Glowing creatures kept on the move round the monster.
    pub fliers: u16,
}

impl Crypt {
    pub fn start_swarm(&mut self, swarm: Swarm) {
        self.swarm = Some(swarm);
        let is_flame = |fixture: &&CryptFixture| {
            fixture.is_flame() || matches!(fixture.kind, CryptFixtureKind::Candles(_))
        };
        let wanted =
            usize::from(swarm.flames).saturating_sub(self.floor.fixtures.iter().filter(is_flame).count());
        let rooms = &self.floor.level.rooms;
        let tiles =
            (0..wanted).flat_map(|nth| rooms.iter().filter_map(move |room| room.free.iter().nth_back(nth)));
        for &tile in tiles.take(wanted) {
            let glow = Glow { color: one_of(&COLORS, &mut self.rng), radius: UpTo(4) };
            self.floor.fixtures.push(CryptFixture::new(tile, CryptFixtureKind::Candles(Some(glow))));
        }
    }

    /// How many creatures carried a light through a step in the last tick, at spots that pass `is_counted`.
    pub fn moving_lights(&self, rules: &CryptRules, is_counted: impl Fn(Point) -> bool) -> usize {
        let moving = self.floor.creatures.iter().filter(|creature| creature.body.at != creature.body.was);
        moving.filter(|creature| creature.glow(rules).is_some() && is_counted(creature.body.at)).count()
    }

    pub(super) fn keep_swarm(&mut self, ctx: &mut TickContext) {
        let (Some(swarm), rules, monster) = (self.swarm, &ctx.rules.crypt, self.monster.body.at) else {
            return;
        };
        let mut kinds =
            rules.creatures.iter().filter(|(_, kind)| kind.traits.circles && kind.traits.glow.is_some());
        let Some((kind, _)) = kinds.next() else { return };
        let is_near = |at: Point| at.is_within(NEAR, monster);
        // Stragglers go, so that the swarm stays the same size as the monster moves on.
        self.floor.creatures.retain(|creature| {
            creature.details.origin != Origin::Summoned || creature.body.at.is_within(NEAR * 2, monster)
        });
        // Those that stand to burst, or are about to, give no moving light.
        let is_flying = |creature: &&Creature| {
            creature.kind == *kind
                && is_near(creature.body.at)
                && matches!(creature.state, EnemyState::MoveTo(_))
        };
        for _ in self.floor.creatures.iter().filter(is_flying).count()..usize::from(swarm.fliers) {
            let at = centre_of(tile_of(self.spot_near(monster, NEAR.percent(80))));
            let (rest, goal) =
                (Ticks(self.rng.random_range(60..900)), self.spot_near(monster, NEAR.percent(80)));
            let flier = self.floor.spawn(kind, at, 1, Origin::Summoned, rules);
            flier.alert(monster, rules);
            (flier.cooldown, flier.state) = (rest, EnemyState::MoveTo(goal));
        }
    }
}
