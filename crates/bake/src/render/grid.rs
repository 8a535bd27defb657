//! A buffer with one value for each pixel of the sprite being rendered.

use glam::IVec2;

pub(super) const NEIGHBOUR_STEPS: [IVec2; 4] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];

pub(super) struct Grid<T> {
    size: IVec2,
    values: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub(super) fn from_fn(size: IVec2, value_at: impl FnMut(IVec2) -> T) -> Self {
        let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
        Self { size, values: pixels.map(value_at).collect() }
    }

    /// Returns the default value for a pixel outside the grid.
    pub(super) fn get(&self, pixel: IVec2) -> T {
        if pixel.min_element() < 0 || pixel.cmpge(self.size).any() {
            return T::default();
        }
        self.values[(pixel.y * self.size.x + pixel.x) as usize]
    }

    pub(super) fn map(&self, change: impl Fn(IVec2, T) -> T) -> Self {
        Self::from_fn(self.size, |pixel| change(pixel, self.get(pixel)))
    }
}

impl Grid<f32> {
    pub(super) fn blurred(&self) -> Self {
        self.map(|pixel, own| {
            (own + NEIGHBOUR_STEPS.iter().map(|&step| self.get(pixel + step)).sum::<f32>()) / 5.0
        })
    }
}
