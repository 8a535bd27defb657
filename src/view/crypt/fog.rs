//! Fog of war: each tile fades in once the monster has seen it.

use crate::sim::crypt::Floor;
use crate::sim::crypt::level::{Area, TileAt};

const FADE_PER_TICK: u8 = 17;

#[derive(Debug)]
pub(super) struct Fog {
    area: Area,
    shown: Vec<u8>,
    /// The indices in `shown` that are still fading in.
    fading: Vec<usize>,
    tiles_seen: u32,
}

impl Fog {
    pub fn new(size: (i32, i32), is_seen: impl Fn(TileAt) -> bool) -> Self {
        let area = Area::of_size(size);
        let shown = area.tiles().map(|tile| if is_seen(tile) { u8::MAX } else { 0 }).collect();
        Self { area, shown, fading: Vec::new(), tiles_seen: 0 }
    }

    /// Returns whether any new tile has been seen.
    pub fn tick(&mut self, floor: &Floor) -> bool {
        let has_grown = std::mem::replace(&mut self.tiles_seen, floor.tiles_seen()) != self.tiles_seen;
        if has_grown {
            let new = self
                .area
                .tiles()
                .enumerate()
                .filter(|&(index, tile)| self.shown[index] == 0 && floor.is_seen(tile));
            self.fading.extend(new.map(|(index, _)| index));
        }
        self.fading.retain(|&index| {
            self.shown[index] = self.shown[index].saturating_add(FADE_PER_TICK);
            self.shown[index] < u8::MAX
        });
        has_grown
    }

    /// From 0, unseen, to 255.
    #[inline]
    pub fn shown(&self, (x, y): TileAt) -> u8 {
        if self.area.contains((x, y)) { self.shown[(y * self.area.w + x) as usize] } else { 0 }
    }
}
