//! Sprites that are loaded together, the first time that one of them is needed.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::Sprite;

/// The cells of one sprite sheet, loaded lazily. A game can register all its art at once, and pay only for the sheets
/// that it draws.
///
/// ```
/// use duskmaw_raster::{Atlas, Color, Sprite, SpriteSet};
///
/// let frame = |side| Sprite::from_fn((side, side), (0, 0), |_, _| Color::WHITE.with_alpha(255));
/// let mut atlas = Atlas::new();
/// let burst = atlas.add_sprite_set(SpriteSet::new("burst", 4, move || (1..=4).map(frame).collect()));
/// assert!(!atlas.sprite_set(burst).unwrap().is_loaded());
///
/// assert_eq!(atlas.sprite(burst.sprite(2)).bounds().w, 3);
/// assert!(atlas.sprite_set(burst).unwrap().is_loaded());
/// ```
#[derive(Clone)]
pub struct SpriteSet {
    name: String,
    columns: usize,
    load: Arc<dyn Fn() -> Vec<Sprite> + Send + Sync>,
    loaded: OnceLock<Vec<Sprite>>,
}

impl SpriteSet {
    /// Only this many sprites of a set have ids.
    pub const MAX_SPRITES: u32 = 4096;

    /// A set whose sprites `load` returns row by row. It may be called on any of a renderer's threads.
    ///
    /// `name` and `columns` only name the sprites in a [`trace`](crate::trace()), which calls each row a facing and
    /// each column a frame.
    pub fn new(
        name: impl Into<String>,
        columns: u32,
        load: impl Fn() -> Vec<Sprite> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            columns: columns.max(1) as usize,
            load: Arc::new(load),
            loaded: OnceLock::new(),
        }
    }

    /// The sprites, which are loaded now if need be. Call it in spare time to load a set ahead of its first frame.
    #[inline]
    pub fn sprites(&self) -> &[Sprite] {
        self.loaded.get_or_init(|| (self.load)())
    }

    /// Whether the sprites are in memory.
    pub fn is_loaded(&self) -> bool {
        self.loaded.get().is_some()
    }

    pub(crate) fn unload(&mut self) {
        self.loaded.take();
    }

    pub(crate) fn name_of(&self, index: usize) -> String {
        match self.sprites().len() {
            count if index >= count => String::new(),
            1 => self.name.clone(),
            _ => format!("{} facing {} frame {}", self.name, index / self.columns, index % self.columns),
        }
    }
}

impl fmt::Debug for SpriteSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "SpriteSet({})", self.name)
    }
}
