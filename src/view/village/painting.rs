//! The one painted scene that is held in memory. Each takes megabytes.

use super::backdrop::{Backdrop, EVERYDAY_MOON};
use crate::art::Art;
use crate::content::scene::Scene;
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

    /// Holds the monster's scene, as the story and the calendar have left it.
    pub fn show(&mut self, village: &Village, campaign: Option<&Campaign>, rules: &Rules) {
        self.hold(&village.scene);
        let month = rules.campaign.tuning.outings.0.max(1);
        self.backdrop.moon = campaign.map_or(EVERYDAY_MOON, |campaign| {
            (100 * campaign.outings_before_siege(rules)).unsigned_abs() / month.unsigned_abs()
        });
        self.backdrop.show_props(|_| false, village.age);
    }

    pub fn hold(&mut self, id: &Id) {
        // Every scene of a mod was tried when the mod was loaded, so this does not fail.
        if self.scene != *id
            && let Ok(scene) = Scene::load(&self.files, id)
        {
            self.scene = id.clone();
            self.backdrop.replace_scene(scene);
        }
    }
}
