//! Smaller sheets, since all are embedded in the game: fewer frames and shades, hard shadows and Zopfli.

use crate::job::BakeJob;
use crate::sprite::BakedSprite;

pub(super) const WALK_FRAMES: u32 = 6;
/// Five shades of each ramp.
pub(super) const STEPS: [usize; 7] = [0, 1, 1, 3, 4, 5, 5];

/// The frames that are kept of a standard animation. An attack still hits half way through.
fn kept_frames(job: &BakeJob) -> Vec<u32> {
    match (job.name.rsplit('/').next(), job.frames) {
        (Some("attack" | "summon" | "nova"), 8) => vec![0, 1, 3, 4, 5, 7],
        (Some("hurt"), 2) => vec![0],
        (Some("death"), 6) => vec![0, 2, 3, 4, 5],
        _ => (0..job.frames).collect(),
    }
}

pub(super) fn shrink(job: BakeJob) -> BakeJob {
    let kept = kept_frames(&job);
    BakeJob::sheet(job.name, kept.len() as u32, job.facings, move |frame, facing| {
        (job.draw)(kept[frame as usize], facing)
    })
    .retouched(BakedSprite::with_hard_shadow)
}
