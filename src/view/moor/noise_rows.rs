//! [`noise::smooth`] over a whole grid of samples, a row at a time.

use crate::sim::noise::{self, ONE};

/// Rows that cross the same cells of the noise share all their work but one last mix.
#[derive(Debug, Default)]
pub(super) struct NoiseRows {
    /// The seed, the first `x` and the step that `columns` is for.
    cache_key: (u32, i32, i32),
    /// Each sample's cell, counted from the first one's, and how far it is eased across that.
    columns: Vec<(usize, f32)>,
    /// The row of cells that `edges` is for.
    cells: Option<i32>,
    /// The noise above and below each sample, on the edges of its cell.
    edges: [Vec<f32>; 2],
    corners: Vec<f32>,
    values: Vec<f32>,
}

fn eased(place: i32) -> f32 {
    noise::ease(place.rem_euclid(ONE)) as f32 / ONE as f32
}

impl NoiseRows {
    /// From 0 to 1, at `count` places that lie `step` apart from `x`, `y` on.
    pub fn row(&mut self, seed: u32, (x, y): (i32, i32), step: i32, count: usize) -> &[f32] {
        let (first_cell, cells) = (x.div_euclid(ONE), y.div_euclid(ONE));
        if (self.cache_key, self.columns.len()) != ((seed, x, step), count) {
            (self.cache_key, self.cells) = ((seed, x, step), None);
            self.columns.clear();
            let places = (0..count as i32).map(|column| x + column * step);
            self.columns.extend(places.map(|x| ((x.div_euclid(ONE) - first_cell) as usize, eased(x))));
        }
        match self.cells.replace(cells) {
            Some(last) if last == cells => {}
            Some(last) if last + 1 == cells => self.add_edge(first_cell, cells + 1),
            _ => (cells..=cells + 1).for_each(|edge| self.add_edge(first_cell, edge)),
        }
        let ([above, below], down) = (&self.edges, eased(y));
        self.values.clear();
        self.values.extend(above.iter().zip(below).map(|(above, below)| above + (below - above) * down));
        &self.values
    }

    /// The lower edge becomes the upper, and `edge` the lower.
    fn add_edge(&mut self, first_cell: i32, edge: i32) {
        let last_cell = first_cell + self.columns.last().map_or(0, |&(cell, _)| cell as i32);
        let corner = |cell| noise::corner(self.cache_key.0, cell, edge) as f32 / ONE as f32;
        self.corners.clear();
        self.corners.extend((first_cell..last_cell + 2).map(corner));
        self.edges.swap(0, 1);
        self.edges[1].clear();
        self.edges[1].extend(self.columns.iter().map(|&(cell, across)| {
            self.corners[cell] + (self.corners[cell + 1] - self.corners[cell]) * across
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_match_single_samples_in_whatever_order_they_are_asked_for() {
        let mut sweep = NoiseRows::default();
        let downward = (-20..20).map(|row| (7, -3000, row * 224, 40));
        for (seed, x, y, count) in
            downward.chain([(7, -3000, -900, 40), (8, -3000, -900, 40), (8, 50, -900, 9)])
        {
            let row = sweep.row(seed, (x, y), 112, count);
            assert_eq!(row.len(), count);
            for (value, x) in row.iter().zip((x..).step_by(112)) {
                assert!((value * ONE as f32 - noise::smooth(seed, x, y) as f32).abs() <= 2.0, "{x}, {y}");
            }
        }
    }
}
