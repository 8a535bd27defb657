//! The crypt: its walls and floors, its props and its effects.

pub(crate) mod containers;
mod curios;
pub(crate) mod debris;
mod doorways;
mod effects;
mod floor_decals;
mod fungi;
mod furniture;
mod lights;
mod masonry;
mod materials;
mod merchant;
mod mirrors;
mod monuments;
pub(crate) mod parts;
mod passages;
mod postprocess;
mod traps;
mod wall_props;

use crate::job::BakeJob;
use crate::render::Camera;

/// Model units to a pixel across the screen, along a wall.
const PIXEL_ACROSS: f32 = std::f32::consts::SQRT_2;
/// Model units to a pixel of height.
const PIXEL_UP: f32 = 1.154_700_5;
/// Lays a model along the world's axes, with no ground. A left face is then the plane y = 0.
const ON_WALL: Camera = Camera { facing: 1.0, shadow: false, ..Camera::ISOMETRIC };

pub(crate) fn jobs() -> Vec<BakeJob> {
    let families = [
        masonry::jobs,
        wall_props::jobs,
        floor_decals::jobs,
        passages::jobs,
        doorways::jobs,
        monuments::jobs,
        furniture::jobs,
        curios::jobs,
        merchant::jobs,
        containers::jobs,
        lights::jobs,
        traps::jobs,
        effects::jobs,
    ];
    families.into_iter().flat_map(|jobs| jobs()).map(indoors).collect()
}

fn indoors(job: BakeJob) -> BakeJob {
    let sunlit = job.draw;
    BakeJob {
        draw: Box::new(move |frame, facing| postprocess::with_short_shadow(sunlit(frame, facing))),
        ..job
    }
}
