//! `scene`: anybody's painted scene, in a window or as one frame.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::play::run_in_window;
use super::{Common, parse_pixel};
use crate::app::{Assets, PreviewWalker, Viewer};
use crate::content::scene::SceneObject;
use crate::platform::system::{open_scene, pictures, watch_scene};
use crate::raster::{Bitmap, DrawList};
use crate::sim::village::Walker;
use crate::view::village::backdrop::{Backdrop, Framing};

/// Walk about a painted scene, or save one frame of it
#[derive(Debug, clap::Args)]
pub(super) struct SceneArgs {
    /// A JSON file, a folder with a scene.json, or a folder with images whose names end in bkg, wasc and mask
    path: PathBuf,
    /// Where the walker's feet are [default: the walkable spot nearest the middle]
    #[arg(long, value_name = "X,Y", value_parser = parse_pixel, allow_hyphen_values = true)]
    at: Option<(i32, i32)>,
    /// A picture to walk with, in place of the monster
    #[arg(long, value_name = "IMAGE")]
    walker: Option<PathBuf>,
    /// The props to show in the saved frame, with commas between
    #[arg(long, value_name = "IDS", value_delimiter = ',', requires = "out")]
    props: Vec<String>,
    /// Save one frame at the scene's size, as PNG or TGA, and print what is there as JSON
    #[arg(long, value_name = "F.png")]
    out: Option<PathBuf>,
}

impl SceneArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        let (mut renderer, scene) = (common.renderer()?, open_scene(&self.path)?);
        let mut assets = common.load(Assets::load_and_try)?;
        let figure =
            PreviewWalker::load(&mut assets.art, self.walker.as_deref().map(pictures::open).transpose()?)?;
        let (width, height) = scene.walk.size();
        let at = self.at.unwrap_or_else(|| scene.walk.nearest((width / 2, height / 2), None));
        let describe = |object: &SceneObject| json!({"depth": object.depth, "pixels": object.picture.pixels().filter(|pixel| pixel[3] > 0).count()});
        let objects: Vec<_> = scene.objects.iter().map(describe).collect();
        let (scale, mut backdrop) = (scene.walk.scale(at), Backdrop::new(scene, &assets.art)?);
        let Some(out) = self.out else {
            let mut viewer = Viewer::new(assets, Box::new(watch_scene(self.path)), backdrop, figure, at);
            viewer.fullscreen = common.fullscreen;
            return run_in_window(&mut viewer, common);
        };

        let known = Vec::from_iter(backdrop.scene.props.iter().map(|prop| &*prop.id));
        if let Some(unknown) = self.props.iter().find(|id| !known.contains(&id.as_str())) {
            anyhow::bail!("the scene has no prop `{unknown}`; its props are [{}]", known.join(", "));
        }
        backdrop.show_props(|id| self.props.iter().any(|shown| **shown == **id), 0);
        let mut actor = (scale > 0).then(|| figure.on(&Walker::new(at), &assets.art, 0, 1.0));
        actor.iter_mut().for_each(|actor| actor.cell.shadow = None);
        let (mut list, mut frame) = (DrawList::new(), Bitmap::new(width as u32, height as u32));
        backdrop.draw(&mut list, &mut assets.art, Framing::WHOLE, actor.as_slice(), 0);
        renderer.render(&list, &assets.art.atlas, &mut frame);
        pictures::save_frame(&out, &frame)?;
        Ok(writeln!(
            std::io::stdout(),
            "{}",
            json!({"walkable": scale > 0, "scale": scale, "objects": objects})
        )?)
    }
}
