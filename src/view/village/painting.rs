//! The one painted scene that is held in memory. Each takes megabytes.

use super::backdrop::Backdrop;
use crate::art::Art;
use crate::content::scene::Scene;
use crate::content::{FileError, Files, Id};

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
