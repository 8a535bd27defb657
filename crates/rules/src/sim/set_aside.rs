//! What a missing mod brought waits inside the save, out of play, and returns with the mod.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Entries taken out of a list, each with the index that it had.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SetAside<T>(Vec<(usize, T)>);

impl<T> Default for SetAside<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> SetAside<T> {
    /// Puts every entry back into `list`, and then takes out those that cannot be restored. Returns how many.
    pub fn sift(&mut self, list: &mut Vec<T>, mut restore: impl FnMut(&mut T) -> bool) -> usize {
        for (index, entry) in self.0.drain(..) {
            list.insert(index.min(list.len()), entry);
        }
        for (index, mut entry) in std::mem::take(list).into_iter().enumerate() {
            if restore(&mut entry) { list.push(entry) } else { self.0.push((index, entry)) }
        }
        self.0.len()
    }
}
