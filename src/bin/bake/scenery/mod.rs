//! Everything that is not a creature: ground, props, decals, effects and the interface.

use crate::job::Job;

pub(crate) fn jobs() -> Vec<Job> {
    Vec::new()
}
