//! Sprites that are made together, and only once one of them is needed.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Sprite;

/// The cells of one picture: `columns` frames across, and a row for each facing.
#[derive(Clone)]
pub(crate) struct Batch {
    name: String,
    columns: u32,
    make: Arc<dyn Fn() -> Vec<Sprite> + Send + Sync>,
    made: OnceLock<Vec<Sprite>>,
}

impl Batch {
    pub const MOST_SPRITES: u32 = 4096;

    pub fn new(name: String, columns: u32, make: impl Fn() -> Vec<Sprite> + Send + Sync + 'static) -> Self {
        Self { name, columns, make: Arc::new(make), made: OnceLock::new() }
    }

    #[inline]
    pub fn sprites(&self) -> &[Sprite] {
        self.made.get_or_init(|| (self.make)())
    }

    pub fn is_made(&self) -> bool {
        self.made.get().is_some()
    }

    pub(super) fn forget(&mut self) {
        self.made.take();
    }

    pub(super) fn name_of(&self, index: u32) -> String {
        match self.sprites().len() {
            1 => self.name.clone(),
            _ => format!("{} facing {} frame {}", self.name, index / self.columns, index % self.columns),
        }
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Batch({})", self.name)
    }
}
