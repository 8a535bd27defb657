//! A set of the frame's pixels, with one bit for each. Shapes that are added merge, and share one outline.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::raster::Rect;

const WORD: i32 = u64::BITS as i32;

#[derive(Debug, Default)]
pub(super) struct ScreenRegion {
    size: (i32, i32),
    /// Row by row, with the leftmost pixel in the lowest bit. A clear row or word lies on every side.
    words: Vec<u64>,
    stride: usize,
    /// The rows that may have a bit set.
    rows: Range<i32>,
}

impl ScreenRegion {
    /// Empties it, for a frame of this size.
    pub fn reset(&mut self, size: (i32, i32)) {
        if !self.rows.is_empty() {
            let used = self.index(0, self.rows.start)..self.index(0, self.rows.end);
            self.words[used].fill(0);
        }
        (self.size, self.stride) = (size, (size.0 / WORD) as usize + 3);
        self.rows = Range { start: size.1, end: 0 };
        self.words.resize(self.stride * (size.1 as usize + 2), 0);
    }

    fn index(&self, word: i32, y: i32) -> usize {
        (y + 1) as usize * self.stride + word as usize + 1
    }

    /// Adds what lies inside the frame of each row's columns.
    pub fn add(&mut self, rows: impl Iterator<Item = (i32, Range<i32>)>) {
        let ((width, height), mut used) = (self.size, self.rows.clone());
        for (y, columns) in rows {
            let (first, end) = (columns.start.max(0), columns.end.min(width));
            if first >= end || !(0..height).contains(&y) {
                continue;
            }
            used = used.start.min(y)..used.end.max(y + 1);
            let ((first, last), row) = ((first as u32, end as u32 - 1), self.index(0, y));
            let (from, to) = (row + (first / u64::BITS) as usize, row + (last / u64::BITS) as usize);
            let (head, tail) = (u64::MAX << (first % u64::BITS), u64::MAX >> (!last % u64::BITS));
            // Whether a row lies in one word or in two cannot be predicted, so there is no branch for it.
            let is_one_word = from == to;
            self.words[from] |= head & select_unpredictable(is_one_word, tail, u64::MAX);
            self.words[to] |= select_unpredictable(is_one_word, 0, tail);
            if to > from + 1 {
                self.words[from + 1..to].fill(u64::MAX);
            }
        }
        self.rows = used;
    }

    /// Puts its runs of pixels in `spans`.
    pub fn area(&self, spans: &mut Vec<Rect>) {
        self.runs(spans, |index| self.words[index]);
    }

    /// The same for a line just inside its edge, twice as wide as it is high like all that lies on the ground. That is
    /// what erosion would take away.
    pub fn edge(&self, spans: &mut Vec<Rect>) {
        self.runs(spans, |index| {
            let (left, bits, right) = (self.words[index - 1], self.words[index], self.words[index + 1]);
            let beside = |by: i32| (bits << by | left >> (WORD - by)) & (bits >> by | right << (WORD - by));
            bits & !(beside(1)
                & beside(2)
                & self.words[index - self.stride]
                & self.words[index + self.stride])
        });
    }

    /// `bits_at` is asked only for words that are not empty.
    fn runs(&self, spans: &mut Vec<Rect>, bits_at: impl Fn(usize) -> u64) {
        spans.clear();
        for y in self.rows.clone() {
            let row = self.index(0, y);
            for (word, &held) in self.words[row..row + self.stride - 2].iter().enumerate() {
                let mut bits = if held == 0 { 0 } else { bits_at(row + word) };
                while bits != 0 {
                    let start = bits.trailing_zeros();
                    let length = (bits >> start).trailing_ones();
                    spans.push(Rect::new(word as i32 * WORD + start as i32, y, length as i32, 1));
                    // Adding a run's lowest bit carries through the run, and clears it.
                    bits &= bits.wrapping_add(1 << start);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_shapes_are_covered_once_and_share_one_edge() {
        let (mut region, mut spans) = (ScreenRegion::default(), Vec::new());
        let shapes = [Rect::new(-9, 2, 75, 9), Rect::new(40, 6, 100, 30), Rect::new(126, -3, 2, 6)];
        for (size, shapes) in [((200, 20), &shapes[..]), ((128, 40), &shapes[1..]), ((64, 9), &[])] {
            region.reset(size);
            for shape in shapes {
                region.add((shape.y..shape.bottom()).map(|y| (y, shape.x..shape.right())));
            }
            let frame = Rect::new(0, 0, size.0, size.1);
            let is_in = |x, y| frame.contains(x, y) && shapes.iter().any(|shape| shape.contains(x, y));
            let near = [(-2, 0), (-1, 0), (1, 0), (2, 0), (0, -1), (0, 1)];
            let is_edge = |x, y| is_in(x, y) && near.iter().any(|(right, down)| !is_in(x + right, y + down));
            let check = |spans: &[Rect], expected: &dyn Fn(i32, i32) -> bool| {
                for (x, y) in (-9..210).flat_map(|x| (-5..45).map(move |y| (x, y))) {
                    let times = spans.iter().filter(|span| span.contains(x, y)).count();
                    assert_eq!(times, usize::from(expected(x, y)), "{x}, {y}");
                }
            };
            region.area(&mut spans);
            check(&spans, &is_in);
            region.edge(&mut spans);
            check(&spans, &is_edge);
        }
    }
}
