//! The form that the hero began in, and the handicaps that it bears. Those of a missing mod stay, and do nothing.

use super::Hero;
use crate::content::challenge::{Handicap, StartingForm};
use crate::content::units::percent_of;
use crate::content::{Id, Rules};

impl Hero {
    /// With no form, it is the plain monster.
    pub fn in_form(rules: &Rules, form: Option<Id>, handicaps: impl IntoIterator<Item = Id>) -> Self {
        let chosen = Vec::from_iter(handicaps);
        let all = rules.challenges.handicaps.iter().map(|handicap| &handicap.id);
        let handicaps = all.filter(|id| chosen.contains(id)).cloned().collect();
        let mut hero = Self { form, handicaps, ..Self::new(rules) };
        hero.given_abilities = hero.form(rules).map_or(Vec::new(), |form| form.abilities.clone());
        hero.refresh(rules);
        hero
    }

    pub fn form<'r>(&self, rules: &'r Rules) -> Option<&'r StartingForm> {
        rules.challenges.form(self.form.as_ref()?)
    }

    pub fn handicaps<'r>(&self, rules: &'r Rules) -> impl Iterator<Item = &'r Handicap> {
        self.handicaps.iter().filter_map(|id| rules.challenges.handicap(id))
    }

    /// The lineage whose growths show on its body.
    pub fn growths<'r>(&self, rules: &'r Rules) -> Option<&'r Id> {
        self.shown_lineage(rules).map(|(id, _)| id).or_else(|| self.form(rules)?.lineage.as_ref())
    }

    /// The ramp of the palette that its hide takes, unless it keeps its own.
    pub fn hide_ramp<'r>(&self, rules: &'r Rules) -> Option<&'r Id> {
        let of_lineage = || self.shown_lineage(rules).map(|(id, _)| &rules.lineages[id].ramp);
        self.form(rules).map(|form| &form.ramp).or_else(of_lineage)
    }

    pub(super) fn missing_challenges(&self, rules: &Rules) -> usize {
        usize::from(self.form.is_some() && self.form(rules).is_none()) + self.handicaps.len()
            - self.handicaps(rules).count()
    }

    /// Call this as it sets out.
    pub(in crate::sim) fn pay_tithe(&mut self, rules: &Rules) {
        let percent = self.handicaps(rules).map(|handicap| handicap.tithe.0).sum::<i32>().min(100);
        self.gold -= percent_of(self.gold.max(0), percent);
    }
}
