//! The mine, seen from the side. Its creatures are with the others, in `creatures`.

mod fittings;
mod icons;
mod plants;
mod rock;
mod sky;

use crate::job::Job;
use crate::render::Camera;

/// Nearly level, with no ground. A block is 16 units wide.
pub(crate) const SIDE_VIEW: Camera = Camera { pitch: 7.0, shadow: false, reach: 3.0, ..Camera::MOOR };

pub(crate) fn jobs() -> Vec<Job> {
    [rock::jobs, fittings::jobs, plants::jobs, sky::jobs, icons::jobs]
        .into_iter()
        .flat_map(|jobs| jobs())
        .collect()
}
