//! Finds room for numbers and names in the world, clear of the monster, a boss's face and each other.

use smallvec::SmallVec;

use super::canvas::{Align, Canvas};
use super::depth_sort::WorldSprite;
use crate::art::FontFace;
use crate::raster::{Color, Rect};

/// The monster in any pose, from its feet. The bounds of each frame would make labels tremble.
const MONSTER: Rect = Rect::new(-27, -64, 54, 70);
const FACE_WIDTH: i32 = 40;

/// The parts of one frame that are taken.
#[derive(Debug, Default)]
pub(crate) struct LabelLayout {
    taken: SmallVec<[Rect; 32]>,
}

impl LabelLayout {
    pub fn around_monster(&WorldSprite { feet: (x, y), lift, .. }: &WorldSprite) -> Self {
        Self { taken: [MONSTER.offset(x, y - lift)].into_iter().collect() }
    }

    /// Keeps labels off the upper half of a figure with its feet at `x`, `y`.
    pub fn spare_face(&mut self, (x, y): (i32, i32), height: i32) {
        self.taken.push(Rect::new(x - FACE_WIDTH / 2, y - height, FACE_WIDTH, height / 2));
    }

    /// Writes a line centred on `x` with its top at `y`, or as near as there is room. Returns whether there was any.
    pub fn write(
        &mut self,
        canvas: &mut Canvas,
        line: &str,
        (x, y): (i32, i32),
        face: FontFace,
        color: Color,
    ) -> bool {
        let width = canvas.art.font.width(line, face);
        // The letters' outline reaches a pixel further.
        let place = self.take(Rect::new(x - width / 2, y, width, face.capital_height()).inset(-1));
        #[cfg(test)]
        place.into_iter().for_each(crate::art::drawn_text::note_moving_panel);
        place
            .inspect(|place| canvas.write(line, (place.x + 1, place.y + 1), Align::Left, face, color))
            .is_some()
    }

    /// Keeps labels off `rect`.
    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Takes the first of `places` that is free.
    pub fn take_first(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let is_free = |place: &Rect| self.taken.iter().all(|taken| taken.intersection(*place).is_empty());
        let place = places.into_iter().find(is_free)?;
        self.taken.push(place);
        Some(place)
    }

    /// The shortest move that takes `wanted` clear of what it overlaps, and onto nothing else.
    fn take(&mut self, wanted: Rect) -> Option<Rect> {
        let overlapped =
            |place: Rect| self.taken.iter().filter(move |taken| !taken.intersection(place).is_empty());
        let moves = overlapped(wanted).flat_map(|taken| {
            [
                (0, taken.y - wanted.bottom()),
                (taken.x - wanted.right(), 0),
                (taken.right() - wanted.x, 0),
                (0, taken.bottom() - wanted.y),
            ]
        });
        let free = moves
            .chain([(0, 0)])
            .filter(|&(right, down)| overlapped(wanted.offset(right, down)).next().is_none());
        let (right, down) = free.min_by_key(|(right, down)| right.abs() + down.abs())?;
        self.taken.push(wanted.offset(right, down));
        self.taken.last().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_cover_neither_the_monster_nor_a_face_nor_each_other() {
        let mut layout = LabelLayout { taken: [MONSTER].into_iter().collect() };
        layout.spare_face((40, -10), 80);
        let clear = Rect::new(200, 0, 30, 9);
        assert_eq!(layout.take(clear), Some(clear));
        assert_eq!(layout.take(Rect::new(-15, -66, 30, 9)), Some(Rect::new(-15, -73, 30, 9)));
        for step in 0..400 {
            layout.take_first((0..9).map(|row| Rect::new(step % 7 * 9 - 60, row * 14 - 90, 90, 14)));
            layout.take(Rect::new(step % 20 * 7 - 70, step / 20 * 6 - 100, 30, 9));
        }
        for (index, one) in layout.taken.iter().enumerate().skip(2) {
            assert!(layout.taken[..index].iter().all(|other| one.intersection(*other).is_empty()));
        }
    }
}
