//! The crypt: its masonry, what hangs on it, its furniture and its effects.

mod effects;
mod fittings;
mod hoards;
mod lights;
mod litter;
mod masonry;
mod materials;
mod monuments;
mod remains;
mod retouch;
mod traps;
mod ways;

use crate::job::Job;
use crate::render::Camera;

/// Model units to a pixel across the screen, along a wall.
const PIXEL_ACROSS: f32 = std::f32::consts::SQRT_2;
/// Model units to a pixel of height.
const PIXEL_UP: f32 = 1.154_700_5;
/// Lays a model along the world's axes, with no ground. A left face is then the plane y = 0.
const ON_WALL: Camera = Camera { facing: 1.0, shadow: false, ..Camera::MOOR };

pub(crate) fn jobs() -> Vec<Job> {
    let families = [
        masonry::jobs,
        fittings::jobs,
        litter::jobs,
        ways::jobs,
        monuments::jobs,
        hoards::jobs,
        lights::jobs,
        traps::jobs,
        effects::jobs,
    ];
    families.into_iter().flat_map(|jobs| jobs()).map(indoors).collect()
}

fn indoors(job: Job) -> Job {
    let sunlit = job.draw;
    Job { draw: Box::new(move |frame, facing| retouch::with_short_shadow(sunlit(frame, facing))), ..job }
}
