//! A job is one asset to bake: its name, its frames and facings, and a function that draws each cell.

use image::RgbaImage;

use crate::model::Model;
use crate::render::{Camera, render};
use crate::sheet::Crop;
use crate::sprite::BakedSprite;

pub(crate) struct BakeJob {
    /// The path under `assets/`, without an extension.
    pub(crate) name: String,
    pub(crate) frames: u32,
    pub(crate) facings: u32,
    pub(crate) crop: Crop,
    /// Whether it is a plain picture, which has no JSON file beside it.
    pub(crate) plain: bool,

    /// Draws the cell of a frame and a facing.
    pub(crate) draw: Box<dyn Fn(u32, u32) -> BakedSprite + Sync>,
    /// Set for a job that writes a whole folder, such as a scene. `draw` is then used only for previews.
    pub(crate) folder: Option<Box<dyn Fn() -> anyhow::Result<FolderFiles> + Sync>>,
}

/// The name and bytes of each file.
pub(crate) type FolderFiles = Vec<(String, Vec<u8>)>;

impl BakeJob {
    /// A sheet whose cells are drawn by `draw(frame, facing)`, pixel by pixel or from renders.
    pub(crate) fn sheet(
        name: impl Into<String>,
        frames: u32,
        facings: u32,
        draw: impl Fn(u32, u32) -> BakedSprite + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            frames,
            facings,
            crop: Crop::Tight,
            plain: false,

            draw: Box::new(draw),
            folder: None,
        }
    }

    /// A sheet of `build(model, frame)`, whose facings divide a whole turn evenly.
    pub(crate) fn model(
        name: impl Into<String>,
        frames: u32,
        facings: u32,
        camera: Camera,
        build: impl Fn(&mut Model, u32) + Sync + 'static,
    ) -> Self {
        Self::sheet(name, frames, facings, move |frame, facing| {
            let facing = camera.facing + 8.0 * facing as f32 / facings as f32;
            render(&Camera { facing, ..camera }, |model| build(model, frame))
        })
    }

    pub(crate) fn picture(name: impl Into<String>, paint: impl Fn() -> RgbaImage + Sync + 'static) -> Self {
        let job = Self::sheet(name, 1, 1, move |_, _| BakedSprite::new(paint(), (0, 0)));
        Self { plain: true, ..job.cropped(Crop::Whole) }
    }

    pub(crate) fn cropped(self, crop: Crop) -> Self {
        Self { crop, ..self }
    }

    /// Passes each cell through `change` once it is drawn.
    pub(crate) fn retouched(self, change: impl Fn(BakedSprite) -> BakedSprite + Sync + 'static) -> Self {
        let draw = self.draw;
        Self { draw: Box::new(move |frame, facing| change(draw(frame, facing))), ..self }
    }

    /// Whether `wanted` is a run of whole parts of the name: `creature`, `monster` or `monster/walk`.
    pub(crate) fn matches_name(&self, wanted: &str) -> bool {
        format!("/{}/", self.name).contains(&format!("/{}/", wanted.trim_matches('/')))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_are_chosen_by_whole_parts_of_their_names() {
        let job = BakeJob::picture("creature/monster/walk", || RgbaImage::new(1, 1));
        for wanted in ["creature/", "monster", "monster/walk", "creature/monster/walk"] {
            assert!(job.matches_name(wanted), "{wanted}");
        }
        for wanted in ["mon", "creature/walk", ""] {
            assert!(!job.matches_name(wanted), "{wanted}");
        }
    }
}
