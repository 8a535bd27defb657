//! Everything that gives light.

use super::light::Light;
use super::{Crypt, CryptFixture, CryptFixtureKind, Furniture, Trap, TrapPhase};
use crate::content::crypt::{CryptRules, Glow};
use crate::content::units::{Length, UpTo};
use crate::content::{Rules, Stat};
use crate::sim::Hero;
use crate::sim::skirmish::{MoveId, Point};

/// Beyond this, where nobody sees them, flames burn steadily and so cost nothing.
const FLICKERS_WITHIN: Length = Length::tiles(12.0);
/// A flame's strength in 64ths, each held for a few ticks.
const FLICKER: [u32; 11] = [64, 61, 63, 58, 62, 64, 59, 56, 61, 63, 60];
const FLICKER_TICKS: u32 = 6;

/// A light of `strength` in each of `channels`.
fn pure(channels: [bool; 3], strength: u8, radius: i32) -> Glow {
    Glow { color: channels.map(|is_in| if is_in { strength } else { strength / 5 }), radius: UpTo(radius) }
}

impl Crypt {
    /// The lights on this floor, as the light map last saw them.
    pub fn lights(&self) -> &[Light] {
        &self.lights
    }

    /// Lists the lights, the fixed ones first, and brings the light map up to date with them.
    #[inline]
    pub(in crate::sim) fn relight(&mut self, all_rules: &Rules, hero: &Hero) {
        let rules = &all_rules.crypt;
        let mut lights = std::mem::take(&mut self.lights);
        lights.clear();
        let (monster, glows) = (&self.monster, &rules.fixtures.glows);
        let fixtures = (0..).zip(&self.floor.fixtures);
        let fixed =
            fixtures.filter_map(|(index, fixture)| Some((fixture.at, self.glow_of(index, fixture, rules)?)));
        let creatures = self
            .floor
            .creatures
            .iter()
            .filter_map(|creature| Some((creature.body.at, creature.glow(rules)?)));
        let shots = self.missiles.iter().filter_map(|shot| Some((shot.at, glows.of_element(shot.element)?)));
        let zones = self.zones.iter().filter_map(|zone| {
            let kind = all_rules.combat.zones.get(&zone.kind).filter(|kind| zone.age >= kind.warns)?;
            Some((zone.at, kind.glow?))
        });
        let lantern = rules.monster.lantern;
        let lantern =
            Glow { radius: UpTo((lantern.radius.0 + hero.stat(Stat::LightRadius)).clamp(1, 16)), ..lantern };
        let carried = [
            (!monster.eye_shut).then_some(lantern),
            monster
                .current_move()
                .is_some_and(|current| matches!(current.id, MoveId::Ray | MoveId::Ability(_)))
                .then_some(glows.fire),
        ];
        let carried = carried.into_iter().flatten().map(|glow| (monster.body.at, glow));
        let light = |(at, glow): (Point, Glow)| Light { at, color: glow.color, radius: glow.radius.0 as u8 };
        lights.extend(fixed.chain(creatures).chain(carried).chain(shots).chain(zones).map(light));
        self.floor.light.update(&lights);
        self.lights = lights;
    }

    #[inline]
    fn glow_of(&self, index: u32, fixture: &CryptFixture, rules: &CryptRules) -> Option<Glow> {
        let glows = &rules.fixtures.glows;
        let flame = match fixture.kind {
            CryptFixtureKind::Shrine if fixture.done => glows.shrine,
            CryptFixtureKind::Crystal(need) if fixture.done => return Some(pure(need.channels(), 200, 3)),
            _ if fixture.done => return None,
            CryptFixtureKind::Lamp(channel) => pure([0, 1, 2].map(|each| each == channel), 235, 4),
            // Light leaks round a false wall.
            CryptFixtureKind::SecretWall(_) => pure([true; 3], 90, 2),
            CryptFixtureKind::Seal(_) => glows.portal,
            CryptFixtureKind::Merchant => glows.shrine,
            CryptFixtureKind::Furniture(Furniture::Mushroom) => return Some(glows.poison),
            CryptFixtureKind::Shrine if fixture.progress > 0 => glows.candles,
            CryptFixtureKind::Sconce => {
                let (_, theme) = rules.themes.get_or_first(&self.floor.level.theme);
                Glow { color: theme.torch, radius: theme.torch_radius }
            }
            CryptFixtureKind::Brazier(aura) => glows.of_aura(aura),
            CryptFixtureKind::Candles(glow) => glow.unwrap_or(glows.candles),
            CryptFixtureKind::Portal => glows.portal,
            CryptFixtureKind::Key
            | CryptFixtureKind::Pedestal
            | CryptFixtureKind::Cage
            | CryptFixtureKind::Altar
            | CryptFixtureKind::CagedChest => {
                return Some(glows.treasure);
            }
            CryptFixtureKind::Trap(Trap::Vent) => {
                let is_firing =
                    matches!(fixture.trap_phase(self.age, &rules.fixtures.trap), TrapPhase::Striking(_));
                return (is_firing && fixture.at.is_within(FLICKERS_WITHIN, self.monster.body.at))
                    .then_some(glows.fire);
            }
            _ => return None,
        };
        if !fixture.at.is_within(FLICKERS_WITHIN, self.monster.body.at) {
            return Some(flame);
        }
        // Each flame has its own place in the pattern and its own tick, so that few change at once.
        let strength = FLICKER[(self.age.wrapping_add(index * 31) / FLICKER_TICKS) as usize % FLICKER.len()];
        Some(Glow { color: flame.color.map(|channel| (u32::from(channel) * strength / 64) as u8), ..flame })
    }
}
