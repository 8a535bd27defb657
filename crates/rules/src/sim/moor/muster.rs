//! Which kinds of knight an outing holds, and how common each is: by act, region, day and seed.

use super::{Moor, Phase};
use crate::content::Id;
use crate::content::moor::{KnightTraits, MoorRules};
use crate::content::region::HOME_REGION;
use crate::content::units::percent_of;
use crate::sim::noise;

impl Moor {
    fn region_name(&self) -> &str {
        self.outing.region.as_deref().unwrap_or(HOME_REGION)
    }

    fn is_favoured_by(&self, traits: &KnightTraits) -> bool {
        traits.favours.iter().any(|region| **region == *self.region_name())
    }

    /// Free play has the kinds of every act.
    fn has_reached(&self, traits: &KnightTraits) -> bool {
        self.outing.terms.act == 0 || traits.act.0 <= i32::from(self.outing.terms.act)
    }

    /// Whether a specialist is among the few kinds that this outing has.
    fn has_mustered(&self, specialist: &Id, rules: &MoorRules) -> bool {
        let turn = |id: &Id| {
            let traits = &rules.knights[id].traits;
            let lot = id.bytes().fold(self.outing.seed as u32, |lot, byte| noise::hash(lot, byte.into(), 0));
            (traits.act.0 != i32::from(self.outing.terms.act), !self.is_favoured_by(traits), lot)
        };
        let own = turn(specialist);
        let rivals =
            rules.knights.iter().filter(|(_, kind)| kind.traits.specialist && self.has_reached(&kind.traits));
        (rivals.filter(|(id, _)| turn(id) < own).count() as i32) < rules.enemies.specialists.max_kinds.0
    }

    /// How common a kind is in this outing on `day`.
    pub(super) fn weight_of(&self, id: &Id, day: u32, rules: &MoorRules) -> i32 {
        let (traits, specialists) = (&rules.knights[id].traits, &rules.enemies.specialists);
        let is_too_soon = self.outing.terms.act == 0
            && day < specialists.heath_from_day.0.unsigned_abs()
            && self.region_name() == HOME_REGION;
        if !self.has_reached(traits) || traits.specialist && (is_too_soon || !self.has_mustered(id, rules)) {
            return 0;
        }
        percent_of(
            traits.weight_on(day),
            if self.is_favoured_by(traits) { specialists.favoured.0 } else { 100 },
        )
    }

    /// The day whose knights are about, or are about to be.
    pub fn muster_day(&self) -> u32 {
        self.clock.day.saturating_add((self.clock.phase == Phase::Dawn).into())
    }

    /// The kinds that are here or may come by the end of [`Self::muster_day`], some more than once.
    pub fn expected_kinds<'a>(&'a self, rules: &'a MoorRules) -> impl Iterator<Item = &'a Id> {
        let is_expected = |id: &Id| {
            self.weight_of(id, self.muster_day(), rules) > 0
                || *id == rules.enemies.patrol_leader
                || *id == rules.enemies.captain && self.is_captains_night(self.muster_day(), rules)
                || self.is_due_in_siege(id, rules)
                || *id == rules.enemies.captain
                    && self.mission(rules).is_some_and(|mission| mission.plan.has_duel())
                || self.outing.captain.as_ref() == Some(id)
                || self.knights.iter().any(|knight| knight.kind == *id)
        };
        let kinds = rules.knights.iter().filter(move |(id, _)| is_expected(id));
        kinds.flat_map(|(id, kind)| [id].into_iter().chain(kind.calls()))
    }
}
