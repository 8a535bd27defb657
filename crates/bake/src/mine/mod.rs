//! The mine, seen from the side. Its creatures are with the others, in `creatures`.

mod blocks;
mod buildings;
mod finds;
mod goods;
mod icons;
mod liquids;
mod machines;
mod plants;
mod rooms;
mod signs;
mod sky;
mod workshops;

use crate::job::BakeJob;
use crate::render::Camera;

/// Nearly level, with no ground. A block is 16 units wide.
pub(crate) const SIDE_VIEW: Camera =
    Camera { pitch: 7.0, shadow: false, ao_radius: 3.0, ..Camera::ISOMETRIC };

pub(crate) fn jobs() -> Vec<BakeJob> {
    [
        blocks::jobs,
        buildings::jobs,
        plants::jobs,
        sky::jobs,
        icons::jobs,
        finds::jobs,
        liquids::jobs,
        signs::jobs,
        goods::jobs,
        machines::jobs,
        rooms::jobs,
        workshops::jobs,
    ]
    .into_iter()
    .flat_map(|jobs| jobs())
    .collect()
}
