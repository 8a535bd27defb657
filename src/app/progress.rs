//! Notes in the profile what the player has met, killed, unlocked and won.

use super::App;
use super::session::Session;
use crate::content::units::{Length, Ticks};
use crate::persist::{Habitat, OpenProfile, PastRun};
use crate::sim::skirmish::Arena;
use crate::sim::{Event, RunSummary, Site};

/// An enemy is met when it is in sight and this near. That is looked into this often.
const MET_WITHIN: Length = Length::tiles(6.0);
const LOOKS_EVERY: u64 = Ticks::seconds(0.5).0 as u64;

fn meet(profile: &mut OpenProfile, habitat: Habitat, place: &impl Arena) {
    let at = place.monster().body.at;
    let near = place.enemies().iter().filter(|enemy| enemy.body.at.is_within(MET_WITHIN, at));
    near.filter(|enemy| place.is_in_sight(at, enemy.body.at))
        .for_each(|enemy| profile.count(habitat, &enemy.kind, 0));
}

/// Call this after each tick.
pub(super) fn note_enemies(profile: &mut OpenProfile, session: &Session) {
    let habitat = if matches!(session.game.site, Site::Crypt(_)) { Habitat::Crypt } else { Habitat::Moor };
    for event in &session.events {
        if let Event::Slain(kind) = event {
            profile.count(habitat, kind, 1);
        }
    }
    match &session.game.site {
        _ if !session.game.ticks.is_multiple_of(LOOKS_EVERY) => {}
        Site::Moor(moor) => meet(profile, habitat, &**moor),
        Site::Crypt(crypt) => meet(profile, habitat, &**crypt),
        Site::Village(_) | Site::Mine(_) => {}
    }
}

impl App {
    /// Enters the run as it stands, tells of any form that it has unlocked, and writes the profile.
    pub(super) fn record_progress(&mut self) {
        let (rules, run, profile) = (&self.assets.rules, self.run_status.run, &mut self.profile.current);
        if let Some(game) = self.run.as_ref().map(|run| &run.session.game)
            && let Some((campaign, summary)) = game.campaign.as_ref().zip(RunSummary::of(game, rules))
        {
            profile.most_outings = profile.most_outings.max(campaign.outings_made());
            profile.first_win =
                profile.first_win.or(summary.won.then_some(run)).or((campaign.cycle > 0).then_some(0));
            if campaign.outings_made() > 0 || summary.ending.is_some() {
                profile.enter(PastRun { run, summary });
            }
        }
        for form in rules.challenges.forms.iter().filter(|form| form.deed.is_some()) {
            if !profile.forms.contains_key(&form.id) && profile.has_unlocked(form) {
                profile.forms.insert(form.id.clone(), run);
                let text = &self.assets.text;
                self.notices.show_after_story(
                    &text.fill("notice.form", &[("form", &text.noun(&format!("form.{}", form.id)))]),
                );
            }
        }
        self.profile.save(&mut self.home, run);
    }

    /// Call this once the saves are listed.
    pub(super) fn honour_early_victory(&mut self) {
        let profile = &mut self.profile.current;
        if profile.first_win.is_none() && self.home.holds_early_victory(&self.saves.slots) {
            profile.first_win = Some(0);
            profile.most_outings = profile.most_outings.max(self.assets.rules.campaign.tuning.outings.0);
            self.record_progress();
        }
    }
}
