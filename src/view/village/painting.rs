//! The one painted scene that is held in memory. Each takes megabytes.

use super::backdrop::{Backdrop, EVERYDAY_MOON};
use crate::art::Art;
use crate::content::scene::Scene;
use crate::content::village::VillageRules;
use crate::content::{FileError, Files, Id, Rules};
use crate::sim::campaign::Campaign;
use crate::sim::village::Village;

pub(super) struct HeldPainting {
    scene: Id,
    pub backdrop: Backdrop,
    files: Files,
}

impl HeldPainting {
    pub fn new(scene: &Id, art: &Art, files: &Files) -> Result<Self, FileError> {
        Ok(Self {
            scene: scene.clone(),
            backdrop: Backdrop::new(Scene::load(files, scene)?, art)?,
            files: files.clone(),
        })
    }

    pub fn follow_calendar(&mut self, campaign: Option<&Campaign>, rules: &Rules) {
        let month = rules.campaign.tuning.outings.0.max(1).unsigned_abs();
        self.backdrop.moon = campaign.map_or(EVERYDAY_MOON, |campaign| {
            100 * campaign.outings_before_siege(rules).unsigned_abs() / month
        });
    }

    /// Holds a scene, with its props as the story has left them.
    pub fn hold(&mut self, id: &Id, village: &Village, rules: &VillageRules) {
        // Every scene of a mod was tried when the mod was loaded, so this does not fail.
        if self.scene != *id
            && let Ok(scene) = Scene::load(&self.files, id)
        {
            self.scene = id.clone();
            self.backdrop.replace_scene(scene);
        }
        let conditions = |prop: &Id| rules.scenes.get(id)?.props.get(prop);
        let is_shown = |prop: &Id| conditions(prop).is_some_and(|all| village.holds(all, rules));
        self.backdrop.show_props(is_shown, village.age);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{embedded, testing};

    #[test]
    fn the_story_shows_every_painted_prop_and_names_no_other() {
        for (id, scene_rules) in &testing::rules().village.scenes {
            let scene = Scene::load(&embedded::files(), id).unwrap();
            let painted = BTreeSet::from_iter(scene.props.iter().map(|prop| &prop.id));
            assert_eq!(painted, scene_rules.props.keys().collect(), "{id}");
        }
    }
}
