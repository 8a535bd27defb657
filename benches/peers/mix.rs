//! Ways in which two libraries share one stage.

use std::convert::identity;

use crate::canvas::Canvas;
use crate::libyuv::Libyuv;
use crate::peer::Way;
use crate::plan::Plan;
use crate::roster::Libraries;
use crate::scene::Look;
use crate::sdl::Sdl;

pub fn ways<'a>(libraries: &'a Libraries, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
    let Ok(libyuv) = &libraries.libyuv else { return Vec::new() };
    let sdls = [("libyuv, then sdl2", &libraries.sdl2), ("libyuv, then sdl3", &libraries.sdl3)];
    let mut ways: Vec<_> = sdls
        .into_iter()
        .filter_map(|(name, sdl)| with_sdl(name, libyuv, sdl.as_ref().ok()?, plan, canvas))
        .collect();
    if let (Plan::Enlarge(colors, Some(light)), Ok(pixman)) = (plan, &libraries.pixman) {
        ways.push(
            libyuv
                .lit_rows("libyuv, then pixman", [colors, light], canvas, |row| pixman.widener(row, canvas)),
        );
    }
    ways
}

fn with_sdl<'a>(
    name: &'static str,
    libyuv: &'a Libyuv,
    sdl: &'a Sdl,
    plan: &'a Plan,
    canvas: &Canvas,
) -> Option<Way<'a>> {
    match plan {
        Plan::Enlarge(colors, Some(light)) => {
            Some(libyuv.lit_rows(name, [colors, light], canvas, |row| sdl.widener(row, canvas)))
        }
        Plan::Blits(layer) if !matches!(layer.look, Look::Plain | Look::Shadow(_)) => {
            Some(libyuv.changed_sprites(name, layer, identity, |scratch| sdl.blender(scratch, canvas)))
        }
        _ => None,
    }
}
